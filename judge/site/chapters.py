"""A page for each chapter of a book, with an anchor for each rule."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.site.editions import other_edition_notice, volume_page, whose_words
from judge.site.engine_notes import EngineNotes
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.passages import passage, refers_elsewhere
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.volume import Entry, Volume
from search_index.addresses import chapter_of, rule_url, safe_name, volume_url

DEEPEST_HEADING = 4
DEEPEST_INDENT = 3


@dataclass(frozen=True)
class Chapter:
    page: Page
    number: str
    title: str
    sections: tuple[Entry, ...]


def chapters(game: Game, volume: Volume, rulings: Sequence[Filed], notes: EngineNotes) -> list[Chapter]:
    by_chapter: dict[str, list[Entry]] = defaultdict(list)
    for entry in _in_reading_order(volume, None):
        by_chapter[chapter_of(volume, entry.id)].append(entry)
    citing = _rulings_by_rule(volume, rulings)
    return [_chapter(game, volume, name, entries, citing, notes) for name, entries in by_chapter.items()]


def shown_number(id: str) -> str:
    """An unnumbered part is cited by its section: the slug in its id is only our name for it."""
    return re.sub(r"(^|\.)[a-z][a-z0-9-]{2,}.*", "", id)


def _in_reading_order(volume: Volume, parent: str | None) -> Iterator[Entry]:
    for entry in volume.children(parent):
        yield entry
        yield from _in_reading_order(volume, entry.id)


def _rulings_by_rule(volume: Volume, rulings: Sequence[Filed]) -> dict[str, list[Filed]]:
    """A keyword's own rule also lists the rulings that cite any part of it."""
    keywords = {keyword.rule for keyword in volume.keywords}
    citing = defaultdict(list)
    for filed in rulings:
        cited = {id for id in filed.ruling.rules if id in volume.entries}
        above = {ancestor.id for id in cited for ancestor in volume.ancestors(id)}
        for id in cited | (above & keywords):
            citing[id].append(filed)
    return citing


def _chapter(
    game: Game,
    volume: Volume,
    name: str,
    entries: list[Entry],
    citing: dict[str, list[Filed]],
    notes: EngineNotes,
) -> Chapter:
    first = entries[0]
    number, title = shown_number(first.id), first.title or "Rules"
    page = volume_page(game, volume, f"{volume_url(volume)}{name}/", f"{number} {title}".strip())
    page.heading(1, title, number=number, anchor=safe_name(first.id) if first.title else "")
    page.add(whose_words(volume), other_edition_notice(page, game, volume))
    if refers_elsewhere(volume, (link for entry in entries for link in entry.links)):
        page.add(tag("p.provenance", "References in grey are to parts of the book that are not imported."))
    sections = []
    for entry in entries:
        above = [each for each in volume.ancestors(entry.id) if each is not first]
        level = 2 + sum(bool(each.title) for each in above)
        is_heading = bool(entry.title) and level <= DEEPEST_HEADING
        if is_heading and entry is not first:
            page.heading(level, entry.title, number=shown_number(entry.id), anchor=safe_name(entry.id))
            sections += [entry] if level == 2 else []
        body = join(
            [
                _words(page, volume, entry, "" if is_heading else _lead(page, volume, entry)),
                _connections(page, volume, entry, citing.get(entry.id, []), notes),
            ]
        )
        if not is_heading:
            indent = min(sum(not each.title for each in above), DEEPEST_INDENT)
            page.add(tag(f"div.rule.indent-{indent}", body, id=safe_name(entry.id)))
        elif body:
            page.add(tag("div.rule.headed", body))
    return Chapter(page, number, title, tuple(sections))


def _lead(page: Page, volume: Volume, entry: Entry) -> Html:
    number = page.link(rule_url(volume, entry.id), shown_number(entry.id) or "§", kind="number")
    return join([number, tag("strong", entry.title) if entry.title else ""], " ")


def _words(page: Page, volume: Volume, entry: Entry, lead: str) -> Html:
    label = tag("span.label", "Summary")
    ours = entry.summary if entry.summary and (entry.summary.text or entry.summary.examples) else None
    if entry.official is None:
        # In a book that is only partly imported, the header's "Official text" is not true of this rule.
        marked = join([lead, label], " ") if volume.official and ours else lead
        return passage(page, volume, entry.rule, lead=marked)
    official = passage(page, volume, entry.official, lead=lead)
    if ours is None:
        return official
    summary = tag("div.summary", passage(page, volume, ours, lead=label))
    return tag("div.beside", tag("div.official", official), summary) if official else summary


def _connections(
    page: Page, volume: Volume, entry: Entry, rulings: Sequence[Filed], notes: EngineNotes
) -> Html:
    def links(ids: Sequence[str]) -> Html:
        return join((page.link(rule_url(volume, id), id, title=volume.heading(id)) for id in ids), ", ")

    parts = notes.marks(page, entry.id)
    if backlinks := volume.backlinks(entry.id):
        parts.append(tag("p.backlinks", "Referred to by ", links(backlinks)))
    if mentions := volume.mentions(entry.id):
        parts.append(
            folded("mentions", f"Used in {counted(len(mentions), 'rule')}", tag("p", links(mentions)))
        )
    if rulings:
        questions = bullets("ul", (page.link(filed.url, filed.ruling.question) for filed in rulings))
        parts.append(folded("citing", counted(len(rulings), "ruling"), questions))
    return tag("div.connections", *parts) if parts else Html()
