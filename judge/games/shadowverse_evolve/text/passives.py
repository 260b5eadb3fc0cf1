"""Nodes for lasting changes and passive abilities, beside those of `judge.cards.tree`.

The shared nodes that the engine runs, and what they take here:

- `Modify` and `Static`, with `Adjust` ("attack", "defense", "play cost"), `Grant`, `LoseKeyword`,
  `LoseAbilities`, and `Cannot`: "attack", "attack leaders", "attack followers", "deal damage", "take damage",
  "take ability damage", "take combat damage", "be attacked", "be selected", "evolve", "be destroyed",
  "refresh in the start phase", "gain defense",
  "be destroyed by abilities" and "be banished by abilities". A leader takes only `Adjust` of its defense,
  `Cannot` take damage, and `DamageChange`.
- `Instead`, of a `When` of "destroyed", "dies" or "leaves", with `Do("banish", It())` or a `Send` of `It()`.
"""

from collections.abc import Iterable, Iterator

from judge.cards.tree import (
    Ability,
    Adjust,
    Amount,
    Condition,
    Cost,
    Kind,
    Modifier,
    Node,
    Who,
    node,
)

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
    most: int | None = None


@node
class Shield(Modifier):
    """The next damage that the card would take is not taken."""


@node
class GainAbility(Modifier):
    ability: Ability

    def children(self) -> Iterator[Node]:
        """What is quoted is no part of the ability that gives it."""
        return iter(())


def with_quoted(abilities: Iterable[Ability]) -> Iterator[Ability]:
    for ability in abilities:
        yield ability
        yield from (each.ability for each in ability.find(GainAbility))


def changes_play_cost(change: Node) -> bool:
    return any(each.value == "play cost" for each in change.find(Node) if isinstance(each, Adjust | SetValue))


# Abilities


@node
class Discount(Ability):
    """While this is on your field, cards of a kind cost less to play. The kind names no zone."""

    kind: Kind
    by: int = 0
    who: Who = Who.YOU
    is_increase: bool = False
    to: int | None = None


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


@node
class ArrivesWithCounters(Ability):
    count: int
    kind: str


@node
class Unplayable(Ability):
    unless: Condition | None = None
    origin: str = ""
    """Only from this zone."""
