"""The card gallery's JSON, as printings."""

import html
import re
from collections.abc import Iterator

from judge.cards.json_lists import Entry, codes_of, entries_with, number_text, shown, string
from judge.cards.lists import ListError, Printing
from judge.script.text import tidy, without_controls

_NUMBERS = ("energy", "power", "might")
_NO_TRAIT = ("colorless", "basic")
_STARTER = re.compile(r" - Starter$", re.IGNORECASE)
_SUBTITLE = re.compile(r", | - ")
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol)\b[^<>]*>", re.IGNORECASE)
# Any other tag stays, so that the card is unsupported rather than misread: it may stand for a symbol.
_STYLE = re.compile(r"</?(?:a|b|em|font|i|small|span|strong|u)(?:\s[^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,30};")


def read_card_list(text: str) -> list[Printing] | None:
    """None if the text is not Riftbound's list. ListError if it is, but is damaged."""
    if (entries := entries_with(text, "abilityText", "domains|superTypes")) is None:
        return None
    return [_printing(entry, number) for number, entry in enumerate(entries, 1)]


def _printing(entry: object, number: int) -> Printing:
    if not isinstance(entry, dict):
        raise ListError(f"Entry {number} is {shown(entry)}, not a card.")
    name = ""
    try:
        name = _one_line(string(entry, "name"))
        if not name:
            raise ListError("it has no name.")
        traits = tuple(dict.fromkeys(_traits(entry)))
        champions = _words(entry, "tags") if "legend" in traits else None
        text = _lines(string(entry, "abilityText"))
        return Printing(name, traits, text, _aliases(name, champions), codes_of(entry, "publicCode"))
    except ListError as error:
        raise ListError(f"Entry {number}{f' ({name[:60]})' if name else ''}: {error}") from None


def _traits(entry: Entry) -> Iterator[str]:
    if "cardTypes" not in entry:
        raise ListError('it has no "cardTypes".')
    for key in ("cardTypes", "superTypes", "domains"):
        words = (word.lower().rstrip(".") for word in _words(entry, key))
        yield from (word for word in words if word not in _NO_TRAIT)
    for key in _NUMBERS:
        if (number := _number(entry, key)) is not None:
            yield f"{key} {number}"
    yield from (f"tag {tag}" for tag in _words(entry, "tags"))


def _aliases(name: str, champions: list[str] | None) -> tuple[str, ...]:
    """`champions` is a legend's tags, and None for any other card."""
    forms = []
    for spelling in (name, _STARTER.sub("", name)):
        forms.append(spelling)
        head, *subtitle = _SUBTITLE.split(spelling, maxsplit=1)
        if subtitle and subtitle[0].casefold() != "starter":
            title, owners = subtitle[0], [head, *(champions or ())]
        else:
            title, owners = spelling, champions or []
        forms += [f"{owner}{joint}{title}" for owner in owners for joint in (", ", " - ", " ")]
        if champions is not None:
            forms.append(title)
    return tuple(form for form in dict.fromkeys(forms) if form != name)


def _words(entry: Entry, key: str) -> list[str]:
    value = entry.get(key)
    items = value.split(",") if isinstance(value, str) else [] if value is None else value
    if not isinstance(items, list) or not all(item is None or isinstance(item, str) for item in items):
        raise ListError(f'"{key}" should be a list of words, but is {shown(value)}.')
    return [word for item in items if (word := _one_line(item or ""))]


def _number(entry: Entry, key: str) -> int | None:
    written = number_text(entry, key)
    if written in ("", "-"):
        return None
    if digits := re.fullmatch(r"\+?([0-9]{1,6})(?:\.0+)?", written):
        return int(digits[1])
    raise ListError(f'"{key}" should be a whole number or empty, but is {shown(entry.get(key))}.')


def _lines(text: str) -> tuple[str, ...]:
    plain = _STYLE.sub("", _BREAK.sub("\n", without_controls(text)))
    plain = _ENTITY.sub(lambda entity: html.unescape(entity[0]), plain)
    return tuple(" ".join(words) for line in plain.splitlines() if (words := line.split()))


def _one_line(text: str) -> str:
    return tidy(" ".join(_lines(text)))
