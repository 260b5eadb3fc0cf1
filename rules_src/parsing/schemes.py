"""Numbering schemes: how a book prints its rule numbers, and what a number says of its place."""

import re
from dataclasses import dataclass
from functools import cached_property

SortKey = tuple[tuple[float, str], ...]

_ROMAN = re.compile(r"(?=.)x{0,3}(?:ix|iv|v?i{0,3})", re.IGNORECASE)
_LETTERED = re.compile(r"([0-9]+)([A-Za-z]{1,2})")


@dataclass(frozen=True)
class Scheme:
    name: str
    separator: str
    """Between the parts of a number."""
    closer: str
    """The signs, one of which follows the number at the start of a rule."""
    closer_optional: bool = False
    """Whether a number of several parts may go without it."""
    opener: str = ""
    """The signs, one of which stands before it."""
    capitals: bool = False
    """Whether a part may be a capital letter."""
    roman: bool = False
    """Whether chapters have Roman numerals."""
    prefixed: bool = False
    """Whether letters stand before a chapter's number."""
    enclosed: bool = False
    """Whether the last parts may be in brackets."""
    sign: str = ""
    """For a rare scheme, a pattern that opens some line of any book that uses it."""

    @cached_property
    def number(self) -> str:
        """A pattern for `7`, `A.1`, `8.3.4a`, `103.1.a.2` and `8.2.quick-strike`, in this scheme's signs."""
        sep = re.escape(self.separator)
        first = rf"[IVX]{{1,6}}(?={sep}\w)" if self.roman else rf"[0-9]{{1,5}}|[A-Z](?={sep}[0-9])"
        first = r"[A-Z]{1,3}[0-9]{1,3}" if self.prefixed else first
        part = r"[0-9]{1,4}[a-z]{0,2}|[a-z][a-z0-9]*(?:-[a-z0-9]+)*"
        if self.separator != ".":
            part = r"[0-9]{1,3}[a-z]?|[a-z](?![a-z])"
        if self.capitals:
            part = rf"[0-9]{{0,4}}[A-Z](?![A-Za-z])|{part}"
        tail = r"(?:\((?:[a-z]{1,4}|[0-9]{1,2})\)){0,3}" if self.enclosed else ""
        return rf"(?:{first})(?:{sep}(?:{part})){{0,9}}{tail}"

    @cached_property
    def opening(self) -> re.Pattern[str]:
        """The start of a rule: `id`, then `closer` if it is there."""
        opener = f"[{re.escape(self.opener)}]" if self.opener else ""
        closer = f"[{re.escape(self.closer)}]" if self.closer else ""
        chapter = "[IVX]{1,6}" if self.roman else "[A-Z]"
        return re.compile(
            rf"(?P<word>(?i:chapter|section|part|article|appendix) |R(?i:ule) |§ ?)?{opener}"
            rf"(?P<id>{self.number}|{chapter})"
            rf"(?:(?P<closer>\.?{closer})(?: |$|(?=[A-Z][a-z]|A [a-z]|[“【]))"
            r"|:?(?: [-–—])?(?: |$)|(?<=[0-9])(?=[A-Z][a-z]{2}))"
        )

    def parts(self, id: str) -> list[str]:
        """`8.3.4a` has four."""
        parts: list[str] = []
        for part in id.replace("(", self.separator).replace(")", "").split(self.separator):
            lettered = None if part.isdigit() else _LETTERED.fullmatch(part)
            parts += lettered.groups() if lettered else [part]
        return parts

    def parent(self, id: str) -> str | None:
        """By the number alone; the book may have no such rule."""
        if id.endswith(")"):
            return id.rpartition("(")[0]
        stem, separator, last = id.rpartition(self.separator)
        if stem and (lettered := _LETTERED.fullmatch(last)):
            return stem + separator + lettered[1]
        return stem or None

    def key(self, id: str) -> SortKey:
        """Sorts ids into the order that a book would have them in."""
        key: list[tuple[float, str]] = []
        for part in self.parts(id):
            if part.isdigit():
                key.append((float(part), ""))
            elif (key[-1][1].isalpha() if key else self.roman) and _ROMAN.fullmatch(part):
                key.append((_roman_value(part.lower()), ""))  # Under a letter, "i" is a numeral.
            else:
                key.append((1e6 + (len(part) if self.prefixed else min(len(part), 3)), part))
        return tuple(key)

    def comes_next(self, id: str, current: str) -> bool:
        """Whether a rule may follow another with no number skipped."""
        *stem, last = self.key(id)
        before = self.key(current)
        if tuple(stem) != before[: len(stem)]:
            return False
        if len(stem) == len(before):
            return last[0] == 1 or last[1].lower() == "a"
        return steps_between(before[len(stem)], last) == 1


def steps_between(one: tuple[float, str], other: tuple[float, str]) -> int | None:
    """From one part of a key to another, if both are numbers or both are letters."""
    if not (one[1] or other[1]):
        return int(other[0] - one[0])
    return ord(other[1]) - ord(one[1]) if len(one[1]) == len(other[1]) == 1 else None


def _roman_value(numeral: str) -> int:
    values = [{"i": 1, "v": 5, "x": 10}[letter] for letter in numeral]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )


DOTTED = Scheme("1.2.3. or 1.2.a. or 1.2.3a", ".", ".", closer_optional=True)
# The commonest first: a later one is taken only if it reads clearly more.
PRINTED = (
    DOTTED,
    Scheme("1.2.3)", ".", ")", sign=r"\d[\w.]*\)"),
    Scheme("1-2-3.", "-", ".)", closer_optional=True, sign=r"\d+-\d"),
    Scheme("1.2. and 1.2.a)", ".", ".)", closer_optional=True, sign=r"\d+\.[\w.]+\)"),
    Scheme("1.2.A.", ".", ".)", closer_optional=True, capitals=True, sign=r"\d[\w.]*[A-Z]\b"),
    Scheme("1.2(a)", ".", ".", closer_optional=True, enclosed=True, sign=r"\d[\d.]*\(\w+\)"),
    Scheme("IV.A.1.", ".", ".)", closer_optional=True, capitals=True, roman=True, sign=r"[IVX]+\.\w"),
    Scheme("R1.2.", ".", ".)", closer_optional=True, prefixed=True, sign=r"[A-Z]{1,3}\d+\.\d"),
    Scheme("[1.2.3]", ".", "])", opener="[(", sign=r"[\[(]\d+\.\d"),
    Scheme("1:2:3", ":", ".", closer_optional=True, sign=r"\d+:\d"),
)
COUNTED = Scheme("counted from headings", ".", "")
