"""Which of a paragraph's words are rules text, and the marks that the grammar wants between them."""

from dataclasses import replace

from judge.cards.words import Word, split_words
from judge.games.argent_saga.text.spelling import respelt
from judge.games.argent_saga.vocabulary import KEYWORD_RULES

_KEYWORD_ENDS = {name.casefold().split()[-1] for name in KEYWORD_RULES}
_RULES_IN_BRACKETS = (
    ("place", "on"),
    ("x", "is"),
    ("x", "equals"),
    ("x", "="),
    ("where", "x"),
    ("once", "per"),
    ("only", "once"),
    ("use", "this"),
    ("use", "only"),
)
_LIMITING_WORDS = ("unless", "except", "until", "only", "but", "max", "maximum")
"""In lower case, one of these carries on the sentence before its bracket, and so opens no reminder."""
_TOKEN_MARKS = ("*", "/", "·", "•")
_OPENS_AN_ABILITY = (
    "arrive",
    "ruined",
    "cannot",
    "when",
    "whenever",
    "at",
    "this",
    "sacrifice",
    "exhaust",
    "pay",
)


def rules_words(words: list[Word]) -> list[Word]:
    words = respelt(words)
    kept: list[Word] = []
    index = 0
    while index < len(words):
        end = _closing_bracket(words, index)
        if end and _is_reminder(kept, words[index + 1 : end], words[end + 1 :]):
            index = end + 1
            continue
        word, following = words[index], [each.key for each in words[index + 1 : index + 3]]
        if _is_quoted_ability(word, kept, following):
            inside = [
                replace(each, start=word.start + 1 + each.start) for each in split_words(word.text[1:-1])
            ]
            kept += [Word("«", '"', word.start), *rules_words(inside), Word("»", '"', word.end - 1)]
            # The full stop inside the quotes ends the sentence round them too.
            is_last = word.key.endswith('."') and following[:1] != ["and"]
            kept += _full_stop(kept) * is_last
        elif word.key[0] == '"' and word.key.endswith('."'):
            kept += [Word(word.key, word.text[:-2] + '"', word.start), Word(".", ".", word.end - 1)]
        elif end and following[0] == "x" and following[1] in ("is", "equals", "="):
            kept += [*_full_stop(kept), word]
        elif word.key == "," and following[:1] == ["otherwise"]:
            kept += _full_stop(kept)
        elif word.key != "." or _full_stop(kept):
            kept.append(word)
        index += 1
    return kept + _full_stop(kept)


def _full_stop(kept: list[Word]) -> list[Word]:
    return [Word(".", "", kept[-1].end)] if kept and kept[-1].key != "." else []


def _is_quoted_ability(word: Word, before: list[Word], following: list[str]) -> bool:
    """A token's own text stands in the same quotes as a name does."""
    if word.key[0] != '"' or not before or before[-1].key not in ("with", "has", "have", "and"):
        return False
    if before[-1].key == "and" and before[-2:][0].key not in ("»", *_KEYWORD_ENDS):
        return False
    return following[:1] != ["in"] and word.key[1:].split(" ")[0].strip(",:") in _OPENS_AN_ABILITY


def _closing_bracket(words: list[Word], start: int) -> int | None:
    depth = 0
    for index in range(start, len(words)) if words[start].key == "(" else ():
        depth += {"(": 1, ")": -1}.get(words[index].key, 0)
        if depth == 0:
            return index
    return None


def _is_reminder(before: list[Word], inside: list[Word], after: list[Word]) -> bool:
    """Brackets after a keyword or a sentence hold a reminder, unless they hold one of the known forms."""
    keys = tuple(word.key for word in inside)
    is_traits = keys[:1] == ("unit",) and len(keys) > 1 and keys[1] in _TOKEN_MARKS
    if len(keys) < 2 or is_traits or keys[:2] in _RULES_IN_BRACKETS or inside[0].text in _LIMITING_WORDS:
        return False
    last = [word.key for word in before[-2:]]
    if not last or last[-1] in _KEYWORD_ENDS or last[-1] == ".":
        return True
    if last[0] in _KEYWORD_ENDS and (last[-1].isdigit() or last[-1] == "x"):
        return True
    return (not after or after[0].key == ".") and (keys[-1] == "." or inside[0].is_tag)
