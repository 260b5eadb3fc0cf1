"""Text where a page has it. Lengths are in points, and `y` grows down the page."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

LABEL = re.compile(r"\d+[.-][\w.)-]*|\d+\)|\(?[a-z][.)]|[^\w\s]")
"""A rule's number, an item's letter or a bullet."""


@dataclass(slots=True)
class Run:
    """Words on one baseline with no wide gap between them."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool
    """Whether all of it is."""
    order: int
    """Its place in the order that the page is drawn in."""
    raised: list[tuple[int, str]] = field(default_factory=list)
    """Superscripts, which `text` leaves out: where each stood, and its signs."""


@dataclass(frozen=True)
class Page:
    number: int
    height: float
    runs: list[Run]
    has_picture: bool = False


@dataclass(frozen=True)
class Style:
    size: float
    bold: bool


@dataclass
class Row:
    """The runs on one baseline, from left to right."""

    runs: list[Run]
    notes: list[str] = field(default_factory=list)
    """The footnotes that it has marks for."""

    @cached_property
    def _main(self) -> Run:
        return max(self.runs, key=lambda run: len(run.text))

    @property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)

    @property
    def left(self) -> float:
        return self.runs[0].left

    @property
    def right(self) -> float:
        return self.runs[-1].right

    @property
    def y(self) -> float:
        return self._main.y

    @property
    def size(self) -> float:
        return self._main.size

    @property
    def bold(self) -> bool:
        return all(run.bold for run in self.runs)


def rows_of(runs: Iterable[Run]) -> list[Row]:
    """From the top down."""
    groups: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.y):
        if groups and run.y - groups[-1][0].y < 0.45 * min(run.size, groups[-1][0].size):
            groups[-1].append(run)
        else:
            groups.append([run])
    return [Row(sorted(group, key=lambda run: run.left)) for group in groups]


def body_style(runs: Iterable[Run]) -> Style:
    """The type that most of the letters are set in."""
    letters: Counter[Style] = Counter()
    for run in runs:
        letters[Style(round(run.size, 1), run.bold)] += len(run.text)
    return letters.most_common(1)[0][0] if letters else Style(10, False)
