"""What an effect can do, beyond the deeds that all games share."""

from collections.abc import Iterator
from enum import StrEnum

from judge.cards import tree
from judge.cards.tree import Amount, Who, node
from judge.quick_classes import dataclass

YOURS, SHUFFLED, EITHER_END = "yours", "shuffled", "top or bottom"
"""Further values for the `end` of a Send: into your own hand, into a deck that is shuffled, or by choice."""


class Deed(StrEnum):
    """What a card can be forbidden."""

    ATTACK = "attack"
    ATTACK_TOWERS = "attack towers"
    BE_ATTACKED = "be attacked"
    BLOCK = "block"
    DEAL_DAMAGE = "deal damage"
    TAKE_DAMAGE = "take damage"
    TAKE_NEXT_DAMAGE = "take the next damage"
    RECOVER_IN_CHARGE = "recover in your opponent's charge phase"
    BE_DESTROYED = "be destroyed"
    BE_DESTROYED_BY_EFFECTS = "be destroyed by effects"
    BE_BLOCKED = "be blocked"
    BE_STUNNED = "be stunned"
    ACTIVATE = "use activated abilities"
    TAKE_BATTLE_DAMAGE = "take battle damage"


class Span(StrEnum):
    """Durations that only this game has."""

    THIS_TURN = "this turn"
    NEXT_TURN = "next turn"
    UNTIL_YOUR_TURN = "until your next turn"
    THROUGH_NEXT_TURN = "until the end of the next turn"
    THROUGH_YOUR_TURN = "until the end of your next turn"
    THROUGH_THEIR_TURN = "until the end of your opponent's next turn"
    UNTIL_THEIR_CHARGE = "until after your opponent's next charge phase"
    WHILE_CONTROLLED = "as long as you control this card"
    WHILE_ON_FIELD = "as long as this card is on the field"


class Moment(StrEnum):
    END_OF_TURN = "at the end of the turn"
    AFTER_BATTLE = "after that battle"
    YOUR_DRAW_PHASE = "at the start of your next draw phase"


@dataclass(frozen=True)
class Quoted:
    """An ability that an effect sets up or hands out. It is no Node, so its targets are not the effect's."""

    ability: tree.Ability


@node
class Untargetable(tree.Modifier):
    by: str
    """`spells`, `abilities`, `spells or abilities` or `unit abilities`."""
    only_opposing: bool = False
    sources: tuple[tree.Filter, ...] = ()


@node
class MustAttack(tree.Modifier):
    pass


@node
class AttackToll(tree.Modifier):
    cost: tree.Cost


@node
class AllSubtypes(tree.Modifier):
    pass


@node
class ExpelledOnLeaving(tree.Modifier):
    pass


@node
class ModifyFor(tree.Modify):
    span: Span = Span.THIS_TURN


@node
class Borrow(tree.Effect):
    """Takes control for a time."""

    what: tree.What
    span: Span


@node
class Enter(tree.Send):
    """Puts into play, in some special way."""

    exhausted: bool = False
    is_yours: bool = False


@node
class Attach(tree.Effect):
    what: tree.What
    to: tree.What


@node
class DealFrom(tree.Deal):
    """The text names the source of the damage (12.7.1)."""

    source: tree.What

    def children(self) -> Iterator[tree.Node]:
        """In the order of the text, which is the order of the targets."""
        return (each for each in (self.source, self.amount, self.to) if isinstance(each, tree.Node))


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
class TakeCounters(tree.Effect):
    count: Amount
    what: tree.What
    kind: str = "plain"


@node
class DiscardRandom(tree.Effect):
    count: Amount
    who: Who = Who.YOU


@node
class DiscardPicked(tree.Effect):
    """You look at the opponent's hand and pick what they discard."""

    count: Amount


@node
class Told(tree.Effect):
    """Another player does the deed, and is its "you"."""

    player: str
    """`your opponent`, `each player`, `its owner` or `its controller`."""
    effect: tree.Effect


@node
class ShuffleDeck(tree.Effect):
    pass


@node
class MayPay(tree.Effect):
    """Shardlight that is paid as the effect happens."""

    cost: tree.Cost


@node
class UnlessPaid(tree.Effect):
    effect: tree.Effect
    cost: tree.Cost
    player: str = "you"


@node
class TokenTraits(tree.Node):
    element: str
    power: Amount
    subtypes: str = ""


@node
class Token(tree.Node):
    name: str
    traits: TokenTraits
    keywords: tuple[tree.Keyword, ...] = ()
    text: tuple[Quoted, ...] = ()


@node
class CreateToken(tree.Effect):
    count: Amount
    token: Token


@node
class AdditionalTurn(tree.Effect):
    pass


@node
class DeclareOne(tree.Effect):
    aspect: str
    """`name`, `cost` or `parity`."""


@node
class NoResponse(tree.Effect):
    """Nothing can be added to the queue while this waits on it."""


@node
class Lasting(tree.Effect):
    """An ability that works for the rest of the turn, or until it first applies."""

    rule: Quoted
    once: bool = False


@node
class Later(tree.Effect):
    effect: tree.Effect
    moment: Moment


@node
class Where(tree.Effect):
    """One deed with an X of its own, as "for each" gives it."""

    effect: tree.Effect
    x: tree.Computed


@node
class OnlyIf(tree.Effect):
    """The condition stands after the deed, so that "it" is the deed's object."""

    effect: tree.Effect
    condition: tree.Condition


@node
class IfYouDont(tree.Effect):
    effect: tree.Effect


@node
class Rather(tree.Effect):
    """If the condition holds, another deed is done instead, or the same one with another number."""

    usual: tree.Effect
    condition: tree.Condition
    other: tree.Effect | None = None
    number: int | None = None


@node
class Theirs(tree.Effect):
    """The opponent makes the deed's choices."""

    effect: tree.Effect
    optional: bool = False


@node
class WiderModal(tree.Modal):
    """Two options may be picked, or must be, if there is no condition or it holds."""

    condition: tree.Condition | None = None
    must: bool = False
