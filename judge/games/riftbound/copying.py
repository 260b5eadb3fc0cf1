"""One object as a copy of another (450.1.b)."""

from dataclasses import replace
from functools import partial

from judge.cards.tree import Duration
from judge.games.riftbound.state import Copy, RiftGame
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event
from judge.kernel.table import Card


def become_copy(game: RiftGame, card: Card, model: Card, duration: Duration) -> Event:
    """It takes the other's traits and text, but none of its damage, buffs or lasting changes."""
    kept = card.definition.types & {"token"}
    traits = replace(model.definition, types=model.definition.types - {"token"} | kept)

    def begin() -> None:
        game.printed.setdefault(card, card.definition)
        game.copying.append(Copy(card.now, traits, duration))
        _refresh(game, card)

    until = " this turn" * (duration is Duration.TURN)
    text = f"{game.name(card)} becomes a copy of {game.name(model)}{until}, with its traits and its text."
    return Alter(begin, [card], text=text, rules=("450.1.b.1",))


def expire(game: RiftGame) -> Procedure[None]:
    def end(copy: Copy) -> None:
        game.copying.remove(copy)
        _refresh(game, copy.held.card)

    for copy in [each for each in game.copying if each.duration is Duration.TURN]:
        text = f"The turn is ending, so {game.name(copy.held.card)} stops being a copy of {copy.traits.name}."
        yield from game.do(Alter(partial(end, copy), text=text, rules=("317.3.a",)))


def forget_departed(game: RiftGame) -> None:
    """Only once its leaving has been noticed, so that a copied Deathknell triggers."""
    for copy in [each for each in game.copying if not each.held.exists]:
        game.copying.remove(copy)
        _refresh(game, copy.held.card)


def _refresh(game: RiftGame, card: Card) -> None:
    copies = [each.traits for each in game.copying if each.held is card.now]
    game.rewrite(card, copies[-1] if copies else game.printed[card])
