"""Works out what each pronoun of a card means, reading its abilities in the order of their words."""

from dataclasses import replace
from functools import singledispatch
from typing import Any

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import surface as s
from judge.games.flesh_and_blood.text.mentions import OWN_EVENT, Mentions, is_hero, is_placed, nouns_of
from judge.games.flesh_and_blood.text.nodes import Span, Until

_FROM_HAND = ("discard", "pitch", "charge")
_SPENDING = (*_FROM_HAND, "destroy", "banish", "banish face-down", "reveal", "look at", "turn face-up")
_THEIRS = (Until.THEIR_NEXT_TURN, Until.THEIR_NEXT_ACTION_PHASE, Until.END_OF_THEIR_NEXT_TURN)
_ATTACK = frozenset({"attack"})
_OWN_HAND = n.In(("hand",), n.Actor())
_DEALT_THIS_WAY = n.Total(n.Event("deal"), Span.WAY)
_WORD_ORDER: dict[type, tuple[str, ...]] = {
    n.Always: ("condition", "rule"),
    n.Activation: ("costs", "effect", "condition", "discount", "surcharge"),
    n.Damage: ("source", "to", "amount"),
    n.Wager: ("attack", "against"),
}


def resolved(ability: n.Ability, said: Mentions) -> Any:
    """Costs and instructions go on from what the card has said before. Any other ability starts afresh."""
    said.replays = ability.has(n.Playable) and not isinstance(ability, n.Always)
    if isinstance(ability, n.Instruction | n.AdditionalCost):
        if not said.things:
            said.name_this()
        return read(ability, said)
    is_about_it = isinstance(ability, n.Always) and getattr(ability.rule, "what", None) == n.It()
    if is_about_it and said.things[1:] and not ability.has(n.This):
        raise s.UnclearError("it is not certain what `it` means")
    fresh = Mentions(said.own, counter=said.counter, replays=said.replays)
    fresh.name_this()
    result = read(ability, fresh)
    said.counter = fresh.counter
    return result


@singledispatch
def read(node: Any, said: Mentions) -> Any:
    if isinstance(node, tuple):
        return tuple(read(each, said) for each in node)
    if not isinstance(node, n.Node):
        return node
    if isinstance(node, n.Damage):
        node, said.is_after_damage = replace(node, to=_picked(node.to)), False
    if names := _WORD_ORDER.get(type(node)):
        return replace(node, **{name: read(getattr(node, name), said) for name in names})
    return s.with_children(node, lambda child: read(child, said))


def _aside(node: Any, said: Mentions, of_candidate: bool = False) -> Any:
    """Read something whose own mentions are of no concern to what follows."""
    inner = replace(said)
    if of_candidate:
        inner.name(n.Candidate())
    return read(node, inner)


def _children_aside(node: n.Node, said: Mentions) -> Any:
    return s.with_children(node, lambda child: _aside(child, said))


def _picked(hero: n.What) -> n.What:
    """`a hero`, where an instruction needs one, is for the player to pick."""
    return n.Chosen(hero.kind) if isinstance(hero, n.Some) else hero


read.register(n.It, lambda _, said: said.it())
read.register(s.That, lambda that, said: said.that(that.noun))
read.register(s.They, lambda _, said: said.they())
read.register(n.ThatMuch, lambda _, said: said.that_much())
read.register(n.This, lambda _, said: said.name_this())
read.register(n.CountOf, _children_aside)
read.register(n.Variety, _children_aside)
read.register(n.Modes, _children_aside)


# Mentions


@read.register
def _role(role: n.Role, said: Mentions) -> n.What:
    if role.name == "attack":
        return said.name(role, _ATTACK)
    said.hero = role
    return role


@read.register
def _involved(involved: n.Involved, said: Mentions) -> n.What:
    if involved.field != "by":
        return said.name(involved)
    said.hero = involved
    return involved


