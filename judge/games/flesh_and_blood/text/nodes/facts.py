"""Events, numbers and conditions. One `Event` pattern serves triggers, history and replacements."""

from enum import StrEnum

from judge.cards.tree import Amount, Computed, Condition, Kind, Trigger, What, node
from judge.games.flesh_and_blood.text.nodes.objects import Op

VERBS = {
    # verb: what its `what`, `to` and amount are. `by` is the player who did it, or controls what did.
    "play": "the card; details `from ZONE`, `as instant`",
    "activate": "the activated layer, which `This` matches if this is its source",
    "attack": "the attack, which `This` matches if this is its source; to its target",
    "target": "the attack; to the target just declared",
    "hit": "the attack; to what it hit; the damage",
    "defend": "the defending card; to the attack; details `alone`",
    "deal": "the source; to what was damaged; the damage; details `arcane`, `physical`",
    "pitch": "the card; to the card or layer that it paid for",
    "discard": "the card; to the source of the effect or cost; details `random`",
    "banish": "the card; to the source of the effect or cost; details `from ZONE`, `boost`",
    "destroy": "the object; to the source of the effect or cost",
    "reveal": "the card; to the source of the effect or cost",
    "charge": "the card put into the soul; to the source of the effect or cost",
    "draw": "the card",
    "create": "the token or card",
    "put": "any card that changes zone, by its owner; details `into ZONE`, `from ZONE`, `face-up`",
    "enter": "what enters the arena",
    "leave": "what leaves the arena, as it last was",
    "equip": "the card",
    "turn face-up": "the card",
    "transform": "what went under; to the permanent",
    "boost": "the card played; to the card banished",
    "fuse": "the card played; to a card revealed; details the talents, as `ice`",
    "scrap": "the card played; to the card banished",
    "beat chest": "the card played; to the card discarded",
    "pay additional": "the card whose optional additional cost was paid",
    "rune gate": "the card",
    "meld": "the card",
    "heave": "the card",
    "crank": "the card",
    "protect": "the card",
    "transcend": "the card",
    "intimidate": "the source; to the hero",
    "wager": "the attack; to the other hero",
    "win wager": "the attack",
    "win clash": "the card that the winner revealed",
    "complete contract": "the card with the contract",
    "pay": "how much was paid of `any amount`",
    "roll": "the number rolled",
    "gain life": "the life; `by` gains it",
    "lose life": "the life, to damage too; `by` loses it",
    "gain power": "the attack; the power (only ever replaced)",
    "start phase": "`by` is the turn player",
    "action phase": "`by` is the turn player",
    "end phase": "`by` is the turn player",
    "link resolves": "the link's attack",
    "chain closes": "nothing",
}


class Span(StrEnum):
    """How far back a question about the past looks."""

    TURN = "this turn"
    CHAIN = "this combat chain"
    LINK = "this chain link"
    WAY = "this way"
    """Done by this layer: its costs, pitching included, and its effects so far."""
    EVER = "ever"
    """For events that name one object, as `this was fused`: since it became that object."""


@node
class Event(Trigger):
    """`this hits a hero` is `Event("hit", what=This(), to=Some(hero))`. A part left out matches anything.

    Objects are judged as they were at the time. Every one of `details` must be true of the event.
    """

    verb: str
    by: What | None = None
    what: What | None = None
    to: What | None = None
    details: tuple[str, ...] = ()
    at_least: Amount | None = None
    at_most: Amount | None = None
    once_for_all: bool = False
    """`1 or more cards`: events that happen together trigger it once, and the amount is how many."""
    beside: What | None = None
    """`defends together with a card from hand`: another card that was declared with it."""


@node
class AnyEvent(Trigger):
    """`this enters or leaves the arena`."""

    events: tuple[Trigger, ...]


@node
class Provided(Trigger):
    """`you discard a card during your action phase`: the event, at a moment when the condition holds."""

    event: Trigger
    condition: Condition


@node
class State(Trigger):
    """`When this has no steam counters`: a state trigger."""

    condition: Condition


@node
class Involved(What):
    """`the discarded card`, `cards revealed this way`: the `what` (or other field) of each such event."""

    event: Event
    span: Span = Span.WAY
    field: str = "what"


@node
class Times(Computed):
    """`the number of times you've boosted this turn`."""

    event: Trigger
    span: Span


@node
class Total(Computed):
    """`the damage dealt this way`, `the number rolled`: the amounts of such events, added up."""

    event: Trigger
    span: Span


@node
class ThatMuch(Computed):
    """`that much`: the amount of the event that triggered this, or that is being replaced."""


@node
class HowMany(Computed):
    """`that many` after `shuffle any number of cards`: how many objects these are."""

    what: What


@node
class AnyNumber(Computed):
    """`any number of`, `any amount of`: the player says. As a selector's count, it comes with `up_to`."""


@node
class Arithmetic(Computed):
    """`plus`, `minus` (never below 0), `times`, `over` (rounded down) or `over, rounded up`."""

    left: Amount
    operation: str
    right: Amount


@node
class Variety(Computed):
    """`the number of cards in your pitch zone with different costs`."""

    kind: Kind
    value: str


@node
class Settled(Computed):
    """An X in an ability that an effect gives. It is the giver's, and is fixed as it is given (6.2.2b)."""

    amount: Amount


@node
class Tally(Computed):
    """`chain link` (this one's number, or the one that it will become), `hits in a row` (up to this link)."""

    name: str


@node
class Compare(Condition):
    """`X is 3 or more`, `you control 2 or more auras` (a `CountOf`). False if a value is lacking."""

    left: Amount
    op: Op
    right: Amount


@node
class Is(Condition):
    """`it's an action card`, `this has 13 or more {p}`: some one of `what` fits, in whatever zone it is."""

    what: What
    kind: Kind


@node
class Happened(Condition):
    """`you've played a Lightning card this turn`, `this was fused`: at least `count` times."""

    event: Trigger
    span: Span
    count: int = 1


@node
class LastAttack(Condition):
    """`Head Jab was the last attack this combat chain`: the one before this card's."""

    kind: Kind
    span: Span = Span.CHAIN


@node
class During(Condition):
    """`during your action phase`, `it's an opponent's turn`: `period` is `turn`, a phase or a step."""

    period: str
    whose: What | None = None


@node
class Untrue(Condition):
    """`you haven't ...`, `unless ...`."""

    condition: Condition


@node
class And(Condition):
    conditions: tuple[Condition, ...]


@node
class Or(Condition):
    conditions: tuple[Condition, ...]
