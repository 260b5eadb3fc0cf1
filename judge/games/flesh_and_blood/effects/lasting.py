"""Instructions that leave a continuous effect or a delayed trigger behind (6.2.2, 6.6.3)."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from judge.cards.definition import CardDefinition
from judge.cards.tree import node
from judge.games.flesh_and_blood import continuous, facts, gains, picking, readings, selectors, wording
from judge.games.flesh_and_blood.effects.dispatch import deed, fails, perform, simple
from judge.games.flesh_and_blood.events import show_face
from judge.games.flesh_and_blood.state import FabGame, Lasting, Play, source_of
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.surface import rewritten
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, BeginEffect, EndEffects, Event, SetStates
from judge.kernel.table import Card, GameObject
from judge.script.text import listed

FROZEN = frozenset({"frozen"})


@node
class Frozen(n.Modifier):
    """The card's `frozen` state lasts as long as an effect with this."""


def new(rule: n.Rule | n.Later, until: n.Until, play: Play) -> Lasting:
    game, own = play.game, play.copy()
    own.followed = set()
    own.source = play.current(play.source)
    own.named = {key: [play.current(held) for held in group] for key, group in play.named.items()}
    if play.deed:
        own.named |= {part: selectors.objects(part, play) for part in map(n.FromEvent, ("by", "what", "to"))}
    own.targets = {key: [play.current(held) for held in group] for key, group in play.targets.items()}
    whose = play.actor if "their" in until else play.controller
    is_still_to_come = until is n.Until.THEIR_NEXT_ACTION_PHASE and game.point == "start phase"
    awaited = next((each for part in _outside_abilities(rule) for each in part.find(n.Next)), None)
    modifiers = rule.modifiers if isinstance(rule, n.Gets) else ()
    if own.source is not play.source:  # What it asks of a source that has left is as that last was.
        modifiers = tuple(_fixed(each, play) if each.has(n.This) else each for each in modifiers)
    return Lasting(
        modifiers,
        own,
        play.source.card.definition.name,
        rule=rule,
        until=until,
        whose=whose,
        made_on=game.turn - is_still_to_come,
        waits_for=awaited,
        left=awaited.count if awaited else _uses(rule, play),
    )


def _outside_abilities(rule: n.Rule | n.Later) -> tuple[n.Node, ...]:
    """The parts that say what it applies to."""
    if isinstance(rule, n.Gets):
        return (rule.what,)
    return (rule.trigger,) if isinstance(rule, n.Later) else (getattr(rule, "event", rule),)


def _uses(rule: n.Rule | n.Later, play: Play) -> int | None:
    if isinstance(rule, n.Prevent):
        return facts.amount(rule.amount, play) if rule.shield and rule.amount is not None else rule.times
    return 1 if getattr(rule, "once", False) or (isinstance(rule, n.Later) and not rule.every) else None


def _fixed(modifier: n.Modifier, play: Play) -> n.Modifier:
    """A variable is settled as the effect first applies (6.2.2b)."""
    if modifier.has(n.Settled):
        settled: n.Modifier = rewritten(
            modifier, lambda each: facts.amount(each.amount, play) if isinstance(each, n.Settled) else each
        )
        return settled
    if isinstance(modifier, n.Adjust):
        return replace(modifier, by=facts.amount(modifier.by, play))
    return (
        replace(modifier, to=facts.amount(modifier.to, play)) if isinstance(modifier, n.SetBase) else modifier
    )


def _lacks_its_time(until: n.Until, play: Play) -> bool:
    game = play.game
    if until is n.Until.CHAIN and not game.is_chain_open:
        return not fails(
            play, f"The combat chain is closed, so the effect of {play.source_name} fails.", "7.0.2b"
        )
    if until is n.Until.LINK and not game.links:
        return not fails(
            play, f"There is no active chain link, so the effect of {play.source_name} fails.", "7.0.3d"
        )
    return False


def _takes_in_newcomers(what: n.What, until: n.Until) -> bool:
    if isinstance(what, n.Both):
        return any(_takes_in_newcomers(part, until) for part in what.parts)
    return isinstance(what, n.Next) or (isinstance(what, n.Each | n.Some) and until is not n.Until.UNSTATED)


