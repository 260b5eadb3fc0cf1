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
    """The terms of each thing that the title names, or of the keyword that the entry defines."""
    boost: int
    """In hundredths."""


@dataclass(frozen=True)
class Entry:
    """A rule or a ruling. A rule's official text and our summary of it are one entry."""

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
