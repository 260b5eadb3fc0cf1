"""Finding the cross-references in a passage."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from rules_src.parsing.schemes import Scheme

_CUE = re.compile(
    r"(?:\b(?P<noun>(?:sub)?(?:rules?|sections?)|chapters?|appendix) |(?P<sign>§+ ?)|\bsee (?:also )?)$",
    re.IGNORECASE,
)
_OTHER_BOOK = re.compile(r"\b(?:CR|TR|(?:Core|Comprehensive|Tournament) Rules?,?) (?:rule |section )?$")
_JOINER = re.compile(r"\)?(?:\.?,? (?:and|or|to|through|&) |, ?| ?[–—-] ?|/)\(?")
_PREPOSITION = re.compile(r"\b(?:in|to|per|under|by|of|from) $")
_QUANTITY = re.compile(r" ?(?:%|(?:times|cards?|points?|damage|mm|cm|inch(?:es)?|minutes?|players?)\b)")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    id: str
    other_book: bool = False


class ReferenceFinder:
    """A number is a reference if the words or brackets around it say so, or it can be nothing else."""

    def __init__(self, scheme: Scheme, ids: Container[str], *, bracketed_chapters: bool) -> None:
        self._scheme, self._ids = scheme, ids
        self._bracketed_chapters = bracketed_chapters
        self._number = re.compile(rf"(?<![\w.+$])({scheme.number})(?![\w%]|\.[0-9])")

    def find(self, words: str) -> Iterator[Mention]:
        last: Mention | None = None
        for found in self._number.finditer(words):
            id, start, end = found[1], found.start(), found.end()
            before, after = words[max(0, start - 40) : start], words[end : end + 20]
            if _OTHER_BOOK.search(before):
                last = Mention(start, end, id, other_book=True)
            elif last and _JOINER.fullmatch(words, last.end, start) and self._is_like(id, last.id):
                last = Mention(start, end, id, last.other_book)
            elif self._is_reference(id, before, after):
                last = Mention(start, end, id)
            else:
                continue
            yield last

    def _is_like(self, id: str, other: str) -> bool:
        """Whether a number goes on a list of references: "rules 4.1, 4.2 and 5.1"."""
        if self._scheme.separator in id:
            return True
        return len(id) == len(self._scheme.parts(other)[0]) and (len(id) > 2 or other.isdigit())

    def _is_reference(self, id: str, before: str, after: str) -> bool:
        parts, exists = self._scheme.parts(id), id in self._ids
        cue = _CUE.search(before)
        if cue and (cue["noun"] or cue["sign"]):
            return True
        if _QUANTITY.match(after):
            return False
        if len(parts) == 1:
            if cue:  # "see 3 cards" is none
                return len(id) > 2 or (exists and bool(re.match(r"[.,;)]|$| [A-Z]", after)))
            return exists and self._bracketed_chapters and before.endswith("[") and after.startswith("]")
        enclosed = before.endswith(("(", "[")) and after.startswith((")", "]", ",", " and ", ".)"))
        if cue or (enclosed and (exists or self._scheme.separator == ".")):
            return True
        unmistakable = len(parts) > 2 or len(parts[0]) > 2 or before.endswith("(")
        if unmistakable and not exists and len(parts) + (len(parts[0]) > 2) > 2:
            # A number of the book's own form, under one of its rules. A date or a version has other words.
            return self._scheme.parent(id) in self._ids and bool(_PREPOSITION.search(before))
        return exists and (
            unmistakable or (self._scheme.separator == "." and bool(_PREPOSITION.search(before)))
        )
