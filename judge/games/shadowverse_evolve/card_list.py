"""The card list's JSON, as printings."""

import re
from collections.abc import Iterator

from judge.cards.json_lists import Entry, codes_of, entries_with, number_text, shown, string
from judge.cards.lists import ListError, Printing
from judge.games.shadowverse_evolve.cards import TYPES
from judge.games.shadowverse_evolve.vocabulary import CLASSES
from judge.script.text import cell_value, tidy

_EVOLVED = re.compile(r"\s*\(Evolved\)$", re.IGNORECASE)
_SPELLINGS = {"evovled": "evolved", "dragonnewt": "Dragonewt"}


def read_card_list(text: str) -> list[Printing] | None:
    """None if the text is not this game's list. ListError if it is, but is damaged."""
    if (entries := entries_with(text, "cardText", "class", "trait")) is None:
        return None
    return [_printing(entry, number) for number, entry in enumerate(entries, 1)]


def _printing(entry: object, number: int) -> Printing:
    if not isinstance(entry, dict):
        raise ListError(f"Entry {number} is {shown(entry)}, not a card.")
    listed = ""
    try:
        listed = tidy(string(entry, "name"))
        name = _EVOLVED.sub("", listed)
        if not name:
            raise ListError("it has no name.")
        traits = tuple(dict.fromkeys(_traits(entry, is_evolved=name != listed)))
        lines = (" ".join(line.split()) for line in string(entry, "cardText").splitlines())
        name = f"Evolved {name}" if "evolved" in traits else name
        return Printing(name, traits, tuple(filter(None, lines)), codes=codes_of(entry, "id"))
    except ListError as error:
        raise ListError(f"Entry {number}{f' ({listed[:60]})' if listed else ''}: {error}") from None


def _traits(entry: Entry, is_evolved: bool) -> Iterator[str]:
    """The list's types have slips, so a card's name and traits also say what it is."""
    words = cell_value(string(entry, "type")).lower().replace("/", " ").split()
    types = [_SPELLINGS.get(word, word) for word in words]
    if not types:
        raise ListError('it has no "type".')
    parts = map(cell_value, string(entry, "trait").split("/"))
    traits = [_SPELLINGS.get(part.casefold(), part) for part in parts if part not in ("", "-")]
    yield from sorted(types, key=lambda word: word not in TYPES)
    yield from ["evolved"] * is_evolved + ["token"] * ("token" in map(str.casefold, traits))
    if name := cell_value(string(entry, "class")).lower():
        yield name if name in CLASSES else f"{name}craft"
    if cost := _numbers(entry, "cost", "([0-9]{1,6})", "a whole number"):
        yield f"cost {cost[0]}"
    if "follower" in types and (
        stats := _numbers(entry, "stats", ("([0-9]{1,6}) ?/ ?([0-9]{1,6})"), 'like "2/3"')
    ):
        yield from (f"attack {stats[0]}", f"defense {stats[1]}")
    yield from (f"trait {trait}" for trait in traits if trait.casefold() != "token")


def _numbers(entry: Entry, key: str, pattern: str, expected: str) -> list[int]:
    written = number_text(entry, key)
    if not written.strip("-/"):
        return []
    if digits := re.fullmatch(pattern, written):
        return [int(each) for each in digits.groups()]
    raise ListError(f'"{key}" should be {expected} or empty, but is {shown(entry.get(key))}.')
