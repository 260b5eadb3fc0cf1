"""Costs, triggers and whole abilities."""

from judge.cards import tree
from judge.cards.tree import Amount, Who, node


@node
class Pay(tree.Cost):
    amount: Amount


@node
class Exhaust(tree.Cost):
    pass


@node
class Soulburst(tree.Cost):
    pass


@node
class Offering(tree.Cost):
    count: Amount


@node
class ShardDrain(tree.Cost):
    count: Amount


@node
class Paying(tree.Cost):
    """A deed that is done in full to the player's own cards. `needs` narrows "this card"."""

    deed: tree.Effect
    needs: tree.Filter | None = None


@node
class EitherCost(tree.Cost):
    """Two deeds that each take one card; the card that is named says which."""

    first: Paying
    second: Paying


@node
class Happens(tree.Trigger):
    event: str
    what: tree.What
    nth: int = 0
    """Only this time in the turn, if not 0."""
    other: tree.Kind | None = None
    """What the other card of the attack, block or blow must be."""


ARRIVE, RUINED = Happens("arrives", tree.This()), Happens("ruined", tree.This())


@node
class Destroys(tree.Trigger):
    what: tree.What
    victim: tree.Kind
    in_battle: bool = False


@node
class Plays(tree.Trigger):
    who: Who
    kind: tree.Kind


@node
class Uses(tree.Trigger):
    who: Who
    thing: str
    """`an activated ability` or `Shard Drain`."""


@node
class At(tree.Trigger):
    point: str
    who: Who = Who.YOU
    of_turn: bool = False
    """It names the start of the turn, not of the draw phase."""
    once: bool = False


@node
class Either(tree.Trigger):
    first: tree.Trigger
    second: tree.Trigger


@node
class While(tree.Trigger):
    condition: tree.Condition
    trigger: tree.Trigger


@node
class OncePerTurn(tree.Trigger):
    trigger: tree.Trigger


@node
class Provided(tree.Ability):
    """A static ability that works only while the condition holds."""

    condition: tree.Condition
    ability: tree.Ability


@node
class HandSize(tree.Ability):
    limit: int | None = None


@node
class TowerEffect(tree.Ability):
    effect: tree.Effect
    condition: tree.Condition | None = None


@node
class DeckCondition(tree.Ability):
    """What a player needs in order to bring this tower to a game (5.1.5.1)."""

    condition: tree.Condition


@node
class AnyCopies(tree.Ability):
    """A deck may hold any number of this card."""


@node
class AtGameStart(tree.Ability):
    effect: tree.Effect


@node
class InsteadOfDrawing(tree.Ability):
    costs: tuple[tree.Cost, ...]
    effect: tree.Effect


@node
class Equip(tree.Ability):
    target: tree.Target
    only: bool = False
    """No effect can equip it to any other unit."""


@node
class Omega(tree.Ability):
    kind: tree.Kind
    count: int = 1
    or_more: bool = False
    including: tree.Kind | None = None
    condition: tree.Condition | None = None


@node
class OnlyOne(tree.Ability):
    name: str


@node
class LeavesIf(tree.Ability):
    condition: tree.Condition


@node
class CostChange(tree.Ability):
    kind: tree.Kind
    amount: int
    down: bool
    who: Who
    for_each: tree.Computed | None = None


@node
class CostRemoved(tree.Ability):
    kind: tree.Kind


@node
class OwnDiscount(tree.Ability):
    """This card costs less, or nothing if `amount` is None."""

    amount: int | None = None
    for_each: tree.Computed | None = None
    condition: tree.Condition | None = None


@node
class AlternativeCost(tree.AdditionalCost):
    """If it is paid, the shardlight cost is not."""

    condition: tree.Condition | None = None


@node
class PlayOnlyIf(tree.Ability):
    condition: tree.Condition


@node
class PlayableFrom(tree.Ability):
    zone: str
    condition: tree.Condition | None = None
    then_expelled: bool = False


@node
class CannotPlay(tree.Ability):
    who: Who
    kind: tree.Kind
    others: bool = False
    """The ban is on everything but this kind."""


@node
class EntersExhausted(tree.Ability):
    what: tree.What
    condition: tree.Condition | None = None


@node
class EntersWith(tree.Ability):
    count: int
    kind: str = "plain"


@node
class AlsoNamed(tree.Ability):
    name: str


@node
class BarredFromQueue(tree.Ability):
    keyword: str


@node
class Silenced(tree.Ability):
    """Abilities with this keyword do not trigger."""

    keyword: str
    kind: tree.Kind = tree.Kind("card")


@node
class TriggersTwice(tree.Ability):
    keyword: str


@node
class StandsInForShard(tree.Ability):
    """It may be sacrificed in place of a shard that Shard Drain would return."""


@node
class ProduceShardlight(tree.Ability):
    """Restates how every shard pays a cost (9.4.8.1.1)."""
