"""One line of a book."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    level: int = 0
    """Of a Markdown heading."""
    bullet: bool = False
    row: bool = False
    """A table's row, whose text has tabs between its cells."""
    after_gap: bool = False
    anchors: tuple[str, ...] = ()
    chapter: int | None = None
    """The number that a file's front matter gives to its first heading."""
    opens_page: bool = False
    typeset: bool = False
    """From a PDF: a whole paragraph, whose heading level is only a guess from its type."""
