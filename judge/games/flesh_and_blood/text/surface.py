"""Nodes that stand for a way of speaking. None is left in a tree once a card has been read."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from judge.cards.tree import node
from judge.games.flesh_and_blood.text import nodes as n


@node
class They(n.What):
    """`they`, `their`, `that hero`."""


@node
class That(n.What):
    """`the attack`, `that weapon`."""

    noun: str


@node
class Several(n.What):
    """`2 or more cards` in an event."""

    kind: n.Kind
    count: int


@node
class Timed(n.What):
    """`your next attack this turn`: a subject that says how long the effect lasts."""

    what: n.What
    until: n.Until


@node
class Gains(n.Modifier):
    """Modifiers that share one verb."""

    modifiers: tuple[n.Modifier, ...]


@node
class Quoted(n.Modifier):
    """What stands in quotation marks, or one mode."""

    pieces: tuple[n.Node, ...]


@node
class Choice(n.Effect):
    modes: tuple[Quoted, ...]
    count: n.Amount = 1
    up_to: bool = False
    repeats: bool = False


@node
class Instead(n.Effect):
    """Replaces the sentence before it."""

    effect: n.Effect


@node
class WhereX(n.Effect):
    effect: n.Effect
    x: n.Amount


@node
class Labelled(n.Node):
    label: n.Label
    piece: n.Node


@node
class OldTrigger(n.Node):
    """`If this hits, ...`: a trigger on an attack, but a condition on a card that merely resolves."""

    when: n.When


@node
class OnlyIf(n.Node):
    """`Activate this only if ...`."""

    condition: n.Condition


@node
class Discounted(n.Node):
    """`This ability costs {r} less ...`."""

    change: n.Adjust


@node
class Unclear(n.Ability):
    """Stands for a paragraph whose parts were read, but cannot be put together."""

    reason: str


class UnclearError(Exception):
    """Its message is the reason of an `Unclear`."""


def with_children(value: n.Node, change: Callable[[Any], Any]) -> Any:
    """A copy with each child node changed, in the order of the fields."""
    changed = {}
    for field in fields(value):
        old = getattr(value, field.name)
        if isinstance(old, n.Node):
            changed[field.name] = change(old)
        elif isinstance(old, tuple) and old and isinstance(old[0], n.Node):
            changed[field.name] = tuple(map(change, old))
    return replace(value, **changed) if changed else value


def rewritten(value: n.Node, change: Callable[[Any], Any]) -> Any:
    """A copy with every node changed, the innermost first. What an `Earlier` points to is left alone."""
    if not isinstance(value, n.Earlier):
        value = with_children(value, lambda child: rewritten(child, change))
    return change(value)
