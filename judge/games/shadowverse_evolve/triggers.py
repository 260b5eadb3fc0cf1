"""Noticing what makes an automatic ability pending (10.7), Drain and Bane among them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.shadowverse_evolve import readings, values
from judge.games.shadowverse_evolve.events import ChangeNumber, Hit, Travel
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ShadowGame, game_of
from judge.games.shadowverse_evolve.text import frames
from judge.games.shadowverse_evolve.text.forms.kinds import YOUR_LEADER
from judge.games.shadowverse_evolve.vocabulary import KEYWORD_RULES
from judge.kernel import selecting
from judge.kernel.context import Item
from judge.kernel.events import Event, Happening
from judge.kernel.setup import used_mark
from judge.kernel.table import GameObject

_DRAIN = tree.Modify(YOUR_LEADER, (tree.Adjust("defense", tree.X()),))
_KEYWORD_ABILITIES = (
    tree.Triggered(frames.When("deals attack damage", tree.This()), _DRAIN, keyword="Drain"),
    tree.Triggered(frames.When("fought", tree.This()), tree.Do("destroy", tree.It()), keyword="Bane"),
)
_LOOKING_BACK = ("leaves", "dies", "destroyed", "returned", "banished")
_ZONE_SHIFTS = (*_LOOKING_BACK, "arrives", "discarded", "drawn", "enters the EX area")


def listeners(game: ShadowGame) -> list[Item]:
    found = []
    for card in game.in_zones(FIELD):
        held = values.keywords(game, card)
        own = values.abilities(game, card, tree.Triggered)
        for ability in (*own, *(each for each in _KEYWORD_ABILITIES if each.keyword in held)):
            found.append(game.pending(game.context_for(card.now, card.controller), ability))
    return found + [game.pending(play, ability, "10.7.5.1") for ability, play in game.watching]


def _happenings(event: Event, game: ShadowGame) -> Iterator[tuple[str, GameObject, int]]:
    """Each with its subject, and an amount where it has one."""
    yield from ((each.event, each.subject, 0) for each in event.news if each.subject)
    if isinstance(event, Travel):
        old, new = event.subject, event.card.now
        if event.to.name == EX_AREA:
            yield "enters the EX area", new, 0
        if old.seen.zone.name == FIELD:
            yield "leaves", old, 0
            if more := {"cemetery": "dies", "hand": "returned", "banished zone": "banished"}.get(
                event.to.name
            ):
                yield more, old, 0
            if event.reason.startswith("destroyed"):
                yield "destroyed", old, 0
        elif event.to.name == FIELD:
            yield "arrives", new, 0
        elif event.reason in frames.OFF_THE_FIELD:
            yield event.reason, new, 0
    elif isinstance(event, Hit):
        yield "damaged", event.subject, event.amount
        if event.card.is_a("leader"):
            yield "loses defense", event.subject, event.amount
        if event.by_ability:
            yield "damaged by an ability", event.subject, event.amount
        at_leader = event.card.is_a("leader") and event.card.owner != event.source.seen.controller
        deeds = {
            "deals attack damage": event.is_attack,
            "deals combat damage": event.in_combat,
            "hits a leader": at_leader and event.is_attack,
            "damages a leader": at_leader and event.source.seen.zone.name == FIELD,
        }
        yield from ((name, event.source, event.amount) for name, is_so in deeds.items() if is_so)
    elif isinstance(event, ChangeNumber) and event.name == "defense" and event.by:
        yield (
            "gains defense" if event.by > 0 else "loses defense",
            game.leaders[event.player].now,
            abs(event.by),
        )


def notice(game: ShadowGame, events: Sequence[Event], earlier: list[Item]) -> None:
    now = listeners(game)
    for event in events:
        for name, subject, amount in _happenings(event, game):
            watching = earlier if name in _LOOKING_BACK else [*now, *_own_abilities(game, name, subject)]
            for listener in watching:
                if _sees(listener, name, subject):
                    _make_pending(game, listener, name, subject, amount, events)
        for start in (each for each in event.news if each.subject is None):
            _at_start(game, start, now)
    for listener in now:
        trigger = _trigger(listener)
        if isinstance(trigger, frames.WhenTrue) and selecting.holds(trigger.condition, listener.context):
            busy = (*game.waiting, *game.under_way)
            source = listener.context.source
            if not any(each.ability is listener.ability and each.context.source is source for each in busy):
                _add(
                    game,
                    replace(
                        listener,
                        rules=("10.7.6.1",),
                        readings=(readings.STATE_TRIGGERS,) * bool(game.under_way or game.stack_zone.cards),
                    ),
                )


def _own_abilities(game: ShadowGame, name: str, subject: GameObject) -> Iterator[Item]:
    """A card can see itself discarded, drawn or played, though it is not on the field (10.3.4)."""
    for ability in subject.card.definition.triggered if name in frames.OFF_THE_FIELD else ():
        item = game.pending(game.context_for(subject, subject.card.controller), ability, "10.3.4")
        if _trigger(item) == frames.When(name, tree.This()):
            yield item


def _trigger(item: Item) -> tree.Trigger:
    assert isinstance(item.ability, tree.Triggered)
    trigger = item.ability.trigger
    return trigger.trigger if isinstance(trigger, frames.Limited) else trigger


def _sees(listener: Item, name: str, subject: GameObject) -> bool:
    trigger = _trigger(listener)
    if not isinstance(trigger, frames.When) or trigger.event != name:
        return False
    origin = game_of(listener.context).arrived_from.get(subject)
    if trigger.origin and (origin == trigger.origin) == trigger.other_than:
        return False
    if isinstance(trigger.what, tree.Each | tree.Selected):
        return selecting.fits(subject, trigger.what.kind, listener.context)
    return selecting.covers(trigger.what, subject, listener.context)


def _make_pending(
    game: ShadowGame, listener: Item, name: str, subject: GameObject, amount: int, events: Sequence[Event]
) -> None:
    source = listener.context.source
    play = game.context_for(source, listener.controller)
    play.it, play.x, play.followed = [subject], amount, {subject} if name in _LOOKING_BACK else set()
    play.subject = subject
    if name in ("fought", "attacks follower") and game.attack:
        is_attacker = subject is game.attack.attacker
        play.selected = [game.attack.target if is_attacker else game.attack.attacker]
        if listener.keyword == "Bane":
            play.it = play.selected
            if play.it[0].seen.controller == listener.controller:
                game.note(f"{play.source_name} has fought no enemy, so its Bane does not trigger.", "12.14.2")
                return
    item = replace(listener, context=play)
    if not item.keyword and not item.rules:
        item.rules = ("10.7.4",) if name in _ZONE_SHIFTS else ("8.4.5",) * name.startswith("attacks")
    if not source.exists and source is not subject and "10.7.5.1" not in item.rules:
        item.rules, item.readings = ("10.7.4.1.2",), (readings.LEAVING_TOGETHER,)
    target = game.attack.target.card if game.attack else None
    if item.keyword == "Drain" and target and values.value(game, target, "defense").total < 0:
        item.readings += (readings.EXCESS_DRAIN,)
    item.rules += tuple(_why_it_counts(game, item, name, subject, events))
    _add(game, item)


def _why_it_counts(
    game: ShadowGame, item: Item, name: str, subject: GameObject, events: Sequence[Event]
) -> Iterator[str]:
    """The rules for a trigger that a player might doubt."""
    trigger, source, card = _trigger(item), item.context.source, subject.card
    assert isinstance(trigger, frames.When)
    has_arrived_too = any(isinstance(each, Travel) and each.card is source.card for each in events)
    is_own, arrives = source is subject, name == "arrives"
    asks_about_it = any(map(trigger.has, (tree.WithKeyword, tree.Compared)))
    has_changed_sides = name == "dies" and is_own and subject.seen.controller != card.owner
    is_harmless = item.keyword == "Bane" and values.value(game, source.card, "attack").total <= 0
    doubts = {
        "5.13.2": name in ("deals attack damage", "hits a leader") and not item.keyword,
        "5.13.3": name == "deals combat damage",
        "5.4.3": bool(trigger.origin),
        "10.7.4.2": arrives and not is_own and has_arrived_too,
        "10.9.3.1": arrives and asks_about_it,
        "9.1.2.2": arrives and not is_own and game.arrived_from[subject] == "gone",
        "10.7.4.1.1": name == "returned" or (name == "discarded" and not is_own),
        "3.1.2.3": has_changed_sides,
        "10.7.4.1.2": has_changed_sides
        or (name in _LOOKING_BACK and (asks_about_it or trigger.has(tree.Tagged))),
        "10.7.4.1.3": name == "enters the EX area" and game.arrived_from[subject] == "cemetery",
        "12.14.2.1": is_harmless,
    }
    return (rule for rule, applies in doubts.items() if applies)


def _at_start(game: ShadowGame, start: Happening, now: list[Item]) -> None:
    for listener in now:
        trigger = _trigger(listener)
        if not isinstance(trigger, frames.AtStart) or trigger.phase != start.event:
            continue
        if start.actor in selecting.players(trigger.who, listener.context):
            _add(game, replace(listener, rules=("7.3.1" if start.event == "main phase" else "7.4.1",)))
    for later, play in list(game.delayed):
        if later.phase == start.event and start.actor in selecting.players(later.who, play):
            game.delayed.remove((later, play))
            ability = tree.Triggered(frames.AtStart(later.phase), later.effect)
            _add(game, game.pending(play, ability, "10.7.5", "10.7.5.1"))


def _takes_its_one_use(game: ShadowGame, source: GameObject, ability: tree.Ability) -> bool:
    if source.exists:
        mark = used_mark(source.card, ability)
        is_fresh, source.card.marks[mark] = source.card.marks.get(mark) != game.turn, game.turn
    else:
        used = game.departures[source].used
        is_fresh = not any(each is ability for each in used)
        used.append(ability)
    return is_fresh


def _add(game: ShadowGame, item: Item) -> None:
    assert isinstance(item.ability, tree.Triggered)
    limit = item.ability.trigger
    if isinstance(limit, frames.Limited):
        if limit.on_their_turn if game.turn_player == item.controller else limit.on_your_turn:
            return
        if limit.once_per_turn and not _takes_its_one_use(game, item.context.source, item.ability):
            game.note(f"{item} has already triggered this turn, and its text allows no more.", "1.3.1")
            return
    item.rules = (*([KEYWORD_RULES[item.keyword]] if item.keyword else []), *item.rules)
    source = item.context.source
    is_repeat = any(each.ability is item.ability and each.context.source is source for each in game.waiting)
    game.waiting.append(item)
    game.note(
        (f"{item} becomes pending."),
        *item.rules,
        "10.7.2.1" if is_repeat else "10.7.2",
        readings=item.readings,
    )
