"""Resolving the top of the queue (9.4.10)."""

from judge.cards import tree
from judge.games.argent_saga import moves, readings
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text.nodes import Equip, Exhaust, ExpelledOnLeaving, PlayableFrom
from judge.games.argent_saga.text.shapes import THIS, named_phrases
from judge.kernel import interpreter
from judge.kernel.context import Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import DRAW, EndGame, Event, Move, Resolve
from judge.kernel.table import Card


def resolve_top(game: ArgentGame) -> Procedure[None]:
    if game.loops.has_come_round(game):
        text = "The same position has come round again and neither player can stop it, so the game is a draw."
        yield from game.do(EndGame(DRAW, text=text, rules=("12.4.1.3",), readings=(readings.LOOPS,)))
    item = game.stack[-1]
    card, context = item.card, item.context
    is_permanent = item.ability is None and not card.is_a("spell")
    text, rules = f"{item} resolves.", ["6.4.1.5", "9.4.10"]
    if len(game.stack) > 1:
        text = f"{item}, the last thing added to the queue, resolves."
    if (
        item.ability is not None
        and not context.source.exists
        and readings.DELAYED not in item.readings
        and not memory_of(context).follows_itself
    ):
        text += f" It does not matter that {context.source_name} has left."
        rules.append("9.1.2.1")
    if _has_lost_quickness(game, item):
        text += f" It does not matter that {context.source_name} has lost Quickness."
        rules.append("11.11.5")
    if stoppers := _who_can_stop_loop(game, item):
        text += f" This is a loop, and {' or '.join(stoppers)} decides when it stops."
        rules.append("12.4.1.2" if stoppers[1:] else "12.4.1.1")
    game.under_way.append(item)
    yield from game.do(Resolve(item, text=text, rules=tuple(rules), bookkeeping=is_permanent))
    for effect in item.effects:
        if context.it is None and next(named_phrases(effect), None) == THIS:
            # "If this card has no counters, destroy it."
            context.it = [context.source]
        yield from interpreter.run(effect, context)
    if is_permanent:
        yield from game.do((yield from _enter_field(game, item)))
        if card.in_play and item.origin and _is_to_be_expelled(card, item.origin.name):
            context.it = [card.now]
            yield from interpreter.run(tree.Modify(tree.It(), (ExpelledOnLeaving(),)), context)
    elif item.ability is None and context.source.exists:
        discard = game.zone(card.owner, "discard")
        yield from game.do(
            Move(card, discard, tells_where=True, text=str(item), rules=("2.7.3",), bookkeeping=True)
        )
    game.under_way.pop()


def _is_to_be_expelled(card: Card, origin: str) -> bool:
    permissions = (each for each in card.definition.abilities if isinstance(each, PlayableFrom))
    return any(each.then_expelled and each.zone == origin for each in permissions)


def _has_lost_quickness(game: ArgentGame, item: Item) -> bool:
    card = item.card
    is_exhaust_ability = isinstance(item.ability, tree.Activated) and Exhaust() in item.ability.costs
    is_new_unit = item.context.source.exists and card.is_a("unit") and game.is_new(card)
    return is_exhaust_ability and is_new_unit and not granted(game, card, Power.ACT_WHEN_NEW)


def _who_can_stop_loop(game: ArgentGame, item: Item) -> list[str]:
    """If an optional ability has come round again, the players with a "may" in the round just ended."""
    if item.ability is None or not item.ability.has(tree.May):
        return []
    optional: set[str] = set()
    for each in reversed(game.resolved):
        if each.resolved_on_line != game.line:
            break
        if each.ability is not None and each.ability.has(tree.May):
            optional.add(each.controller)
        if each.ability is item.ability and each.card is item.card:
            has_returned = each.context.source is not item.context.source
            return [player for player in game.turn_order if has_returned and player in optional]
    return []


def _enter_field(game: ArgentGame, item: Item) -> Procedure[Event]:
    card, player = item.card, item.controller
    if card.is_a("unit") and not game.free_slots(player) and item.origin:
        text = f"{player} has no free unit zone, so {item}, with nothing refunded,"
        return Move(card, item.origin, tells_where=True, text=text, rules=("9.4.10.1.1",))
    equip = next((ability for ability in card.definition.abilities if isinstance(ability, Equip)), None)
    if equip is None:
        return moves.arrive(game, card, player, f"{item} resolves and", ("9.4.10.1",), item.slot)
    units = yield from pick(equip.target, item.context)
    if not units:
        text = f"{item} has no unit to equip, so it never enters the field and"
        return Move(card, game.zone(card.owner, "discard"), tells_where=True, text=text, rules=("10.4.4.1",))
    (unit,) = units
    text, rules = f"{item} resolves and is equipped to {game.name(unit)}.", ["10.4.2", "2.8.2.1", "9.4.10.1"]
    if unit.controller != player:
        text += f" It sits in {unit.controller}'s unit zone, so {unit.controller} controls it."
        rules += ["4.8.4", "1.2.3"]
    unclear = (readings.EQUIPMENT_CONTROL,) * (unit.controller != player)
    return Move(
        card,
        game.zone(unit.controller, "augments"),
        host=unit,
        text=text,
        rules=tuple(rules),
        readings=unclear,
    )
