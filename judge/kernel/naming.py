"""Between cards on the table and the names that a script and a ruling give them."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from typing import TYPE_CHECKING

from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import CardRef, Term, printed_name
from judge.script.text import listed

if TYPE_CHECKING:
    from judge.kernel.game import Game

_MANY = 60


def label(game: Game, card: Card) -> str:
    """The shortest way for a script to name this card and no other."""
    copies = game.copies[card.name]
    if len(copies) == 1:
        return card.name
    whose = game.whose(card)
    if len(copies) < _MANY and sum(game.whose(copy) == whose for copy in copies) == 1:
        return f"{whose}'s {card.name}"
    printing = card.definition.printing
    if printing and len(copies) < _MANY and sum(copy.definition.printing == printing for copy in copies) == 1:
        return printed_name(card.name, printing)
    return f"{card.name} #{card.copy}"


def copies_of(game: Game, ref: CardRef) -> list[Card]:
    copies = [card for card in game.copies.get(ref.name, ()) if ref.copy in (None, card.copy)]
    if ref.printing:
        copies = [card for card in copies if card.definition.printing == ref.printing]
    if ref.player is None:
        return copies
    owned = [card for card in copies if game.whose(card) == ref.player]
    return owned or [card for card in copies if card.controller == ref.player]


def identify(game: Game, term: Term, in_view: Collection[Card] = (), taken: Collection[Card] = ()) -> Card:
    """The card that an action means: any one of several that it cannot tell apart."""
    if not isinstance(term, CardRef):
        raise ScriptError(game.line, f"`{term}` is not a card, and a card is needed here.")
    copies = copies_of(game, term)
    if not copies:
        raise missing(game, term)
    copies = [card for card in copies if card in in_view] or copies
    copies = [card for card in copies if card not in taken] or copies
    if len(copies) > 1 and len({likeness(game, card) for card in copies}) > 1:
        raise ambiguous(game, term, copies)
    return copies[0]


def missing(game: Game, ref: CardRef) -> ScriptError:
    if copies := game.copies.get(ref.name):
        return ScriptError(game.line, f"There is no `{ref}`. There is only {_which(game, copies, 'and')}.")
    advice = f"Put it in a zone under `given:`, as in `{game.players[0]} hand: {ref.name}`."
    if ref.name in game.token_names:
        advice = "No such token has been made yet; the effect that makes it may need `resolve` first."
    return ScriptError(game.line, f"`{ref.name}` is not on the table. {advice}")


def ambiguous(game: Game, ref: CardRef, copies: Sequence[Card]) -> ScriptError:
    return ScriptError(game.line, f"Which `{ref}`? Write {_which(game, copies, 'or')}.")


def _which(game: Game, copies: Sequence[Card], joiner: str) -> str:
    names = [f"`{label(game, card)}` ({whereabouts(card)})" for card in copies[:6]]
    return listed(names + ["others"] * (len(copies) > 6), joiner)


def whereabouts(card: Card) -> str:
    if card.zone.name == "gone":
        return "gone"
    if card.zone.kind.is_place:
        return f"at {card.zone}"
    return f"in {card.zone}" if card.zone.player else f"on {card.zone}"


def likeness(game: Game, card: Card, ignoring: Collection[object] = ()) -> Hashable:
    """Equal for two cards that nothing in the game can tell apart, `ignoring` some waiting items."""
    held = card.now
    items = (*game.stack, *game.waiting, *game.under_way)
    return (
        card.definition,
        card.owner,
        card.zone,
        frozenset(card.states),
        card.damage,
        frozenset(item for item in card.counters.items() if item[1]),
        frozenset(card.marks.items()),
        card.in_play and card.arrived_turn == game.turn,
        card.slot if card.zone.name in game.positional_zones else None,
        card.host,
        tuple(game.attached_to(card)) if card.in_play else (),
        tuple((effect.modifiers, effect.duration) for effect in game.effects if held in effect.objects),
        tuple(item for item in items if item.context.holds(held) and item not in ignoring),
        tuple(context for context in game.contexts() if context.holds(held)),
    )


def distinct(game: Game, cards: Sequence[Card]) -> list[Card]:
    """The first of each set of cards that nothing can tell apart."""
    firsts: dict[Hashable, Card] = {}
    for card in cards:
        firsts.setdefault(likeness(game, card), card)
    return list(firsts.values())


def likeness_to_the_script(game: Game, card: Card) -> Hashable:
    """As `likeness`, but a copy that some line singles out is like no other."""
    if (card.name, card.copy) in game.numbered:
        return card
    return likeness(game, card), card.slot if game.script_asks_slots else None
