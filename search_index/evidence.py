"""The second pass: a close reading of the best entries. Mirrored by docs/assets/search/evidence.js."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from search_index.analysis import words
from search_index.matching import Wording
from search_index.query import Query
from search_index.shelf import Passage, Shelf

# What each sign of a right answer is worth. tests/benchmarks/fit_search.py fits these to labelled queries.
WORTH = {
    "weight": 4.9,
    "anywhere": 0.2,
    "own": 1.0,
    "placed": 0.8,
    "sentence": 1.0,
    "focus": 2.3,
    "neighbours": 1.3,
    "named": 1.9,
    "whole_name": 0.9,
    "titled": 0.8,
    "literal": 1.6,
    "under": 2.5,
    "asked": 1.8,
    "cited": 0.2,
    "answers": 1.9,
    "bare": -0.7,
    "standing": 1.9,
}
# Two words stand close together if the second is at most so many places after the first.
NEAR = 2
TITLE_PARTS = r"[/—–:(<>]| and "


def total(numbers: Iterable[float]) -> float:
    """Added one by one, as the browser does; `sum` compensates for rounding from Python 3.12 on."""
    result = 0.0
    for number in numbers:
        result += number
    return result


@dataclass(frozen=True)
class Reader:
    """Measures entries of one shelf against one query."""

    query: Query
    shelf: Shelf
    ways: Sequence[Wording]
    stakes: Sequence[float]
    """Each word's share of the query: a rare word that a rule lacks costs it more than a common one."""

    def signs(self, position: int) -> dict[str, float]:
        """Each lies between 0 and 1, or near it."""
        listing, passage = self.shelf.index.listings[position], self.shelf.passage(position)
        above = [self.shelf.index.listings[place] for place in self.shelf.above(position)]
        headings = {term for each in above for name in each.names for term in name}
        ways = self._within(self.ways, passage.terms)
        sentence, focus = self._best(passage.sentences, ways)
        asked, aptness = self._best([question.split() for question in listing.asked], self.ways)
        named, placed = self._named(listing.names), self._cover(self.ways, passage.terms | headings)
        section = max((self._named(each.names) for each in above), default=0)
        whole_name = named * named * named * named
        return {
            "own": self._cover(ways, passage.terms),
            "placed": placed * placed,
            "sentence": sentence * sentence,
            "focus": sentence * focus,
            "neighbours": self._neighbours(passage, ways),
            "named": named,
            "whole_name": whole_name,
            "titled": whole_name if listing.title else 0,
            "literal": self._literal(listing.title) * listing.boost / 100 if named else 0,
            "under": placed * max(named, section),
            "asked": asked * asked * (1 + aptness) / 2,
            "cited": len(listing.asked) / (len(listing.asked) + 1),
            "answers": placed if not passage.terms.isdisjoint(self.query.answers) else 0,
            "bare": 1 - whole_name if listing.is_bare else 0,
            "standing": listing.boost / 100,
        }

    def _literal(self, title: str) -> float:
        """Whether the query is the title letter for letter, or its beginning: "banished" is not "banish"."""
        parts = [" ".join(words(part)) for part in re.split(TITLE_PARTS, title)]
        typed = self.query.spelling
        return 1 if typed in parts else 0.5 if any(part.startswith(typed) for part in parts) else 0

    def _within(self, ways: Sequence[Wording], terms: Collection[str]) -> list[Wording]:
        return [way for way in ways if all(term in terms for term in way.terms)]

    def _cover(self, ways: Sequence[Wording], terms: Collection[str]) -> float:
        """How much of the query these terms say."""
        shares = [0.0] * len(self.stakes)
        for way in self._within(ways, terms):
            for place in range(way.start, way.end):
                shares[place] = max(shares[place], way.share)
        return total(stake * share for stake, share in zip(self.stakes, shares, strict=True))

    def _best(self, sentences: Sequence[Sequence[str]], ways: Sequence[Wording]) -> tuple[float, float]:
        """The most of the query that one sentence says, and how much of that sentence it takes up."""
        best = (0.0, 0.0)
        for sentence in sentences:
            if said := self._within(ways, sentence):
                used = {term for way in said for term in way.terms}
                best = max(best, (self._cover(said, used), len(used) / len(sentence)))
        return best

    def _named(self, names: Sequence[Sequence[str]]) -> float:
        """How much of the query is one of these names, if all of the name is in it."""
        best = 0.0
        for name in names:
            said = self._within(self.ways, name)
            if all(any(term in way.terms for way in said) for term in name):
                best = max(best, self._cover(said, name))
        return best

    def _neighbours(self, passage: Passage, ways: Sequence[Wording]) -> float:
        """How many of the query's neighbouring words stand close together in the entry too."""
        shares = [0.0] * len(self.stakes)
        for way in ways:
            if way.end - way.start > 1 and (
                len(way.terms) == 1 or passage.has_near(way.terms[0], way.terms[1], NEAR)
            ):
                for place in range(way.start, way.end - 1):
                    shares[place] = max(shares[place], way.share)
            for other in ways:
                if other.start == way.end and passage.has_near(way.terms[-1], other.terms[0], NEAR):
                    shares[way.end - 1] = max(shares[way.end - 1], way.share * other.share)
        return total(shares) / max(len(shares) - 1, 1)
