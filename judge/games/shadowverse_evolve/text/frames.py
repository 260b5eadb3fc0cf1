"""Nodes for what stands around an effect: costs, triggers and activated abilities.

The shared nodes that the engine runs, and what they take here:

- `Keyword`, `Instruction`, and `Triggered` with no costs of its own: they are an `OnPaying` in its effect.
  Its keyword is "Fanfare", "Last Words", "On Evolve", "Strike" or none.
"""

from judge.cards.tree import (
    Activated,
    Condition,
    Cost,
    Do,
    Effect,
    This,
    Trigger,
    What,
    Who,
    node,
)

# Costs


@node
class PlayPoints(Cost):
    count: int


@node
class EngageThis(Cost):
    pass


@node
class EarthRite(Cost):
    pass


@node
class PayDefense(Cost):
    count: int


@node
class RemoveCounters(Cost):
    """From this card."""

    count: int
    kind: str


@node
class Spend(Cost):
    """A `Do` ("banish", "discard", "engage", "reveal") or a `Send`, of `This`, a `Chosen` or `Both`.

    Each `Chosen` names its zone, if that is not your field.
    """

    deed: Effect


@node
class EitherCost(Cost):
    first: Spend
    second: Spend


# Triggers

OF_A_LEADER = ("damaged", "damaged by an ability", "gains defense", "loses defense")
WITH_AN_AMOUNT = (
    *OF_A_LEADER,
    "deals attack damage",
    "deals combat damage",
    "damages a leader",
    "hits a leader",
)
OFF_THE_FIELD = ("discarded", "played", "drawn", "enters the EX area")


@node
class When(Trigger):
    """`what` is `This`, or a `Chosen` or `Each` that the card must fit; a leader is an `Each`.

    The events: "arrives", "leaves", "dies" (field to cemetery), "destroyed", "returned" (field to hand),
    "discarded", "played", "drawn", "evolves", "attacks", "attacks follower", "attacks leader", "fought",
    "attacked", "banished" (from the field), "enters the EX area", "engaged", and those of `WITH_AN_AMOUNT`.
    """

    event: str
    what: What
    origin: str = ""
    """The zone that an arriving card must have come from or, with `other_than`, must not (5.4.3)."""
    other_than: bool = False


@node
class AtStart(Trigger):
    phase: str
    who: Who = Who.YOU


@node
class WhenTrue(Trigger):
    condition: Condition


@node
class Limited(Trigger):
    trigger: Trigger
    once_per_turn: bool = False
    on_your_turn: bool = False
    on_their_turn: bool = False


# Abilities


@node
class Act(Activated):
    """An evolve ability's effect is `Do("evolve", This())`."""

    quick: bool = False
    evolves: bool = False

    @property
    def zone(self) -> str:
        """Where it works: the field, unless its cost spends the card from elsewhere (10.3.4)."""
        if Spend(Do("discard", This())) in self.costs:
            return "hand"
        return next((this.zone for cost in self.costs for this in cost.find(This) if this.zone), "field")
