"""A book as a reader meets it: the official text where it is imported, with our summary beside it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from rules_src.model import Book, Keyword, Link, LinkKind, Rule


@dataclass(frozen=True)
class Entry:
    """One rule number, with whichever of its two wordings we have."""

    id: str
    official: Rule | None
    summary: Rule | None

    @property
    def rule(self) -> Rule:
        """The official rule if it is imported, else ours."""
        rule = self.official or self.summary
        assert rule is not None
        return rule

    @property
    def title(self) -> str:
        return self.rule.title or (self.summary.title if self.summary else "")

    @property
    def parent(self) -> str | None:
        return self.rule.parent

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(link for rule in (self.official, self.summary) if rule for link in rule.links)


@dataclass(frozen=True)
class Volume:
    """One edition of one book. Only the engine's edition has a summary, and only it may lack the original."""

    game: str
    book: str
    edition: str
    official: Book | None
    summary: Book | None
    is_engines: bool = False
    """Whether rulings cite this volume's numbers."""

    @property
    def title(self) -> str:
        return next((book.title for book in self._books if book.title), self.game)

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """Every rule by its id, in reading order, appendices last."""
        official = self.official.by_id if self.official else {}
        summary = self.summary.by_id if self.summary else {}
        order = _interleave(list(official), list(summary))
        return {id: Entry(id, official.get(id), summary.get(id)) for id in order}

    @cached_property
    def keywords(self) -> tuple[Keyword, ...]:
        found: dict[str, list[Keyword]] = {}
        for book in reversed(self._books):
            defined = defaultdict(list)
            for keyword in book.keywords:
                defined[keyword.rule].append(keyword)
            found |= defined
        return tuple(keyword for id in self.entries for keyword in found.get(id, ()))

    def children(self, id: str | None) -> tuple[Entry, ...]:
        """The rules directly beneath one; None gives the chapters and appendices."""
        return tuple(self._children.get(id, ()))

    def descendants(self, id: str) -> tuple[Entry, ...]:
        """Everything beneath a rule, in reading order."""
        return tuple(below for child in self.children(id) for below in (child, *self.descendants(child.id)))

    def ancestors(self, id: str) -> tuple[Entry, ...]:
        """From the chapter down to the rule's parent."""
        chain: list[Entry] = []
        while (parent := self.entries[id].parent) is not None:
            chain.append(self.entries[parent])
            id = parent
        return tuple(reversed(chain))

    def heading(self, id: str) -> str:
        """A rule's title, or that of its nearest ancestor that has one."""
        chain = (*self.ancestors(id), self.entries[id])
        return next((entry.title for entry in reversed(chain) if entry.title), "")

    def backlinks(self, id: str) -> tuple[str, ...]:
        """The rules that refer to this one, in reading order."""
        return tuple(self._incoming[False].get(id, ()))

    def mentions(self, id: str) -> tuple[str, ...]:
        """The rules that use a keyword which this rule defines."""
        return tuple(self._incoming[True].get(id, ()))

    @property
    def _books(self) -> list[Book]:
        return [book for book in (self.official, self.summary) if book]

    @cached_property
    def _children(self) -> Mapping[str | None, list[Entry]]:
        children = defaultdict(list)
        for entry in self.entries.values():
            children[entry.parent].append(entry)
        return children

    @cached_property
    def _incoming(self) -> Mapping[bool, Mapping[str, Iterable[str]]]:
        """Sources by target, apart for keyword mentions (True) and references."""
        incoming: dict[bool, dict[str, dict[str, None]]] = {True: {}, False: {}}
        for entry in self.entries.values():
            for link in entry.links:
                if link.target and link.target != entry.id:
                    incoming[link.kind is LinkKind.KEYWORD].setdefault(link.target, {})[entry.id] = None
        return incoming


def _interleave(official: list[str], summary: list[str]) -> list[str]:
    """The official order, with each rule that only the summary has placed by its number."""
    known = set(official)
    extra = [id for id in summary if id not in known]
    merged: list[str] = []
    for id in official:
        while extra and _natural(extra[0]) < _natural(id):
            merged.append(extra.pop(0))
        merged.append(id)
    return merged + extra


def _natural(id: str) -> list[tuple[int, str]]:
    parts = re.findall(r"[0-9]+|[a-z-]+", id)
    return [(int(part), "") if part.isdigit() else (10**9, part) for part in parts]
