"""Fit the worth of each sign in search_index/evidence.py: `python tests/benchmarks/fit_search.py FOLDER...`.

Each folder holds labelled queries, and each keyword's name is a query for its rule. The five rulebooks
must be imported. It prints the table, and how the fit does on queries that were left out of it.
"""

import sys
from math import exp
from pathlib import Path

from rules_src.catalog import open_games
from search_index.accuracy import labelled
from search_index.books import open_shelf
from search_index.evidence import WORTH
from search_index.ranking import candidates

ROUNDS, STEP, RESTRAINT, FOLDS, RIVALS = 150, 4.0, 0.001, 3, 25


def examples(folders):
    """For each query whose answer is within reach, each candidate's signs and whether it is right."""
    for game in open_games():
        shelf, keywords = open_shelf(game, game.volume()), game.volume().keywords
        listings = shelf.index.listings
        names = [(one.name, [each.rule for each in keywords if each.name == one.name]) for one in keywords]
        files = (Path(folder) / f"{game.id}.tsv" for folder in folders)
        for query, right in [*names, *(row for file in files if file.is_file() for row in labelled(file))]:
            rows = [
                (
                    [each.signs[sign] for sign in WORTH],
                    listings[each.position].id in right or listings[each.rule].id in right,
                )
                for each in candidates(query, [shelf])
                if each.signs
            ]
            if any(is_right for _, is_right in rows):
                yield rows[:RIVALS] + [row for row in rows[RIVALS:] if row[1]]


def score(worth, signs):
    return sum(map(float.__mul__, worth, map(float, signs)))


def fit(queries):
    """Gradient ascent on the likelihood that a right rule is picked, with large worths held back."""
    worth, speed = [1.0] * len(WORTH), [0.0] * len(WORTH)
    for _ in range(ROUNDS):
        slope = [-RESTRAINT * each * len(queries) for each in worth]
        for rows in queries:
            odds = [exp(score(worth, signs)) for signs, _ in rows]
            of_all, of_right = sum(odds), sum(odd for odd, row in zip(odds, rows, strict=True) if row[1])
            for odd, (signs, is_right) in zip(odds, rows, strict=True):
                pull = is_right * odd / of_right - odd / of_all
                if abs(pull) > 0.001:
                    slope = [each + pull * sign for each, sign in zip(slope, signs, strict=True)]
        speed = [0.8 * old + STEP * each / len(queries) for old, each in zip(speed, slope, strict=True)]
        worth = [each + change for each, change in zip(worth, speed, strict=True)]
    return worth


def firsts(worth, queries):
    return sum(max(rows, key=lambda row: score(worth, row[0]))[1] for rows in queries)


def main(folders):
    queries = list(examples(folders))
    worth = fit(queries)
    print("WORTH =", {sign: round(each, 1) for sign, each in zip(WORTH, worth, strict=True)})
    left_out = sum(
        firsts(
            fit([rows for place, rows in enumerate(queries) if place % FOLDS != fold]), queries[fold::FOLDS]
        )
        for fold in range(FOLDS)
    )
    print(f"Of {len(queries)} within reach: first {firsts(worth, queries)}, and {left_out} when left out.")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
