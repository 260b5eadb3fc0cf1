"""Who and what a card speaks of. A player and their hero are one thing here.

`Kind.type` is one of `NOUNS`; every word of a type box, and a colour, is a `Tagged` filter. A kind with no
`In` filter is looked for in the arena and on the combat chain, and a target on the stack as well.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum

from judge.cards.tree import Amount, Condition, Filter, Kind, Node, Selected, What, node

NOUNS = {
    "object": "a card or token, named by its type: `an item`, `a Runechant`",
    "card": "a card in any state, but no attack-proxy or ability: `an attack action card`",
    "permanent": "an object in the arena, not merely on the combat chain",
    "attack": "an attack card that is attacking or on the stack, or an attack-proxy, with its source's types",
    "chain link": "the attack of a link of the open combat chain, even if it has left",
    "hero": "a hero, and so a player",
    "living": "`any target`: a hero, or another object with life",
    "ability": "an activated layer, with its source's types and its own (`action`, `instant` ...)",
    "source": "anything: a card, a token, an attack or an activated layer",
}


class Op(StrEnum):
    EQUAL = "="
    AT_MOST = "<="
    AT_LEAST = ">="
    LESS = "<"
    MORE = ">"

    def holds(self, left: int, right: int) -> bool:
        return "=" in self.value if left == right else ("<" if left < right else ">") in self.value


@node
class You(What):
    """`you`, `your hero`: the ability's controller, or the owner of a card that has none."""


@node
class Actor(What):
    """Who carries out the instruction: the player of the nearest `By`, and otherwise you."""


@node
class Role(What):
    """`the attacking hero`, `the defending hero`, `the attack` (of the active link), `the turn player`."""

    name: str


@node
class FromEvent(What):
    """`it` or `them` after a trigger or in a replacement: the event's `by`, `what` or `to`."""

    field: str


@node
class Earlier(What):
    """`it` after `target attack`: what the selector or instruction equal to `node` last gave or acted on.

    A card that this effect moved is followed into its new zone.
    """

    node: Node

    def children(self) -> Iterator[Node]:
        return iter(())


@node
class Candidate(What):
    """The object that a `Where` filter tests, or that a `Gets` is being applied to."""


@node
class Some(What):
    """`a hero`, `an attack action card` in an event or a condition: any one that fits."""

    kind: Kind


@node
class Random(Selected):
    """`a random card from your hand`: picked by chance."""


@node
class Top(What):
    """`the top 3 cards of their deck`."""

    whose: What
    count: Amount = 1


@node
class Next(What):
    """`your next attack`, `the next action card you play`: the next `count` that `by` plays or activates.

    Only as the subject of a rule in a `Lasts`, whose duration says how long it waits. With `first`
    (`their first attack during their next turn`), those earlier in that turn count too.
    """

    kind: Kind
    by: What = You()
    count: int = 1
    first: bool = False


@node
class Both(What):
    """`2 Earth cards and an action card`: all the parts, with no object picked twice."""

    parts: tuple[What, ...]


@node
class Related(What):
    """`its owner`, `its controller`, `that permanent` (`host`: what it is under), an attack's `source`."""

    relation: str
    of: What


@node
class Controlled(Filter):
    """`you control`, `they control`, `your` attacks."""

    by: What


@node
class Owned(Filter):
    """`you own`, `opponents'` cards."""

    by: What


@node
class In(Filter):
    """`from your hand or arsenal`; `in a graveyard` has no `whose`.

    Beside the script's zones: `equipped`, `weapon zones` and `stack`.
    """

    zones: tuple[str, ...]
    whose: What | None = None


@node
class Opposing(Filter):
    """`opposing` hero or ally: an opponent's."""


@node
class Has(Filter):
    """`with cost 2 or more`. False of an object that lacks the value. For `value`, see `ValueOf`."""

    value: str
    op: Op
    limit: Amount


@node
class Called(Filter):
    """`named Nimblism`, `a Runechant`; with `partly`, `with Herald in its name`."""

    name: str
    partly: bool = False


@node
class AnyOf(Filter):
    """`dagger or sword`."""

    filters: tuple[Filter, ...]


@node
class Fits(Filter):
    """A whole kind as a filter, inside an `AnyOf` or a `Not`: `an attack action card or a weapon attack`."""

    kind: Kind


@node
class Among(Filter):
    """`from among them`: it is one of these."""

    what: What


@node
class Linked(Filter):
    """`defending` an attack, `defended by` a card, `attacking` a hero, `under` a permanent, or an
    attack `made by` a weapon."""

    relation: str
    to: What


@node
class From(Filter):
    """`a card from hand`, `played from arsenal`: the zone that it was played or declared from."""

    zone: str
    played: bool = False
    """To be declared as a defender will not do."""


@node
class SameAs(Filter):
    """`with the same name as that card`: `name` or `color`."""

    property: str
    what: What


@node
class Where(Filter):
    """`who controls a Gold`: the condition holds, with the object as `Candidate`."""

    condition: Condition


@node
class DealsArcane(Filter):
    """`with an effect that deals arcane damage` (1.8.2)."""


@node
class Ordinal(Filter):
    """`your second attack each turn`: among those of its kind that were played or activated this turn."""

    number: int