@read.register
def _kind(kind: n.Kind, said: Mentions) -> n.Kind:
    def one(each: n.Filter) -> Any:
        match each:
            case n.In() | n.Controlled() | n.Owned():
                return read(each, said)
            case n.Where() if kind.type == "hero":
                return read(each, replace(said, hero=n.Candidate()))
            case n.Has(" counters"):
                return replace(each, value=f"{said.counter} counters")
            case n.Other() if kind.type != "hero" and (made := said.just_created):
                return n.Not(n.Among(made))
            case n.Among(n.It()) if said.group:
                return n.Among(said.group)
        return _aside(each, said, isinstance(each, n.Has | n.Where))

    return n.Kind(kind.type, tuple(map(one, kind.before)), tuple(map(one, kind.after)))


@read.register
def _selector(what: n.Selected | n.Each | n.Next, said: Mentions) -> n.What:
    if isinstance(what, n.Selected):
        what = replace(what, count=_aside(what.count, said))
    elif isinstance(what, n.Next):
        what = replace(what, by=read(what.by, said))
    kind = read(what.kind, said)
    if isinstance(what, n.Chosen) and said.group and not is_placed(kind):
        kind = replace(kind, after=(*kind.after, n.Among(said.group)))
    what = replace(what, kind=kind)
    if kind.type in ("hero", "living"):
        said.hero = n.Earlier(what)
    else:
        said.name(n.Earlier(what), nouns_of(what))
        said.amount = n.HowMany(n.Earlier(what)) if _is_several(what) else said.amount
    return what


def _is_several(what: n.What) -> bool:
    return isinstance(what, n.Each | n.Top) or (isinstance(what, n.Selected) and what.count != 1)


@read.register
def _top(top: n.Top, said: Mentions) -> n.What:
    top = n.Top(read(_picked(top.whose), said), _aside(top.count, said))
    said.name(n.Earlier(top))
    return top


@read.register
def _both(both: n.Both, said: Mentions) -> n.What:
    both = n.Both(read(both.parts, said))
    said.name(n.Earlier(both))
    return both


@read.register
def _made(effect: n.Search | n.Create | n.Transform, said: Mentions) -> Any:
    if isinstance(effect, n.Create) and effect.under:
        under = read(_picked(effect.under), said)
        effect = replace(_children_aside(replace(effect, under=None), said), under=under)
    else:
        effect = _children_aside(effect, said)
    said.name(n.Earlier(effect), nouns_of(effect))
    return effect


# Effects


def _in_hand(what: n.What) -> Any:
    """`a card from hand` is in the hand, where it is what an instruction picks."""
    return s.rewritten(what, lambda each: _OWN_HAND if each == n.From("hand") else each)


def _from_hand(what: n.What) -> n.What:
    """What is discarded, pitched or charged comes from the actor's hand, said or not."""
    if isinstance(what, n.Both):
        return n.Both(tuple(map(_from_hand, what.parts)))
    if isinstance(what, n.Selected | n.Each) and not any(map(what.kind.has, (n.In, n.From, n.Among))):
        return replace(what, kind=replace(what.kind, after=(*what.kind.after, _OWN_HAND)))
    return what


@read.register
def _do(do: n.Do, said: Mentions) -> n.Effect:
    what = read(_in_hand(_from_hand(do.what) if do.verb in _FROM_HAND else do.what), said)
    if do.verb in ("look at", "reveal") and _is_several(what):
        said.group = n.Earlier(what)
    if do.verb in _SPENDING and not said.replays and what != n.This():
        said.spend_last()
    return n.Do(do.verb, what)


@read.register
def _put(put: n.Put, said: Mentions) -> n.Effect:
    what = read(_in_hand(put.what), said)
    if put.zone == "deck" and said.group and what == said.just_created:
        what = said.group  # `the cards` are those that were looked at, and no tokens made since.
    if put.zone in ("deck", "graveyard", "soul") and what != n.This():
        said.spend_last()
    return replace(put, what=what)


@read.register
def _pay(pay: n.Pay, said: Mentions) -> Any:
    if isinstance(pay.amount, n.AnyNumber):
        said.amount = n.Total(n.Event("pay"), Span.WAY)
    return _children_aside(pay, said)


@read.register
def _by(by: n.By, said: Mentions) -> n.Effect:
    who = read(_picked(by.who), said)
    afterwards, said.hero = said.hero, n.Actor()
    effect = read(by.effect, said)
    said.hero = afterwards
    return n.By(who, effect)


