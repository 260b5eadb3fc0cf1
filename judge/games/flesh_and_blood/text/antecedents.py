"""Works out what each pronoun of a card means, reading its abilities in order."""

from dataclasses import dataclass, field, replace
from typing import Any

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import surface as s
from judge.games.flesh_and_blood.text.nodes import Until

_FROM_HAND = ("discard", "pitch", "charge")
_SPENDING = (*_FROM_HAND, "destroy", "banish", "banish face-down", "reveal", "look at", "turn face-up")
_THEIRS = (Until.THEIR_NEXT_TURN, Until.THEIR_NEXT_ACTION_PHASE, Until.END_OF_THEIR_NEXT_TURN)
_ATTACK_EVENTS = ("attack", "hit", "wager")


@dataclass
class _Mention:
    what: n.What
    nouns: frozenset[str]
    is_spent: bool = False
    """It has been destroyed, discarded or the like, so a bonus is hardly meant for it."""


@dataclass
class Antecedents:
    """What has been named so far. `own` holds the words of the card's own type box."""

    own: frozenset[str]
    things: list[_Mention] = field(default_factory=list)
    hero: n.What | None = None
    amount: n.Amount | None = None
    """What `that many` means."""
    counter: str = ""
    group: n.What | None = None
    """The cards last looked at or revealed, from which `a card` is then picked."""
    waiting: n.Lasts | None = None
    """The last effect that waits for a `next` object."""
    replays: bool = False
    """The ability lets a card be played, so one that it banishes is not spent."""

    def ability(self, ability: n.Ability) -> Any:
        self.replays = ability.has(n.Playable) and not isinstance(ability, n.Always)
        if isinstance(ability, n.Instruction | n.AdditionalCost):
            if not self.things:
                self._name(n.This(), self.own)
            return self.read(ability)
        fresh = Antecedents(self.own, counter=self.counter, replays=self.replays)
        fresh._name(n.This(), self.own)
        if (
            isinstance(ability, n.Always)
            and self.things[1:]
            and getattr(ability.rule, "what", None) == n.It()
            and not ability.has(n.This)
        ):
            raise s.UnclearError("it is not certain what `it` means")
        result = fresh.read(ability)
        self.counter = fresh.counter
        return result

    def _name(self, what: n.What, nouns: frozenset[str] = frozenset()) -> None:
        self.things.append(_Mention(what, nouns))

    def _aside(self, node: Any, candidate: bool = False) -> Any:
        """Read something whose own mentions are of no concern to what follows."""
        if not isinstance(node, n.Node):
            return node
        inner = replace(self, things=[replace(each) for each in self.things])
        if candidate:
            inner._name(n.Candidate())
        return inner.read(node)

    def read(self, node: Any) -> Any:
        if not isinstance(node, n.Node):
            return node
        for kind, method in _READERS:
            if isinstance(node, kind):
                return method(self, node)
        return s.with_children(node, self.read)

    def _in_order(self, node: Any, *names: str) -> Any:
        changed = {}
        for name in names:
            value = getattr(node, name)
            changed[name] = tuple(map(self.read, value)) if isinstance(value, tuple) else self.read(value)
        return replace(node, **changed)

    # Pronouns

    def _it(self, _: n.It, skip_spent: bool = False) -> n.What:
        found = [each for each in self.things if not (skip_spent and each.is_spent)] or self.things
        if not found:
            raise s.UnclearError("nothing before it says what `it` means")
        self._name(found[-1].what, found[-1].nouns)
        return found[-1].what

    def _rest(self) -> n.What:
        picked = next((each.what for each in reversed(self.things) if _was_picked(each.what)), None)
        if self.group is None or picked is None:
            raise s.UnclearError("nothing before it says what `the rest` is")
        return n.Each(n.Kind("card", after=(n.Among(self.group), n.Not(n.Among(picked)))))

    def _that(self, that: s.That) -> n.What:
        if that.noun == "rest":
            return self._rest()
        for each in reversed(self.things):
            is_any = that.noun in ("card", "object", "permanent")
            is_of_it = that.noun in each.nouns or (that.noun == "weapon" and "attack" in each.nouns)
            if (is_of_it or (is_any and "own" not in each.nouns)) and each.what != n.This():
                self._name(each.what, each.nouns)
                is_weapon = "attack" in each.nouns and that.noun in ("weapon", "dagger", "ally")
                return n.Related("source", each.what) if is_weapon else each.what
        if that.noun == "attack":
            self._name(n.Role("attack"), frozenset({"attack"}))
            return n.Role("attack")
        raise s.UnclearError(f"nothing before it says which {that.noun} is meant")

    def _they(self, _: s.They) -> n.What:
        if self.hero is None:
            raise s.UnclearError("nothing before it says which hero is meant")
        return self.hero

    def _that_much(self, _: n.ThatMuch) -> n.Amount:
        if self.amount is None:
            raise s.UnclearError("nothing before it says how many `that many` is")
        return self.amount

    # Mentions

    def _this(self, this: n.This) -> n.What:
        self._name(this, self.own)
        return this

    def _role(self, role: n.Role) -> n.What:
        if role.name == "attack":
            self._name(role, frozenset({"attack"}))
        else:
            self.hero = role
        return role

    def _involved(self, involved: n.Involved) -> n.What:
        if involved.field == "by":
            self.hero = involved
        else:
            self._name(involved)
        return involved

    def _kind(self, kind: n.Kind) -> n.Kind:
        def read(each: n.Filter) -> Any:
            if isinstance(each, n.In | n.Controlled | n.Owned):
                return self.read(each)
            if isinstance(each, n.Where) and kind.type == "hero":
                return replace(self, things=list(self.things), hero=n.Candidate()).read(each)
            if isinstance(each, n.Has) and each.value == " counters":
                return replace(each, value=f"{self.counter} counters")
            if isinstance(each, n.Among) and each.what == n.It() and self.group:
                return n.Among(self.group)
            return self._aside(each, isinstance(each, n.Has | n.Where))

        return replace(kind, before=tuple(map(read, kind.before)), after=tuple(map(read, kind.after)))

    def _selector(self, what: n.Selected | n.Each | n.Next) -> n.What:
        if isinstance(what, n.Selected):
            what = replace(what, count=self._aside(what.count))
        elif isinstance(what, n.Next):
            what = replace(what, by=self.read(what.by))
        what = replace(what, kind=self._kind(what.kind))
        if isinstance(what, n.Chosen) and self.group and not is_placed(what.kind):
            what = replace(what, kind=replace(what.kind, after=(*what.kind.after, n.Among(self.group))))
        if what.kind.type in ("hero", "living"):
            self.hero = n.Earlier(what)
        else:
            self._name(n.Earlier(what), _nouns(what))
            if isinstance(what, n.Each) or what.count != 1:
                self.amount = n.HowMany(n.Earlier(what))
        return what

    def _top(self, top: n.Top) -> n.What:
        top = n.Top(self.read(_picked(top.whose)), self._aside(top.count))
        self._name(n.Earlier(top))
        return top

    def _both(self, both: n.Both) -> n.What:
        both = self._in_order(both, "parts")
        self._name(n.Earlier(both))
        return both

    def _made(self, effect: n.Search | n.Create | n.Transform) -> n.Effect:
        effect = s.with_children(effect, self._aside)
        self._name(n.Earlier(effect), _nouns(effect))
        return effect

    # Effects

    def _do(self, do: n.Do) -> n.Effect:
        what = _from_hand(do.what) if do.verb in _FROM_HAND else do.what
        do = replace(do, what=self.read(s.rewritten(what, _in_hand)))
        if do.verb in ("look at", "reveal") and _is_several(do.what):
            self.group = n.Earlier(do.what)
        if do.verb in _SPENDING and not self.replays and self.things and do.what != n.This():
            self._spend()
        return do

    def _spend(self) -> None:
        for each in self.things:
            each.is_spent |= each.what == self.things[-1].what

    def _put(self, put: n.Put) -> n.Effect:
        put = replace(put, what=self.read(s.rewritten(put.what, _in_hand)))
        if put.zone in ("deck", "graveyard", "soul") and put.what != n.This():
            self._spend()
        return put

    def _pay(self, pay: n.Pay) -> n.Effect:
        if isinstance(pay.amount, n.AnyNumber):
            self.amount = n.Total(n.Event("pay"), n.Span.WAY)
        return s.with_children(pay, self._aside)

    def _by(self, by: n.By) -> n.Effect:
        who = self.read(_picked(by.who))
        after, self.hero = self.hero, n.Actor()
        effect = self.read(by.effect)
        self.hero = after if who != n.You() else self.hero
        return n.By(who, effect)

    def _gets(self, gets: n.Gets) -> n.Rule:
        is_bonus = not any(isinstance(each, n.Playable) for each in gets.modifiers)
        what = self._it(gets.what, is_bonus) if isinstance(gets.what, n.It) else self.read(gets.what)
        is_many = isinstance(what, n.Each | n.Next)
        modifiers = tuple(self._aside(each, is_many) for each in gets.modifiers)
        return n.Gets(what, modifiers, self._aside(gets.condition, candidate=True))

    def _granted(self, grant: n.GrantAbility) -> n.Modifier:
        return n.GrantAbility(Antecedents(frozenset({"attack"})).ability(grant.ability))

    def _lasts(self, lasts: n.Lasts) -> n.Effect:
        lasts = replace(lasts, rule=self.read(lasts.rule))
        if isinstance(subject := getattr(lasts.rule, "what", None), n.Next):
            self.waiting = lasts
        elif self.waiting and isinstance(subject, n.Earlier) and isinstance(subject.node, n.Next):
            lasts = n.Lasts(replace(lasts.rule, what=subject.node), self.waiting.until)
        if lasts.until in _THEIRS and self.hero != n.Actor():
            who = self._they(s.They())
            return n.By(who, s.rewritten(lasts, lambda each: n.Actor() if each == who else each))
        return lasts

    def _rather(self, rather: n.Rather) -> n.Effect:
        usual = self.read(rather.usual)
        condition, instead = self._aside(rather.condition), self.read(rather.instead)
        if isinstance(usual, n.Lasts) and isinstance(usual.rule, n.Gets) and isinstance(instead, n.Lasts):
            subject = usual.rule.what
            if isinstance(instead.rule, n.Gets) and instead.rule.what in (subject, n.Earlier(subject)):
                rule = (
                    replace(instead.rule, what=subject)
                    if isinstance(subject, n.Next | n.Each)
                    else instead.rule
                )
                instead = n.Lasts(rule, usual.until if instead.until is Until.UNSTATED else instead.until)
        if _asks_of_the_next(condition):
            return n.Text((_as_while(n.Untrue(condition), usual), _as_while(condition, instead)))
        return n.Rather(usual, condition, instead)

    def _if(self, sentence: n.If) -> n.Effect:
        condition, effect = self.read(sentence.condition), self.read(sentence.effect)
        return _as_while(condition, effect) if _asks_of_the_next(condition) else n.If(condition, effect)

    def _text(self, text: n.Text) -> n.Effect:
        """`If it's red, ... If it's blue, ...` asks twice of one card, whatever is named between."""
        read: list[n.Effect] = []
        for sentence in text.sentences:
            if read and _tested(sentence) == n.It() and (subject := _tested(read[-1])):
                self._name(subject)
            done = self.read(sentence)
            read += done.sentences if isinstance(done, n.Text) else [done]
        return n.Text(tuple(read))

    def _is(self, test: n.Is) -> n.Condition:
        test = n.Is(self.read(test.what), self._aside(test.kind))
        if any(link.relation == "under" for link in test.find(n.Linked)):
            self._name(n.Related("host", test.what))
        for link in test.kind.after:
            if isinstance(link, n.Linked) and link.relation == "attacking":
                self.hero = n.Role("defending hero")
        return test

    def _modes(self, modes: n.Modes) -> n.Effect:
        return replace(modes, count=self._aside(modes.count), modes=tuple(map(self._aside, modes.modes)))

    def _enters(self, enters: n.EntersWith) -> n.Ability:
        self.counter = enters.kind
        return replace(enters, count=self._aside(enters.count))

    # Events

    def _history(self, question: n.Happened | n.Times | n.Total) -> Any:
        event = question.event
        if isinstance(question, n.Happened) and isinstance(event, n.Event):
            event = replace(
                event, by=self.read(event.by), what=self._aside(event.what), to=self._aside(event.to)
            )
            if n.This() in (event.what, event.to):
                self._this(n.This())
            if question.span is n.Span.WAY and event.verb == "deal":
                self.amount = n.Total(event, n.Span.WAY)
                if _is_hero(event.to):
                    self.hero = n.Involved(event, field="to")
            elif question.span is n.Span.WAY and isinstance(event.what, n.Some):
                self.amount = n.Times(event, n.Span.WAY)
                self._name(n.Involved(event))
                self._spend()
            return replace(question, event=event)
        if isinstance(question, n.Happened) and (role := next(event.find(n.Role), None)):
            self._role(role)
        return replace(question, event=self._aside(event))

    def _compare(self, test: n.Compare) -> n.Condition:
        if isinstance(test.left, n.CountOf) and (role := next(test.find(n.Role), None)):
            self._role(role)
        test = s.with_children(test, self.read)
        if isinstance(test.left, n.CountOf) and test.op is n.Op.AT_LEAST:
            self.amount = test.left
            if test.right == 1 and n.In(("equipped",), n.You()) in test.left.kind.after:
                self._name(n.Chosen(test.left.kind))
        return test

    def _waited_for(self, trigger: n.Trigger) -> n.Trigger:
        """Read an event whose parts the effect may then speak of."""
        if isinstance(trigger, n.Provided):
            return n.Provided(self._waited_for(trigger.event), self.read(trigger.condition))
        if isinstance(trigger, n.State):
            return n.State(self.read(trigger.condition))
        trigger = self._aside(trigger)
        events = list(trigger.find(n.Event))
        event = next((each for each in events if each.what), events[0])
        self.amount = n.ThatMuch()
        for name in ("by", "what", "to"):
            if _is_hero(part := getattr(event, name)) and part != n.You():
                self.hero = n.FromEvent(name)
        if isinstance(event.to, n.Some) and not _is_hero(event.to):
            self._name(n.FromEvent("to"), _nouns(event.to))
        is_attack = any(each.verb in _ATTACK_EVENTS for each in trigger.find(n.Event))
        nouns = frozenset({"attack"} if is_attack else ())
        if event.what == n.This():
            self._name(n.FromEvent("what"), nouns | {"own"})
            self._this(n.This())
        elif event.what or is_attack:
            self._name(n.FromEvent("what"), nouns.union(*map(_nouns, trigger.find(n.Some))))
        if event.to == n.This() and event.verb == "defend":
            self._this(n.This())
        return trigger

    def _when(self, when: n.When) -> n.Ability:
        provided = self.read(when.provided)
        when = replace(when, provided=provided, trigger=self._waited_for(when.trigger))
        return self._in_order(when, "effect")

    def _for_another_event(self) -> "Antecedents":
        """A delayed trigger or a replacement has an event of its own, so this one's parts become `Earlier`."""

        def kept(what: Any) -> Any:
            return n.Earlier(what) if isinstance(what, n.FromEvent) else what

        things = [replace(each, what=kept(each.what)) for each in self.things]
        return replace(self, things=things, hero=kept(self.hero))

    def _later(self, later: n.Later) -> n.Effect:
        inner = self._for_another_event()
        trigger = inner._waited_for(later.trigger)
        later = replace(later, trigger=trigger, effect=inner.read(later.effect))
        return (
            n.By(self._they(s.They()), later) if later.until in _THEIRS and self.hero != n.Actor() else later
        )

    def _replacing(self, rule: n.Replace | n.Alter | n.Prevent) -> n.Rule:
        inner = self._for_another_event()
        event = inner._waited_for(rule.event)
        rest = s.with_children(replace(rule, event=n.Event("")), inner.read)
        return replace(rest, event=event)


