"""Walks along one line, taking the longest phrase that fits."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice

from judge.script.errors import ScriptError, check_limit, shorten, suggest
from judge.script.outline import Line

_TOKEN = re.compile(r"""#\s?\d+|\d+(?=[xX]\s)|[^\s;():=,"#]+|\S""")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_MOST_TOKENS = 200_000

Key = tuple[str, ...]


def _fold(token: str) -> str:
    return token.casefold().replace(" ", "").rstrip(".") or token


@lru_cache(maxsize=16384)
def key_of(phrase: str) -> Key:
    """A phrase without what means nothing in it: letter case, spacing and full stops after words."""
    if "." in phrase or "#" in phrase:
        return tuple(map(_fold, _TOKEN.findall(phrase)))
    return tuple(_TOKEN.findall(phrase.casefold()))  # The same, sooner: a card list has thousands of names.


class Phrases:
    """Phrases of any number of words, each found under any spelling of it."""

    def __init__(self, phrases: Iterable[str], synonyms: Mapping[str, str] | None = None) -> None:
        self.proper = tuple(phrases)
        known = set(self.proper)
        others = {key_of(other): meant for other, meant in (synonyms or {}).items() if meant in known}
        self.by_key = others | {key_of(phrase): phrase for phrase in self.proper}
        self.lengths = sorted(set(map(len, self.by_key)), reverse=True)

    def find(self, text: str) -> str | None:
        return self.by_key.get(key_of(text))


class Cursor:
    def __init__(self, line: Line) -> None:
        self.line = line
        self._matches = list(islice(_TOKEN.finditer(line.text), _MOST_TOKENS + 1))
        check_limit(len(self._matches), _MOST_TOKENS, "words and marks on a line", line.number)
        self.tokens = tuple(_fold(match[0]) for match in self._matches)
        self.position = 0

    @property
    def done(self) -> bool:
        return self.position >= len(self.tokens)

    def peek(self, ahead: int = 0) -> str:
        position = self.position + ahead
        return self.tokens[position] if position < len(self.tokens) else ""

    def rest(self) -> str:
        """What is left of this item of the line, as typed."""
        text = "" if self.done else self.line.text[self._matches[self.position].start() :]
        if quoted := re.match(r'"[^"]+"', text):
            return shorten(quoted[0])
        return shorten(text[:1] + re.split(r"[;():=]", text[1:], maxsplit=1)[0].rstrip())

    def length(self, phrases: Phrases, ahead: int = 0) -> int:
        """How many tokens the longest of these phrases takes here; 0 if none stands here."""
        start = self.position + ahead
        for length in phrases.lengths:
            if start + length <= len(self.tokens) and self.tokens[start : start + length] in phrases.by_key:
                return length
        return 0

    def take(self, phrases: Phrases) -> str | None:
        start = self.position
        self.position += self.length(phrases)
        return phrases.by_key.get(self.tokens[start : self.position])

    def need(self, phrases: Phrases, what: str) -> str:
        if (phrase := self.take(phrases)) is None:
            raise self.expected(what, phrases.proper)
        return phrase

    def skip(self, *phrases: str) -> bool:
        """Take the first of these that stands here."""
        for key in map(key_of, phrases):
            if self.tokens[self.position : self.position + len(key)] == key:
                self.position += len(key)
                return True
        return False

    def need_word(self, word: str, form: str) -> None:
        if not self.skip(word):
            raise self.expected(f"`{word}`", advice=f"The form is `{form}`.")

    def take_number(self) -> int | None:
        if not _NUMBER.fullmatch(self.peek()):
            return None
        self.position += 1
        number = self.tokens[self.position - 1]
        if self.peek() == "," and re.fullmatch(r"[0-9]{3}", self.peek(1)) and len(number) <= 4:
            number += self.peek(1)
            self.position += 2
        return int(number)

    def need_number(self, least: int | None = None) -> int:
        number = self.take_number()
        if number is None:
            raise self.expected("a whole number", advice="Write it in digits, nine at most.")
        if least is not None and number < least:
            raise self.error(f"{number} is too small here: the least is {least}.")
        return number

    def take_until(self, *stops: str) -> str | None:
        """The plain words before one of `stops`, which is taken too; None if no stop follows them."""
        for end in range(self.position, len(self.tokens)):
            if self.tokens[end] in stops:
                words = " ".join(self.tokens[self.position : end])
                self.position = end + 1
                return re.sub(r"(?<=[a-z])-(?=[a-z])", " ", words)
            if self.tokens[end] in ";(),=:":
                break
        return None

    def finish(self, advice: str = "") -> None:
        if not self.done:
            raise self.error(f"`{self.rest()}` is left over at the end of the line. {advice}")

    def expected(self, what: str, options: Iterable[str] = (), advice: str = "") -> ScriptError:
        found = "the line ends" if self.done else f"found `{self.rest()}`"
        return self.error(f"Expected {what}, but {found}. {advice or suggest(self.rest(), options)}")

    def error(self, message: str) -> ScriptError:
        return ScriptError(self.line.number, message.strip())
