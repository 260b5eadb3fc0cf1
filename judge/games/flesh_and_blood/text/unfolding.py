"""Turns a tree back into the way that a card would say it, so that the grammar can print it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import surface as s
from judge.games.flesh_and_blood.text.mentions import is_placed
from judge.games.flesh_and_blood.text.riders import without_riders

_OWN_HAND = n.In(("hand",), n.Actor())
_CATEGORIES: tuple[tuple[Any, str], ...] = (
    (n.Condition, "conditions"),
    (n.Cost, "cost"),
    (n.Trigger, "opening"),
    (n.Rule, "open_rule"),
    (n.Modifier, "predicate"),
    (n.Computed, "computed"),
    (n.Kind, "any_kind"),
    (n.What, "anything"),
)


def as_paragraphs(abilities: Sequence[n.Ability]) -> Iterator[tuple[n.Node, ...]]:
    waiting = list(abilities)
    while waiting:
        label = waiting.pop(0) if isinstance(waiting[0], n.Label) and waiting[1:] else None
        first, *rest = _Speaker().pieces(waiting.pop(0))
        while isinstance(label, n.Label) and waiting and getattr(waiting[0], "label", "") == label.name:
            rest += _Speaker().pieces(waiting.pop(0))
        if not isinstance(first, n.Label):
            yield (s.Labelled(label, first) if isinstance(label, n.Label) else first, *rest)


def as_spoken(node: n.Node) -> tuple[str, object]:
    """A node's category, and what that category is to print."""
    if isinstance(node, n.Label):
        return "label", node
    if isinstance(node, n.Ability):
        return "pieces", tuple(_Speaker().pieces(node))
    if isinstance(node, n.Effect):
        speaker = _Speaker()
        speaker.is_theirs = isinstance(node, n.Lasts | n.Later) and "their" in node.until
        return "pieces", tuple(speaker.sentences(node))
    return next(category for kind, category in _CATEGORIES if isinstance(node, kind)), _Speaker().say(node)