def is_placed(kind: n.Kind) -> bool:
    """It says, or its noun does, where such an object is to be found."""
    places = (n.In, n.Among, n.Controlled, n.Linked, n.InState)
    return kind.type != "card" or any(isinstance(each, places) for each in kind.filters)


def _picked(hero: n.What) -> n.What:
    """`a hero`, where an instruction needs one, is for the player to pick."""
    return n.Chosen(hero.kind) if isinstance(hero, n.Some) else hero


def _tested(sentence: n.Effect) -> n.What | None:
    is_test = isinstance(sentence, n.If) and isinstance(sentence.condition, n.Is)
    return next(sentence.find(n.Is)).what if is_test else None


def _asks_of_the_next(condition: n.Condition) -> bool:
    return any(isinstance(each.node, n.Next) for each in condition.find(n.Earlier))


def _as_while(condition: n.Condition, effect: n.Effect) -> n.Effect:
    """`Your next attack ... If it's red, it gets +1{p}` can only be asked once there is such an attack (6.4.7b)."""
    if not (isinstance(effect, n.Lasts) and isinstance(effect.rule, n.Gets) and not effect.rule.condition):
        raise s.UnclearError("it asks about a card that is yet to be played")
    asked = s.rewritten(condition, lambda each: n.Candidate() if isinstance(each, n.Earlier) else each)
    return replace(effect, rule=replace(effect.rule, condition=asked))


