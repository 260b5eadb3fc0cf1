"""Card text as words and marks."""

import re
from collections.abc import Sequence
from hashlib import sha256

from judge.quick_classes import dataclass

_WORD = re.compile(r""""[^"]*"|[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+|[^\W\d_]+(?:'[^\W\d_]+)?|\S""")


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    """In lower case."""
    text: str
    start: int = 0
    is_tag: bool = False
    """It may be a subtype: the card capitalises it, or some card has that subtype."""
    is_known_tag: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def split_words(text: str, known_tags: frozenset[str] = frozenset()) -> list[Word]:
    capitals_tell = not text.isupper()
    words = []
    for match in _WORD.finditer(text):
        key = match[0].casefold()
        is_known = key in known_tags or key.removesuffix("s") in known_tags
        words.append(
            Word(
                key, match[0], match.start(), is_known or (capitals_tell and match[0][0].isupper()), is_known
            )
        )
    return words


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(map(str.casefold, _WORD.findall(text)))


def digest(words: Sequence[Word]) -> str:
    """Finds a paragraph again without keeping the publisher's sentence. Any change of wording changes it."""
    return sha256(" ".join(word.key for word in words).encode()).hexdigest()[:16]
