"""Whether a hyphen at the end of a line is the author's or the typesetter's, by how the book spells."""

import re
from collections import Counter
from functools import cached_property

_BROKEN = re.compile(r"(?<![^\W_])([^\W_]+)([-‐\xad]) ?\n([^\W_]+)")
_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"(?<![^\W\d_])(?=([^\W\d_]+-[^\W\d_]+))")
_KEEPS_HYPHEN = ("non", "self", "cross", "half", "well", "face")
_ENDING = re.compile(r"(?:ing|ed|ers?|ly|[ts]ions?|ments?|ness|able|ity|ive|al|ent|ance|ence)")


class Spelling:
    def __init__(self, text: str = "") -> None:
        self._text = text

    def unbroken(self, lines: str) -> str:
        """The lines as one."""
        if "\n" not in lines:
            return lines
        return _BROKEN.sub(self._mend, lines).replace("\n", " ")

    def _mend(self, found: re.Match[str]) -> str:
        left, sign, right = found.groups()
        if sign == "\xad":
            return left + right
        if right in ("and", "or") and not self._words[(left + right).lower()]:  # "one- or two-handed"
            return f"{left}- {right}"
        if "-" in (
            found.string[found.start() - 1 : found.start()],
            found.string[found.end() : found.end() + 1],
        ):
            # Inside "hard-to-find", only a word that the book knows is mended.
            return left + right if self._words[(left + right).lower()] else f"{left}-{right}"
        return left + right if self._is_one_word(left, right) else f"{left}-{right}"

    def _is_one_word(self, left: str, right: str) -> bool:
        if not (left + right).isalpha() or (right[0].isupper() and not left.isupper()):
            return False
        left, right = left.lower(), right.lower()
        joined, hyphened = self._words[left + right], self._compounds[f"{left}-{right}"]
        if joined or hyphened:
            return joined >= hyphened
        if left in _KEEPS_HYPHEN or len(left) < 2:
            return False
        if _ENDING.fullmatch(right):
            return True
        if self._words[left] and self._words[right] and min(len(left), len(right)) > 2:
            return False
        return self._hyphenates or not (self._words[left] or self._words[right])

    @cached_property
    def _whole(self) -> str:
        return _BROKEN.sub(" ", self._text).lower()

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(_WORD.findall(self._whole))

    @cached_property
    def _compounds(self) -> Counter[str]:
        return Counter(_COMPOUND.findall(self._whole))

    @cached_property
    def _hyphenates(self) -> bool:
        """Whether the book breaks words at all."""
        return any(self._words[(left + right).lower()] for left, _, right in _BROKEN.findall(self._text))
