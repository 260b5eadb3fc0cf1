"""Nodes for noun phrases, numbers and conditions, beside those of `judge.cards.tree`.

A `Kind`'s type is "follower", "amulet", "spell", "card", "token", "leader" or "leader or follower". With no
zone it means the field. "Enemy" is `ControlledBy(OPPONENT)`, so "your leader" is an `Each` of the type
"leader" that you control. `InState` takes "engaged", "reserved", "evolved", "new" and "token". `Compared` and
`ValueOf` take "attack", "defense" and "cost".

`Target` is selected as the card is played: whatever "select" names in a public zone. `Chosen` is picked as
the effect happens. `It` is what was last selected, made, moved or looked at, or else the trigger's subject.
"""

from judge.cards.tree import (
    Amount,
    Bound,
    Computed,
    Condition,
    Filter,
    Kind,
    Selected,
    Tagged,
    What,
    Who,
    node,
)


@node
class InZones(Filter):
    """In any of several zones; for one, `tree.InZone`."""

    zones: tuple[str, ...]
    who: Who = Who.YOU


@node
class OfClass(Filter):
    name: str
    """In lower case, such as "swordcraft"."""


@node
class Called(Filter):
    """The card has exactly this name."""

    name: str


@node
class Trait(Tagged):
    """Of a card that has left the field, it asks what that was there."""


@node
class EitherTrait(Filter):
    first: Trait
    second: Trait


@node
class BesideThis(Filter):
    """`with less attack than this follower`"""

    value: str
    is_more: bool


@node
class AmongThem(Filter):
    """One of the cards that were looked at and are still in the deck. "The remaining cards" is each such."""


@node
class TheSelected(What):
    """What was last selected, or else what set off the trigger, as it last was in that zone."""


@node
class TheOne(What):
    """`the amulet`: what was last selected if it is of this type, or else what set off the trigger."""

    type: str


@node
class EachOne(What):
    """`its`, in damage to each of several cards that goes by that card's own value."""


@node
class OneOfTwo(What):
    """`the first` or `the second` of a `Select` with two targets."""

    index: int


@node
class LeaderOf(What):
    what: What


@node
class TopCards(What):
    count: Amount = 1
    who: Who = Who.YOU


@node
class AtRandom(Selected):
    pass


@node
class Both(What):
    first: What
    second: What


@node
class AnyNumber(Computed):
    """The count of a selection that is also `up_to`."""


@node
class CountersOn(Computed):
    what: What
    kind: str


@node
class Tally(Computed):
    """One of your numbers.

    They are "play points", "max play points" and "evolution points"; "cards moved" (by this effect's last
    `Send`) and "die" (its last roll); and for this turn, "cards played", "other cards played", "cards
    discarded", "defense lost", "defense gained", "followers evolved" and "followers buried".
    """

    name: str
    who: Who = Who.YOU


@node
class Plus(Computed):
    amount: Computed
    more: int


@node
class ThatMuch(Computed):
    """The damage or defense that set off the trigger."""


@node
class Measured(Condition):
    """`there is an amulet on your field` is a `CountOf` that is at least 1."""

    amount: Amount
    limit: Amount
    bound: Bound


@node
class Threshold(Condition):
    keyword: str
    """Combo, Spellchain or Necrocharge."""
    count: int


@node
class Active(Condition):
    keyword: str
    """Overflow or Sanguine."""


@node
class RitePaid(Condition):
    """`Earth Rite:` outside the cost of an activated ability."""


@node
class OpponentsTurn(Condition):
    pass


@node
class ItIs(Condition):
    """`it's a spell`, wherever it is."""

    kind: Kind


@node
class ThisIs(Condition):
    state: str


@node
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@node
class AnyOf(Condition):
    conditions: tuple[Condition, ...]


@node
class Negated(Condition):
    condition: Condition


@node
class CameFrom(Condition):
    """This card was put onto the field from a zone, directly or by being played (5.4.3)."""

    origin: str
