"""Finds the names of cards in a paragraph. Its own becomes `this`, and others are put in quotation marks."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from judge.cards.words import keys_of
from judge.games.flesh_and_blood.text.lexicon import TOKENS
from judge.games.flesh_and_blood.vocabulary import ABILITY_RULES, LABEL_RULES

_WORD = r"[A-Z][\w'-]*"
_RUN = rf"{_WORD}(?:(?: of the| of| the| to| for a| for| and| in| from|:)? {_WORD})*"
_NAME = rf"{_WORD}(?:(?:, the| of the| of| the| to| for a| for|:)? {_WORD})*"
# Slow to compile, so it is left until a text has one of `_PLACE_WORDS`.
_BY_PLACE = (
    rf"(?<=named )(?P<a>{_NAME})|(?<=[Ii]f )(?P<b>{_RUN})(?= was the last attack)|(?<=with )(?P<c>{_NAME})"
    rf"(?= in (?:its|their) name)|^(?:Legendary )?+(?P<d>{_RUN})(?= Specialization)"
    rf"|(?<=control into )(?P<e>{_NAME})"
)
_PLACE_WORDS = ("name", "was the last attack", "Specialization", "control into")
_START = re.compile(r"(?<![\w\"'{-])[^\W_a-z]")
_AS_ANY_COPY = re.compile(r"\b(?:an?|another|named|of|other|next|target|\d+|into) $")
_NOT_ITSELF = re.compile(r"s\b| (?:was the last attack|Specialization|token|in (?:its|their) name)")
_ITS_VERBS = re.compile(r"'s| (?:gets|gains|has|hits|attacks|deals|defends|is|was|enters|costs|can't)\b")
_CREATES = re.compile(r"[Cc]reates? \w+ $")
_KEYWORDS = re.compile(
    "|".join(rf"\b{each.title()}\b" for each in (*ABILITY_RULES, *LABEL_RULES) if " " in each)
)
_NOT_A_LETTER = re.compile(r"\W")
_OPENS = re.compile(r"(?:^|[.:;‹-] ?)$")


def with_names_marked(text: str, own: str, known: frozenset[str], common: frozenset[str]) -> str:
    """`common` holds the words of the card language, which alone make no name."""
    pieces, position = [], 0
    while start := _START.search(text, position):
        before, rest = text[: start.start()], text[start.start() :]
        length, marked = _name_at(before, rest, own, known, common) or (1, rest[0])
        pieces += [text[position : start.start()], marked]
        position = start.start() + length
    text = "".join(pieces) + text[position:]
    return re.sub(_BY_PLACE, _quoted, text) if any(word in text for word in _PLACE_WORDS) else text


def _quoted(match: re.Match[str]) -> str:
    name = match[match.lastgroup or 0]
    return match[0].removesuffix(name) + f'"{name}"'


def _name_at(
    before: str, rest: str, own: str, known: frozenset[str], common: frozenset[str]
) -> tuple[int, str] | None:
    """How long the name is that `rest` begins with, and what is to stand for it."""
    other = next(_known_at(rest, known, common), "")
    itself = next(_own_at(rest, own, common), "")
    after = rest[len(itself) :]
    if any(found.start() < len(before) < found.end() for found in _KEYWORDS.finditer(before + rest)):
        return None
    if itself and len(itself) >= len(other) and not _NOT_ITSELF.match(after):
        is_plain_word = common.issuperset(keys_of(itself))
        is_subject = _ITS_VERBS.match(after) or not (_OPENS.search(before) or before.endswith("*"))
        if (after.startswith("'") or not _AS_ANY_COPY.search(before)) and (is_subject or not is_plain_word):
            return len(itself), "this card" if after.startswith("'") else "this"
    other = other or _unlisted_at(before, rest, common)
    if other and not (
        re.match(r" [A-Z]", rest[len(other) :]) and re.compile(_BY_PLACE).match(before + rest, len(before))
    ):
        return len(other) + rest[len(other) :].startswith("s"), f'"{other}"'
    return None


def _known_at(text: str, known: frozenset[str], common: frozenset[str]) -> Iterator[str]:
    first = _NOT_A_LETTER.split(text, 1)[0]
    index = _by_first_word(known)
    for name in (*index.get(first, ()), *index.get(first.removesuffix("s"), ())):
        if text.startswith(name) and re.match(r"s?(?!\w)", text[len(name) :]):
            if name == "Ash":
                yield from [name] * text.casefold().startswith("ash token")
            elif name in TOKENS or not common.issuperset(keys_of(name)):
                yield name


def _unlisted_at(before: str, text: str, common: frozenset[str]) -> str:
    """A card that is not in the list. One unknown word may be a class or a subtype, so it takes two."""
    run = re.match(r"[A-Z][a-z]+(?: (?:of )?[A-Z][a-z]+)+", text)
    if (
        not run
        or _OPENS.search(before)
        or _CREATES.search(before)
        or not common.isdisjoint(set(keys_of(run[0])) - {"of"})
    ):
        return ""
    return run[0].removesuffix("s")


@lru_cache(maxsize=8)
def _by_first_word(known: frozenset[str]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name in sorted(sorted(known.union(TOKENS)), key=len, reverse=True):
        index.setdefault(_NOT_A_LETTER.split(name, 1)[0], []).append(name)
    return index


def _own_at(text: str, own: str, common: frozenset[str]) -> Iterator[str]:
    """The card's name as `text` begins with it: whole, as a moniker, or with a slip of the pen."""
    for name in (own, own.partition(",")[0]):
        if text.casefold().startswith(name.casefold()) and not text[len(name) : len(name) + 1].isalnum():
            yield text[: len(name)]
    if (moniker := re.match(r"\w+(?= is face|'s soul)", text)) and moniker[0] in re.findall(r"\w+", own):
        yield moniker[0]
    for name in (own, own.partition(",")[0]):
        typed = re.match(rf"(?:[^\s,.:]+ ){{{name.count(' ')}}}[\w-]+", text)
        if not typed or typed[0] == f"{name}s" or common.issuperset(keys_of(typed[0])):
            continue
        if abs(len(typed[0]) - len(name)) < 3 and SequenceMatcher(None, typed[0], name).ratio() > 0.87:
            yield typed[0]