@perform.register
def _lasts(effect: n.Lasts, play: Play) -> Procedure[bool]:
    game, rule = play.game, effect.rule
    if _lacks_its_time(effect.until, play):
        return False
    if isinstance(rule, n.Gets) and not _takes_in_newcomers(rule.what, effect.until):
        found = [held for held in (yield from picking.pick(rule.what, play)) if held.exists]
        if isinstance(rule.what, n.This) and effect.until is n.Until.UNSTATED:
            found = [game.as_attack(held) for held in found]
        if rule.has(n.ExtraAttack):
            found = [source_of(held) for held in found]
        if not found:
            return fails(play, f"What {play.source_name} would affect is no longer there.")
        did = False
        for held in found:
            did |= yield from apply_to(held, new(rule, effect.until, play))
        return did
    for part in _outside_abilities(rule):
        for chosen in part.find(n.Chosen):
            yield from picking.pick(chosen, play)
    lasting = new(rule, effect.until, play)
    if isinstance(rule, n.Gets) and not lasting.waits_for:
        lasting.scope = rule.what
        lasting.modifiers = tuple(
            each if each.has(n.Candidate) else _fixed(each, play) for each in rule.modifiers
        )
    elif isinstance(rule, n.Prevent) and rule.amount is not None and rule.amount != n.ThatMuch():
        lasting.rule = replace(rule, amount=facts.amount(rule.amount, play))
    cited = "6.2.4" if lasting.waits_for else "6.4.10" if isinstance(rule, n.Prevent) else "6.2.2a"
    text = f"{play.source_name} sets up an effect: {wording.quote(effect)}."
    yield from game.do(BeginEffect(lasting, text=text, rules=(cited, *play.rules)))
    return True


def apply_to(held: GameObject, effect: Lasting) -> Procedure[bool]:
    """A layer's effect starts to apply to one object."""
    play = effect.context
    game, subject = play.game, selectors.seen(held, play)
    name, kept = game.name(held.card) + "'s attack" * (subject.source is not None), list[n.Modifier]()
    own, condition = play.copy(candidate=subject), getattr(effect.rule, "condition", None)
    for modifier in (_fixed(each, own) for each in effect.modifiers):
        if modifier == n.Grant(n.Keyword("go again")) and "go again" in subject.keywords:
            game.note(f"{name} has go again already, and cannot have it twice.", "8.3.5c")
        elif (
            isinstance(modifier, n.Adjust)
            and modifier.value != "cost"
            and subject.value(modifier.value) is None
        ):
            game.note(f"{name} has no {modifier.value}, and {effect.origin} does not give it any.", "8.5.8a")
        elif isinstance(modifier, n.LoseKeyword) and all(
            each.name != modifier.keyword for each in subject.definition.keywords
        ):
            game.note(f"{name} has no printed {modifier.keyword} to lose.", "8.5.13a")
        elif isinstance(modifier, n.Become):
            kept += [modifier] * (yield from _become(held, modifier, own))
        elif (
            isinstance(modifier, n.Adjust)
            and modifier.value == "power"
            and not modifier.down
            and subject.is_attack
            and not condition
        ):
            by = yield from gains.settled(subject, facts.amount(modifier.by, own), play)
            kept.append(replace(modifier, by=by))
        else:
            kept.append(modifier)
    if kept:
        effect = replace(effect, modifiers=tuple(kept), objects=(held,), waits_for=None, left=None)
        rules = [wording.rule_for(each) for each in kept] + _late_limits(held, kept, game)
        text = f"By {effect.origin}, " * (held.card is not play.source.card)
        text += f"{name} {wording.changes(kept)}{wording.duration(effect.until)}"
        text += f' while "{wording.quote(condition)}".' if condition else "."
        yield from game.do(BeginEffect(effect, text=text, rules=(*rules, *play.rules)))
    for gain in filter(None, map(_as_a_gain, kept)):
        if ban := continuous.ban_on(selectors.seen(held, play), gain):
            game.note(f"But by {ban.origin}, {name} cannot {gain} for now.", "1.0.2", "6.3.7")
    return bool(kept)


