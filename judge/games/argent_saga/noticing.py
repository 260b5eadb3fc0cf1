"""Which triggered abilities are working, and which of them an event sets off (9.2.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga import happenings, readings, values
from judge.games.argent_saga.memory import ArgentContext, Memory, Occurrence
from judge.games.argent_saga.moves import Destroy
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import Moment
from judge.games.argent_saga.text.shapes import LEAVING, THIS, turns_to_the_other_card, zone_of
from judge.games.argent_saga.vocabulary import KEYWORD_RULES
from judge.kernel import selecting
from judge.kernel.context import Context, Item
from judge.kernel.events import Event, Move, Reach
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported

_EVENT_RULES = {
    "attacks": "8.2.4",
    "attacks a unit": "8.2.4",
    "attacks towers": "8.2.4",
    "attacked": "8.2.5",
    "blocks": "8.3.2",
    "uses Shard Drain": "11.13.4",
    "destroyed in battle": "8.4.3",
}
_POINT_RULES = {"draw phase": "7.2.2", "main phase": "7.4.1", "end of combat": "8.5.1", "end phase": "7.5.1"}
_FROM_ANYWHERE = frozenset(LEAVING[-4:])
_HAS_TRIGGERED = "has triggered for its next turn"


class Resume(Reach):
    """A point is reached again, and its "at the start" abilities do not trigger."""


def listeners(game: ArgentGame) -> list[Item]:
    found = [
        Item(game.context_for(card.now, card.controller), ability, keyword=values.keyword_of(ability))
        for card in game.with_text
        for ability, zone, is_anywhere in _placed_triggers(card.definition)
        if _is_listening(game, card, ability, zone, is_anywhere)
    ]
    lasting = (rule for rule in game.turn_rules if isinstance(rule.ability, tree.Triggered))
    return found + [Item(rule.context, rule.ability, readings=(readings.DELAYED,)) for rule in lasting]


@lru_cache(maxsize=4096)
def _placed_triggers(definition: CardDefinition) -> list[tuple[tree.Triggered, str, bool]]:
    """Each ability, with the one zone that it names, if any, and whether it listens off the field."""
    found = []
    for ability in definition.triggered:
        moves = {each.event for each in ability.trigger.find(nodes.Happens) if each.what == THIS} & {*LEAVING}
        zone = ability.zone if moves else zone_of(ability)
        found.append((ability, zone, bool(moves) and moves <= _FROM_ANYWHERE))
    return found


def _is_listening(
    game: ArgentGame, card: Card, ability: tree.Triggered, zone: str, is_anywhere: bool
) -> bool:
    if zone:
        return card.zone.name == zone
    if not card.in_play:
        return is_anywhere
    keyword = values.keyword_of(ability)
    return values.abilities_work(game, card) and (not keyword or keyword in values.keywords(game, card))


def notice(game: ArgentGame, events: Sequence[Event], earlier: list[Item]) -> None:
    """An ability triggers if it was working just before the events or is working just after (9.2.3.6)."""
    for event in events:
        if type(event) is Reach:
            _reach(game, event.point)
        elif isinstance(event, Destroy):
            game.fallen.add(event.card)
        elif isinstance(event, Move) and event.to is not game.gone:
            game.fallen.discard(event.card)
    report(game, [each for event in events for each in happenings.occurrences(game, event)], earlier)


def report(game: ArgentGame, news: Sequence[Occurrence], earlier: Sequence[Item] = ()) -> None:
    if not news:
        return
    game.history += news
    listening = {(item.context.source, id(item.ability)): item for item in (*listeners(game), *earlier)}
    for listener in listening.values():
        assert isinstance(listener.ability, tree.Triggered)
        trigger = listener.ability.trigger
        for each in news:
            if _sets_off(game, trigger, each, listener.context):
                game.waiting += _as_often_as_it_triggers(game, _triggered(game, listener, each))


def _reach(game: ArgentGame, point: str) -> None:
    for listener in listeners(game):
        assert isinstance(listener.ability, tree.Triggered)
        at, card = listener.ability.trigger, listener.card
        if not isinstance(at, nodes.At) or at.point != point or (at.once and card.marks.get(_HAS_TRIGGERED)):
            continue
        if game.turn_player in selecting.players(at.who, listener.context):
            card.marks.update({_HAS_TRIGGERED: 1} if at.once else {})
            unclear = (readings.EQUIPMENT_CONTROL,) * (
                card.host is not None and card.owner != card.controller
            )
            rule = "7.2.1" if at.of_turn else _POINT_RULES[point]
            game.waiting.append(replace(listener, rules=(rule,), readings=unclear))
    if point == "end phase":
        fall_due(game, Moment.END_OF_TURN, "7.5.1")
    elif point == "draw phase":
        fall_due(game, Moment.YOUR_DRAW_PHASE, "7.2.2")


def fall_due(game: ArgentGame, moment: Moment, rule: str) -> None:
    for due, item in list(game.delayed):
        if due is moment and (due is not Moment.YOUR_DRAW_PHASE or item.controller == game.turn_player):
            game.delayed.remove((due, item))
            game.waiting.append(replace(item, rules=(rule,), readings=(readings.DELAYED,)))


def _sets_off(game: ArgentGame, trigger: tree.Trigger, news: Occurrence, context: Context) -> bool:
    match trigger:
        case nodes.Either(first, second):
            return _sets_off(game, first, news, context) or _sets_off(game, second, news, context)
        case nodes.While(condition, inner):
            return _sets_off(game, inner, news, context) and selecting.holds(condition, context)
        case nodes.OncePerTurn(inner):
            return _sets_off(game, inner, news, context)
        case nodes.Happens(_, _, nth) if nth:
            any_time = replace(trigger, nth=0)
            alike = [each for each in game.history if _sets_off(game, any_time, each, context)]
            return alike[nth - 1 : nth] == [news]
        case nodes.Happens(_, _, _, other) if other:
            is_the_event = _sets_off(game, replace(trigger, other=None), news, context)
            return is_the_event and news.by is not None and selecting.fits(news.by, other, context)
        case nodes.Happens(event, what):
            # Off the field a card has no controller (1.2.3).
            is_controlled = news.subject.seen.zone.kind.in_play or not what.has(tree.ControlledBy)
            return news.name == event and is_controlled and _is_watched(what, news.subject, context)
        case nodes.Destroys(what, victim, in_battle) if news.name == "destroyed" and news.by:
            is_the_deed = news.in_battle >= in_battle and _is_watched(what, news.by, context)
            return is_the_deed and selecting.fits(news.subject, victim, context)
        case nodes.Plays(who, kind) if news.name == "played":
            return news.actor in selecting.players(who, context) and selecting.fits(
                news.subject, kind, context
            )
        case nodes.Uses(who, thing):
            return news.name == f"uses {thing}" and news.actor in selecting.players(who, context)
    return False


def _is_watched(what: tree.What, held: GameObject, context: Context) -> bool:
    if isinstance(what, tree.Chosen):
        return selecting.fits(held, what.kind, context)
    return selecting.covers(what, held, context)


def _triggered(game: ArgentGame, listener: Item, news: Occurrence) -> Item:
    assert isinstance(listener.ability, tree.Triggered)
    source, held, trigger = listener.context.source, news.subject, listener.ability.trigger
    it = source.seen.host if held is source and source.seen.host else held
    # Only the move that set the ability off can be followed; a later one makes a new card (4.1.3).
    followed = set() if held.exists else {held}
    extra = next((x for played, x in game.extra_paid.items() if played.successor is source), None)
    memory = Memory(paid_extra=extra is not None, follows_itself=source in followed)
    context = ArgentContext(
        game, source, listener.controller, extra or 0, it=[it], followed=followed, memory=memory
    )
    memory.named = [[it]]
    if turns_to_the_other_card(trigger):
        memory.itself, memory.named = context.it, [[news.by] if news.by else []]
    rules = [KEYWORD_RULES[listener.keyword] if listener.keyword else _EVENT_RULES.get(news.name, "9.2.3.1")]
    unclear = listener.readings
    if news.name == "blocks":
        rules.append(KEYWORD_RULES["Guardian"])
    if listener.keyword == "Arrive" and source.card.is_a("omega"):
        unclear += (readings.OMEGA_UNITS,)
    if trigger.has(nodes.Destroys):
        rules += ["8.4.3"] * news.in_battle
        unclear += (readings.WHO_DESTROYS,) * (not news.in_battle)
    rules += ["11.13.3"] * (tree.WithKeyword("Shard Drain") in trigger.find(tree.WithKeyword))
    if not (source.exists or listener.readings):
        rules.append("9.2.3.6")
    elif not (source.card.in_play or listener.readings):
        rules.append("9.1.1.1")
    if listener.keyword == "Ruined" and not held.exists:
        rules += ["11.12.4"] * (held.card.zone.name not in ("discard", "gone"))
        rules += ["11.12.3"] * (listener.controller != held.card.owner)
    return replace(listener, context=context, rules=tuple(rules), readings=unclear)


def _as_often_as_it_triggers(game: ArgentGame, item: Item) -> Iterator[Item]:
    for silence, context in values.working(game, nodes.Silenced) if item.keyword else ():
        if silence.keyword == item.keyword and selecting.fits(item.context.source, silence.kind, context):
            game.note(f"{item} does not trigger, because of {context.source_name}.", "1.1.2", *item.rules[:1])
            game.use_up(silence, context)
            return
    yield item
    doublers = [
        context
        for ability, context in values.working(game, nodes.TriggersTwice)
        if ability.keyword == item.keyword and context.controller == item.controller
    ]
    if doublers[1:]:
        raise Unsupported(f"No rule says how often {item} triggers when two cards make it trigger twice.")
    for context in doublers:
        text = f"{item} triggers a second time, because of {context.source_name}."
        game.note(text, "1.1.1", *item.rules[:1], readings=(readings.TRIGGERING_TWICE,))
        first = item.context
        assert isinstance(first, ArgentContext)
        second = replace(
            first,
            targets={},
            followed=set(first.followed),
            memory=replace(first.memory, done={}, named=list(first.memory.named), settled={}),
        )
        yield replace(item, context=second)
