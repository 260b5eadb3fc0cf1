"""The one ranking: sums of Whoosh's term weights. Mirrored by docs/assets/search/ranking.js.

Both add and multiply in the same order, and round a score before comparing it, so ties fall alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import floor

from search_index.analysis import pair
from search_index.entries import Listing
from search_index.excerpt import excerpt
from search_index.query import Lexicon, Query, read_query
from search_index.shelf import Shelf
from search_index.vocabulary import alias_spellings, shared_aliases

TUNING = {
    # What another wording counts: the game's own alias, a shared one where the book lacks the typed
    # words, and a shared one where it has them.
    "own_alias": 1.0,
    "alias": 0.8,
    "spare_alias": 0.55,
    "longest_alias": 4,
    # Added when the query names the entry, as "ward" names the keyword Ward.
    "named": 200,
    # What is left of a score when almost none of the query's words match.
    "partial": 0.2,
    # Scores for a rule number: the rule itself, typed with no separators, beneath it, unfinished, above it.
    "exact": 100_000,
    "unseparated": 50_000,
    "beneath": 20_000,
    "unfinished": 2_000,
    "above": 200,
}


@dataclass(frozen=True)
class Hit:
    shelf: Shelf
    listing: Listing
    score: int
    terms: frozenset[str]
    """The terms that matched, to be marked in an excerpt."""

    @property
    def excerpt(self) -> str:
        return excerpt(self.listing.text, self.terms)


@dataclass(frozen=True)
class _Wording:
    """Terms that together stand for the query's words from `start` to before `end`."""

    terms: Sequence[str]
    share: float
    start: int
    end: int


@dataclass
class _Match:
    by_word: list[float]
    by_pair: list[float]
    shares: dict[str, float] = field(default_factory=dict)
    wordings: list[_Wording] = field(default_factory=list)


def rank(typed: str, shelves: Sequence[Shelf]) -> list[Hit]:
    """Every hit, best first. Equal scores keep the order of the shelves and of the book."""
    lexicon = Lexicon([*alias_spellings(), *(word for shelf in shelves for word in shelf.spellings)])
    query = read_query(typed, lexicon)
    return sorted((hit for shelf in shelves for hit in _hits(query, shelf)), key=lambda hit: -hit.score)


def _hits(query: Query, shelf: Shelf) -> list[Hit]:
    matches = _matches(query, shelf)
    # A rare word that a rule lacks costs it more than a common one.
    stakes = [
        max((match.by_word[place] for match in matches.values()), default=0)
        for place in range(len(query.words))
    ]
    hits = []
    for position, listing in enumerate(shelf.index.listings):
        match = matches.get(position)
        score = _word_score(match, listing, stakes) if match else 0.0
        for number in query.numbers:
            score += _number_score(number, shelf.numbers[position])
        if score > 0 and all(position in shelf.index.weights(term) for term in query.required):
            hits.append(
                Hit(shelf, listing, floor(score * 1000 + 0.5), frozenset(match.shares if match else ()))
            )
    return hits


def _wordings(query: Query, shelf: Shelf) -> list[_Wording]:
    wordings = []
    for start, word in enumerate(query.words):
        wordings += [_Wording([term], share, start, start + 1) for term, share in word.readings.items()]
        for end in range(start + 1, min(start + int(TUNING["longest_alias"]), len(query.words)) + 1):
            typed = [each.term for each in query.words[start:end]]
            in_book = all(shelf.index.weights(term) for term in _pairs(typed) or typed)
            shared = TUNING["spare_alias" if in_book else "alias"]
            for aliases, share in ((shelf.aliases, TUNING["own_alias"]), (shared_aliases(), shared)):
                for meaning in aliases.get(" ".join(typed), ()):
                    wordings.append(_Wording(meaning.split(), share * word.readings[word.term], start, end))
    return wordings


def _pairs(terms: Sequence[str]) -> list[str]:
    return [pair(first, second) for first, second in pairwise(terms)]


def _matches(query: Query, shelf: Shelf) -> dict[int, _Match]:
    """For each entry, the best weight that each word of the query finds, alone and beside the next."""
    matches: dict[int, _Match] = {}
    wordings = _wordings(query, shelf)
    for wording in wordings:
        weights = [shelf.index.weights(term) for term in wording.terms]
        for position in weights[0]:
            if all(position in other for other in weights):
                match = matches.setdefault(
                    position, _Match([0.0] * len(query.words), [0.0] * len(query.words))
                )
                weight = wording.share * sum(each[position] for each in weights) / len(weights)
                for place in range(wording.start, wording.end):
                    match.by_word[place] = max(match.by_word[place], weight)
                for term in wording.terms:
                    match.shares[term] = max(match.shares.get(term, 0), wording.share)
                match.wordings.append(wording)
    for wording in wordings:
        neighbours = [(term, wording.share) for term in _pairs(wording.terms)] + [
            (pair(wording.terms[-1], following.terms[0]), wording.share * following.share)
            for following in wordings
            if following.start == wording.end
        ]
        for term, share in neighbours:
            for position, found in shelf.index.weights(term).items():
                if position in matches:
                    by_pair = matches[position].by_pair
                    by_pair[wording.start] = max(by_pair[wording.start], share * found)
    return matches


def _word_score(match: _Match, listing: Listing, stakes: Sequence[float]) -> float:
    named = max((_named_share(name, match, stakes) for name in listing.names), default=0)
    score = sum(match.by_word + match.by_pair) + TUNING["named"] * named * named * named
    covered = _share(stakes, [place for place, weight in enumerate(match.by_word) if weight])
    return score * (TUNING["partial"] + (1 - TUNING["partial"]) * covered) * listing.boost / 100


def _named_share(name: Sequence[str], match: _Match, stakes: Sequence[float]) -> float:
    """How much of the query is this name, if all of the name is in it."""
    if not all(term in match.shares for term in name):
        return 0
    naming = [wording for wording in match.wordings if any(term in name for term in wording.terms)]
    places = [place for place in range(len(stakes)) if any(each.start <= place < each.end for each in naming)]
    return min(match.shares[term] for term in name) * _share(stakes, places)


def _share(stakes: Sequence[float], places: Sequence[int]) -> float:
    return sum(stakes[place] for place in places) / sum(stakes)


def _number_score(typed: str, number: str) -> float:
    if not number:
        return 0
    if number == typed:
        return TUNING["exact"]
    if number.replace(".", "") == typed.replace(".", "") and not typed.partition(".")[2][:1].isdigit():
        return TUNING["unseparated"]
    if number.startswith(typed + "."):
        return TUNING["beneath"] / number.count(".")
    if number.startswith(typed):
        return TUNING["unfinished"] / (number.count(".") + 1)
    if typed.startswith(number + "."):
        return TUNING["above"] + number.count(".")
    return 0
