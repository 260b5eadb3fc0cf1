"""The record of a game: steps, what each changed, and the readings that they rest on."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reading:
    """How the engine reads a place where the rulebook is unclear."""

    name: str
    rules: tuple[str, ...]
    taken: str
    other: str = ""


@dataclass(frozen=True, slots=True)
class Change:
    """One fact about the table that changed, such as a card's zone or damage. An absent fact is ""."""

    subject: str
    aspect: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Step:
    """One plain sentence of a ruling, with the rules that govern it."""

    text: str
    rules: tuple[str, ...]
    changes: tuple[Change, ...] = ()
    readings: tuple[Reading, ...] = ()
    bookkeeping: bool = False
    refusal: bool = False
    line: int | None = None

    def __post_init__(self) -> None:
        if not self.rules:
            raise ValueError(f"a step must cite a rule: {self.text}")


def is_within(rule: str, ancestor: str) -> bool:
    """Whether `rule` is `ancestor` or beneath it: 8.3.4a is within 8.3.4, and 8.3.41 is not."""
    if not rule.startswith(ancestor):
        return False
    following = rule[len(ancestor) : len(ancestor) + 1]
    return following in ("", ".", "-") or (following.isalpha() and ancestor[-1:].isdigit())
