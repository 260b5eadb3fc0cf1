"""Finds every reading of a line of card text, by Earley's method over a tree of each category's wordings.

Wordings that begin alike share their path, so a line costs only the forms that its words lead into. A
general parser visits every form at every word, which is too slow for a list of thousands of cards.
"""

from collections.abc import Iterator, Sequence
from dataclasses import field
from functools import lru_cache
from typing import Any

from judge.cards.grammar import NAME_WORD, NUMBER, OPEN_CLASSES, QUOTED, TAG, Form, Grammar, Part
from judge.cards.words import Word
from judge.quick_classes import dataclass

_MOST_READINGS = 16
_UNFIT = object()
"""The value of words that match a form which then rejects them. It tells a misfit from unknown wording."""


class NoReading(Exception):
    """`position` is the index of the first word that no reading gets past."""

    def __init__(self, position: int) -> None:
        self.position = position


@dataclass(slots=True)
class _Branch:
    """A place in the wordings of a category: what may come next, and the forms that end here."""

    words: dict[str, "_Branch"] = field(default_factory=dict)
    parts: dict[str, "_Branch"] = field(default_factory=dict)
    ends: list[tuple[Form, tuple[str, ...]]] = field(default_factory=list)
    """Each with the fields that the parts on the way fill."""


_Item = tuple[_Branch, str, int, tuple[Any, ...]]
"""A reading under way: its place, its category, the word where it began, and its parts so far."""


def readings(grammar: Grammar, start: str, words: Sequence[Word]) -> list[Any]:
    """The distinct values that the words can have in a category."""
    waiting: dict[tuple[str, int], list[_Item]] = {(start, 0): []}
    items: list[_Item] = [(_wordings(grammar, start), start, 0, ())]
    for position, word in enumerate(words):
        _, items = _advance(grammar, items, waiting, position, word)
        if not items:
            raise NoReading(position)
    found, _ = _advance(grammar, items, waiting, len(words), None)
    if (start, 0) not in found:
        raise NoReading(len(words))
    return [value for value in found[start, 0] if value is not _UNFIT]


def _advance(
    grammar: Grammar,
    items: list[_Item],
    waiting: dict[tuple[str, int], list[_Item]],
    position: int,
    word: Word | None,
) -> tuple[dict[tuple[str, int], list[Any]], list[_Item]]:
    """The values that end before a word, by category and beginning, and the readings that take it in."""
    found: dict[tuple[str, int], list[Any]] = {}
    onward: list[_Item] = []
    open_values = _open_values(grammar, word) if word else {}
    while items:
        branch, category, began, parts = items.pop()
        for form, names in branch.ends:
            value = _value(grammar, form, names, parts)
            known = found.setdefault((category, began), [])
            if value not in known and len(known) <= _MOST_READINGS and not (value is _UNFIT and known):
                known.append(value)
                items += [(*item[:3], (*item[3], value)) for item in waiting[category, began]]
        if word is None:
            continue
        if after := branch.words.get(word.key):
            onward.append((after, category, began, parts))
        for wanted, after in branch.parts.items():
            if wanted in open_values:
                onward.append((after, category, began, (*parts, open_values[wanted])))
            elif wanted not in OPEN_CLASSES:
                if (wanted, position) not in waiting:
                    waiting[wanted, position] = []
                    items.append((_wordings(grammar, wanted), wanted, position, ()))
                waiting[wanted, position].append((after, category, began, parts))
    return found, onward


def _value(grammar: Grammar, form: Form, names: tuple[str, ...], parts: tuple[Any, ...]) -> Any:
    if any(part is _UNFIT for part in parts):
        return _UNFIT
    value = form.value(dict(zip(names, parts, strict=True)))
    for settle in grammar.settlers.get(form.category, ()):
        value = None if value is None else settle(value)
    return _UNFIT if value is None else value


def _open_values(grammar: Grammar, word: Word) -> dict[str, Any]:
    """The open classes that a word is of, each with its value."""
    values: dict[str, Any] = {}
    digits = word.key.replace(",", "")
    if digits.isascii() and digits.isdigit() and len(digits) < 10:
        values[NUMBER] = int(digits)
    elif len(word.text) > 2 and word.text[0] == '"':
        values[QUOTED] = word.text[1:-1].strip()
    elif word.key[0].isalpha():
        is_open = word.key not in grammar.words
        if is_open and word.is_tag:
            values[TAG] = word.key.capitalize()
        if is_open or word.is_tag:
            values[NAME_WORD] = word.key.capitalize()
    return values


@lru_cache(maxsize=4096)
def _wordings(grammar: Grammar, category: str) -> _Branch:
    root = _Branch()
    for form in _list_forms(category) or grammar.by_category.get(category, ()):
        for end, names in _paths(root, form):
            end.ends.append((form, names))
    return root


def _paths(root: _Branch, form: Form) -> Iterator[tuple[_Branch, tuple[str, ...]]]:
    """Where each spelling of a form ends. The branches are made on the way."""
    places: list[tuple[_Branch, tuple[str, ...]]] = [(root, ())]
    for item in form.items:
        if isinstance(item, Part):
            wanted = item.category + {"*": "+", "?": ""}.get(item.repeat, item.repeat)
            taken = [(_child(branch.parts, wanted), (*names, item.field)) for branch, names in places]
            places = taken + (places if item.repeat in ("?", "*") else [])
        else:
            places = [(_follow(branch, keys), names) for branch, names in places for keys in item.spellings]
    return (place for place in places if place[0] is not root)


def _follow(branch: _Branch, keys: tuple[str, ...]) -> _Branch:
    for key in keys:
        branch = _child(branch.words, key)
    return branch


def _child(children: dict[str, _Branch], key: str) -> _Branch:
    if key not in children:
        children[key] = _Branch()
    return children[key]


def _list_forms(category: str) -> tuple[Form, ...]:
    item, plus, separator = category.partition("+")
    if not plus:
        return ()
    return (
        Form(category, f"{{last:{item}}}", lambda last: (last,)),
        Form(category, f"{{most:{category}}} {separator} {{last:{item}}}", lambda most, last: (*most, last)),
    )
