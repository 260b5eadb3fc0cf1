"""A ruling, as data. Every text in it is a finished plain sentence, ready for a terminal or a page."""

from dataclasses import dataclass, field
from enum import StrEnum

from judge.kernel.trace import Change, Reading, Step


class Verdict(StrEnum):
    CONFIRMED = "confirmed"
    RULED = "ruled"
    DEPENDS = "depends"
    REFUTED = "refuted"
    ILLEGAL = "illegal"
    INVALID = "invalid"
    UNSUPPORTED = "unsupported"

    @property
    def exit_code(self) -> int:
        return {"confirmed": 0, "ruled": 0, "invalid": 2, "unsupported": 3}.get(self.value, 1)


@dataclass(frozen=True)
class Problem:
    """Why a scenario is illegal, invalid or unsupported."""

    line: int
    message: str


@dataclass(frozen=True)
class Check:
    """A claim. `holds` is None if no outcome reached it; `detail` says why it fails or when it holds."""

    line: int
    text: str
    holds: bool | None
    detail: str = ""
    depends: bool = False
    """It holds under some of the open choices only, so `holds` is False."""


@dataclass(frozen=True)
class Area:
    """A zone, or the stack. `player` is empty for one that the players share."""

    player: str
    name: str
    ordered: bool
    in_play: bool = False


@dataclass(frozen=True)
class Frame:
    """What has changed since the frame before. Players, areas and pieces go by their indexes."""

    after: int
    """How many of the outcome's steps have been taken."""
    moment: str
    numbers: dict[int, dict[str, str]]
    areas: dict[int, tuple[int, ...]]
    facts: dict[int, dict[str, str]]
    shuffled: tuple[int, ...] = ()
    """Every area whose order is now unknown."""


@dataclass(frozen=True)
class Picture:
    """The table through one outcome. The first frame is the table as it was set."""

    players: tuple[str, ...]
    areas: tuple[Area, ...]
    pieces: tuple[str, ...]
    """The names of the cards and waiting abilities."""
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class Outcome:
    """One distinct way for the scenario to end."""

    choices: tuple[str, ...]
    """The open choices that lead here, each as the script line that would pin it."""
    steps: tuple[Step, ...]
    """Every step. Those that are not bookkeeping are numbered from 1 wherever a ruling is shown."""
    summary: tuple[str, ...] = ()
    """What came of it, most important first: the winner, refusals, then what changed on the table."""
    changes: tuple[Change, ...] = ()
    shown: tuple[str, ...] = ()
    """The answers to `show` lines."""
    other_choices: tuple[tuple[str, ...], ...] = ()
    """Other choices that end the same way."""
    picture: Picture | None = field(default=None, hash=False)
    """Only if it was asked for, as the site does."""

    @property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(dict.fromkeys(reading for step in self.steps for reading in step.readings))


@dataclass(frozen=True)
class Ruling:
    file: str
    line: int
    game: str
    question: str
    verdict: Verdict
    answer: str
    """The verdict in one sentence."""
    warnings: tuple[str, ...] = ()
    """To be read before anything else: a refusal or a failed check rests on what the script left out."""
    checks: tuple[Check, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    notes: tuple[str, ...] = ()
    """Defaults taken and text ignored."""
    error: Problem | None = None
    script: str = ""
    """The question as a script of its own, with the cards that it uses."""
    comment: str = ""
    """The comment above the question: its author's own explanation."""

    @property
    def common_summary(self) -> tuple[str, ...]:
        """What several outcomes all share, so that it need be said only once."""
        if len(self.outcomes) < 2:
            return ()
        first, *others = self.outcomes
        return tuple(line for line in first.summary if all(line in other.summary for other in others))

    @property
    def rules(self) -> tuple[str, ...]:
        """The rules that this ruling turns on, bookkeeping aside, in the order first cited."""
        steps = (step for outcome in self.outcomes for step in outcome.steps if not step.bookkeeping)
        return tuple(dict.fromkeys(rule for step in steps for rule in step.rules))