@read.register
def _gets(gets: n.Gets, said: Mentions) -> n.Rule:
    is_bonus = not any(isinstance(each, n.Playable) for each in gets.modifiers)
    what = said.it(is_bonus) if isinstance(gets.what, n.It) else read(gets.what, said)
    modifiers = tuple(_aside(each, said, isinstance(what, n.Each | n.Next)) for each in gets.modifiers)
    return n.Gets(what, modifiers, _aside(gets.condition, said, of_candidate=True))


@read.register
def _granted(grant: n.GrantAbility, said: Mentions) -> n.Modifier:
    return n.GrantAbility(resolved(grant.ability, Mentions(_ATTACK)))


@read.register
def _lasts(lasts: n.Lasts, said: Mentions) -> n.Effect:
    rule = read(lasts.rule, said)
    lasts, subject = n.Lasts(rule, lasts.until), getattr(rule, "what", None)
    if isinstance(subject, n.Next):
        said.waiting = lasts
    elif said.waiting and isinstance(subject, n.Earlier) and isinstance(subject.node, n.Next):
        lasts = n.Lasts(replace(rule, what=subject.node), said.waiting.until)
    if lasts.until not in _THEIRS or said.hero == n.Actor():
        return lasts
    who = said.they()
    return n.By(who, s.rewritten(lasts, lambda each: n.Actor() if each == who else each))


@read.register
def _rather(rather: n.Rather, said: Mentions) -> n.Effect:
    usual = read(rather.usual, said)
    condition, instead = _aside(rather.condition, said), read(rather.instead, said)
    match usual, instead:
        case n.Lasts(n.Gets(subject), until), n.Lasts(n.Gets(same) as rule, stated) if same in (
            subject,
            n.Earlier(subject),
        ):
            rule = replace(rule, what=subject) if isinstance(subject, n.Each) else rule
            instead = n.Lasts(rule, until if stated is Until.UNSTATED else stated)
    if _asks_of_the_next(condition):
        return n.Text((_as_while(n.Untrue(condition), usual), _as_while(condition, instead)))
    return n.Rather(usual, condition, instead)


@read.register
def _if(sentence: n.If, said: Mentions) -> n.Effect:
    condition, effect = read(sentence.condition, said), read(sentence.effect, said)
    return _as_while(condition, effect) if _asks_of_the_next(condition) else n.If(condition, effect)


def _asks_of_the_next(condition: n.Condition) -> bool:
    return any(isinstance(each.node, n.Next) for each in condition.find(n.Earlier))


def _as_while(condition: n.Condition, effect: n.Effect) -> n.Effect:
    """`Your next attack ... If it's red, it gets +1{p}` is asked once there is such an attack (6.4.7b)."""
    if not (isinstance(effect, n.Lasts) and isinstance(effect.rule, n.Gets) and not effect.rule.condition):
        raise s.UnclearError("it asks about a card that is yet to be played")
    asked = s.rewritten(condition, lambda each: n.Candidate() if isinstance(each, n.Earlier) else each)
    return replace(effect, rule=replace(effect.rule, condition=asked))


@read.register
def _text(text: n.Text, said: Mentions) -> n.Effect:
    """`If it's red, ... If it's blue, ...` asks twice of one card, whatever is named between."""
    sentences: list[n.Effect] = []
    for sentence in text.sentences:
        if sentences and _tested(sentence) == n.It() and (subject := _tested(sentences[-1])):
            said.name(subject)
        done = read(sentence, said)
        sentences += done.sentences if isinstance(done, n.Text) else [done]
    return n.Text(tuple(sentences))


def _tested(sentence: n.Effect) -> n.What | None:
    is_test = isinstance(sentence, n.If) and isinstance(sentence.condition, n.Is)
    return next(sentence.find(n.Is)).what if is_test else None


@read.register
def _enters(enters: n.EntersWith, said: Mentions) -> Any:
    said.counter = enters.kind
    return _children_aside(enters, said)


# Conditions and events


