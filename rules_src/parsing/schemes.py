"""Numbering schemes: how a book prints its rule numbers, and what a number says of its place."""

import re
from dataclasses import dataclass
from functools import cached_property

SortKey = tuple[tuple[float, str], ...]


@dataclass(frozen=True)
class Scheme:
    name: str
    separator: str
    """Between the parts of a number."""
    closer: str
    """After the number, at the start of a rule."""
    closer_optional: bool = False
    """Whether a number of several parts may go without it."""

    @cached_property
    def number(self) -> str:
        """A pattern for `7`, `A.1`, `8.3.4a`, `103.1.a.2` and `8.2.quick-strike`, in this scheme's signs."""
        sep = re.escape(self.separator)
        part = rf"{sep}(?:[0-9]{{1,4}}[a-z]{{0,2}}|[a-z][a-z0-9]*(?:-[a-z0-9]+)*)"
        if self.separator == "-":
            part = r"-[0-9]{1,3}[a-z]?"
        return rf"(?:[0-9]{{1,5}}|[A-Z](?={sep}[0-9]))(?:{part}){{0,9}}"

    @cached_property
    def opening(self) -> re.Pattern[str]:
        """The start of a rule: `id`, then `closer` if it is there."""
        closer = re.escape(self.closer)
        return re.compile(
            rf"(?P<word>(?i:chapter|section|part) |§ ?)?(?P<id>{self.number})"
            rf"(?:(?P<closer>\.?{closer})(?: |$|(?=[A-Z][a-z]))|:?(?: [-–—])?(?: |$))"
        )

    def parts(self, id: str) -> list[str]:
        """`8.3.4a` has four."""
        parts: list[str] = []
        for part in id.split(self.separator):
            lettered = re.fullmatch(r"([0-9]+)([a-z]{1,2})", part)
            parts += lettered.groups() if lettered else [part]
        return parts

    def parent(self, id: str) -> str | None:
        """By the number alone; the book may have no such rule."""
        if lettered := re.fullmatch(rf"(.*{re.escape(self.separator)}[0-9]+)[a-z]{{1,2}}", id):
            return lettered[1]
        return id.rpartition(self.separator)[0] or None

    def key(self, id: str) -> SortKey:
        """Sorts ids into the order that a book would have them in."""
        key = []
        for part in self.parts(id):
            if part.isdigit():
                key.append((float(part), ""))
            else:
                key.append((1e6 + min(len(part), 3), part))
        return tuple(key)


DOTTED = Scheme("1.2.3. or 1.2.a. or 1.2.3a", ".", ".", closer_optional=True)
PRINTED = (DOTTED, Scheme("1.2.3)", ".", ")"), Scheme("1-2-3.", "-", ".", closer_optional=True))
COUNTED = Scheme("counted from headings", ".", "")
