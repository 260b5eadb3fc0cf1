"""The moments at which a procedure stops and asks a player."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.quick_classes import dataclass

T = TypeVar("T")


@dataclass(frozen=True)
class Priority:
    """The player may act. The answer is an Action, or None to pass."""

    player: str
    last: bool
    """Passing now would resolve something or end the step, so no pass is implied."""
    also: tuple[str, ...] = ()
    """Others who may act now without waiting for a pass."""


@dataclass(frozen=True)
class Declaration:
    """The player declares attackers or blockers. The answer is an Action, or None for no declaration."""

    player: str
    verb: str
    is_pause: bool = False
    """Whether `continue to` stops here."""


@dataclass(frozen=True, eq=False)
class Option:
    value: Any
    label: str
    """How a script names it."""
    card: Card | None = None
    likeness: Hashable = None
    """Options with the same likeness cannot lead to different outcomes. None is like nothing else."""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Choice:
    """The player picks between `least` and `most` of the options. The answer is a tuple of them."""

    player: str
    verb: str
    """The answer that settles it: `chooses`, `targets`, `orders` or `accepts`."""
    what: str
    """What is being picked, to follow "to pick": "a tower to attack"."""
    rules: tuple[str, ...]
    options: Sequence[Option]
    least: int = 1
    most: int = 1
    ordered: bool = False
    shuns_none: bool = False
    """Picking nothing is legal but not explored, because a later "may" gives the same outcome."""
    shares_a_line: bool = False
    """A line that names more than this choice takes leaves the rest for the next."""
    comes_before_division: bool = False
    """The cards picked then share an amount, so an `assigns` line that names them settles this too."""
    in_view: Sequence[Card] = ()
    """Cards, legal or not, that a player would have in mind here; they tell namesakes apart."""
    concerns: Callable[[Card], bool] | None = None
    """Further cards that an answer could be meant for, wrongly."""
    objection: Callable[[Card], Refusal | None] | None = None
    """Why a card is no option."""
    check: Callable[[Sequence[Any]], Refusal | None] | None = None
    """Why these values, each an option, cannot be picked together."""
    takes_default: bool = False
    """With no answer in the script, the first is taken and the rest are not explored."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Division(Choice):
    """An amount is shared among the options. Each value in the answer is a card and its share."""

    ways: Sequence[Mapping[Card, int]]
    fault: Callable[[Mapping[Card, int]], Refusal | None]


Decision = Priority | Declaration | Choice
Procedure = Generator[Decision, Any, T]


def at_no_ones_choice(value: T) -> Procedure[T]:
    """A procedure that asks nothing."""
    yield from ()
    return value
