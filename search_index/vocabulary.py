"""Players' words for what the rulebooks call something else."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

from search_index.analysis import terms, words

Aliases = dict[str, list[str]]
"""From the terms that a player types to each wording that a book may use; terms are joined by spaces."""

Wordings = Mapping[str, Sequence[str]]


@cache
def _shared_wordings() -> list[tuple[str, str]]:
    vocabulary = tomllib.loads((files("search_index") / "vocabulary.toml").read_text(encoding="utf-8"))
    same = [(one, other) for group in vocabulary["same"] for one in group for other in group]
    return [*same, *_each(vocabulary["slang"])]


def _each(wordings: Wordings) -> Iterator[tuple[str, str]]:
    for typed, meanings in wordings.items():
        for spelling in typed.split(","):
            yield from ((spelling.strip(), meaning) for meaning in meanings)


def _compile(wordings: Sequence[tuple[str, str]]) -> Aliases:
    aliases: Aliases = {}
    for typed, meaning in wordings:
        source, target = " ".join(terms(typed)), " ".join(terms(meaning))
        if source and target and source != target and target not in aliases.get(source, ()):
            aliases.setdefault(source, []).append(target)
    return aliases


@cache
def shared_aliases() -> Aliases:
    return _compile(_shared_wordings())


def game_aliases(wordings: Wordings) -> Aliases:
    """The `[search]` table of a game.toml, which has the form of the shared `[slang]` table."""
    return _compile(list(_each(wordings)))


def alias_spellings(wordings: Wordings | None = None) -> list[str]:
    """The words of a game's aliases, or of the shared ones: these are never taken for typos."""
    listed = _shared_wordings() if wordings is None else _each(wordings)
    return sorted({word for typed, _ in listed for word in words(typed) if word.isalpha()})
