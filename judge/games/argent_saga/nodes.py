"""What Argent Saga adds to the ability tree."""

from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, Who, node


class Deed(StrEnum):
    """What a card can be forbidden."""

    ATTACK = "attack"
    BLOCK = "block"
    TAKE_DAMAGE = "take damage"
    BE_TARGETED = "be targeted by spells or abilities"
    BE_TARGETED_BY_SPELLS = "be targeted by spells"
    BE_TARGETED_BY_ABILITIES = "be targeted by abilities"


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
class Adjacent(tree.Filter):
    to: tree.What


@node
class InFront(tree.Filter):
    of: tree.What


@node
class Equipped(tree.What):
    pass


@node
class Happens(tree.Trigger):
    event: str
    what: tree.What


@node
class At(tree.Trigger):
    point: str
    who: Who = Who.YOU
    of_turn: bool = False
    """It names the start of the turn, not of the draw phase."""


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
class SacrificeCost(tree.Cost):
    what: tree.What


@node
class DiscardCost(tree.Cost):
    what: tree.What


@node
class RemoveCounters(tree.Cost):
    count: Amount
    kind: str = "plain"


@node
class DealAround(tree.Effect):
    amount: Amount
    to: tree.What
    further: Amount
    others: tree.What


@node
class Sacrifice(tree.Effect):
    what: tree.What
    who: Who = Who.YOU


@node
class Search(tree.Effect):
    what: tree.Chosen
    zone: str


@node
class TokenTraits(tree.Node):
    element: str
    power: Amount
    subtypes: str = ""


@node
class CreateToken(tree.Effect):
    count: Amount
    name: str
    traits: TokenTraits
    keywords: tuple[tree.Keyword, ...] = ()


@node
class AdditionalTurn(tree.Effect):
    pass


@node
class TowerEffect(tree.Ability):
    effect: tree.Effect
    condition: tree.Condition | None = None


@node
class Equip(tree.Ability):
    target: tree.Target


@node
class Omega(tree.Ability):
    kind: tree.Kind
    count: int = 1


@node
class OnlyOne(tree.Ability):
    name: str


@node
class CostChange(tree.Ability):
    kind: tree.Kind
    amount: int
    down: bool
    who: Who


@node
class CostRemoved(tree.Ability):
    kind: tree.Kind


@node
class OwnDiscount(tree.Ability):
    """This card costs less, or nothing if `amount` is None."""

    amount: int | None = None
    for_each: tree.Kind | None = None
    condition: tree.Condition | None = None


@node
class PlayOnlyIf(tree.Ability):
    condition: tree.Condition


@node
class BarredFromQueue(tree.Ability):
    keyword: str


@node
class ProduceShardlight(tree.Ability):
    """Restates how every shard pays a cost (9.4.8.1.1)."""
