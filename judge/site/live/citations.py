"""The rules that a ruling may cite, ready to be linked and quoted."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from judge.kernel.trace import Reading
from judge.site.markup import Html, join, tag


@dataclass(frozen=True)
class Cited:
    href: str
    heading: str
    quote: str
    """As HTML."""
    later: str = ""
    """As HTML: what became of it in a later edition, if one is imported."""
    doubt: str = ""
    """For a warning, if that edition rewords or drops it."""


@dataclass(frozen=True)
class Citations:
    find: Callable[[str], Cited | None]
    source: str = ""
    """The game, the edition, and whose words are quoted."""
    caution: str = ""
    """The opening of a warning, which the cited rules' doubts complete."""

    def warning(self, ids: tuple[str, ...]) -> str:
        doubts = "; ".join(cited.doubt for id in ids if (cited := self.find(id)) and cited.doubt)
        return f"{self.caution} {doubts}." if doubts else ""

    def link(self, id: str) -> Html:
        cited = self.find(id)
        return tag("a.number", id, href=cited.href, title=cited.heading) if cited else tag("span.number", id)

    def links(self, ids: tuple[str, ...]) -> Html:
        return join(map(self.link, ids), ", ")

    def quoted(self, id: str, *, with_words: bool = True) -> Html:
        cited = self.find(id)
        source = tag(
            "p.source", self.link(id), " ", join([cited.heading, Html(cited.later)], " ") if cited else ""
        )
        return tag("div.citation", source, Html(cited.quote) if cited and with_words else "")

    def in_prose(self, text: str) -> Html:
        """Link each rule number of several parts; a lone number is more likely an amount."""
        pieces = re.split(r"(\b\d+[a-z]?(?:[.-][0-9a-z]+)+)", text)
        return join(
            tag("a", piece, href=cited.href) if place % 2 and (cited := self.find(piece)) else piece
            for place, piece in enumerate(pieces)
        )

    def reading(self, reading: Reading) -> Html:
        label = tag("span.label", "Unclear rule")
        return tag(
            "div.reading",
            tag("p", label, " ", self.links(reading.rules), " ", reading.taken),
            tag("p", "Another reading: ", reading.other) if reading.other else "",
        )
