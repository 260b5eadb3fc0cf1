"""The paragraphs of a card. From the shared tree: `Keyword`, `Instruction` (a resolution ability), and
`AdditionalCost`, whose costs are `Paying` and whose `effect` (`If you do, ...`) is done once it is paid."""

from judge.cards.tree import (
    Ability,
    Activated,
    AdditionalCost,
    Amount,
    Computed,
    Condition,
    Cost,
    Keyword,
    Kind,
    Trigger,
    Triggered,
    node,
)
from judge.games.flesh_and_blood.text.nodes.lasting import Rule


@node
class KeywordWith(Keyword):
    """`Earth and Ice Fusion` (`either` for `and/or`), `Essence of Earth`, `Bravo Specialization`."""

    words: tuple[str, ...] = ()
    either: bool = False


@node
class KeywordX(Keyword):
    """`Ward X, where X is ...`."""

    amount: Amount = 0


@node
class Pairs(Keyword):
    """`Pairs with an off-hand`."""

    kind: Kind = Kind("object")


@node
class Label(Ability):
    """`Crush -`: stands just before the abilities of its line, which also carry it as their `label`."""

    name: str
    talent: str = ""


@node
class Activation(Activated):
    """`Once per Turn Action - {r}: Attack. Go again`. `limit` is uses per turn; `once_per_turn` is unused.

    `condition` is `Activate this only if`. `discount` is `This ability costs {r} less for each ...`, or
    more if it is a `surcharge`. `zone` is where the card must be, if not in the arena (`Discard this`).
    """

    timing: str = "action"
    limit: int | None = None
    go_again: bool = False
    discount: Amount = 0
    surcharge: Amount = 0
    zone: str = ""
    label: str = ""


@node
class When(Triggered):
    """`When this hits, if CONDITION, EFFECT`. `condition` is part of the trigger.

    `nth` is `the first time ... each turn`; `limit` is `once per turn`; `provided` is `While ...,`.
    `zone` is where it works if not in the arena, on the chain or on the stack; `any` for an event that
    moves this very card (`When this is discarded`).
    """

    condition: Condition | None = None
    nth: int | None = None
    limit: int | None = None
    provided: Condition | None = None
    label: str = ""


@node
class Always(Ability):
    """A static ability: `While CONDITION, RULE`. `zone` as for `When`; `x` is `where X is`.

    A rule about playing this very card (`Playable`, its cost, `Cannot("be played")`) works in any zone.
    """

    rule: Rule
    condition: Condition | None = None
    x: Computed | None = None
    zone: str = ""
    label: str = ""


@node
class PlayOnlyIf(Ability):
    """`Play this only if you've boosted this turn`."""

    condition: Condition


@node
class AlternativeCost(Ability):
    """`You may discard a card rather than pay this card's {r} cost`."""

    costs: tuple[Cost, ...]


@node
class EntersWith(Ability):
    """`This enters the arena with 2 steam counters`."""

    count: Amount
    kind: str


@node
class Contract(Ability):
    """`You are contracted to banish opponents' red cards`. A `When` on `complete contract` follows it."""

    event: Trigger


@node
class DeckRule(Ability):
    """`You may have any number of this in your deck`: it does nothing in a game."""

    rule: str


@node
class OtherSide(Ability):
    """The `//` line of a split card: the abilities after it are the right side's."""


@node
class AdditionalCostIf(AdditionalCost):
    """`If Head Jab was the last attack, as an additional cost to play this, ...`."""

    condition: Condition | None = None
