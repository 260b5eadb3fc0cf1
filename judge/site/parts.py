"""The pages of a chapter that is too long for one."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.site.markup import Html, Page, join, tag
from rules_src.volume import Entry
from search_index.addresses import safe_name


@dataclass(frozen=True)
class Part:
    page: Page
    entries: Sequence[Entry]
    span: str
    """Its first and last sections' numbers; empty if it is the whole chapter."""


def part_links(part: Part, parts: Sequence[Part]) -> Html:
    if len(parts) == 1:
        return Html()
    links = (
        tag("strong", each.span, aria_current="page")
        if each is part
        else part.page.link(each.page.url, each.span, title=each.page.title)
        for each in parts
    )
    return tag("nav.parts", *links, aria_label="Pages of this chapter")


def onward_links(part: Part, parts: Sequence[Part]) -> Html:
    """The first page keeps an anchor for every later rule, so a link to the chapter still finds any rule."""
    if part is not parts[0] or len(parts) == 1:
        return Html()
    rows = (
        tag(
            "li",
            join(tag("span", id=safe_name(entry.id)) for entry in later.entries),
            part.page.link(later.page.url, later.page.title),
        )
        for later in parts[1:]
    )
    return tag("div.onward", tag("p.aside", "This chapter goes on:"), tag("ul.rows", *rows))
