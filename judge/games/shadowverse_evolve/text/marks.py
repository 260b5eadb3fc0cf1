"""Marks in printed text that the grammar needs changed: reminders, icons and option numbers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from judge.cards.words import Word, split_words

OPTION = "•"
OPEN, CLOSE = "«", "»"
# Square brackets have a meaning in a form's pattern, and a slash only joins two values.
_KEYS = {"[": "⟦", "]": "⟧", "/": "and", "cannot": "can't"}
_NUMBERED = ("combo", "spellchain", "sc", "necrocharge", "nc")


def _with_quotations_opened(words: list[Word]) -> Iterator[Word]:
    """A quoted ability gets a mark at each end. Its last stop or comma may also serve the outer sentence."""
    for index, word in enumerate(words):
        inner, later = word.text[1:-1], words[index + 1 : index + 4]
        is_a_name = " ".join(each.key for each in later) in ("in its name", "in their name", "in their names")
        if word.text[:1] != '"' or not (is_a_name or re.search(r"[.:\]]", inner)):
            yield word
            continue
        parts = [replace(each, start=each.start + word.start + 1) for each in split_words(inner.rstrip(".,"))]
        if is_a_name:
            yield from parts
            continue
        end = word.end - 1
        yield from (Word(OPEN, OPEN, word.start), *parts, Word(".", "", end), Word(CLOSE, CLOSE, end))
        if inner.endswith(",") or (inner.endswith(".") and later and re.match(r"[A-Z(\[]", later[0].text)):
            yield Word(inner[-1], inner[-1], end)


def without_reminders(words: list[Word]) -> list[Word]:
    """Whatever stands in round brackets is a reminder (2.6.2), unless it is only a number or an X."""
    kept: list[Word] = []
    words = list(_with_quotations_opened(words))
    keys = [word.key for word in words]
    depth = 0
    for index, word in enumerate(words):
        is_number = re.fullmatch(r"\((?:[0-9]+|x)\)", "".join(keys[index : index + 3]))
        if word.key == "(" and (depth or not is_number) and ")" in keys[index:]:
            depth += 1
        elif depth:
            depth -= word.key == ")"
        elif word.key != "." or (kept and kept[-1].key != "."):
            kept.append(replace(word, key=_KEYS.get(word.key, word.key)))
    if all(word.key == "-" for word in kept):
        return []
    return kept if kept[-1].key == "." else [*kept, Word(".", "", words[-1].end)]


def with_options(words: list[Word]) -> list[Word]:
    """Option numbers become one mark, so long as they count up from 1."""
    kept: list[Word] = []
    number = 1
    for word in words:
        kept.append(word)
        last = [each.key for each in kept[-4:]]
        if last[1:] == ["(", str(number), ")"] and last[0] not in _NUMBERED:
            kept[-3:] = [Word(OPTION, OPTION, kept[-3].start)]
            number += 1
    return kept


def as_printed(text: str) -> str:
    numbers = count(1)
    text = re.sub(OPTION, lambda _: f"({next(numbers)})", text)
    text = re.sub(r"⟦cost ([0-9]+)⟧", lambda icon: f"⟦cost{int(icon[1]):02}⟧", text)
    text = re.sub(r"(⟦attack⟧[+-]\w+) and (?=⟦defense⟧)", r"\1/", text)
    text = re.sub(
        (r"((?:fanfare|lastwords)⟧ " r"|\([0-9]\) )([a-z])"), lambda start: start[1] + start[2].upper(), text
    )
    text = re.sub(r"\b(at most|at least) an? ", r"\1 1 ", text)
    text = re.sub(r"it isn't true that (this card was|\w+ is(?= active))", r"\1n't", text)
    text = re.sub(r"\ba (?=un)", "an ", text)
    text = text.replace("⟦", "[").replace("⟧", "]").replace('"', "")
    text = re.sub(rf" ?{CLOSE}(?:\.( .|))?", lambda end: CLOSE + (end[1] or "").upper(), text)
    return re.sub(f"{OPEN} ?(.)", lambda start: f'"{start[1].upper()}', text).replace(CLOSE, '"')
