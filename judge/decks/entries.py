"""One line of a decklist: a count, a name or a set code, and marks such as a colour."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from judge.decks.cards import CODE, CardIndex
from judge.decks.report import DeckError
from judge.script.errors import shorten

MOST_COPIES = 999
_LONGEST_LINE = 200
_LEADING_COUNT = re.compile(
    r"(?:[(\[]x?(\d+)x?[)\]] ?|x ?(\d+) |(\d+)(?: ?[x*] | copies of | copy of |(?-i:x(?=[A-Z]))"
    r"| ?[,;:|] ?(?!\d{3})| - | ))(?=\S)",
    re.IGNORECASE,
)
_TRAILING_COUNT = re.compile(
    r"(?:(?: -|[,;:])? [x*] ?(\d+)| (\d+)x| ?[(\[]x?(\d{1,2})x?[)\]]|(?: -| ?[,;:|]) ?(\d{1,2})| (\d{1,2}))$",
    re.IGNORECASE,
)
_NO_WHOLE_COUNT = re.compile(r"(?:-\d+|\d+[.,]\d{1,2})x? ")
_BRACKETED = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")
_SET_AND_NUMBER = re.compile(r" [(\[]([A-Za-z]{2,4}\d{0,2})[)\]] #?(\d{1,3})[a-z*]?$")
_JOINTS = " ,;:|-"


@dataclass(frozen=True)
class Entry:
    line: int
    count: int
    name: str
    code: str = ""
    marks: frozenset[str] = frozenset()
    is_counted: bool = True
    """The line states its count."""
    section: str = ""
    is_set_apart: bool = False
    """A gap lies between it and the first cards under its heading, which may not be meant for it."""
    is_doubtful: bool = False
    """The line may be a remark, and no card."""

    @property
    def written(self) -> str:
        return shorten(self.name or self.code)


def starts_with_count(text: str) -> bool:
    return _LEADING_COUNT.match(text) is not None


def read_entry(text: str, line: int, index: CardIndex, marks: Mapping[str, str]) -> Entry:
    """`marks` gives the meaning of each word that may stand beside a name."""
    if len(text) > _LONGEST_LINE:
        raise DeckError("This line is too long for a card. Put one card on a line, as `3 Card Name`.", line)
    if _NO_WHOLE_COUNT.match(text):
        raise DeckError(f"`{shorten(text)}` needs a whole number of copies, as in `3 Card Name`.", line)
    count = None
    if not index.knows(_BRACKETED.sub("", text)) and (leading := _LEADING_COUNT.match(text)):
        count, text = _count(leading, line), text[leading.end() :]
    text, code, found = text.strip(_JOINTS), "", set()
    while not index.named(text):
        text = text.strip(_JOINTS)
        first, last = re.split("[ ,;]", text)[0], re.split("[ ,;]", text)[-1]
        if numbered := _SET_AND_NUMBER.search(text):
            code, text = f"{numbered[1]}-{numbered[2]:0>3}", text[: numbered.start()]
        elif count is None and (trailing := _TRAILING_COUNT.search(text)):
            count, text = _count(trailing, line), text[: trailing.start()]
        elif (bracketed := _BRACKETED.search(text)) and bracketed.start():
            inside, text = bracketed[1].strip(), text[: bracketed.start()]
            code = inside if CODE.fullmatch(inside) else code
            found |= {marks[inside.casefold()]} if inside.casefold() in marks else set()
        elif _is_code(first.strip("()[]"), index):
            code, text = first.strip("()[]"), text[len(first) :]
        elif _is_code(last, index):
            code, text = last, text[: -len(last)]
        elif last.casefold() in marks and _stands_apart(text[: -len(last)], index):
            found, text = {*found, marks[last.casefold()]}, text[: -len(last)]
        elif first.casefold() in marks and index.named(text[len(first) :]):
            found, text = {*found, marks[first.casefold()]}, text[len(first) :]
        else:
            break
    name = text.strip(f'{_JOINTS}"')
    if not code and not any(map(str.isalpha, name)):
        raise DeckError("This line names no card. Write it like `3 Card Name`.", line)
    return Entry(line, 1 if count is None else count, name, code, frozenset(found), count is not None)


def _is_code(word: str, index: CardIndex) -> bool:
    return bool(word) and bool(CODE.fullmatch(word) or (not word.isdigit() and index.coded(word)))


def _stands_apart(before: str, index: CardIndex) -> bool:
    """Whether a last word such as `red` is no part of the name."""
    return bool(before.strip(_JOINTS)) and bool(index.named(before) or before.rstrip()[-1] in _JOINTS)


def _count(match: re.Match[str], line: int) -> int:
    count = int(next(filter(None, match.groups())))
    if count > MOST_COPIES:
        raise DeckError(
            f"A line may have at most {MOST_COPIES} copies. If it is a remark, open it with #.", line
        )
    return count
