"""Nodes for the noun phrases, numbers and conditions of Riftbound's card text."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, Bound, Who, node

ANY_NUMBER = 10_000
ANY_DOMAIN, OWN_DOMAIN = "any", "own"

# Types that a phrase can name beside those that are printed.
CARD, PERMANENT, FACEDOWN, OBJECT = "card", "permanent", "facedown card", "object"


class Place(StrEnum):
    HERE = "here"
    THERE = "there"
    MY_BATTLEFIELD = "my battlefield"
    A_BATTLEFIELD = "a battlefield"
    ONE_BATTLEFIELD = "one battlefield"
    """All at the same one, which is itself a choice."""
    SAME_BATTLEFIELD = "the same battlefield"
    OTHER_BATTLEFIELD = "another battlefield"
    YOUR_BATTLEFIELD = "a battlefield you control"
    OPEN_BATTLEFIELD = "an open battlefield"
    ENEMY_BATTLEFIELD = "an occupied enemy battlefield"
    BASE = "base"
    YOUR_BASE = "your base"
    TO_OR_FROM_BASE = "to or from its base"
    ELSEWHERE = "another location"
    ANYWHERE = "anywhere"


class Actor(StrEnum):
    YOU = "you"
    EACH = "each player"
    EACH_OTHER = "each other player"
    EACH_OPPONENT = "each opponent"
    THAT_PLAYER = "that player"
    CONTROLLER = "its controller"
    OWNER = "its owner"


@node
class Resources(tree.Node):
    """Energy as numbers and Power as domains, in the order printed."""

    symbols: tuple[int | str, ...]

    @property
    def energy(self) -> int:
        return sum(symbol for symbol in self.symbols if isinstance(symbol, int))

    @property
    def power(self) -> tuple[str, ...]:
        return tuple(symbol for symbol in self.symbols if isinstance(symbol, str))


@node
class At(tree.Filter):
    place: Place


@node
class Friendly(tree.Filter):
    pass


@node
class Owned(tree.Filter):
    pass


@node
class Within(tree.Filter):
    """Off the board. `zones` may end in " or the board"."""

    zones: str
    who: Who = Who.YOU


@node
class Among(tree.Filter):
    """One of the cards that the effect has looked at or revealed."""


@node
class LongTag(tree.Filter):
    """One tag of two words, or else two tags."""

    first: str
    second: str


@node
class OfType(tree.Filter):
    type: str


@node
class OfDomain(tree.Filter):
    domain: str


@node
class Limit(tree.Filter):
    value: str
    limit: Amount
    bound: Bound = Bound.EXACTLY
    strictly: bool = False


@node
class CostsAtMost(tree.Filter):
    energy: int
    power: Resources


@node
class TotalMight(tree.Filter):
    """A limit on the targets together."""

    limit: int


@node
class AnyOf(tree.Filter):
    first: tree.Kind
    second: tree.Kind


@node
class Both(tree.What):
    first: tree.What
    second: tree.What


@node
class Killed(tree.It):
    """The same, but nothing if it did not die after all."""


@node
class Them(tree.What):
    """The group that the effect last named."""


@node
class Rest(tree.What):
    """The cards looked at or revealed that are still where they were."""


@node
class TopCards(tree.What):
    count: Amount = 1


@node
class StatOf(tree.Computed):
    """Null if the object has left, unless this ability moved it or saw it go (356.3.e.12)."""

    what: tree.What
    value: str


@node
class Points(tree.Computed):
    pass


@node
class Highest(tree.Computed):
    kind: tree.Kind


@node
class ThatMany(tree.Computed):
    """How much was just paid or spent."""

    times: int = 1


@node
class MoreThan(tree.Computed):
    extra: int
    base: tree.Computed


@node
class Is(tree.Condition):
    what: tree.What
    filters: tuple[tree.Filter, ...]


@node
class ThereAre(tree.Condition):
    kind: tree.Kind
    count: Amount = 1
    bound: Bound = Bound.AT_LEAST


@node
class Legion(tree.Condition):
    pass


@node
class Paid(tree.Condition):
    pass


@node
class Happened(tree.Condition):
    """Earlier this turn."""

    trigger: tree.Trigger
    times: int = 1


@node
class NearVictory(tree.Condition):
    who: Who
    within: int


@node
class Excess(tree.Condition):
    least: int


@node
class Unless(tree.Condition):
    condition: tree.Condition


@node
class Does(tree.Trigger):
    """An object does one of these things. `details` are the grammar's words for how."""

    what: tree.What
    events: tuple[str, ...]
    details: tuple[str, ...] = ()
    in_batches: bool = False


@node
class Performs(tree.Trigger):
    """A player does something. With `in_batches`, several objects at once trigger it once."""

    who: Who
    events: tuple[str, ...]
    what: tree.What | None = None
    details: tuple[str, ...] = ()
    in_batches: bool = False


@node
class AtPoint(tree.Trigger):
    point: str
    who: Who = Who.YOU
    first_turn: bool = False


@node
class Nth(tree.Trigger):
    number: int
    trigger: tree.Trigger


@node
class Or(tree.Trigger):
    first: tree.Trigger
    second: tree.Trigger


@node
class Was(Is):
    """Asked of something that has just left the board."""


@node
class Joint(tree.Condition):
    first: tree.Condition
    second: tree.Condition
    either: bool = False


@node
class OfAnOpponent(tree.Condition):
    """Some one opponent has these, whatever the others have."""

    quantity: ThereAre


@node
class Outnumbered(tree.Condition):
    """Some opponent has more of them than you."""

    kind: tree.Kind


@node
class HasPoints(tree.Condition):
    who: Who
    count: int
    bound: Bound = Bound.AT_LEAST


@node
class ByYourSide(tree.Condition):
    """The player who set the trigger off is you or your partner."""


@node
class KeywordValue(tree.Computed):
    what: tree.What
    keyword: str


@node
class InBeginningPhase(tree.Condition):
    """Of your own turn."""


@node
class Occurrences(tree.Computed):
    """How often it has happened this turn."""

    trigger: tree.Trigger
    times: int = 1


@node
class OpponentsTurn(tree.Condition):
    pass


@node
class InShowdown(tree.Condition):
    pass


@node
class OnceATurn(tree.Condition):
    """A limit on the activated ability that carries it."""


def happenings_in(part: tree.Node) -> list[Does | Performs]:
    return [*part.find(Does), *part.find(Performs)]
