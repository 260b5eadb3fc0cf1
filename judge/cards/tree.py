"""The ability tree: what card text means, in nodes that every game can use. A dialect adds its own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields
from enum import StrEnum
from functools import cached_property
from typing import TypeVar, dataclass_transform

from judge.quick_classes import dataclass

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def node(cls: type[T]) -> type[T]:
    return dataclass(frozen=True)(cls)


@node
class Node:
    def children(self) -> Iterator[Node]:
        for field in fields(self):
            value = getattr(self, field.name)
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, Node):
                    yield item

    def find(self, wanted: type[T]) -> Iterator[T]:
        """This node and those beneath it that are of a type, in the order of their fields."""
        return (each for each in (self, *self._descendants) if isinstance(each, wanted))

    @cached_property
    def _descendants(self) -> tuple[Node, ...]:
        return tuple(each for child in self.children() for each in (child, *child._descendants))

    def has(self, wanted: type[Node]) -> bool:
        return next(self.find(wanted), None) is not None


class Who(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"
    EACH = "each"


class Bound(StrEnum):
    EXACTLY = "exactly"
    AT_MOST = "at most"
    AT_LEAST = "at least"

    def admits(self, value: int, limit: int) -> bool:
        return {"exactly": value == limit, "at most": value <= limit, "at least": value >= limit}[self.value]


class Duration(StrEnum):
    FOREVER = "for good"
    TURN = "this turn"
    COMBAT = "until the end of combat"
    PHASE = "until the end of the phase"


class Filter(Node):
    """Narrows a kind of card."""


class What(Node):
    """The cards that an effect acts on."""


class Computed(Node):
    """A number that is worked out in play."""


class Condition(Node):
    """Something that is true of the table, or is not."""


class Modifier(Node):
    """A lasting change to a card."""


class Effect(Node):
    """Something that is done."""


class Cost(Node):
    """Something that is paid."""


class Trigger(Node):
    """What a triggered or replacing ability waits for."""


class Ability(Node):
    """One paragraph of a card."""


Amount = int | Computed


@node
class Kind(Node):
    """`exhausted Dragon unit you control`: a card type, narrowed by words before and after it."""

    type: str
    before: tuple[Filter, ...] = ()
    after: tuple[Filter, ...] = ()

    @property
    def filters(self) -> tuple[Filter, ...]:
        return self.before + self.after


@node
class Tagged(Filter):
    tag: str


@node
class InState(Filter):
    state: str


@node
class Not(Filter):
    filter: Filter


@node
class Other(Filter):
    """Any card but the ability's own."""


@node
class ControlledBy(Filter):
    who: Who


@node
class InZone(Filter):
    zone: str
    who: Who = Who.YOU


@node
class Compared(Filter):
    value: str
    limit: Amount
    bound: Bound = Bound.EXACTLY


@node
class WithKeyword(Filter):
    keyword: str


@node
class Named(Filter):
    """The card's name is, or holds, these words."""

    words: str


@node
class This(What):
    zone: str = ""


@node
class It(What):
    """What the effect last named, or else what set the trigger off."""


@node
class Each(What):
    kind: Kind


@node
class Selected(What):
    kind: Kind
    count: Amount = 1
    up_to: bool = False


@node
class Target(Selected):
    """Selected as the card or ability is played."""


@node
class Chosen(Selected):
    """Selected as the effect happens."""


@node
class X(Computed):
    times: int = 1


@node
class ValueOf(Computed):
    what: What
    value: str


@node
class CountOf(Computed):
    kind: Kind
    times: int = 1


@node
class Controls(Condition):
    who: Who
    kind: Kind
    count: Amount
    bound: Bound


@node
class YourTurn(Condition):
    pass


@node
class Adjust(Modifier):
    value: str
    by: Amount
    down: bool = False


@node
class Keyword(Ability):
    name: str
    value: int | None = None


@node
class Grant(Modifier):
    keyword: Keyword
    unless_present: bool = False


@node
class LoseKeyword(Modifier):
    keyword: str


@node
class LoseAbilities(Modifier):
    pass


@node
class Cannot(Modifier):
    """A prohibition, named in the game's words: "attack", "be targeted by spells"."""

    deed: str


@node
class Text(Effect):
    """Sentences carried out in order, and what X is if they say."""

    sentences: tuple[Effect, ...]
    x: Computed | None = None


@node
class Then(Effect):
    first: Effect
    second: Effect


@node
class May(Effect):
    effect: Effect


@node
class If(Effect):
    condition: Condition
    effect: Effect


@node
class IfYouDo(Effect):
    effect: Effect


@node
class Otherwise(Effect):
    effect: Effect


@node
class Modal(Effect):
    modes: tuple[Text, ...]
    count: int = 1


@node
class Do(Effect):
    """One of the game's verbs that needs only its object: destroy, stun, recover."""

    verb: str
    what: What


@node
class Deal(Effect):
    amount: Amount
    to: What


@node
class Send(Effect):
    """Moves cards to a zone of their owner's, or into play."""

    what: What
    zone: str
    end: str = "top"


@node
class Draw(Effect):
    count: Amount
    who: Who = Who.YOU


@node
class Discard(Effect):
    count: Amount
    who: Who = Who.YOU


@node
class Modify(Effect):
    what: What
    modifiers: tuple[Modifier, ...]
    duration: Duration = Duration.FOREVER


@node
class PutCounters(Effect):
    count: Amount
    on: What
    kind: str = "plain"


@node
class Win(Effect):
    pass


@node
class Instruction(Ability):
    """What a spell does."""

    effect: Effect


@node
class Activated(Ability):
    costs: tuple[Cost, ...]
    effect: Effect
    once_per_turn: bool = False
    condition: Condition | None = None


@node
class Triggered(Ability):
    trigger: Trigger
    effect: Effect
    costs: tuple[Cost, ...] = ()
    costs_optional: bool = False
    zone: str = ""
    """Where the card must be, if not in play."""
    keyword: str = ""
    """The keyword that stands for its trigger."""


@node
class Static(Ability):
    what: What
    modifiers: tuple[Modifier, ...]
    condition: Condition | None = None


@node
class Instead(Ability):
    trigger: Trigger
    effect: Effect


@node
class AdditionalCost(Ability):
    """A further cost of playing the card. `effect` happens on resolution if it was paid."""

    costs: tuple[Cost, ...]
    optional: bool = False
    effect: Effect | None = None
