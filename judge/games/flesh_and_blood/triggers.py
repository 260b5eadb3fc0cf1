"""Triggered effects: noticing them, and adding their layers to the stack (6.6)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from judge.games.flesh_and_blood import (
    continuous,
    declaring,
    facts,
    history,
    looks,
    near_misses,
    picking,
    readings,
    selectors,
    wording,
    working,
)
from judge.games.flesh_and_blood.history import Deed
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame, Layer, Play, Waiting
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel import triggers
from judge.kernel.context import Item
from judge.kernel.decisions import Procedure
from judge.kernel.events import CardEvent, Event, Push
from judge.kernel.refusal import Refusal


def notice(game: FabGame, events: Sequence[Event], earlier: list[Item]) -> None:
    deeds = [deed for event in events for deed in history.deeds_of(game, event)]
    if not deeds:
        return
    for deed in deeds:
        for part in filter(None, (deed.what, deed.to)):
            part.frozen()
        deed.beside = [
            other.what for other in deeds if other is not deed and other.verb == deed.verb and other.what
        ]
    # An object that has just ceased to exist still sees the event that ended it (5.4.6a).
    departed = [
        looks.look(game, each.subject)
        for each in events
        if isinstance(each, CardEvent) and not each.subject.exists
    ]
    named = [
        part
        for deed in deeds
        for part in (deed.what,)
        if part and part.held.exists and part.zone not in working.ACTIVE_ZONES
    ]
    listeners = list({each.held: each for each in (*working.sources(game), *departed, *named)}.values())
    deeds += _completed_contracts(listeners, deeds)
    game.history += deeds
    game.memo.clear()
    for source in listeners:
        for at, ability in enumerate(source.abilities):
            if isinstance(ability, n.When) and any(deed.verb in _verbs(ability.trigger) for deed in deeds):
                _listen(source, ability, f"used {at}", deeds)
    _delayed(game, deeds)
    near_misses.explain_triggers(listeners, deeds)


@lru_cache(maxsize=8192)
def _verbs(trigger: n.Trigger) -> frozenset[str]:
    return frozenset(() if isinstance(trigger, n.State) else (each.verb for each in trigger.find(n.Event)))


def _completed_contracts(listeners: list[Look], deeds: list[Deed]) -> list[Deed]:
    completed = []
    for source in listeners:
        is_working = (
            source.zone in ("hero", "arena", "chain")
            and "defending" not in source.states
            and source.held.exists
        )
        for contract in (each for each in source.abilities if is_working and isinstance(each, n.Contract)):
            play = working.play_for(source, contract)
            fitting = [
                deed
                for deed in deeds
                if deed.by == play.controller and history.matches(contract.event, deed, play)
            ]
            for deed in fitting:
                completed.append(replace(deed, verb="complete contract", what=source.frozen(), to=deed.what))
                rules, taken = (
                    (("8.5.39b",), (readings.CONTRACT,)) if deed is not fitting[0] else (("8.5.39a",), ())
                )
                source.game.note(
                    f"{play.controller} completes the contract of {play.source_name}.", *rules, readings=taken
                )
    return completed


def _fitting(pattern: n.Trigger, deeds: list[Deed], play: Play) -> list[Deed]:
    found = [deed for deed in deeds if history.matches(pattern, deed, play)]
    if found and any(each.once_for_all for each in pattern.find(n.Event)):
        return [replace(found[0], amount=len(found), fellows=found[1:])]
    # One move is several deeds, such as a discard and a card put into a graveyard (1.9.3a).
    return list({(deed.what and deed.what.held, deed.to and deed.to.held): deed for deed in found}.values())


def _listen(source: Look, ability: n.When, mark: str, deeds: list[Deed]) -> None:
    if not working.works(source, ability):
        return
    play, card = working.play_for(source, ability), source.held.card
    for deed in _fitting(ability.trigger, deeds, play):
        own = play.copy(deed=deed)
        if not all(facts.holds(each, own) for each in (ability.provided, ability.condition) if each):
            continue
        if ability.nth is not None:
            nth = history.past(ability.trigger, n.Span.TURN, play)[ability.nth - 1 : ability.nth]
            if not nth or nth[0] not in deeds or nth[0].what is not deed.what:
                continue
        if ability.limit is not None:
            if card.marks.get(mark, 0) >= ability.limit:
                continue
            card.marks[mark] = card.marks.get(mark, 0) + 1
        if not _is_silenced(own, deeds):
            trigger(own, ability)


def _is_silenced(play: Play, deeds: list[Deed]) -> bool:
    """It still counts towards its limit (6.6.5f). A hit and its damage are one event (7.5.5c)."""
    for effect in continuous.rules_in_force(play.game, n.Silence):
        rule, context = effect.rule, effect.context
        assert isinstance(rule, n.Silence) and play.deed
        is_such_an_event = any(
            each.what is play.deed.what and history.matches(rule.event, each, context) for each in deeds
        )
        if is_such_an_event and (
            rule.of is None or selectors.fits(selectors.seen(play.source, play), rule.of, context)
        ):
            rules = ("6.6.5f", *["7.5.5c"] * (play.deed.verb in ("hit", "deal")))
            play.game.note(f"By {effect.origin}, {play.source_name} does not trigger.", *rules)
            return True
    return False


def _delayed(game: FabGame, deeds: list[Deed]) -> None:
    for effect in game.lasting_effects:
        later = effect.rule
        if isinstance(later, n.Later) and effect.is_on() and not effect.waits_for:
            for deed in _fitting(later.trigger, deeds, effect.context)[: effect.left]:
                if not _is_silenced(play := effect.context.copy(deed=deed), deeds):
                    trigger(play, n.When(later.trigger, later.effect), is_delayed=True)
                if effect.left:
                    game.effects.remove(effect)


def trigger(play: Play, ability: n.When, is_delayed: bool = False) -> None:
    """Create a triggered layer. It goes on the stack when a player would next get priority."""
    game, source = play.game, play.source
    parts = [part.held for part in (play.deed.what, play.deed.to) if part] if play.deed else []
    play.followed.update(each for each in parts if not each.exists)
    keyword = play.word or ability.keyword or ability.label or getattr(play.ability, "label", "")
    play.it, play.modes, play.aims, play.targets = parts, {}, [], dict(play.targets)
    play.set_up_by = play.layer if is_delayed else None
    play.layer = Layer(source.card, game.tick(), origin=source, controller=play.controller)
    play.did = play.took_branch = False
    rule = "6.6.3" if is_delayed else "6.6.5c" if isinstance(ability.trigger, n.State) else "6.6.5b"
    game.waiting.append(Waiting(play, ability, (ability.effect,), keyword, (rule,), layer=play.layer))


def states_that_hold(game: FabGame) -> Iterator[tuple[Look, n.When]]:
    for source in working.sources(game):
        for ability in source.abilities:
            if (
                isinstance(ability, n.When)
                and isinstance(ability.trigger, n.State)
                and working.works(source, ability)
            ) and facts.holds(ability.trigger.condition, working.play_for(source, ability)):
                yield source, ability


def check_states(game: FabGame) -> None:
    """A state triggers as it becomes true, and not again until it has been false (6.6.5c)."""
    holding = {(source.held, ability): source for source, ability in states_that_hold(game)}
    for (held, ability), source in holding.items():
        if (held, ability) not in game.states_met:
            trigger(working.play_for(source, ability), ability)
    game.states_met = set(holding)


_TRIGGER_RULES = {"8.3.11": "8.3.11a", "8.3.13": "8.3.13a", "8.3.14": "8.3.14b", "8.4.2": "8.4.2a"}


def add_waiting(game: FabGame) -> Procedure[None]:
    players = [each for each in game.turn_order if any(item.controller == each for item in game.waiting)]
    game.waiting = [item for item in game.waiting if item.controller in players]
    if len(players) > 1:
        what = "the player whose triggered layers go on the stack first"
        first = yield from picking.word(game, game.turn_player, what, players, "6.6.6b")
        game.note(
            f"{game.turn_player} has {first} add triggered layers first, so those resolve last.", "6.6.6b"
        )
        players = list(game.clockwise(first))
    is_one_of_several = len(game.waiting) > 1
    while game.waiting:
        item = yield from triggers.next_to_add(game, ("6.6.6b",), players=players)
        assert isinstance(item, Waiting)
        play = item.context
        if declaring.missing_target(item.effects, play):
            game.note(f"{item} has no legal target, so it is not added to the stack.", "6.6.6a")
            continue
        own = [_TRIGGER_RULES.get(rule, rule) for rule in play.rules]
        rules = (*own, "6.6.6b" if is_one_of_several else item.rules[0])
        taken = (readings.PHANTASM,) * (item.keyword in ("phantasm", "mirage")) + (readings.FEALTY,) * (
            "8.6.31" in own
        )
        is_printed = item.ability is play.ability and not item.keyword
        text = f"{item} triggers, and goes on the stack"
        text += f': "{wording.quote(item.ability)}".' if item.ability and is_printed else "."
        yield from game.do(Push(item, text=text, rules=rules, readings=taken))
        try:
            yield from declaring.declare(item.effects, play, declaring.Written(), "6.6.6a")
        except Refusal as refusal:
            game.stack.remove(item)
            game.note(f"{item} ceases to exist. {refusal.reason}", "6.6.6a")
