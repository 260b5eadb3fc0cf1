"""The card gallery's JSON, as printings."""

import html
import json
import re
from collections.abc import Iterator, Mapping

from judge.cards.lists import ListError, Printing
from judge.script.text import tidy

Entry = Mapping[str, object]

_NUMBERS = ("energy", "power", "might")
_NO_TRAIT = ("colorless", "basic")
_STARTER = re.compile(r" - Starter$", re.IGNORECASE)
_SUBTITLE = re.compile(r", | - ")
_OPENING_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)++")
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol)\b[^<>]*>", re.IGNORECASE)
# Any other tag stays, so that the card is unsupported rather than misread: it may stand for a symbol.
_STYLE = re.compile(r"</?(?:a|b|em|font|i|small|span|strong|u)(?:\s[^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,30};")


def read_card_list(text: str) -> list[Printing] | None:
    """None if the text is not Riftbound's list. ListError if it is, but is damaged."""
    text = _OPENING_COMMENTS.sub(lambda comments: "\n" * comments[0].count("\n"), text)
    if not text.lstrip().startswith(("{", "[")) or not _has_gallery_keys(text):
        return None
    return [_printing(entry, number) for number, entry in enumerate(_entries(text), 1)]


def _has_gallery_keys(text: str) -> bool:
    """Looked for in the text, so that a list that is cut short is still recognised."""
    return all(re.search(rf'"(?:{keys})"\s*:', text) for keys in ("abilityText", "domains|superTypes"))


def _entries(text: str) -> list[object]:
    try:
        # Not strict: an editor may leave a real line break inside a card's text.
        content = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise ListError(f"It is cut short at line {error.lineno}.") from None
        raise ListError(f"Its JSON breaks at line {error.lineno}, column {error.colno}.") from None
    except (ValueError, RecursionError):
        raise ListError("Its JSON nests too deeply, or holds a number that is far too long.") from None
    if isinstance(content, dict):
        content = [content] if "abilityText" in content else content.get("cards")
    if not isinstance(content, list) or not content:
        raise ListError('Its cards must be in an array, alone or under the key "cards".')
    return content


def _printing(entry: object, number: int) -> Printing:
    if not isinstance(entry, dict):
        raise ListError(f"Entry {number} is {_shown(entry)}, not a card.")
    name = ""
    try:
        name = _one_line(_string(entry, "name"))
        if not name:
            raise ListError("it has no name.")
        traits = tuple(dict.fromkeys(_traits(entry)))
        champions = _words(entry, "tags") if "legend" in traits else None
        return Printing(name, traits, _lines(_string(entry, "abilityText")), _aliases(name, champions))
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


def _string(entry: Entry, key: str) -> str:
    value = entry.get(key)
    if value is not None and not isinstance(value, str):
        raise ListError(f'"{key}" should be text, but is {_shown(value)}.')
    return value or ""


def _words(entry: Entry, key: str) -> list[str]:
    value = entry.get(key)
    items = value.split(",") if isinstance(value, str) else [] if value is None else value
    if not isinstance(items, list) or not all(item is None or isinstance(item, str) for item in items):
        raise ListError(f'"{key}" should be a list of words, but is {_shown(value)}.')
    return [word for item in items if (word := _one_line(item or ""))]


def _number(entry: Entry, key: str) -> int | None:
    value = entry.get(key)
    written = "" if value is None else str(value).strip()
    if written in ("", "-"):
        return None
    if digits := re.fullmatch(r"\+?([0-9]{1,6})(?:\.0+)?", written):
        return int(digits[1])
    raise ListError(f'"{key}" should be a whole number or empty, but is {_shown(value)}.')


def _lines(text: str) -> tuple[str, ...]:
    plain = _STYLE.sub("", _BREAK.sub("\n", _CONTROL.sub("", text)))
    plain = _ENTITY.sub(lambda entity: html.unescape(entity[0]), plain)
    return tuple(" ".join(words) for line in plain.splitlines() if (words := line.split()))


def _one_line(text: str) -> str:
    return tidy(" ".join(_lines(text)))


def _shown(value: object) -> str:
    written = json.dumps(value)
    return written if len(written) <= 40 else f"{written[:37]}..."
