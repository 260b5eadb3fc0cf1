"""What a deck check found."""

from dataclasses import dataclass, field

_MOST_LINES = 8


class DeckError(Exception):
    """The text cannot be checked as a decklist. Line 0 means the list as a whole."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.message, self.line = message, line


@dataclass(frozen=True)
class Finding:
    message: str
    rules: tuple[str, ...]
    """Of the game's core rules."""
    lines: tuple[int, ...] = ()
    source: str = ""
    """The rule of another book that sets the limit, if the core rules leave it to the format."""

    @property
    def place(self) -> str:
        lines = ", ".join(map(str, self.lines[:_MOST_LINES])) + ", ..." * (len(self.lines) > _MOST_LINES)
        return lines and f"Line{'s' * (len(self.lines) > 1)} {lines}:"


@dataclass
class DeckReport:
    format: str = ""
    counts: dict[str, int] = field(default_factory=dict)
    """The cards in each part of the deck."""
    faults: list[Finding] = field(default_factory=list)
    unchecked: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def legal(self) -> bool | None:
        """None if no fault was found but something could not be checked: that is no pass."""
        return False if self.faults else None if self.unchecked else True

    @property
    def verdict(self) -> str:
        return {True: "legal", False: "illegal", None: "undecided"}[self.legal]

    @property
    def headline(self) -> str:
        scope = f" for {self.format}" if self.format else ""
        if self.legal is None:
            return f"Cannot say{scope}: no fault found, but not everything could be checked."
        return f"{'Legal' if self.legal else 'Not legal'}{scope}."

    @property
    def tally(self) -> str:
        return ", ".join(f"{part} {count}" for part, count in self.counts.items()).capitalize()
