"""The search as JSON, for the browser: Whoosh's weights, and the tables that read a query."""

from itertools import pairwise

from search_index import analysis, evidence, excerpt, matching, query, ranking, spelling
from search_index.shelf import Shelf
from search_index.vocabulary import alias_spellings, shared_aliases


def export_settings() -> dict[str, object]:
    return {
        "filler": sorted(analysis.FILLER),
        "irregular": analysis.IRREGULAR,
        "whole": sorted(analysis.WHOLE),
        "endings": analysis.ENDINGS,
        "patterns": query.PATTERNS,
        "shares": query.SHARES,
        "longestQuery": query.LONGEST_QUERY,
        "mostCompletions": spelling.MOST_COMPLETIONS,
        "sentenceEnd": analysis.SENTENCE_END,
        "light": sorted(query.LIGHT),
        "lightStress": query.LIGHT_STRESS,
        "answers": query.ANSWERS,
        "tuning": matching.TUNING,
        "titleParts": evidence.TITLE_PARTS,
        "worth": evidence.WORTH,
        "near": evidence.NEAR,
        "closeReading": ranking.CLOSE_READING,
        "relevant": ranking.RELEVANT,
        "excerpt": {"length": excerpt.LENGTH, "lead": excerpt.LEAD, "ours": excerpt.OURS},
        "aliases": shared_aliases(),
        "spellings": alias_spellings(),
    }


def export_shelf(shelf: Shelf) -> dict[str, object]:
    return {
        "aliases": shelf.aliases,
        "gamePattern": shelf.game_pattern,
        "spellings": shelf.spellings,
        "listings": shelf.index.listings,
        "weights": {term: _packed(shelf.index.weights(term)) for term in shelf.index.terms()},
    }


def _packed(weights: dict[int, int]) -> list[int]:
    """Gap, weight, gap, weight: the gaps between positions are small, and compress well."""
    steps = pairwise([0, *weights])
    return [number for before, position in steps for number in (position - before, weights[position])]
