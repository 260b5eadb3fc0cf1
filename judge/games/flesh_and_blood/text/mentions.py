"""What a card has named so far, and so what a pronoun can mean."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.surface import UnclearError
from judge.quick_classes import dataclass

OWN_EVENT = "own event"
"""Among the nouns of the event that this very card set off, which `the card` never means."""


@dataclass(frozen=True)
class Mention:
    what: n.What
    nouns: frozenset[str]
    is_spent: bool = False
    """It has been destroyed, discarded or the like, so a bonus is hardly meant for it."""


@dataclass
class Mentions:
    own: frozenset[str]
    """The words of the card's own type box."""
    things: tuple[Mention, ...] = ()
    hero: n.What | None = None
    amount: n.Amount | None = None
    """What `that many` means."""
    counter: str = ""
    group: n.What | None = None
    """The cards last looked at or revealed, from which `a card` is then picked."""
    waiting: n.Lasts | None = None
    """The last effect that waits for a `next` object."""
    is_after_damage: bool = False
    """Damage set the ability off, and it has dealt none itself: that is `the damage dealt this way`."""
    replays: bool = False
    """The ability lets a card be played, so one that it banishes is not spent."""

    def name(self, what: n.What, nouns: frozenset[str] = frozenset()) -> n.What:
        self.things += (Mention(what, nouns),)
        return what

    @property
    def just_created(self) -> n.What | None:
        """In `create a token, then if you control no other auras`, it is the token that is left out."""
        last = self.things[-1].what if self.things else None
        return last if isinstance(last, n.Earlier) and isinstance(last.node, n.Create) else None

    def name_this(self) -> n.What:
        return self.name(n.This(), self.own)

    def spend_last(self) -> None:
        last = self.things[-1].what
        self.things = tuple(
            replace(each, is_spent=True) if each.what == last else each for each in self.things
        )

    def for_another_event(self) -> Mentions:
        """A delayed trigger or a replacement has its own event, so this one's parts become `Earlier`."""

        def kept(what: Any) -> Any:
            return n.Earlier(what) if isinstance(what, n.FromEvent) else what

        things = tuple(replace(each, what=kept(each.what)) for each in self.things)
        return replace(self, things=things, hero=kept(self.hero))

    def it(self, skip_spent: bool = False) -> n.What:
        found = [each for each in self.things if not (skip_spent and each.is_spent)] or self.things
        if not found:
            raise UnclearError("nothing before it says what `it` means")
        return self.name(found[-1].what, found[-1].nouns)

    def that(self, noun: str) -> n.What:
        if noun == "rest":
            return self._rest()
        for each in reversed(self.things):
            is_any = noun in ("card", "object", "permanent") and OWN_EVENT not in each.nouns
            is_attack = "attack" in each.nouns
            if (is_any or noun in each.nouns or (noun == "weapon" and is_attack)) and each.what != n.This():
                what = self.name(each.what, each.nouns)
                return (
                    n.Related("source", what) if is_attack and noun in ("weapon", "dagger", "ally") else what
                )
        if noun == "attack":
            return self.name(n.Role("attack"), frozenset({"attack"}))
        raise UnclearError(f"nothing before it says which {noun} is meant")

    def _rest(self) -> n.What:
        named = (each.what for each in reversed(self.things) if isinstance(each.what, n.Earlier))
        picked = next((each for each in named if isinstance(each.node, n.Chosen)), None)
        if self.group is None or picked is None:
            raise UnclearError("nothing before it says what `the rest` is")
        return n.Each(n.Kind("card", after=(n.Among(self.group), n.Not(n.Among(picked)))))

    def they(self) -> n.What:
        if self.hero is None:
            raise UnclearError("nothing before it says which hero is meant")
        return self.hero

    def that_much(self) -> n.Amount:
        if self.amount is None:
            raise UnclearError("nothing before it says how many `that many` is")
        return self.amount


def nouns_of(what: n.Node) -> frozenset[str]:
    """The words by which `the ...` can pick it out again."""
    kind = next(what.find(n.Kind), None)
    if kind is None:
        return frozenset()
    return frozenset((kind.type, *(each.tag for word in kind.before for each in word.find(n.Tagged))))


def is_hero(what: n.What | None) -> bool:
    if isinstance(what, n.Some | n.Each | n.Selected):
        return what.kind.type == "hero"
    return isinstance(what, n.Role) and what.name != "attack"


def is_placed(kind: n.Kind) -> bool:
    """It says, or its noun does, where such an object is to be found."""
    places = (n.In, n.Among, n.Controlled, n.Linked, n.InState)
    return kind.type != "card" or any(isinstance(each, places) for each in kind.filters)
