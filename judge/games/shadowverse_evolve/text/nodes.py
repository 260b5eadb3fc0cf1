"""Nodes for effects, beside those of `judge.cards.tree`.

The shared nodes that the engine runs, and what they take here:

- `Text`, `Then`, `May`, `If`, `IfYouDo`, `Otherwise`, `Deal`, `Draw`, `Discard`, `PutCounters` and `Win`.
- `Do`: "destroy", "banish", "engage", "refresh", "evolve", "reveal" and "discard".
- `Send`: to the owner's "hand", "deck", "cemetery", "EX area" or "field", or to "your field" or "your EX
  area". The deck's end is "top", "bottom" or "top or bottom", which the card's controller picks.

A "may" that picks cards is no `May`: its selection is `up_to`.
"""

from enum import StrEnum

from judge.cards.tree import (
    Amount,
    Condition,
    Cost,
    Draw,
    Effect,
    Kind,
    Modifier,
    Node,
    Otherwise,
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


class Span(StrEnum):
    THIS_AND_THEIR_NEXT = "for the rest of this turn and during your opponent's next turn"
    CONTROLLERS_NEXT = "during its controller's next turn"
    TO_END_OF_THEIR_NEXT = "until the end of your opponent's next turn"
    TO_END_OF_YOUR_NEXT = "until the end of your next turn"
    TO_YOUR_NEXT = "until the start of your next turn"


@node
class Select(Effect):
    what: Selected
    also: Selected | None = None
    """A second target. `It` is then both."""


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
class ModifyFor(Effect):
    """For a time that reaches beyond this turn."""

    what: What
    modifiers: tuple[Modifier, ...]
    span: Span


@node
class DiscountThisTurn(Effect):
    """Your cards of a kind cost less to play, or only the next of them."""

    kind: Kind
    by: int
    only_next: bool = False


@node
class Later(Effect):
    """At the start of the next such phase of `who`."""

    phase: str
    """The "main phase" or "end phase"."""
    effect: Effect
    who: Who = Who.YOU


@node
class Engaged(Effect):
    """What this `Send` or `Create` puts onto the field arrives engaged."""

    effect: Effect


@node
class ShuffleIn(Effect):
    what: What


@node
class TakeCounters(Effect):
    what: What
    kind: str
    count: int | None = None
    """None is all of them."""


@node
class Lose(Effect):
    pass


@node
class IfYouDont(Otherwise):
    pass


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