def _as_a_gain(modifier: n.Modifier) -> str:
    match modifier:
        case n.Grant(keyword):
            return f"gain {keyword.name}"
        case n.Adjust("power", down=False):
            return "gain power"
    return ""


def _late_limits(held: GameObject, modifiers: list[n.Modifier], game: FabGame) -> list[str]:
    """Dominate or overpower that comes after the block removes no defender."""
    link = game.link_of(held)
    granted = [each.keyword.name for each in modifiers if isinstance(each, n.Grant)]
    is_late = link is not None and len(link.defenders) > 1
    return [
        rule
        for name, rule in (("dominate", "8.3.4c"), ("overpower", "8.3.22b"))
        if is_late and name in granted
    ]


def bind_waiting(game: FabGame, layer: GameObject, is_defending: bool = False) -> Procedure[None]:
    """Effects for the next such card or ability take hold of this one (5.1.2a)."""
    for effect in game.lasting_effects:
        if not continuous.is_waiting_for(effect, selectors.seen(layer, effect.context)):
            continue
        awaited, play = effect.waits_for, effect.context
        assert awaited and effect.left is not None
        if is_defending and (layer is play.source or n.InState("defending") not in awaited.kind.before):
            continue
        play.named.setdefault(awaited, []).append(layer)
        effect.left -= 1
        if not effect.left:
            text = f"The effect of {effect.origin} has found what it was waiting for."
            yield from game.do(EndEffects([effect], text=text, rules=("5.1.2a",), bookkeeping=True))
        own = play.copy(named={**play.named, awaited: [layer]})
        bound = replace(effect, context=own, waits_for=None, left=_uses(effect.rule, own))
        if isinstance(effect.rule, n.Gets):
            yield from apply_to(layer, replace(bound, until=n.Until.UNSTATED))
        else:
            text = f"The effect of {effect.origin} now applies to {game.name(layer.card)}."
            yield from game.do(BeginEffect(bound, text=text, rules=("5.1.2a",)))


@perform.register
def _later(effect: n.Later, play: Play) -> Procedure[bool]:
    return set_up(effect, play)


def set_up(later: n.Later, play: Play, is_quiet: bool = False) -> Procedure[bool]:
    if _lacks_its_time(later.until, play):
        return False
    text = f"{play.source_name} sets up a delayed trigger" + (
        "." if is_quiet else f": {wording.quote(later)}."
    )
    text = text if later.every else text.replace("each end phase", "the end phase")
    yield from play.game.do(
        BeginEffect(
            new(later, later.until, play), text=text, rules=("6.6.3", *play.rules), bookkeeping=is_quiet
        )
    )
    return True


@perform.register
def _amp(effect: n.Amp, play: Play) -> Procedure[bool]:
    amount = facts.amount(effect.amount, play)
    arcane = n.Event("deal", n.Actor(), n.Some(n.Kind("source")), details=("arcane",))
    rule = n.Alter(arcane, n.Arithmetic(n.ThatMuch(), "plus", amount), once=True)
    lasting = new(rule, n.Until.TURN, play.copy(rules=("8.5.47",), word="amp"))
    text = f"{play.actor} amps {amount}: their next arcane damage this turn is {amount} more."
    yield from play.game.do(BeginEffect(lasting, text=text, rules=("8.5.47",)))
    return True


def frozen_until(held: GameObject, until: n.Until, play: Play) -> Lasting:
    return replace(new(n.Gets(n.This(), (Frozen(),)), until, play), objects=(held,))


