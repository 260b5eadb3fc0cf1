"""Omega units, which are placed on other units and never use the queue (2.6)."""

from collections.abc import Sequence

from judge.cards import tree
from judge.games.argent_saga import moves, nodes, readings
from judge.games.argent_saga.state import ArgentGame
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Move, Shift
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.model import Term
from judge.script.text import listed

_ANY_UNIT = nodes.Omega(tree.Kind("unit"))


def _requirement(game: ArgentGame, card: Card) -> tuple[int, list[Card], str]:
    """How many units it needs, those that would do, and the requirement in words."""
    needs = next((each for each in card.definition.abilities if isinstance(each, nodes.Omega)), _ANY_UNIT)
    context = Context(game, card.now, card.controller)
    units = [unit for unit in game.units(card.controller) if selecting.fits(unit.now, needs.kind, context)]
    words = (
        f"{game.name(card)} goes on {needs.count} of {card.controller}'s "
        f"{quote(context, 'kinds', needs.kind)}"
    )
    return needs.count, units, words


def _alike(units: list[Card], unit: Card) -> list[Card]:
    return [other for other in units if ("exhausted" in other.states) == ("exhausted" in unit.states)]


def objection(game: ArgentGame, player: str, card: Card) -> Refusal | None:
    count, units, words = _requirement(game, card)
    if len(units) < count:
        return Refusal(f"{words}, and {player} has {len(units)}.", "2.6.3")
    if all(len(_alike(units, unit)) < count for unit in units):
        return Refusal(f"{words}, which must be all active or all exhausted.", "2.6.4.1")
    return None


def choose_units(game: ArgentGame, card: Card, written: Sequence[Term] | None) -> Procedure[list[Card]]:
    """The units that it goes on, with the one whose slot it takes first."""
    count, units, words = _requirement(game, card)
    player = card.controller

    def misfit(unit: Card) -> Refusal:
        if unit in units:
            return Refusal(f"{words}, which must be all active or all exhausted.", "2.6.4.1")
        unclear = (readings.OMEGA_UNITS,) * (unit.controller != player)
        return Refusal(f"{words}, and {game.name(unit)} is not one.", "2.6.3", readings=unclear)

    def pick(options: list[Card], size: int, terms: Sequence[Term] | None) -> Procedure[list[Card]]:
        what = f"the units for {card.name} to go on"
        details = {"least": size, "most": size, "in_view": game.units(player), "objection": misfit}
        return ask(
            game,
            card_choice(game, player, what, options, ("2.6.3",), shares_a_line=count > 1, **details),
            terms,
        )

    if written is not None:
        picked = yield from pick(units, count, written)
        if len(_alike(picked, picked[0])) < count:
            raise misfit(picked[0])
        return picked
    (first,) = yield from pick([unit for unit in units if len(_alike(units, unit)) >= count], 1, None)
    others = [unit for unit in _alike(units, first) if unit is not first]
    return [first, *((yield from pick(others, count - 1, None)) if count > 1 else ())]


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
