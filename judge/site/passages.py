"""A rule's words as HTML: paragraphs, lists and tables, with their links."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from judge.site.markup import Html, Page, bullets, join, tag
from rules_src.model import Link, LinkKind, Rule
from rules_src.volume import Volume
from rules_src.words import Symbol, words_of
from search_index.addresses import rule_url

LINK_CLASSES = {
    LinkKind.KEYWORD: "keyword",
    LinkKind.MISDIRECTED: "corrected",
    LinkKind.DANGLING: "corrected",
}
# A cell this long is given width, or a phone would set it one word to a line.
PROSE = 60


def passage(page: Page, volume: Volume, rule: Rule, *, lead: str = "") -> Html:
    """The text, its examples, and a note on each wrong reference. `lead` opens the first paragraph."""
    examples = (
        tag("div.example", _blocks(page, volume, rule, number, _example_label(example)))
        for number, example in enumerate(rule.examples)
    )
    return join([_blocks(page, volume, rule, None, lead), *examples, *_notes(page, volume, rule)])


def wording(page: Page, volume: Volume, rule: Rule, *, lead: str) -> Html:
    """The text and its notes alone, for quoting."""
    return join([_blocks(page, volume, rule, None, lead), *_notes(page, volume, rule)])


def refers_elsewhere(volume: Volume, links: Iterable[Link]) -> bool:
    return any(link.kind is LinkKind.EXTERNAL and _target(volume, link) is None for link in links)


def with_symbols(game: str, text: str) -> Html:
    """Text in which each of the game's symbols shows its word."""
    return join(piece if isinstance(piece, str) else _symbol(piece) for piece in words_of(game).pieces(text))


def _symbol(symbol: Symbol) -> Html:
    if symbol.is_shorthand:
        return tag("abbr.symbol", symbol.written, title=symbol.word)
    return tag("span.symbol", symbol.word)


def _example_label(example: str) -> str:
    return "" if re.match(r"(for )?example", example, re.IGNORECASE) else tag("span.label", "Example")


def _target(volume: Volume, link: Link) -> str | None:
    # A chapter that the imported file lacks may be in our summary.
    target = link.target or (link.written if link.kind is LinkKind.EXTERNAL else None)
    return target if target in volume.entries else None


def _span(page: Page, volume: Volume, words: str, link: Link | None) -> Html:
    if link is None:
        return with_symbols(volume.game, words)
    target = _target(volume, link)
    if target is None:
        return tag("span.elsewhere" if link.kind is LinkKind.EXTERNAL else "span", words, title=link.note)
    kind = LINK_CLASSES.get(link.kind, "")
    return page.link(rule_url(volume, target), words, kind=kind, title=link.note if link.target else "")


def _notes(page: Page, volume: Volume, rule: Rule) -> Iterator[Html]:
    for link in {link.note: link for link in rule.links if link.note}.values():
        if link.kind is not LinkKind.EXTERNAL:
            target = _target(volume, link)
            likely = page.link(rule_url(volume, target), f"Go to {target}", kind="direct") if target else ""
            yield tag("p.reference-note", join([link.note, likely], " "))


def _rows(page: Page, volume: Volume, rule: Rule, example: int | None) -> list[list[Html]]:
    """Each line, as its cells. A line that is no table's row has one."""
    rows = [[Html()]]
    for words, link in rule.spans(example):
        for piece in re.split(r"([\n\t])", words):
            if piece == "\n":
                rows.append([Html()])
            elif piece == "\t":
                rows[-1].append(Html())
            elif piece:
                rows[-1][-1] = join([rows[-1][-1], _span(page, volume, piece, link)])
    return [row for row in rows if any(row)]


def _kind(row: list[Html]) -> str:
    if len(row) > 1:
        return "table"
    return "list" if row[0].startswith("• ") else "paragraphs"


def _blocks(page: Page, volume: Volume, rule: Rule, example: int | None, lead: str) -> Html:
    rows = _rows(page, volume, rule, example)
    if lead:
        opening = rows.pop(0) if rows and _kind(rows[0]) == "paragraphs" else []
        rows.insert(0, [join([lead, *opening], " ")])
    blocks: list[Html] = []
    for kind, run in groupby(rows, _kind):
        if kind == "table":
            blocks.append(_table(*run))
        elif kind == "list":
            blocks.append(bullets("ul", (Html(row[0].removeprefix("• ")) for row in run)))
        else:
            blocks += [tag("p", row[0]) for row in run]
    return join(blocks)


def _table(header: list[Html], *rows: list[Html]) -> Html:
    def line(cell: str, cells: list[Html]) -> Html:
        return tag("tr", *(tag(f"{cell}.prose" if len(each) > PROSE else cell, each) for each in cells))

    return tag("table", tag("thead", line("th", header)), tag("tbody", *(line("td", row) for row in rows)))