def _is_several(what: n.What) -> bool:
    return isinstance(what, n.Each | n.Top) or (isinstance(what, n.Selected) and what.count != 1)


def _was_picked(what: n.What) -> bool:
    return isinstance(what, n.Earlier) and isinstance(what.node, n.Chosen)


def _is_hero(what: n.What | None) -> bool:
    kind = getattr(what, "kind", None)
    return (kind and kind.type == "hero") or isinstance(what, n.Role) and what.name != "attack"


def _nouns(what: n.Node) -> frozenset[str]:
    kinds = list(what.find(n.Kind))
    tags = (each.tag for kind in kinds[:1] for word in kind.before for each in word.find(n.Tagged))
    return frozenset((*tags, *(kind.type for kind in kinds[:1])))


def _in_hand(node: n.Node) -> n.Node:
    """`a card from hand` is in the hand, where it is what an instruction picks."""
    return n.In(("hand",), n.Actor()) if node == n.From("hand") else node


def _from_hand(what: n.What) -> n.What:
    """What is discarded, pitched or charged comes from the actor's hand, said or not."""
    if isinstance(what, n.Both):
        return n.Both(tuple(map(_from_hand, what.parts)))
    if isinstance(what, n.Selected | n.Each) and not any(map(what.kind.has, (n.In, n.From, n.Among))):
        return replace(what, kind=replace(what.kind, after=(*what.kind.after, n.In(("hand",), n.Actor()))))
    return what


