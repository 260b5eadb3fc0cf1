"""Phrases that pick cards, give a number or state a fact."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, Bound, Who, node

FIELD = "field"


class Relation(StrEnum):
    EQUAL = "equal to"
    AT_MOST = "at most"
    AT_LEAST = "at least"
    LESS = "less than"
    MORE = "more than"

    def holds(self, left: int, right: int) -> bool:
        below, above = (self.AT_MOST, self.LESS), (self.AT_LEAST, self.MORE)
        if left == right:
            return self not in (self.LESS, self.MORE)
        return self in (below if left < right else above)


@node
class OfElement(tree.Filter):
    element: str


@node
class Basic(tree.Filter):
    pass


@node
class IsOmega(tree.Filter):
    pass


@node
class Called(tree.Filter):
    """The card's name is, or holds, these words (3.1.2)."""

    words: str


@node
class Adjacent(tree.Filter):
    to: tree.What


@node
class InFront(tree.Filter):
    of: tree.What


@node
class OwnedBy(tree.Filter):
    who: Who


@node
class AnyOf(tree.Filter):
    """`unit or face-up tower`."""

    kinds: tuple[tree.Kind, ...]


@node
class EitherOf(tree.Filter):
    """`Fire or Water`."""

    first: tree.Filter
    second: tree.Filter


@node
class InZones(tree.InZone):
    """`zone` is several names, joined by " or "."""


@node
class Among(tree.InZone):
    """One of the cards that were looked at."""

    zone: str = "deck"


@node
class Under(tree.InZone):
    """Beneath the ability's own card."""

    zone: str = "underneath"


@node
class Beyond(tree.Filter):
    value: str
    relation: Relation
    limit: Amount


@node
class SameAs(tree.Filter):
    aspect: str
    what: tree.What


@node
class EquippedWith(tree.Filter):
    kind: tree.Kind


@node
class EquippedTo(tree.Filter):
    what: tree.What


@node
class WithCounter(tree.Filter):
    kind: str


@node
class Lately(tree.Filter):
    """It took part in this event during the turn."""

    event: str


@node
class AsDeclared(tree.Filter):
    aspect: str


@node
class Another(tree.Filter):
    """Not an earlier target of the ability; or, if it has none, not its own card."""


@node
class OrElse(tree.Filter):
    """After "and/or": this target is needed if the one before it was not named."""


class GroupLimit(tree.Filter):
    """Holds for the cards picked together, and not for each of them."""


@node
class DifferentNames(GroupLimit):
    pass


@node
class Combined(GroupLimit):
    value: str
    limit: Amount
    bound: Bound = Bound.EXACTLY


@node
class Equipped(tree.What):
    pass


@node
class Fighter(tree.Each):
    """`the attacking unit`: the one that is so as the effect happens, and no later one."""


@node
class Leader(tree.What):
    zones: str
    """`champion`, `spirit`, or both joined by " or "."""


@node
class That(tree.What):
    """The card of this type that the ability named last."""

    type: str


@node
class TopCards(tree.What):
    count: Amount = 1
    who: Who = Who.YOU
    deck: str = "deck"
    end: str = "top"


@node
class PickedDeck(TopCards):
    """The controller picks whose deck; or it is the deck of the player who was not picked."""

    is_the_other: bool = False


@node
class Rest(tree.What):
    """The cards that were looked at and are still in the deck."""


@node
class Done(tree.What):
    """The cards that this ability, or its cost, has `sacrificed`, `expelled` and so on."""

    verb: str
    kind: tree.Kind


@node
class Both(tree.What):
    first: tree.What
    second: tree.What


@node
class AnyNumber(tree.Computed):
    least: int = 0


@node
class AllOfThem(tree.Computed):
    pass


@node
class Tally(tree.Computed):
    kind: tree.Kind


@node
class HowMany(tree.Computed):
    done: Done


@node
class Times(tree.Computed):
    times: int
    of: tree.Computed


@node
class Offset(tree.Computed):
    """`X+1`."""

    by: int
    down: bool
    of: tree.Computed = tree.X()


@node
class Shortfall(tree.Computed):
    """`five minus ...`, and never below 0."""

    count: int
    of: tree.Computed


@node
class Highest(tree.Computed):
    value: str
    kind: tree.Kind


@node
class Lowest(Highest):
    pass


@node
class CountersOn(tree.Computed):
    what: tree.What
    kind: str = ""
    """Empty for counters of every kind."""


@node
class CountersRemoved(tree.Computed):
    pass


@node
class HadEquipped(tree.Computed):
    """How many such cards were equipped to this one as it last stood on the field."""

    kind: tree.Kind


@node
class Occurrences(tree.Computed):
    """How often this has happened to such a card during the turn."""

    kind: tree.Kind
    event: str


@node
class OtherPlays(tree.Computed):
    pass


@node
class Compare(tree.Condition):
    left: tree.Computed
    relation: Relation
    right: Amount


@node
class Is(tree.Condition):
    what: tree.What
    test: tree.Filter
    negated: bool = False


@node
class Fits(tree.Condition):
    what: tree.What
    kind: tree.Kind


@node
class And(tree.Condition):
    first: tree.Condition
    second: tree.Condition


@node
class Located(tree.Condition):
    """This card is in your hand, or another zone off the field."""

    zone: str


@node
class LeadersMatch(tree.Condition):
    same: bool


@node
class PaidExtra(tree.Condition):
    pass


@node
class Or(tree.Condition):
    first: tree.Condition
    second: tree.Condition


@node
class Untrue(tree.Condition):
    condition: tree.Condition


@node
class InBattle(tree.Condition):
    pass
