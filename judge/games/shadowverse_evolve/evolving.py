"""Evolving a follower (5.15)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve import readings, values
from judge.games.shadowverse_evolve.events import Evolve
from judge.games.shadowverse_evolve.state import EVOLVED, ShadowGame
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import Happening
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card


@lru_cache(maxsize=1024)
def as_evolved(own: CardDefinition, evolved: CardDefinition) -> CardDefinition:
    """The evolved card's information, but for the cost."""
    return replace(evolved, name=own.name, stats={**evolved.stats, "cost": own.stats.get("cost", 0)})


def _cards_for(game: ShadowGame, follower: Card) -> list[Card]:
    wanted = f"{EVOLVED}{follower.name}".casefold()
    return [
        card for card in game.zone(follower.controller, "evolve deck").cards if card.name.casefold() == wanted
    ]


def objection(game: ShadowGame, follower: Card, rule: str) -> Refusal | None:
    cards, player, name = _cards_for(game, follower), follower.controller, f"{EVOLVED}{follower.name}"
    if origin := values.prohibition(game, follower, "evolve"):
        return Refusal(f"{game.name(follower)} cannot evolve, because of {origin}.", "1.3.3")
    if any("faceup" not in card.states for card in cards):
        return None
    if cards:
        reason = f"Each {name} in {player}'s evolve deck is faceup, and so is spent."
        return Refusal(reason, rule, "11.6.1", readings=(readings.SPENT,))
    unstated = Unstated(f"{player}'s evolve deck is empty", f"{player} evolve deck: {name}")
    is_stated = f"{player} evolve deck" in game.stated
    return Refusal(f"{player}'s evolve deck has no {name}.", rule, unstated=None if is_stated else unstated)


def evolve(game: ShadowGame, followers: Sequence[Card]) -> Procedure[bool]:
    """All at once, so that each evolved card sees the others evolve."""
    events: list[Evolve] = []
    for follower in (yield from _first_served(game, followers)):
        if _can_evolve(game, follower):
            events += yield from _evolution(game, follower, [each.evolved for each in events])
    return bool(events and (yield from game.do(*events)))


def _first_served(game: ShadowGame, followers: Sequence[Card]) -> Procedure[list[Card]]:
    """Where followers of one name outnumber their evolved cards, their controller picks (1.3.2)."""
    picked: list[Card] = []
    for player, name in dict.fromkeys((card.controller, card.name) for card in followers):
        alike = (card for card in followers if (card.controller, card.name) == (player, name))
        rivals = [card for card in alike if card.in_play and "evolved" not in card.states]
        supply = sum("faceup" not in card.states for each in rivals[:1] for card in _cards_for(game, each))
        if 0 < supply < len(rivals):
            what = "the followers that evolve"
            picked += yield from ask(
                game, card_choice(game, player, what, rivals, ("1.3.2",), least=supply, most=supply)
            )
    return sorted(followers, key=lambda card: card not in picked)


def _can_evolve(game: ShadowGame, follower: Card) -> bool:
    name = game.name(follower)
    if not follower.in_play:
        game.note(f"{name} is not on the field, so no evolved card can be linked to it.", "5.15.2", "1.3.2")
        return False
    if "evolved" in follower.states:
        game.note(f"{name} has already evolved.", "1.3.2.1", readings=(readings.EVOLVING_AGAIN,))
        return False
    if refusal := objection(game, follower, "5.15.1.1"):
        if refusal.unstated:
            game.remarks[
                f"By default {refusal.unstated.assumption}. If not, add `{refusal.unstated.line}`."
            ] = None
        game.note(
            f"{name} does not evolve. {refusal.reason}", *refusal.rules, "1.3.2", readings=refusal.readings
        )
        return False
    return True


def _evolution(game: ShadowGame, follower: Card, taken: Sequence[Card]) -> Procedure[list[Evolve]]:
    name, player = game.name(follower), follower.controller
    facedown = [
        card for card in _cards_for(game, follower) if "faceup" not in card.states and card not in taken
    ]
    if not facedown:
        game.note(f"No evolved card is left for {name}.", "5.15.1.1", "1.3.2")
        return []
    (card,) = yield from ask(game, card_choice(game, player, "the evolved card", facedown, ("5.15.1.1",)))
    if not any(item.keyword == "evolve" for item in game.under_way[-1:]):
        text = f"{player} reveals a facedown {card.name}. That is no evolve ability, so uses up none."
        game.note(text, "5.15.1.1")
    has_history = (
        follower.damage or follower.states or any(follower.now in each.objects for each in game.effects)
    )
    text = f"{name} evolves." + " It keeps its state, its damage and the effects on it." * bool(has_history)
    is_silenced = bool(card.definition.abilities) and not values.abilities_work(game, follower)
    text += " It has lost all abilities, those of its evolved card too." * is_silenced
    return [
        Evolve(
            follower,
            card,
            as_evolved(follower.definition, card.definition),
            text=text,
            rules=("5.15.1.2", *["5.15.3"] * bool(has_history), *["10.9.1.2"] * is_silenced),
            readings=(readings.STILL_SILENCED,) * is_silenced,
            news=(Happening("evolves", follower.now, player),),
        )
    ]
