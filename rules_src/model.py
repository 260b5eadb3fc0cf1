"""Rules and books, as plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from rules_src.names import CORE as CORE

"""The book that holds a game's main rules, as against its tournament rules, say."""


class LinkKind(StrEnum):
    REFERENCE = "reference"
    KEYWORD = "keyword"
    EXTERNAL = "external"
    """To a part of the book that this file does not hold. Not a fault."""
    MISDIRECTED = "misdirected"
    """The number exists, but the words around it name another rule."""
    DANGLING = "dangling"
    """There is no such rule."""


@dataclass(frozen=True)
class Link:
    """A span of a rule's words that points at another rule. The links of a passage never overlap."""

    kind: LinkKind
    start: int
    end: int
    written: str
    """The number or label that the book gives, or the keyword's name."""
    target: str | None
    """The rule to go to, which for a wrong reference is the likely one. None if there is none."""
    note: str = ""
    """A finished sentence for the reader, when the reference is wrong or external."""
    example: int | None = None
    """Which of the rule's examples holds the span; None for its text."""


@dataclass(frozen=True)
class Rule:
    """One numbered item, which may be only a heading.

    `text` and each example are plain text with one block to a line: a paragraph, a list item (which opens
    with "• " or "1. "), or a table's row (cells between tabs; the first row of a run is its header).
    """

    id: str
    title: str = ""
    text: str = ""
    examples: tuple[str, ...] = ()
    parent: str | None = None
    links: tuple[Link, ...] = ()
    line: int = 0
    """Where it starts in its file."""

    @property
    def refs(self) -> tuple[str, ...]:
        """The rules that this one refers to; keyword mentions are not references."""
        targets = (link.target for link in self.links if link.kind is not LinkKind.KEYWORD)
        return tuple(dict.fromkeys(target for target in targets if target))

    def spans(self, example: int | None = None) -> Iterator[tuple[str, Link | None]]:
        """The text, or one example, cut into pieces that each are a link or are not."""
        words = self.text if example is None else self.examples[example]
        position = 0
        for link in sorted((k for k in self.links if k.example == example), key=lambda k: k.start):
            if link.start > position:
                yield words[position : link.start], None
            yield words[link.start : link.end], link
            position = link.end
        if position < len(words):
            yield words[position:], None

    def as_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "title": self.title,
            "text": self.text,
            "examples": list(self.examples),
            "parent": self.parent,
            "refs": list(self.refs),
            "notes": list(dict.fromkeys(link.note for link in self.links if link.note)),
        }


@dataclass(frozen=True)
class Keyword:
    name: str
    rule: str
    """The rule that defines it. Two keywords may share a name, but never a rule and a name."""
    group: str = ""
    """The title of the section that lists it, such as "Token Keywords"."""


@dataclass(frozen=True)
class RulingNode:
    """As much of a ruling as the graph needs."""

    id: str
    question: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Remark:
    """Something odd that the parser met, and what it did about it."""

    kind: str
    """`duplicate` or `numbering`, which are the book's faults; or `unplaced`, which may be ours."""
    rule: str | None
    line: int
    message: str
    suggestion: str | None = None
    """The number that is likely meant."""


@dataclass(frozen=True)
class Book:
    """One edition of one of a game's books, or our summary of it."""

    game: str
    """Empty for a rulebook of no game that we know."""
    book: str
    edition: str
    title: str
    rules: tuple[Rule, ...]
    """In the book's order, parents before their children."""
    keywords: tuple[Keyword, ...] = ()
    intro: str = ""
    """What stands before the first rule, without the title and the contents list."""
    appendices: tuple[Rule, ...] = ()
    """Unnumbered parts after the rules, such as a token list. Their ids are slugs: `appendix-token-list`."""
    scheme: str = ""
    """The name of the numbering scheme that was detected."""
    remarks: tuple[Remark, ...] = ()

    @cached_property
    def by_id(self) -> Mapping[str, Rule]:
        """Every rule and appendix."""
        return {rule.id: rule for rule in (*self.rules, *self.appendices)}