def _ordered(*names: str) -> Any:
    return lambda self, node: self._in_order(node, *names)


def _set_aside(self: Antecedents, node: n.Node) -> Any:
    return s.with_children(node, self._aside)


_READERS: tuple[tuple[Any, Any], ...] = (
    (n.It, Antecedents._it),
    (s.That, Antecedents._that),
    (s.They, Antecedents._they),
    (n.ThatMuch, Antecedents._that_much),
    (n.This, Antecedents._this),
    (n.Role, Antecedents._role),
    (n.Involved, Antecedents._involved),
    (n.Kind, Antecedents._kind),
    (n.Selected | n.Each | n.Next, Antecedents._selector),
    (n.Top, Antecedents._top),
    (n.Both, Antecedents._both),
    (n.Search | n.Create | n.Transform, Antecedents._made),
    (n.Do, Antecedents._do),
    (n.Put, Antecedents._put),
    (n.Pay, Antecedents._pay),
    (n.By, Antecedents._by),
    (n.Gets, Antecedents._gets),
    (n.GrantAbility, Antecedents._granted),
    (n.Lasts, Antecedents._lasts),
    (n.Rather, Antecedents._rather),
    (n.Is, Antecedents._is),
    (n.If, Antecedents._if),
    (n.Text, Antecedents._text),
    (n.Compare, Antecedents._compare),
    (n.Modes, Antecedents._modes),
    (n.EntersWith, Antecedents._enters),
    (n.Happened | n.Times | n.Total, Antecedents._history),
    (n.When, Antecedents._when),
    (n.Later, Antecedents._later),
    (n.Replace | n.Alter | n.Prevent, Antecedents._replacing),
    (n.Always, _ordered("condition", "rule")),
    (n.Activation, _ordered("costs", "effect", "condition", "discount", "surcharge")),
    (n.Damage, _ordered("source", "to", "amount")),
    (n.Wager, _ordered("attack", "against")),
    (n.CountOf, _set_aside),
)
