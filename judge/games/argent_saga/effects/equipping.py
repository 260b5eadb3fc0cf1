"""Equipping by an effect (10.4)."""

from judge.games.argent_saga import readings
from judge.games.argent_saga.effects.deeds import shuffle_after_search
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.references import equips
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.continuous import modifiers_on
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Move, Note, Shift
from judge.kernel.table import Card
from judge.script.errors import Unsupported


def attach(game: ArgentGame, effect: nodes.Attach, context: Context) -> Procedure[bool]:
    cards = yield from pick(effect.what, context, follow=True)
    origins = [card.zone for card in cards]
    units = yield from pick(effect.to, context)
    if units[1:]:
        raise Unsupported(f"No rule says how {context.source_name} shares equipment among several units.")
    done = yield from game.do(
        *(_equip(game, card, unit, context.controller) for unit in units for card in cards)
    )
    yield from shuffle_after_search(game, effect.what, origins, context)
    return bool(done)


def _equip(game: ArgentGame, card: Card, unit: Card, player: str) -> Event:
    name, host = game.name(card), game.name(unit)
    if unit.zone.name != "units" or card is unit:
        return Note(text=f"{name} cannot be equipped to {host}.", rules=("1.1.3", "10.4.1"))
    own = game.context_for(card.now, unit.controller)
    for equip in (each for each in card.definition.abilities if isinstance(each, nodes.Equip) and each.only):
        if not selecting.fits(unit.now, equip.target.kind, own):
            return Note(text=f"The text of {name} does not let it equip {host}.", rules=("10.4.1", "1.1.2"))
    if any(
        ban.by in ("abilities", "spells or abilities")
        and not ban.sources
        and not (ban.only_opposing and effect.context.controller == player)
        for ban, effect in modifiers_on(game, unit, nodes.Untargetable)
    ):
        return Note(
            text=f"{host} cannot be targeted by abilities, so {name} cannot be equipped to it.",
            rules=("10.4.3.1",),
        )
    zone, text, rules = (
        game.zone(unit.controller, "augments"),
        f"{name} is equipped to {host}.",
        ("10.4.2", "2.8.2.1"),
    )
    if card.is_a("augment") and card.definition.abilities and not equips(card.definition):
        raise Unsupported(f"No rule says what it means to equip {card.name}, whose text does not equip.")
    if card.is_a("augment"):
        return (
            Shift(card, zone, host=unit, text=text, rules=rules)
            if card.in_play
            else Move(card, zone, host=unit, text=text, rules=rules)
        )
    if not card.is_a("unit") or card.is_a("token") or card.is_a("omega"):
        raise Unsupported(f"No rule says what it means to equip {card.name} to a unit.")
    text += " It is now an augment and no unit, so its own abilities do not work."
    return Move(
        card, zone, host=unit, text=text, rules=("10.4.2", "9.1.4"), readings=(readings.UNIT_AS_EQUIPMENT,)
    )