@perform.register
def _freeze(effect: n.Freeze, play: Play) -> Procedure[bool]:
    game = play.game
    found = [held for held in (yield from picking.pick(effect.what, play)) if held.exists]
    for held in found:
        card = held.card
        rule = (
            "8.5.34c"
            if "frozen" in card.states
            else "8.5.34b"
            if effect.until is n.Until.START_OF_YOUR_NEXT_TURN
            else "8.5.34a"
        )
        text = f"{game.name(card)} is frozen{wording.duration(effect.until, play.controller)}."
        taken = (readings.FREEZE,) * ("face-down" in card.states)
        begin = BeginEffect(
            frozen_until(held, effect.until, play), text=text, rules=(rule,), bookkeeping=True
        )
        yield from game.do(
            begin, SetStates([card], FROZEN, text=text, rules=("8.5.34a", rule), readings=taken)
        )
    return bool(found) or fails(play, f"{play.source_name} finds nothing to freeze.")


@deed("unfreeze")
def _unfreeze(found: list[GameObject], play: Play) -> Procedure[bool]:
    game = play.game
    ending = [
        each for each in game.lasting_effects if Frozen() in each.modifiers and each.objects[0] in found
    ]
    if not ending:
        return fails(play, f"{listed([game.name(held.card) for held in found])} is not frozen.", "8.5.37b")
    yield from end(game, ending, f"{play.source_name} unfreezes", "8.5.37a")
    return True


def _become(held: GameObject, modifier: n.Become, play: Play) -> Procedure[bool]:
    game, card = play.game, source_of(held).card
    models = yield from picking.pick(modifier.what, play)
    if not models:
        return fails(play, f"There is nothing for {game.name(card)} to become.")
    face = selectors.seen(models[0], play).definition
    if card.definition is face and card in game.fronts:
        return fails(play, f"{game.name(card)} has already become {face.name}.", "8.5.25d")
    text = f"{game.name(card)} takes the printed properties of {face.name}, and none of the effects on it."
    yield from game.do(
        Alter(lambda: _copy(game, card, face), [card], text=text, rules=("8.5.25a", "8.5.25c"))
    )
    return True


def _copy(game: FabGame, card: Card, face: CardDefinition) -> None:
    """A hero keeps the life that it has lost, and takes the new base (2.5.3c)."""
    old, new = card.definition.stats.get("life"), face.stats.get("life")
    if game.is_hero(card) and isinstance(old, int) and isinstance(new, int):
        assets = game.assets[card.controller]
        assets["life"] = max(assets["life"] + new - old, 0)
    show_face(game, card, face)


@simple("return to the brood")
def _return_to_the_brood(play: Play) -> Procedure[bool]:
    game, hero = play.game, play.game.heroes[play.actor].now
    ending = [each for each in game.lasting_effects if hero in each.objects and _is_a_copy(each)]
    if not ending:
        return fails(play, f"{play.actor}'s hero is no copy of anything.", "8.5.52")
    yield from end(game, ending, f"{play.actor} returns to the brood", "8.5.52")
    return True


def _is_a_copy(effect: Lasting) -> bool:
    return any(isinstance(each, n.Become) for each in effect.modifiers)


def end(game: FabGame, ending: list[Lasting], why: str, rule: str) -> Procedure[None]:
    if not ending:
        return
    live = [each for each in ending if not each.objects or each.objects[0].exists]
    origins = listed(list(dict.fromkeys(each.origin for each in live or ending)))
    events: list[Event] = [
        EndEffects(
            ending, text=f"{why}, so what came from {origins} ends.", rules=(rule,), bookkeeping=not live
        )
    ]
    staying = [each for each in game.lasting_effects if each not in ending]
    for held in dict.fromkeys(each.objects[0] for each in live if each.objects):
        card, name = held.card, game.name(held.card)
        before, after = ([each for each in group if held in each.objects] for group in (live, staying))
        if any(Frozen() in each.modifiers for each in before) and not any(
            Frozen() in each.modifiers for each in after
        ):
            events.append(SetStates([card], lose=FROZEN, text=f"{name} is no longer frozen.", rules=(rule,)))
        if any(map(_is_a_copy, before)) and not any(map(_is_a_copy, after)) and card in game.fronts:
            front = game.fronts[card]
            events.append(
                Alter(
                    partial(_copy, game, card, front),
                    [card],
                    text=f"{name} is {front.name} again.",
                    rules=(rule,),
                )
            )
    yield from game.do(*events)