@read.register
def _is(test: n.Is, said: Mentions) -> n.Condition:
    test = n.Is(read(test.what, said), _aside(test.kind, said))
    relations = [each.relation for each in test.kind.after if isinstance(each, n.Linked)]
    if "under" in relations:
        said.name(n.Related("host", test.what))
    if "attacking" in relations:
        said.hero = n.Role("defending hero")
    return test


@read.register
def _compare(test: n.Compare, said: Mentions) -> n.Condition:
    if isinstance(test.left, n.CountOf):
        read(next(test.find(n.Role), None), said)
    test = n.Compare(read(test.left, said), test.op, read(test.right, said))
    if isinstance(test.left, n.CountOf) and test.op is n.Op.AT_LEAST:
        said.amount = test.left
        if test.right == 1 and n.In(("equipped",), n.You()) in test.left.kind.after:
            said.name(n.Chosen(test.left.kind))
    return test


@read.register
def _history(question: n.Times | n.Total, said: Mentions) -> Any:
    if question == _DEALT_THIS_WAY and said.is_after_damage:
        return n.ThatMuch()
    return _children_aside(question, said)


@read.register
def _happened(question: n.Happened, said: Mentions) -> n.Condition:
    read(next(question.find(n.Role), None), said)
    event = _aside(question.event, said)
    if isinstance(event, n.Event):
        if n.This() in (event.what, event.to):
            said.name_this()
        if question.span is Span.WAY and event.verb == "deal":
            said.amount = n.Total(event, Span.WAY)
            said.hero = n.Involved(event, field="to") if is_hero(event.to) else said.hero
        elif question.span is Span.WAY and isinstance(event.what, n.Some):
            said.amount = n.Times(event, Span.WAY)
            said.name(n.Involved(event))
            said.spend_last()
    return replace(question, event=event)


def _waited_for(trigger: n.Trigger, said: Mentions) -> Any:
    """Read an event whose parts the effect may then speak of."""
    if isinstance(trigger, n.Provided):
        return n.Provided(_waited_for(trigger.event, said), read(trigger.condition, said))
    if isinstance(trigger, n.State):
        return read(trigger, said)
    trigger = _aside(trigger, said)
    events = list(trigger.find(n.Event))
    event = next((each for each in events if each.what), events[0])
    said.amount, said.is_after_damage = n.ThatMuch(), event.verb in ("deal", "hit")
    for part in ("by", "what", "to"):
        said.hero = n.FromEvent(part) if is_hero(getattr(event, part)) else said.hero
    if isinstance(event.to, n.Some) and not is_hero(event.to):
        said.name(n.FromEvent("to"), nouns_of(event.to))
    nouns = _ATTACK if any(each.verb in ("attack", "hit", "wager") for each in events) else frozenset()
    if event.what == n.This():
        said.name(n.FromEvent("what"), nouns | {OWN_EVENT})
    elif event.what or nouns:
        nouns = nouns.union(*(nouns_of(each.what) for each in events if each.what))
        # An attack action card that defends is not `the attack`.
        said.name(n.FromEvent("what"), nouns - _ATTACK if event.verb == "defend" else nouns)
    if event.what == n.This() or (event.verb, event.to) == ("defend", n.This()):
        said.name_this()
    return trigger


@read.register
def _when(when: n.When, said: Mentions) -> n.Ability:
    provided, trigger = read(when.provided, said), _waited_for(when.trigger, said)
    return replace(when, provided=provided, trigger=trigger, effect=read(when.effect, said))


@read.register
def _later(later: n.Later, said: Mentions) -> n.Effect:
    inner = said.for_another_event()
    trigger = _waited_for(later.trigger, inner)
    later = replace(later, trigger=trigger, effect=read(later.effect, inner))
    return n.By(said.they(), later) if later.until in _THEIRS and said.hero != n.Actor() else later


@read.register
def _replacing(rule: n.Replace | n.Alter | n.Prevent, said: Mentions) -> Any:
    inner = said.for_another_event()
    event = _waited_for(rule.event, inner)
    rest = s.with_children(replace(rule, event=n.Event("")), lambda child: read(child, inner))
    return replace(rest, event=event)
