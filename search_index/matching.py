"""The first pass: which entries have the query's words, by sums of Whoosh's term weights.

Mirrored by docs/assets/search/matching.js.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from search_index.query import Query
from search_index.shelf import Shelf
from search_index.vocabulary import shared_aliases

TUNING = {
    # What another wording counts: the game's own alias, a shared one where the book lacks the typed
    # words, and a shared one where it has them.
    "own_alias": 0.95,
    "alias": 0.85,
    "spare_alias": 0.65,
    "longest_alias": 4,
    # What is left of a score when almost none of the query's words match.
    "partial": 0.2,
    # Scores for a rule number: the rule itself, typed with no separators, beneath it, unfinished, above it.
    "exact": 1_000_000,
    "unseparated": 500_000,
    "beneath": 200_000,
    "unfinished": 20_000,
    "above": 200,
}


@dataclass(frozen=True)
class Wording:
    """Terms that together stand for the query's words from `start` to before `end`."""

    terms: Sequence[str]
    share: float
    start: int
    end: int


def wordings(query: Query, shelf: Shelf) -> list[Wording]:
    """Every way to say a part of the query that the book has the terms for."""
    found = []
    for start, word in enumerate(query.words):
        found += [Wording([term], share, start, start + 1) for term, share in word.readings.items()]
        for end in range(start + 1, min(start + int(TUNING["longest_alias"]), len(query.words)) + 1):
            typed = [each.term for each in query.words[start:end]]
            # A phrase that has an alias is an idiom, whatever its words mean apart.
            shared = TUNING["spare_alias" if len(typed) == 1 and shelf.index.weights(typed[0]) else "alias"]
            for aliases, share in ((shelf.aliases, TUNING["own_alias"]), (shared_aliases(), shared)):
                for meaning in aliases.get(" ".join(typed), ()):
                    found.append(Wording(meaning.split(), share * word.readings[word.term], start, end))
    return [wording for wording in found if all(map(shelf.index.weights, wording.terms))]


def word_weights(query: Query, shelf: Shelf, ways: Sequence[Wording]) -> list[dict[int, float]]:
    """For each word of the query, the best weight that it finds in each entry."""
    best: list[dict[int, float]] = [{} for _ in query.words]
    for wording in ways:
        first, *others = (shelf.index.weights(term) for term in wording.terms)
        for position, total in first.items():
            if all(position in other for other in others):
                weight = (
                    wording.share * (total + sum(other[position] for other in others)) / len(wording.terms)
                )
                for place in range(wording.start, wording.end):
                    found = weight * query.words[place].stress
                    best[place][position] = max(best[place].get(position, 0), found)
    return best


def number_score(typed: str, number: str) -> float:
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
