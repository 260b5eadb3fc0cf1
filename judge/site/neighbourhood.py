"""A keyword's neighbours in the rule graph, and their picture: an SVG of links, drawn for a phone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import networkx as nx

from judge.site.chapters import shown_number
from judge.site.markup import Html, Page, join, tag
from rules_src.graph import Edge, keyword_node
from rules_src.model import Keyword
from rules_src.volume import Volume
from search_index.addresses import keyword_urls, rule_url

MOST_DRAWN = 10
WIDTH, BOX_WIDTH, BOX_HEIGHT, ROW, NECK, CAPTION = 356, 158, 42, 48, 26, 20
MIDDLE = WIDTH // 2
LONGEST_LABEL = 20


@dataclass(frozen=True)
class Neighbour:
    """A keyword or a titled section, standing for those of its rules that are linked."""

    title: str
    rule: str
    url: str
    is_keyword: bool
    by_number: bool
    """Whether a rule number links the two, and not only a keyword's name."""


@dataclass(frozen=True)
class Neighbourhood:
    keyword: Keyword
    leading_here: list[Neighbour]
    led_to: list[Neighbour]
    section: Neighbour | None


def neighbourhoods(volume: Volume, graph: nx.MultiDiGraph[str]) -> Iterator[Neighbourhood]:
    pages = {keyword.rule: (keyword.name, url) for keyword, url in reversed(keyword_urls(volume).items())}
    defining = {keyword_node(keyword): keyword.rule for keyword in volume.keywords}
    order = {id: place for place, id in enumerate(volume.entries)}

    def neighbour(id: str, by_number: bool) -> Neighbour:
        title, url = pages.get(id) or (volume.heading(id), rule_url(volume, id))
        return Neighbour(title, id, url, id in pages, by_number)

    def gathered(links: Iterable[tuple[str, str]], own: set[str]) -> list[Neighbour]:
        by_number: dict[str, bool] = {}
        for node, edge in links:
            id = defining.get(node, node)
            if edge in (Edge.REFERS_TO, Edge.MENTIONS) and id in order and id not in own:
                lineage = [id, *(entry.id for entry in reversed(volume.ancestors(id)))]
                home = next((each for each in lineage if each in pages or volume.entries[each].title), id)
                by_number[home] = by_number.get(home, False) or edge == Edge.REFERS_TO
        found = [neighbour(id, numbered) for id, numbered in by_number.items()]
        return sorted(found, key=lambda each: (not each.is_keyword, not each.by_number, order[each.rule]))

    for keyword in volume.keywords:
        own = {keyword.rule, *(entry.id for entry in volume.descendants(keyword.rule))}
        incoming = graph.in_edges([*own, keyword_node(keyword)], keys=True)
        parent = volume.entries[keyword.rule].parent
        yield Neighbourhood(
            keyword,
            gathered(((source, edge) for source, _, edge in incoming), own),
            gathered(((target, edge) for _, target, edge in graph.out_edges(own, keys=True)), own),
            neighbour(parent, False) if parent else None,
        )


def picture(page: Page, volume: Volume, around: Neighbourhood) -> Html:
    """What leads to the keyword stands above it, and what it leads to below."""
    above = around.leading_here[:MOST_DRAWN]
    below = [*around.led_to[: MOST_DRAWN - 1], *filter(None, [around.section])]
    centre = _height(above)
    under = centre + BOX_HEIGHT
    lines, boxes = [], []
    for (x, y), each in _placed(above, CAPTION):
        lines.append(_line(x, y, centre - 6, "numbered" if each.by_number else "named"))
        boxes.append(_neighbour_box(page, each, x, y))
    for (x, y), each in _placed(below, under + NECK):
        is_section = each is around.section
        lines.append(
            _line(x, y, under, "within" if is_section else "numbered" if each.by_number else "named")
        )
        lines.append(Html() if is_section else _arrow_into(x, y))
        boxes.append(_neighbour_box(page, each, x, y, "its section, " if is_section else ""))
    if above:
        lines += [_caption("Leads here", 12), tag("path.arrow", d=f"M{MIDDLE} {centre}l-5 -8h10z")]
    if around.led_to:
        lines.append(_caption("Leads to", under + NECK - 7))
    name, rule = around.keyword.name, around.keyword.rule
    shape = _box(name, shown_number(rule), MIDDLE - BOX_WIDTH // 2, centre)
    boxes.append(page.link(rule_url(volume, rule), shape, kind="node.centre.direct"))
    size = f"0 0 {WIDTH} {under + (_height(below) - CAPTION if below else 0) + 1}"
    label = f"The rules around {name}"
    return tag("svg.neighbourhood", *lines, *boxes, viewBox=size, role="group", aria_label=label)


def _height(neighbours: Sequence[Neighbour]) -> int:
    return CAPTION + (len(neighbours) + 1) // 2 * ROW + NECK if neighbours else 1


def _placed(neighbours: Sequence[Neighbour], top: int) -> Iterator[tuple[tuple[int, int], Neighbour]]:
    for place, neighbour in enumerate(neighbours):
        yield (WIDTH - BOX_WIDTH - 1 if place % 2 else 1, top + place // 2 * ROW), neighbour


def _inner_side(x: int) -> int:
    return x + BOX_WIDTH if x < MIDDLE else x


def _line(x: int, y: int, end: int, kind: str) -> Html:
    level = y + BOX_HEIGHT // 2
    bend = level + (16 if end > level else -16)
    return tag(f"path.line.{kind}", d=f"M{_inner_side(x)} {level}Q{MIDDLE} {level} {MIDDLE} {bend}V{end}")


def _arrow_into(x: int, y: int) -> Html:
    return tag("path.arrow", d=f"M{_inner_side(x)} {y + BOX_HEIGHT // 2}l{7 if x < MIDDLE else -7} -4v8z")


def _caption(words: str, y: int) -> Html:
    return tag("text.caption", words, x="2", y=str(y))


def _neighbour_box(page: Page, neighbour: Neighbour, x: int, y: int, lead: str = "") -> Html:
    number = shown_number(neighbour.rule)
    shape = _box(neighbour.title or number, f"{lead}{number}", x, y)
    return page.link(neighbour.url, shape, kind="node.is-keyword" if neighbour.is_keyword else "node")


def _box(title: str, detail: str, x: int, y: int) -> Html:
    label = title if len(title) <= LONGEST_LABEL else f"{title[: LONGEST_LABEL - 1].rstrip()}…"
    # Capitals are wide, and a picture's text does not wrap.
    squeezed = len(label) + 0.35 * sum(map(str.isupper, label)) > LONGEST_LABEL + 1
    fit = {"textLength": str(BOX_WIDTH - 12), "lengthAdjust": "spacingAndGlyphs"} if squeezed else {}
    middle = str(x + BOX_WIDTH // 2)
    return join(
        [
            tag("title", f"{title} {detail}"),
            tag("rect", x=str(x), y=str(y), width=str(BOX_WIDTH), height=str(BOX_HEIGHT), rx="7"),
            tag("text.name", label, x=middle, y=str(y + 18), **fit),
            tag("text.detail", detail, x=middle, y=str(y + 34)),
        ]
    )