class _Speaker:
    def __init__(self) -> None:
        self.event: n.Event | None = None
        self.outer: n.Event | None = None
        """Inside a delayed trigger, the event of the ability that set it up."""
        self.is_theirs = False
        """Inside a `By`, where the actor is `they`."""
        self.is_of_hero = False
        """Inside a filter on heroes, where the candidate is `they`."""

    def pieces(self, ability: n.Ability) -> list[Any]:
        match ability:
            case n.Instruction(effect):
                return self.sentences(effect)
            case n.When():
                self.event = next(ability.trigger.find(n.Event), None)
                first, *rest = self.sentences(ability.effect)
                trigger, provided = self.say(ability.trigger), self.say(ability.provided)
                return [
                    n.When(trigger, first, nth=ability.nth, limit=ability.limit, provided=provided),
                    *rest,
                ]
            case n.Activation():
                return self._activation(ability)
            case n.AdditionalCost(effect=n.Effect() as effect):
                first, *rest = self.sentences(effect)
                return [self.say(replace(ability, effect=None)), n.IfYouDo(first), *rest]
            case n.Always(rule, condition):
                bonuses = [
                    each.bonus for each in getattr(rule, "modifiers", ()) if getattr(each, "bonus", None)
                ]
                said = n.Always(self.say(rule), self.say(condition)) if condition else n.Lasts(self.say(rule))
                return [said, *(n.IfYouDo(self.say(bonus)) for bonus in bonuses)]
        return [self.say(ability)]

    def _activation(self, ability: n.Activation) -> list[Any]:
        first, *rest = self.sentences(ability.effect)
        costs = tuple(map(self.say, ability.costs))
        pieces = [n.Activation(costs, first, timing=ability.timing, limit=ability.limit), *rest]
        if ability.condition:
            pieces.append(s.OnlyIf(self.say(ability.condition)))
        for amount, down in ((ability.discount, True), (ability.surcharge, False)):
            if amount:
                pieces.append(s.Discounted(n.Adjust("cost", self.say(amount), down)))
        return [*pieces, *[n.Keyword("go again")] * ability.go_again]

    def sentences(self, effect: n.Effect) -> list[Any]:
        match effect:
            case n.Text(sentences):
                return [each for sentence in sentences for each in self.sentences(sentence)]
            case n.Rather(usual, condition, instead):
                return [*self.sentences(usual), n.If(self.say(condition), s.Instead(self.say(instead)))]
            case n.IfYouDo(n.Rather() as rather):
                first, *rest = self.sentences(rather)
                return [n.IfYouDo(first), *rest]
            case n.Simply("go again"):
                return [n.Keyword("go again")]
        effect, riders = without_riders(effect)
        later = next(effect.find(n.Later), None)
        event = next(later.trigger.find(n.Event), None) if later else self.event
        return [self.say(effect), *(self._within(each, event=event, outer=self.event) for each in riders)]

    def say(self, node: Any) -> Any:
        if not isinstance(node, n.Node):
            return node
        if pronoun := self._pronoun(node):
            return pronoun
        match node:
            case n.GrantAbility(ability):
                return s.Quoted(tuple(_Speaker().pieces(ability)))
            case n.Modes(modes, count, up_to, repeats):
                return s.Choice(tuple(map(self._mode, modes)), self.say(count), up_to, repeats)
            case n.Text():
                return s.Choice((self._mode(node),))
            case n.Playable():
                return replace(node, bonus=None)
            case n.Event(what=n.Some(kind), once_for_all=True):
                return self.say(replace(node, what=s.Several(kind, 1), once_for_all=False))
            case n.Do("discard" | "pitch" | "charge", n.Selected(kind) as what) if kind.after[-1:] == (
                _OWN_HAND,
            ):
                node = replace(node, what=replace(what, kind=replace(kind, after=kind.after[:-1])))
            case n.By(who, n.Lasts() | n.Later() as effect):
                return self.say(s.rewritten(effect, lambda each: who if each == n.Actor() else each))
            case n.By(n.Chosen(kind, 1, False), effect):
                return self.say(n.By(n.Some(kind), effect))
            case n.Damage(to=n.Chosen(n.Kind("hero") as kind, 1)):
                return self.say(replace(node, to=n.Some(kind)))
            case n.Chosen(n.Kind("card", _, (*said, n.Among(n.Earlier()))) as kind) if not is_placed(
                plain := replace(kind, after=tuple(said))
            ):
                node = replace(node, kind=plain)
            case n.Create(under=n.Chosen(kind, 1, False)):
                return self.say(replace(node, under=n.Some(kind)))
            case n.Top(n.Chosen(kind), count):
                return self.say(n.Top(n.Some(kind), count))
            case n.In(("hand",), n.Actor()) if not self.is_theirs:
                return node
            case n.Each(n.Kind("card", (), (n.Among(), n.Not(n.Among())))):
                return s.That("rest")
            case n.Transform(n.Chosen(kind), n.This()) if kind.has(n.In):
                return n.Transform(n.It(), n.This())
            case n.By(who, effect):
                return n.By(self.say(who), self._within(effect, is_theirs=True))
            case n.Later(trigger=trigger) | n.Replace(event=trigger) | n.Alter(event=trigger):
                event = next(trigger.find(n.Event), None)
                return s.with_children(node, lambda child: self._within(child, event=event, outer=self.event))
            case n.Kind("hero"):
                return s.with_children(node, lambda child: self._within(child, is_of_hero=True))
        return s.with_children(node, self.say)

    def _within(self, node: n.Node, **changes: Any) -> Any:
        inner = _Speaker()
        vars(inner).update(vars(self), **changes)
        return inner.say(node)

    def _mode(self, text: n.Text) -> s.Quoted:
        return s.Quoted(tuple(self.sentences(text)))

    def _pronoun(self, node: n.Node) -> n.Node | None:
        match node:
            case n.Actor():
                return s.They() if self.is_theirs else n.You()
            case n.Candidate():
                return s.They() if self.is_of_hero else n.It()
            case n.Earlier(n.Selected(kind) | n.Each(kind)) if kind.type in ("hero", "living"):
                return s.They()
            case n.Earlier(n.FromEvent(name)):
                return self._from_event(name, self.outer)
            case n.Earlier(source):
                return s.That("attack") if _is_an_attack(source) else n.It()
            case n.FromEvent(name):
                return self._from_event(name, self.event)
            case n.Not(n.Among(n.Earlier(n.Create()))):
                return n.Other()
            case n.Related("source"):
                return s.That("weapon")
            case n.Related("host"):
                return s.That("permanent")
            case n.Involved(field="to"):
                return s.They()
            case n.Involved(event) if event.what:
                return n.It()
            case n.HowMany() | n.Total(n.Event("pay")):
                return n.ThatMuch()
        return None

    def _from_event(self, name: str, event: n.Event | None) -> n.Node:
        if event is None:
            return n.It() if name == "what" else s.They()
        part = getattr(event, name)
        is_hero = isinstance(part, n.Role) or (isinstance(part, n.Some) and part.kind.type == "hero")
        if name == "by" or is_hero or (name == "to" and part is None):
            return s.They()
        is_attack = event.verb in ("attack", "hit", "wager") or (event.verb, name) == ("defend", "to")
        return s.That("attack" if is_attack else "card")


def _is_an_attack(source: n.Node) -> bool:
    return isinstance(source, n.Selected) and source.kind.type == "attack"
