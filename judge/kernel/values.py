"""Current values, with how they add up."""

from judge.kernel.trace import Reading
from judge.quick_classes import dataclass


@dataclass(frozen=True, slots=True)
class Sum:
    total: int
    parts: tuple[tuple[int, str], ...] = ()
    """Each amount with where it comes from. One part or none means that nothing has changed the value."""
    rules: tuple[str, ...] = ()
    """The rules behind the changes."""

    @property
    def is_modified(self) -> bool:
        return len(self.parts) > 1

    @property
    def working(self) -> str:
        (first, origin), *changes = self.parts
        terms = [f"{'-' if amount < 0 else '+'} {abs(amount)} {source}" for amount, source in changes]
        limited = sum(amount for amount, _ in self.parts) != self.total
        return " ".join([f"{first} {origin}", *terms]) + (f", held at {self.total}" if limited else "")

    def __str__(self) -> str:
        return f"{self.total} ({self.working})" if self.is_modified else str(self.total)


@dataclass(frozen=True, slots=True)
class Derived:
    """A fact about a card that is computed, not stored. A ruling reports it whenever it changes."""

    value: str
    statement: str
    """Follows the card's name: "has power 1500 (1000 printed + 500 Banner)"."""
    rules: tuple[str, ...]
    as_printed: bool
    readings: tuple[Reading, ...] = ()
