"""Triggered abilities: noticing them, and adding them to the queue (9.2.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from judge.cards import tree
from judge.games.argent_saga import announcing, costs, moves, nodes, readings, values
from judge.games.argent_saga.playing import zone_of
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.vocabulary import KEYWORD_RULES
from judge.kernel import selecting
from judge.kernel.choices import accepts
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Move, Push, Reach, SetStates
from judge.kernel.table import GameObject
from judge.kernel.triggers import next_to_add

_EVENT_RULES = {"attacks": "8.2.4", "attacked": "8.2.5", "blocks": "8.3.2"}
_POINT_RULES = {"draw phase": "7.2.2", "main phase": "7.4.1", "end of combat": "8.5.1", "end phase": "7.5.1"}
_LEAVING = ("destroyed", "sacrificed", "ruined")


@dataclass(eq=False, kw_only=True)
class Declare(SetStates):
    """An attack or a block. `roles` says who attacks, is attacked or blocks."""

    roles: dict[str, GameObject]


class Resume(Reach):
    """A point is reached again, and its "at the start" abilities do not trigger."""


def _works_from(ability: tree.Triggered) -> str:
    trigger = ability.trigger
    watches_itself_leave = (
        isinstance(trigger, nodes.Happens) and trigger.event in _LEAVING and trigger.what == tree.This()
    )
    return ability.zone if watches_itself_leave else zone_of(ability)


def listeners(game: ArgentGame) -> list[Item]:
    found = []
    for card in game.with_text:
        for ability in card.definition.triggered:
            zone, keyword = _works_from(ability), values.keyword_of(ability)
            works = card.zone.name == zone if zone else values.abilities_work(game, card)
            if works and (zone or not keyword or keyword in values.keywords(game, card)):
                found.append(Item(Context(game, card.now, card.controller), ability, keyword=keyword))
    return found


def _happenings(event: Event) -> Iterator[tuple[str, GameObject]]:
    match event:
        case Declare():
            yield from event.roles.items()
        case moves.DestroyTower():
            yield from (("destroyed", event.subject), ("ruined", event.subject))
        case Move(reason=moves.DESTROY | moves.SACRIFICE):
            yield "destroyed" if event.reason == moves.DESTROY else "sacrificed", event.subject
            yield "ruined", event.subject
        case Move() if event.to.kind.in_play:
            yield "arrives", event.card.now


def notice(game: ArgentGame, events: Sequence[Event], earlier: list[Item]) -> None:
    """An ability triggers if it was working just before the events or is working just after (9.2.3.6)."""
    happenings = [(event, name, held) for event in events for name, held in _happenings(event)]
    points = [event.point for event in events if type(event) is Reach]
    if not (happenings or points):
        return
    listening = {(item.context.source, id(item.ability)): item for item in (*listeners(game), *earlier)}
    for listener in listening.values():
        assert isinstance(listener.ability, tree.Triggered)
        match listener.ability.trigger:
            case nodes.At(point, who, of_turn):
                if point in points and game.turn_player in selecting.players(who, listener.context):
                    rule = "7.2.1" if of_turn else _POINT_RULES[point]
                    game.waiting.append(replace(listener, rules=(rule,)))
            case nodes.Happens(wanted, what):
                for event, name, held in happenings:
                    if name == wanted and _is_watched(what, held, listener.context):
                        game.waiting.append(_triggered(listener, event, name, held))


def _is_watched(what: tree.What, held: GameObject, context: Context) -> bool:
    if isinstance(what, tree.Chosen):
        return selecting.fits(held, what.kind, context)
    return selecting.covers(what, held, context)


def _triggered(listener: Item, event: Event, name: str, held: GameObject) -> Item:
    source = listener.context.source
    it = source.seen.host if held is source and source.seen.host else held
    # Only the move that set the ability off can be followed; a later one makes a new card (4.1.3).
    followed = set() if held.exists else {held}
    context = replace(listener.context, it=[it], followed=followed, targets={})
    rules = [KEYWORD_RULES[listener.keyword] if listener.keyword else _EVENT_RULES.get(name, "9.2.3.1")]
    if name == "blocks":
        rules.append(KEYWORD_RULES["Guardian"])
    if not source.exists:
        rules.append("9.2.3.6")
    elif not source.card.in_play:
        rules.append("9.1.1.1")
    if listener.keyword == "Ruined" and isinstance(event, Move):
        rules += ["11.12.4"] * (event.to.name != "discard") + ["11.12.3"] * (
            listener.controller != held.card.owner
        )
    return replace(listener, context=context, rules=tuple(rules))


def add_next_trigger(game: ArgentGame, among_several: bool, next_to_act: str) -> Procedure[None]:
    """Add one waiting ability to the queue, the turn player's before the other's (9.2.3.2.1)."""
    yield from _drop_unwanted(game)
    if not game.waiting:
        return
    item = yield from next_to_add(game, ("9.2.3.2.1",))
    ability, player = item.ability, item.controller
    assert isinstance(ability, tree.Triggered)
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
    unclear = (readings.TRIGGER_COSTS,) * (bool(ability.costs) and not ability.costs_optional)
    if not item.context.source.exists and "9.2.3.6" not in item.rules:
        unclear += (readings.TRIGGER_OUTLIVES_CARD,)
    unclear += (readings.TRIGGER_CONDITIONS,) * ability.has(tree.If)
    text = f"{item} has triggered, and {player} adds it to the queue{words}."
    if player != next_to_act:
        text += f" That does not give {player} priority."
        rules += ("9.2.3.2.2",)
    yield from game.do(Push(item, text=text, rules=rules, readings=unclear))
    yield from costs.pay(game, announcement.bill(), {})


def _drop_unwanted(game: ArgentGame) -> Procedure[None]:
    """Abilities that a card bars from the queue, and those from a hand that their owner keeps quiet about."""
    bars = {ability.keyword: context for ability, context in values.working(game, nodes.BarredFromQueue)}
    for item in list(game.waiting):
        if item.keyword in bars:
            text = (
                f"{item} triggers, but {bars[item.keyword].source_name} "
                "keeps it off the queue, and its chance is gone."
            )
            game.note(text, "9.4.9.2.1", "1.1.2", *item.rules)
            game.waiting.remove(item)
        elif item.context.source.seen.zone.name == "hand" and "9.2.3.5" not in item.rules:
            item.rules += ("9.2.3.5",)
            if not (
                yield from accepts(game, item.controller, f"whether to use {item}", ("9.2.3.5",), item.card)
            ):
                game.note(f"{item.controller} chooses not to trigger {item} from their hand.", "9.2.3.5")
                game.waiting.remove(item)
