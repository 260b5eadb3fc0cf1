"""Nodes for effects, costs and abilities, beside those of `judge.cards.tree`.

The shared nodes that the engine runs, and what they take here:

- `Text`, `Then`, `May`, `If`, `IfYouDo`, `Otherwise`, `Deal`, `Draw`, `Discard`, `PutCounters` and `Win`.
- `Do`: "destroy", "banish", "engage", "refresh", "evolve", "reveal" and "discard".
- `Send`: to the owner's "hand", "deck", "cemetery", "EX area" or "field", or to "your field" or "your EX
  area". The deck's end is "top", "bottom" or "top or bottom", which the card's controller picks.
- `Modify` and `Static`, with `Adjust` ("attack", "defense", "play cost"), `Grant`, `LoseKeyword`,
  `LoseAbilities`, and `Cannot`: "attack", "attack leaders", "attack followers", "deal damage", "take damage",
  "take ability damage", "take combat damage", "be attacked",
  "be destroyed by abilities" and "be banished by abilities". A leader takes only `Adjust` of its defense,
  `Cannot` take damage, and `DamageChange`.
- `Keyword`, `Instruction`, and `Triggered` with no costs of its own: they are an `OnPaying` in its effect.
  Its keyword is "Fanfare", "Last Words", "On Evolve", "Strike" or none.
- `Instead`, of `When("destroyed", ...)`, with `Do("banish", It())` or a `Send` of `It()`.

A "may" that picks cards is no `May`: its selection is `up_to`.
"""

from enum import StrEnum

from judge.cards.tree import (
    Ability,
    Activated,
    Amount,
    Condition,
    Cost,
    Draw,
    Effect,
    Kind,
    Modifier,
    Node,
    Selected,
    Text,
    Trigger,
    What,
    Who,
    node,
)


class Players(StrEnum):
    OPPONENT = "each opponent"
    EACH = "each player"
    ITS_CONTROLLER = "its controller"
    """Of `TheSelected`."""
    ACTIVE = "that player"
    """Whose phase it is."""


# Modifiers


@node
class SetValue(Modifier):
    value: str
    """One of "attack", "defense", "play cost" and "evolve cost"."""
    to: Amount


@node
class GainTrait(Modifier):
    trait: str


@node
class IgnoresWard(Modifier):
    pass


@node
class FightsWithDefense(Modifier):
    pass


@node
class DamageChange(Modifier):
    """To the damage that the card deals, or else takes."""

    dealt: bool
    add: int = 0
    times: int = 1
    kind: str = ""
    """Only "attack", "combat" or "ability" damage."""
    to: str = ""
    """Only damage to a "leader" or a "follower"."""


# Effects


@node
class Select(Effect):
    what: Selected


@node
class As(Effect):
    """Other players do it: inside, "you" and "your" are that player, and so is the X of its `Text`."""

    players: Players
    effect: Effect


@node
class DealDivided(Effect):
    """Between the targets of the `Select` before it."""

    amount: Amount


@node
class Tokens(Node):
    name: str
    count: Amount = 1


@node
class Create(Effect):
    tokens: tuple[Tokens, ...]
    zone: str = "field"
    """Your "field" or "EX area"."""
    either: bool = False
    """Only one of the kinds."""


@node
class CreateRemaining(Effect):
    """The tokens that the last `Create` found no room for go to your EX area."""


@node
class CreateAnywhere(Effect):
    """Up to so many, each onto your field or into your EX area."""

    tokens: Tokens


@node
class Transform(Effect):
    what: What
    token: str


@node
class Swap(Effect):
    first: What
    second: What


@node
class Search(Effect):
    """Your deck, then shuffle it. The kind names no zone, and `zone` is one of `Send`'s."""

    kind: Kind
    zone: str
    count: int = 1
    up_to: bool = False


@node
class Look(Effect):
    """At the top of your deck."""

    count: Amount = 1


@node
class LookUpTo(Look):
    pass


@node
class DrawUpTo(Draw):
    pass


@node
class BanishFacedown(Effect):
    what: What


@node
class ForThisTurn(Effect):
    """A delayed trigger with a time frame."""

    trigger: Trigger
    effect: Effect


@node
class ShuffleDeck(Effect):
    pass


@node
class FillEx(Effect):
    """The top card of your deck goes to your EX area, again and again until that is full."""


@node
class EngageAny(Effect):
    """Any number of `It`."""


@node
class PlayIt(Effect):
    cost: int = 0


@node
class Recover(Effect):
    amount: Amount


@node
class RaiseMaximum(Effect):
    amount: Amount


@node
class GainEvolutionPoints(Effect):
    amount: Amount


@node
class AddToStack(Effect):
    amount: Amount


@node
class TransferStack(Effect):
    """All of this card's Stack counters, to `It`."""


@node
class RollDie(Effect):
    pass


@node
class ExtraTurn(Effect):
    pass


@node
class ModifyThroughNextTurn(Effect):
    """For the rest of this turn, and during the opponent's next turn."""

    what: What
    modifiers: tuple[Modifier, ...]


@node
class Later(Effect):
    """At the start of your next such phase."""

    phase: str
    """The "main phase" or "end phase"."""
    effect: Effect


@node
class Rather(Effect):
    """A sentence of a `Text` that changes the last sentence before it that is no `Rather`.

    It gives one of: that sentence's `damage`; its `count` of tokens or of cards drawn; `both` of its tokens;
    or an `effect` in place of all that the sentence does but select. The last that is met applies.
    """

    condition: Condition
    damage: Amount | None = None
    count: Amount | None = None
    both: bool = False
    effect: Effect | None = None


@node
class Choose(Effect):
    options: tuple[Text, ...]
    count: int = 1
    up_to: bool = False
    raised_if: Condition | None = None
    raised_to: int = 0
    """Up to this many instead."""


@node
class OnPaying(Effect):
    """`COST: EFFECT`, where the cost is optional."""

    costs: tuple[Cost, ...]
    effect: Effect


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


@node
class When(Trigger):
    """`what` is `This`, or a `Chosen` or `Each` that the card must fit; a leader is an `Each`.

    The events: "arrives", "leaves", "dies" (field to cemetery), "destroyed", "returned" (field to hand),
    "discarded", "played", "drawn", "evolves", "attacks", "attacks follower", "attacks leader", "fought",
    "deals attack damage", "damaged", "engaged", "gains defense" and "loses defense".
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


# Abilities


@node
class Act(Activated):
    """An evolve ability's effect is `Do("evolve", This())`."""

    quick: bool = False
    evolves: bool = False


@node
class Discount(Ability):
    """While this is on your field, your cards of a kind cost less to play. The kind names no zone."""

    kind: Kind
    by: int


@node
class Reduction(Node):
    condition: Condition | None
    by: Amount


@node
class OwnDiscount(Ability):
    """This card costs less to play. The last reduction that is met applies."""

    reductions: tuple[Reduction, ...]


@node
class OptionalCost(Ability):
    """`When playing this card, COST:` it costs `to` play points, or else `less`."""

    costs: tuple[Cost, ...]
    to: int | None = None
    less: int = 0


@node
class ArrivesEngaged(Ability):
    pass
