"""One way through a scenario's open choices, and what came of it."""

from collections.abc import Hashable, Mapping
from dataclasses import field
from typing import Any

from judge.kernel.engine import Engine
from judge.kernel.game import Game
from judge.kernel.refusal import Refusal
from judge.quick_classes import dataclass
from judge.ruling.cardpool import CardPool
from judge.script.model import Scenario

MAX_PATHS = 5_000
_MOST_CARDS_OVER_ALL_PATHS = 1_000_000


def path_limit(game: Game) -> int:
    """Every distinct ending keeps its table, so a very large table is allowed fewer paths."""
    return min(MAX_PATHS, _MOST_CARDS_OVER_ALL_PATHS // max(1, len(game.cards)))


@dataclass(frozen=True)
class Case:
    """All that a run starts from."""

    engine: Engine[Any]
    scenario: Scenario
    cards: CardPool
    insisted: frozenset[int] = frozenset()
    """Lines of answers that fit no choice, to be tested against the nearest that came up."""
    long_lists: dict[Hashable, list[tuple[int, ...]]] = field(default_factory=dict, init=False, compare=False)
    """The answers to wide choices, as places among their options. Every path through one needs them."""

    def set_table(self) -> Game:
        game: Game = self.engine.set_table(self.scenario, self.cards)
        game.token_names |= self.cards.token_names
        game.remarks |= dict.fromkeys(filter(None, map(self.cards.remark, game.copies)))
        return game


@dataclass(frozen=True)
class Attempt:
    """An action that was tried and taken back. A replay reports it and does not make it."""

    refusal: Refusal | None
    allowed_by: tuple[str, ...]
    picks_end: int
    choices: tuple[str, ...]
    used: frozenset[int]
    """Lines of the answers that it used."""
    results: Mapping[int, "Result"]
    """Of the `illegal` answers that it tested."""


@dataclass(frozen=True)
class Route:
    """Replaying with these picks, in order, reaches the same point again."""

    picks: tuple[int, ...] = ()
    attempts: Mapping[int, Attempt] = field(default_factory=dict)
    """By the action's place under `when:`."""


@dataclass(frozen=True)
class Result:
    """A claim on one path."""

    holds: bool
    actual: str = ""


@dataclass(frozen=True)
class Refused:
    line: int
    text: str
    refusal: Refusal
    index: int | None = None
    """The action's place under `when:`; None for an answer."""
    is_claimed: bool = False
    is_waiting: bool = False
    """Something was waiting to resolve."""
    in_combat: bool = False


@dataclass(frozen=True)
class Asked:
    """A choice that came up, for explaining an answer that fits none."""

    line: int
    player: str
    verb: str
    what: str
    example: str
    is_open: bool


@dataclass
class Path:
    route: Route
    choices: list[str] = field(default_factory=list)
    results: dict[int, Result] = field(default_factory=dict)
    """By the claim's line."""
    shown: list[str] = field(default_factory=list)
    refusals: list[Refused] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    near_misses: set[int] = field(default_factory=set)
    asked: dict[Asked, int] = field(default_factory=dict)
    breadth: int = 1
    """How many paths there would be if all branched as this one does."""
    loop_prefix: tuple[int, ...] | None = None
    """The picks made before a loop, if the path ends in one that open choices kept going."""

    @property
    def most_asked(self) -> Asked:
        """The open choice that came up most often."""
        return max((each for each in self.asked if each.is_open), key=self.asked.__getitem__)

    @property
    def halt(self) -> Refused | None:
        """The unmarked line that the rules refused, which ended the path."""
        return next((each for each in self.refusals if not each.is_claimed), None)
