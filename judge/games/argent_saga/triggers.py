"""Adding triggered abilities to the queue (9.2.3)."""

from judge.cards import tree
from judge.games.argent_saga import announcing, happenings, noticing, readings, values
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel.choices import accepts
from judge.kernel.context import Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import Push
from judge.kernel.setup import used_mark
from judge.kernel.triggers import next_to_add


def add_next_trigger(game: ArgentGame, among_several: bool, next_to_act: str) -> Procedure[None]:
    """Add one waiting ability to the queue, the turn player's before the other's (9.2.3.2.1)."""
    yield from _drop_unwanted(game)
    if not game.waiting:
        return
    item = yield from next_to_add(game, ("9.2.3.2.1",))
    ability, player = item.ability, item.controller
    assert isinstance(ability, tree.Triggered)
    is_limited = isinstance(ability.trigger, nodes.OncePerTurn)
    if is_limited and _has_been_used(game, item):
        game.note(f"{item} works once per turn, and has been used.", "1.1.1")
        return
    announcement = announcing.Announcement(game, item, (ability.effect,), ability.costs)
    if refusal := announcing.objection(announcement):
        text = f"{item} has triggered, but is not added to the queue. {refusal.reason}"
        unclear = (readings.TRIGGER_COSTS,) * bool(ability.costs)
        if default := refusal.unstated:
            remark = f"{item} was not queued because by default {default.assumption}. Add `{default.line}`."
            game.remarks[remark] = None
        game.note(text, *refusal.rules, *item.rules, *("9.2.3.3.1",) * bool(ability.costs), readings=unclear)
        return
    if ability.costs_optional and not (
        yield from accepts(game, player, f"whether to pay for {item}", ("9.4.2",), item.card, item.keyword)
    ):
        game.note(
            f"{item} has triggered, but {player} declines to pay its optional cost.", "9.4.2", *item.rules
        )
        return
    words, rules = yield from announcing.announce(announcement)
    rules = (
        *item.rules,
        "9.2.3.2.1" if among_several else "9.2.3.2",
        "6.2.1.2",
        *rules,
        *("9.2.3.3.1",) * bool(ability.costs),
    )
    unclear = item.readings + (readings.TRIGGER_COSTS,) * (bool(ability.costs) and not ability.costs_optional)
    if not item.context.source.exists and "9.2.3.6" not in item.rules and readings.DELAYED not in unclear:
        unclear += (readings.TRIGGER_OUTLIVES_CARD,)
    unclear += (readings.TRIGGER_CONDITIONS,) * ability.has(tree.If)
    text = f"{item} has triggered, and {player} adds it to the queue{words}."
    if player != next_to_act:
        text += f" That does not give {player} priority."
        rules += ("9.2.3.2.2",)
    if is_limited:
        game.used_triggers.add((item.context.source, id(ability), game.turn))
    yield from game.do(Push(item, text=text, rules=rules, readings=unclear))
    yield from announcement.pay()
    noticing.report(game, list(happenings.targeted_by(item)))


def _has_been_used(game: ArgentGame, item: Item) -> bool:
    """In the script, or before it as `(used)` says."""
    assert item.ability is not None
    is_marked = item.card.marks.get(used_mark(item.card, item.ability)) == game.turn
    return is_marked or (item.context.source, id(item.ability), game.turn) in game.used_triggers


def _drop_unwanted(game: ArgentGame) -> Procedure[None]:
    """Abilities that a card bars from the queue, and those from a hand that their owner keeps quiet about."""
    bars = {ability.keyword: context for ability, context in values.working(game, nodes.BarredFromQueue)}
    for item in list(game.waiting):
        if bar := bars.get(item.keyword) or game.unanswerable():
            text = f"{item} triggers, but {bar.source_name} keeps it off the queue, and its chance is gone."
            game.note(text, "9.4.9.2.1", "1.1.2", *item.rules)
            game.waiting.remove(item)
        elif item.context.source.seen.zone.name == "hand" and _is_from_hiding(item):
            item.rules += ("9.2.3.5",)
            if not (
                yield from accepts(game, item.controller, f"whether to use {item}", ("9.2.3.5",), item.card)
            ):
                game.note(f"{item.controller} chooses not to trigger {item} from their hand.", "9.2.3.5")
                game.waiting.remove(item)


def _is_from_hiding(item: Item) -> bool:
    """A card that triggers as it leaves a hand is in the open by then, and has no choice."""
    return not {"9.2.3.5", "9.2.3.6"}.intersection(item.rules) and readings.DELAYED not in item.readings
