import tomllib
from importlib.resources import files

from rules_src.profiles import profiles
from search_index.analysis import terms, words
from search_index.ranking import TUNING


def every_spelling():
    shared = tomllib.loads((files("search_index") / "vocabulary.toml").read_text(encoding="utf-8"))
    tables = [shared["slang"], *(profile.settings.get("search", {}) for profile in profiles().values())]
    slang = [spelling for table in tables for typed in table for spelling in typed.split(",")]
    return slang + [spelling for group in shared["same"] for spelling in group]


def test_no_phrase_shrinks_to_one_word():
    """Small words are dropped, so an alias for "on the draw" would fire on every "draw"."""
    assert [typed for typed in every_spelling() if len(terms(typed)) < min(len(words(typed)), 2)] == []


def test_no_alias_is_too_long_to_match():
    assert [typed for typed in every_spelling() if len(terms(typed)) > TUNING["longest_alias"]] == []
