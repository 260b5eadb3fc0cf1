"""The one ranking. Mirrored by docs/assets/search/ranking.js.

Both add and multiply in the same order, and round a score before comparing it, so ties fall alike.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import floor

from search_index.analysis import fold
from search_index.entries import Listing
from search_index.evidence import WORTH, Reader, total
from search_index.excerpt import best_excerpt
from search_index.matching import TUNING, number_score, word_weights, wordings
from search_index.query import LONGEST_QUERY, Lexicon, Query, read_query
from search_index.shelf import Shelf
from search_index.vocabulary import alias_spellings

# So many of the first pass's best are read closely, and stand above all others.
CLOSE_READING = {"most": 60, "base": 1000, "scale": 50}

# Rulings and cards stand beside the rules, so only good ones are offered: those that have so much of the
# query, or whose name is so much of it. A card whose name is nearly all of it comes before the rules.
RELEVANT = {"rulings": 0.6, "cards": 0.95, "named": 0.4, "leading": 0.7}


@dataclass(frozen=True)
class Hit:
    shelf: Shelf
    listing: Listing
    score: int
    terms: frozenset[str]
    """The terms that matched, to be marked in an excerpt."""
    part: Listing | None = None
    """The clause of the rule that matched best, if its own words did not."""
    covered: float = 0
    """How much of the query it has, from 0 to 1."""
    named: float = 0
    """How much of the query is its name."""

    @property
    def shown(self) -> Listing:
        return self.part or self.listing

    @property
    def excerpt(self) -> str:
        return best_excerpt(self.shown.text, self.shown.summary, self.terms)


@dataclass
class Candidate:
    reader: Reader
    position: int
    weight: float
    by_number: float
    covered: float
    signs: dict[str, float] = field(default_factory=dict)
    score: int = 0

    @property
    def rule(self) -> int:
        """The position of the rule that it is found as. A clause asked for by number is found as itself."""
        listings, position = self.reader.shelf.index.listings, self.position
        while listings[position].is_part and not self.by_number:
            position = listings[position].parent
        return position


def rank(typed: str, shelves: Sequence[Shelf]) -> list[Hit]:
    """Every hit, best first. Equal scores keep the order of the shelves and of the book."""
    hits: dict[tuple[int, int], Hit] = {}
    marked: dict[int, frozenset[str]] = {}
    for found in candidates(typed, shelves):
        shelf, rule = found.reader.shelf, found.rule
        if id(shelf) not in marked:
            marked[id(shelf)] = frozenset(term for way in found.reader.ways for term in way.terms)
        part = shelf.index.listings[found.position] if rule != found.position else None
        named = found.signs.get("named", 0)
        hit = Hit(
            shelf, shelf.index.listings[rule], found.score, marked[id(shelf)], part, found.covered, named
        )
        hits.setdefault((id(shelf), rule), hit)
    return list(hits.values())


def relevant(typed: str, shelves: Sequence[Shelf], kind: str) -> list[Hit]:
    """The `rulings` or `cards` that are worth offering."""
    hits = rank(typed, shelves)
    return [hit for hit in hits if hit.covered >= RELEVANT[kind] or hit.named >= RELEVANT["named"]]


def candidates(typed: str, shelves: Sequence[Shelf]) -> list[Candidate]:
    """Every entry that matches, best first, with the signs that placed it."""
    text, shelves = _in_named_game(fold(typed[:LONGEST_QUERY]), shelves)
    query = read_query(text, _lexicon(tuple(tuple(shelf.spellings) for shelf in shelves)))
    found = list(_first_pass(query, shelves))
    heaviest = max((each.weight for each in found), default=0) or 1
    for each in found:
        each.score = _rounded(each.by_number + each.weight / heaviest)
    for each in sorted(found, key=lambda each: -each.score)[: CLOSE_READING["most"]]:
        if each.weight:
            first_pass = {"weight": each.weight / heaviest, "anywhere": each.covered}
            each.signs = first_pass | each.reader.signs(each.position)
            worth = total(WORTH[sign] * each.signs[sign] for sign in WORTH)
            each.score = _rounded(each.by_number + CLOSE_READING["base"] + CLOSE_READING["scale"] * worth)
    return sorted(found, key=lambda each: -each.score)


def _rounded(score: float) -> int:
    return floor(score * 1000 + 0.5)


@lru_cache(maxsize=8)
def _lexicon(spellings: tuple[tuple[str, ...], ...]) -> Lexicon:
    return Lexicon([*alias_spellings(), *(word for each in spellings for word in each)])


def _in_named_game(text: str, shelves: Sequence[Shelf]) -> tuple[str, Sequence[Shelf]]:
    """`riftbound deflect` looks for `deflect` in that game."""
    for shelf in shelves:
        rest = re.sub(shelf.game_pattern, " ", text, flags=re.ASCII) if shelf.game_pattern else text
        if rest != text and re.search("[a-z0-9]", rest):
            return rest, [each for each in shelves if each.game == shelf.game]
    return text, shelves


def _first_pass(query: Query, shelves: Sequence[Shelf]) -> Iterator[Candidate]:
    ways = [wordings(query, shelf) for shelf in shelves]
    weights = [word_weights(query, shelf, own) for shelf, own in zip(shelves, ways, strict=True)]
    most = [
        max((weight for each in weights for weight in each[place].values()), default=0)
        for place in range(len(query.words))
    ]
    stakes = [weight / (total(most) or 1) for weight in most]
    for shelf, own, by_word in zip(shelves, ways, weights, strict=True):
        reader = Reader(query, shelf, own, stakes)
        matching = sorted({position for each in by_word for position in each})
        for position in range(len(shelf.numbers)) if query.numbers else matching:
            covered = total(stake for stake, each in zip(stakes, by_word, strict=True) if position in each)
            weight = total(each.get(position, 0) for each in by_word)
            weight *= TUNING["partial"] + (1 - TUNING["partial"]) * covered
            by_number = total(number_score(number, shelf.numbers[position]) for number in query.numbers)
            if (weight or by_number) and all(_has(shelf, position, term) for term in query.required):
                boosted = weight * shelf.index.listings[position].boost
                yield Candidate(reader, position, boosted, by_number, covered)


def _has(shelf: Shelf, position: int, required: str) -> bool:
    # The index rules most entries out without their being read.
    indexed = all(position in shelf.index.weights(term) for term in required.split("_"))
    return indexed and shelf.passage(position).has(required)
