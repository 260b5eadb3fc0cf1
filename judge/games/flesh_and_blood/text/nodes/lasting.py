"""Continuous effects. A `Rule` is the same whether a `Static` ability or a layer's `Lasts` makes it.

Modifiers from the shared tree: `Adjust` (`power`, `defense`, `life`, `intellect`, and `cost`, which is what
it costs to play or activate), `Grant`, `LoseKeyword`, `LoseAbilities`, and `Cannot` with one of `BANS`.
"""

from enum import StrEnum

from judge.cards.tree import Ability, Amount, Condition, Effect, Kind, Modifier, Node, Trigger, What, node
from judge.games.flesh_and_blood.text.nodes.facts import Event

BANS = (
    "attack",
    "be activated",
    "be destroyed",
    "be played",
    "be pitched",
    "be prevented",  # of a source: the damage that it would deal
    "defend",
    "gain go again",
    "gain power",
)


class Until(StrEnum):
    UNSTATED = "while its object exists"
    TURN = "this turn"
    CHAIN = "this combat chain"
    LINK = "this chain link"
    START_OF_YOUR_NEXT_TURN = "until the start of your next turn"
    END_OF_YOUR_NEXT_TURN = "until the end of your next turn"
    END_OF_THEIR_NEXT_TURN = "until the end of their next turn"
    YOUR_NEXT_TURN = "during your next turn"
    THEIR_NEXT_TURN = "during their next turn"
    THEIR_NEXT_ACTION_PHASE = "during their next action phase"
    """`their` is the `Actor`: such a `Lasts` always stands in a `By`. `during` waits for that time."""


class Rule(Node):
    """Something that is so for a time."""


@node
class Gets(Rule):
    """`this gets +1{p} and go again`; `condition` is a `while`, asked all the time of each `Candidate`."""

    what: What
    modifiers: tuple[Modifier, ...]
    condition: Condition | None = None


@node
class Forbid(Rule):
    """`they can't draw cards`: no event that matches may happen."""

    event: Trigger


@node
class Silence(Rule):
    """`effects don't trigger when an attack hits`; with `of`, only the effects of such objects (6.6.5f)."""

    event: Trigger
    of: Kind | None = None


@node
class Replace(Rule):
    """`if this would be put into a graveyard, instead banish it`. With `once`, `the next time`."""

    event: Trigger
    instead: Effect
    once: bool = False


@node
class Alter(Rule):
    """`if this would deal damage, instead it deals that much plus 1`: `amount` holds a `ThatMuch`."""

    event: Trigger
    amount: Amount
    once: bool = False


@node
class Prevent(Rule):
    """Prevents `amount` (None: all) of the damage of a `deal` event.

    `prevent the next 3 damage` is a `shield`. Otherwise it works on each event, or on the next `times`.
    With `payment`: `you may destroy this to prevent 1 of that damage`. The event's `what` may be
    `Chosen`: `a source of your choice`.
    """

    event: Event
    amount: Amount | None
    shield: bool = False
    times: int | None = None
    payment: Effect | None = None
    optional: bool = False
    afterwards: Effect | None = None
    """`If you do, ...`: done once it has prevented some."""


@node
class Reroll(Rule):
    """`if you would roll a die, you may reroll it`; `payment` as for `Prevent`."""

    event: Event
    optional: bool = False
    payment: Effect | None = None


@node
class RollExtra(Rule):
    """`if you would roll 1 or more dice, instead roll that many plus 1 and ignore the lowest`."""

    event: Event
    ignore: str = "lowest"


@node
class SetBase(Modifier):
    """`this card's {p} is equal to ...`, `has 1 base {p}`."""

    value: str
    to: Amount


@node
class GrantAbility(Modifier):
    """`gets "When this hits, draw a card."` In it, `This` is the object that has it."""

    ability: Ability


@node
class AddType(Modifier):
    """`is Draconic`: a word of the type box, beside its others."""

    word: str


@node
class Become(Modifier):
    """`becomes a copy of target hero`."""

    what: What


@node
class LimitDefenders(Modifier):
    """`can't be defended by equipment`, `by more than 2 cards`: at most `most` that fit."""

    kind: Kind
    most: int = 0


@node
class Playable(Modifier):
    """`you may play it`: from `zone`, or with `here` from where it is; `as though it were an instant`.

    The permission is yours. `bonus` is `If you do, it gets ...`: done as it is played that way.
    """

    zone: str = ""
    as_instant: bool = False
    bonus: Effect | None = None


@node
class ExtraAttack(Modifier):
    """`may attack an additional time`; with `total`, `may attack twice`."""

    total: int | None = None
