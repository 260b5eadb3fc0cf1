"""Omega units, which are placed on other units and never use the queue (2.6)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import moves, readings
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Choice, Procedure
from judge.kernel.events import Event, Move, Shift
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.model import Term
from judge.script.text import listed

_ANY_UNIT = nodes.Omega(tree.Kind("unit"))


def _needs(card: Card) -> nodes.Omega:
    return next((each for each in card.definition.abilities if isinstance(each, nodes.Omega)), _ANY_UNIT)


def _requirement(game: ArgentGame, card: Card) -> tuple[int, list[Card], str]:
    """How many units it needs, those that would do, and the requirement in words."""
    needs, context = _needs(card), game.context_for(card.now, card.controller)
    units = [unit for unit in game.units(card.controller) if selecting.fits(unit.now, needs.kind, context)]
    words = (
        f"{game.name(card)} goes on {needs.count}{' or more' * needs.or_more} of {card.controller}'s "
        f"{quote(context, 'kinds', needs.kind)}"
    )
    if needs.including:
        words += f", including one {quote(context, 'kind', needs.including)}"
    return needs.count, units, words


def _includes_the_one(game: ArgentGame, card: Card, units: Sequence[Card]) -> bool:
    wanted, context = _needs(card).including, game.context_for(card.now, card.controller)
    return wanted is None or any(selecting.fits(unit.now, wanted, context) for unit in units)


def _alike(units: list[Card], unit: Card) -> list[Card]:
    return [other for other in units if ("exhausted" in other.states) == ("exhausted" in unit.states)]


def objection(game: ArgentGame, player: str, card: Card) -> Refusal | None:
    count, units, words = _requirement(game, card)
    if len(units) < count:
        return Refusal(f"{words}, and {player} has {len(units)}.", "2.6.3")
    if all(len(_alike(units, unit)) < count for unit in units):
        return Refusal(f"{words}, which must be all active or all exhausted.", "2.6.4.1")
    if not _first_units(game, card, units, count):
        return Refusal(f"{words}, and {player} has no such units.", "2.6.3")
    condition, context = _needs(card).condition, game.context_for(card.now, player)
    if condition and not selecting.holds(condition, context):
        return Refusal(f"{words} only while {quote(context, 'condition', condition)}.", "2.6.3")
    return None


def _first_units(game: ArgentGame, card: Card, units: list[Card], count: int) -> list[Card]:
    groups = ((unit, _alike(units, unit)) for unit in units)
    return [unit for unit, alike in groups if len(alike) >= count and _includes_the_one(game, card, alike)]


def choose_units(game: ArgentGame, card: Card, written: Sequence[Term] | None) -> Procedure[list[Card]]:
    """The units that it goes on, with the one whose slot it takes first."""
    count, units, words = _requirement(game, card)
    player = card.controller

    def misfit(unit: Card) -> Refusal:
        if unit in units:
            return Refusal(f"{words}, which must be all active or all exhausted.", "2.6.4.1")
        unclear = (readings.OMEGA_UNITS,) * (unit.controller != player)
        return Refusal(f"{words}, and {game.name(unit)} is not one.", "2.6.3", readings=unclear)

    def check(picked: Sequence[Card]) -> Refusal | None:
        if len(_alike(list(picked), picked[0])) < len(picked):
            return misfit(picked[0])
        return None if _includes_the_one(game, card, picked) else Refusal(f"{words}.", "2.6.3")

    def choice(options: list[Card], least: int, most: int) -> Choice:
        what = f"the units for {card.name} to go on"
        details = {"least": least, "most": most, "in_view": game.units(player), "objection": misfit}
        return card_choice(game, player, what, options, ("2.6.3",), shares_a_line=limit > 1, **details)

    limit = len(units) if _needs(card).or_more else count
    if written is not None:
        return (yield from ask(game, replace(choice(units, count, limit), check=check), written))
    (first,) = yield from ask(game, choice(_first_units(game, card, units, count), 1, 1))
    others = [unit for unit in _alike(units, first) if unit is not first]
    rest = replace(choice(others, count - 1, limit - 1), check=lambda more: check([first, *more]))
    return [first, *((yield from ask(game, rest)) if limit > 1 else ())]


def place(game: ArgentGame, card: Card, units: list[Card]) -> Procedure[None]:
    player, name, first = card.controller, game.name(card), units[0]
    if not all(unit.in_play for unit in units):
        raise Refusal(f"A unit that {name} was to go on has been spent on its cost.", "2.6.3")
    orientation = frozenset(first.states & moves.EXHAUSTED)
    text = (
        f"{name} is placed at once on {listed([game.name(unit) for unit in units])}, "
        "without using the queue. "
        f"It is {'exhausted' if orientation else 'active'}, "
        f"as {'they were' if units[1:] else 'that unit was'}."
    )
    leaves_something = any(unit.damage or unit.counters or "stunned" in unit.states for unit in units) or any(
        unit.now in effect.objects for effect in game.effects for unit in units
    )
    is_unclear = leaves_something or not game.free_slots(player)
    events: list[Event] = [
        Move(
            card,
            first.zone,
            slot=first.slot,
            states=orientation,
            text=text,
            rules=("2.6.4", "2.6.3", *(("2.6.4.1",) if units[1:] else ())),
            readings=(readings.OMEGA_UNITS,) * is_unclear,
        )
    ]
    for unit in units:
        for attached in game.attached_to(unit):
            text = f"{game.name(attached)} is now {'equipped to' if attached.in_play else 'beneath'} {name}."
            events.append(Shift(attached, attached.zone, host=card, text=text, rules=("2.6.4",)))
        if unit.is_a("token"):
            text = f"{game.name(unit)} is a token, so it stops existing."
            events.append(Move(unit, game.gone, moves.COVER, text=text, rules=("2.6.4.2",)))
        else:
            text = (
                f"{game.name(unit)} is now beneath {name}: off the field, "
                "though it does not count as leaving."
            )
            events.append(
                Move(
                    unit,
                    game.zone(player, "underneath"),
                    moves.COVER,
                    host=card,
                    text=text,
                    rules=("2.6.4.3",),
                )
            )
    yield from game.do(*events)
