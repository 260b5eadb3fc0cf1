"""The places of a game that has them, such as battlefields. Each is a card, and a zone for every player."""

import re
from collections.abc import Sequence

from judge.script.cursor import Cursor, Phrases, key_of
from judge.script.errors import ScriptError
from judge.script.outline import Line
from judge.script.vocabulary import Places, Vocabulary

_MOST_PLACES = 20


def places_line(places: Places, given: Sequence[Line], players: Sequence[str], question: int) -> Line:
    """The `given:` line that lists them, or the one that the game takes by default."""
    stated = (line for line in given if Cursor(line).skip(f"{places.zone}:"))
    return next(stated, Line(question, f"{places.zone}: {'; '.join(places.by_players[len(players)])}"))


def place_names(
    line: Line, cards: Phrases, vocabulary: Vocabulary, players: Sequence[str]
) -> tuple[str, ...]:
    items = (
        re.sub(r"\([^()]*\)$", "", item.strip()).strip(' "')
        for item in line.text.partition(":")[2].split(";")
    )
    names = tuple(cards.find(item) or item for item in items if item)
    taken = {key_of(word) for word in (*players, *(zone.name for zone in vocabulary.zones), "empty", "none")}
    for name in names:
        if key_of(name) in taken or re.search(r"[()]|^\d+ ?x ", name):
            raise ScriptError(line.number, f"`{name}` cannot name a place here. Give each a name of its own.")
        taken.add(key_of(name))
    if not 0 < len(names) <= _MOST_PLACES:
        raise ScriptError(line.number, f"List 1 to {_MOST_PLACES} names, separated by `;`.")
    return names
