"""Running heads, running feet and page numbers."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from rules_src.parsing.wording import ends_sentence
from rules_src.pdf.footnotes import ends_in_footnote
from rules_src.pdf.geometry import Page, Row, Style, rows_of

_DEEPEST = 4  # Rows in one head or foot.
_MARGIN = 0.2  # Of the page's height.
_IMPRINT = re.compile(r"©|\(c\)|copyright|rights reserved|\bpage \d|www\.|\.com\b", re.IGNORECASE)
_TITLE = re.compile(r"\D.*\b(?:rules|rule ?book|manual)\b", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"(?<![\w.-])\d{1,4}(?![\w)]|[.-]\w|\. )")
_PAGE_NUMBER = re.compile(
    r"\W*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?[^\w.)]*", re.IGNORECASE
)


@dataclass(frozen=True)
class _Edge:
    """A page's outermost row."""

    page: Page
    row: Row
    distance: float
    """From the edge of the paper."""
    apart: bool
    """Whether more than a line's space parts it from the next row."""


def without_margins(pages: list[Page], body: Style) -> list[Page]:
    """Peel rows off the top and bottom for as long as they look alike from page to page."""
    rows = {page.number: rows_of(page.runs) for page in pages}
    for end in (0, -1):
        running: Counter[str] = Counter()
        for _ in range(_DEEPEST):
            edges = [_edge(page, rows[page.number], end) for page in pages if rows[page.number]]
            edges = [edge for edge in edges if not _is_prose(edge, body)]
            if end:
                edges = [edge for edge in edges if not ends_in_footnote(rows[edge.page.number], body)]
            levels = _levels([edge for edge in edges if edge.distance < _MARGIN * edge.page.height])
            found = [edge for level in levels for edge in _running(level, body, len(pages))]
            for number in {edge.page.number for edge in (*found, *_on_most_pages(edges, body, len(pages)))}:
                running.update(_shape(Row([run]), body) for run in rows[number].pop(end).runs)
        # The opening pages often set the same head or foot a little differently.
        known = {shape for shape, count in running.items() if count > 2}
        for page in pages:
            while rows[page.number] and _is_known(_edge(page, rows[page.number], end), known, body):
                rows[page.number].pop(end)
    for page in pages[:1]:  # A book that opens straight into its rules is named only by its head.
        if (kept := rows[page.number]) and kept[0].text[0].isdigit():
            kept[:0] = [row for row in rows_of(page.runs)[:1] if _TITLE.match(row.text)]
    return [replace(page, runs=[run for row in rows[page.number] for run in row.runs]) for page in pages]


def _edge(page: Page, rows: list[Row], end: int) -> _Edge:
    row = rows[end]
    apart = len(rows) < 2 or abs(rows[1 if end == 0 else -2].y - row.y) > 1.9 * row.size
    return _Edge(page, row, row.y if end == 0 else page.height - row.y, apart)


def _is_prose(edge: _Edge, body: Style) -> bool:
    """A stock sentence may happen to open or close page after page."""
    text = edge.row.text
    in_sentence = " " in text and (text[0].islower() or ends_sentence(text)) and not _IMPRINT.search(text)
    return in_sentence and not edge.apart and abs(edge.row.size - body.size) < 0.2


def _on_most_pages(edges: list[_Edge], body: Style, page_count: int) -> list[_Edge]:
    """At whatever height: a foot may follow the last line of a short page."""
    shapes = Counter(_shape(edge.row, body) for edge in edges)
    return [edge for edge in edges if shapes[_shape(edge.row, body)] >= max(2, 0.7 * page_count)]


def _is_known(edge: _Edge, known: set[str], body: Style) -> bool:
    if not known or edge.distance > 0.6 * _MARGIN * edge.page.height or edge.row.size > body.size + 0.1:
        return False
    words = [run for run in edge.row.runs if not _PAGE_NUMBER.fullmatch(run.text)]
    if not words:
        return edge.apart or edge.distance < 0.3 * _MARGIN * edge.page.height
    return all(_shape(Row([run]), body) in known for run in words)


def _levels(edges: list[_Edge]) -> list[list[_Edge]]:
    levels: list[list[_Edge]] = []
    for edge in sorted(edges, key=lambda edge: edge.distance):
        if levels and edge.distance - levels[-1][0].distance < 2.5:
            levels[-1].append(edge)
        else:
            levels.append([edge])
    return levels


def _running(level: list[_Edge], body: Style, page_count: int) -> list[_Edge]:
    """Those of the rows at one height that are no part of the text."""
    shapes = Counter(_shape(edge.row, body) for edge in level)
    repeated = [edge for edge in level if shapes[_shape(edge.row, body)] > 1]
    offsets = Counter(offset for edge in level for offset in _page_offsets(edge))
    counting = max(offsets.values(), default=0)
    # A head that names the page's own section is never the same twice, but it is small and stands apart.
    captions = sum(edge.apart and edge.row.size < 0.95 * body.size for edge in level)
    enough = max(2, 0.6 * len(level), 0.2 * page_count)
    if len(repeated) >= enough or (max(counting, captions) >= enough and _modest(level, body)):
        usual = Counter(round(edge.row.size) for edge in level).most_common(1)[0][0]
        # A first page may have no head, and its title or text at the same height.
        return [
            edge
            for edge in level
            if shapes[_shape(edge.row, body)] > 1 or (edge.apart and abs(edge.row.size - usual) < 1)
        ]
    return [
        edge
        for edge in level
        if (edge.apart and _PAGE_NUMBER.fullmatch(edge.row.text) and edge.row.size < 1.3 * body.size)
        or (edge.apart and shapes[_shape(edge.row, body)] > 2 and edge.row.size <= body.size + 0.1)
    ]


def _modest(level: list[_Edge], body: Style) -> bool:
    """Chapters of one page each also count up at the top of the page, and so may footnotes at the foot."""
    return 2 * sum(
        edge.row.size < 1.1 * body.size and not ends_sentence(edge.row.text) for edge in level
    ) > len(level)


def _shape(row: Row, body: Style) -> str:
    """What stays the same on every page, left-hand or right-hand."""
    text = row.text if row.size > 1.15 * body.size else _WHOLE_NUMBER.sub("#", row.text)
    return " ".join(sorted(text.split()))


def _page_offsets(edge: _Edge) -> set[int]:
    return {int(number) - edge.page.number for number in _WHOLE_NUMBER.findall(edge.row.text)}
