"""What goes into an index, and what a search gives back about it."""

from dataclasses import dataclass
from typing import NamedTuple


class Listing(NamedTuple):
    """What is kept of an entry, to rank it and to show it."""

    id: str
    title: str
    section: str
    text: str
    url: str
    names: list[list[str]]
    """The terms of each name that the entry goes by."""
    boost: int
    """In hundredths."""
    summary: str = ""
    parent: int = -1
    """Its position in the index."""
    is_part: bool = False
    is_bare: bool = False
    """Whether it is only a heading, and `text` is borrowed from the rules beneath it."""
    asked: tuple[str, ...] = ()
    """The terms of each question that it answers, joined by spaces."""
    is_ours: bool = False
    """Whether `text` is our summary, as it is for any rule that an imported file lacks."""


@dataclass(frozen=True)
class Entry:
    """A rule, a ruling or a card. A rule's official text and our summary of it are one entry."""

    id: str
    title: str
    text: str
    url: str
    name: str = ""
    """What the entry defines, where that is not its whole title."""
    summary: str = ""
    """Our words, when `text` is the publisher's."""
    examples: str = ""
    headings: tuple[str, ...] = ()
    """The titles above it, outermost first."""
    lead_in: str = ""
    """The parent's text, which a list item continues."""
    beneath: str = ""
    """The text of the children, which stands in for a bare heading's own."""
    boost: float = 1.0
    parent: str | None = None
    is_part: bool = False
    """Whether it is a clause of its parent, such as 8.3.4b, and is found as that rule."""
    other_names: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    """Those of the shipped rulings whose explanations cite it."""
    is_ours: bool = False
