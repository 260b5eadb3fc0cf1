"""A page for each chapter of a book, with an anchor for each rule."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from judge.site.editions import other_edition_notice, volume_page, whose_words
from judge.site.engine_notes import EngineNotes
from judge.site.faults import NumberingNotes
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.parts import Part, onward_links, part_links
from judge.site.passages import passage, refers_elsewhere
from judge.site.rule_history import edition_switch, rule_history
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.volume import Entry, Volume
from search_index.addresses import chapter_of, keyword_urls, page_of, rule_url, safe_name, volume_url
from search_index.analysis import number_key
from search_index.paging import page_starts

DEEPEST_HEADING = 4
DEEPEST_INDENT = 3


@dataclass(frozen=True)
class Chapter:
    pages: Sequence[Page]
    number: str
    title: str
    sections: tuple[Entry, ...]

    @property
    def page(self) -> Page:
        return self.pages[0]


def chapters(game: Game, volume: Volume, rulings: Sequence[Filed], notes: EngineNotes) -> list[Chapter]:
    by_chapter: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for id in page_starts(volume):
        by_chapter[chapter_of(volume, id)][page_of(volume, id)].append(volume.entries[id])
    writer = RuleWriter(game, volume, rulings, notes)
    return [_chapter(game, writer, by_page) for by_page in by_chapter.values()]


def shown_number(id: str) -> str:
    """An unnumbered part is cited by its section: the slug in its id is only our name for it."""
    return re.sub(r"(^|\.)[a-z][a-z0-9-]{2,}.*", "", id)


def rulings_by_rule(volume: Volume, rulings: Sequence[Filed]) -> dict[str, list[Filed]]:
    """A keyword's own rule also lists the rulings that cite any part of it."""
    keywords = {keyword.rule for keyword in volume.keywords}
    citing = defaultdict(list)
    for filed in rulings:
        cited = {id for id in filed.ruling.rules if id in volume.entries}
        above = {ancestor.id for id in cited for ancestor in volume.ancestors(id)}
        for id in cited | (above & keywords):
            citing[id].append(filed)
    return citing


class RuleWriter:
    """Sets a book's rules on a page, each with what is known about it."""

    def __init__(self, game: Game, volume: Volume, rulings: Sequence[Filed], notes: EngineNotes) -> None:
        self.volume, self._notes = volume, notes
        self._game, self._faults = game, NumberingNotes(volume)
        self.citing = rulings_by_rule(volume, rulings)
        self._keyword_pages = defaultdict(list)
        for keyword, url in keyword_urls(volume).items():
            self._keyword_pages[keyword.rule].append((keyword.name, url))

    def write(self, page: Page, entry: Entry, chapter: Entry) -> None:
        ancestors = self.volume.ancestors(entry.id)
        above = [each for each in ancestors if each is not chapter]
        level, anchor = 2 + sum(bool(each.title) for each in above), safe_name(entry.id)
        is_heading = bool(entry.title) and level <= DEEPEST_HEADING
        if is_heading and entry is not chapter:
            # A later page of a chapter may open inside a section, whose heading is on the page before.
            level -= sum(bool(each.title) and not self._is_on(page, each) for each in above)
            number = shown_number(entry.id)
            page.heading(level, entry.title, number=number, anchor=anchor, depth=len(ancestors))
        words = _words(page, self.volume, entry, "" if is_heading else _lead(page, self.volume, entry))
        body = join([words, self._faults.at(entry.id), self._connections(page, entry)])
        if not is_heading:
            indent = min(sum(not each.title for each in above), DEEPEST_INDENT)
            page.add(tag(f"div.rule.indent-{indent}", body, id=anchor, data_depth=str(len(ancestors))))
        elif body:
            page.add(tag("div.rule.headed", body))

    def quoted(self, page: Page, entry: Entry, *, within: str) -> Html:
        """Away from its chapter, as a part of the rule `within`. Warnings about it come along."""
        depth = len(self.volume.ancestors(entry.id)) - len(self.volume.ancestors(within))
        words = _words(page, self.volume, entry, _lead(page, self.volume, entry) if depth else "")
        marks = self._marks(page, entry.id)
        body = join([words, tag("div.connections", *marks) if marks else ""])
        return tag(f"div.rule.indent-{min(max(depth - 1, 0), DEEPEST_INDENT)}", body) if body else Html()

    def _marks(self, page: Page, id: str) -> list[Html]:
        history = rule_history(page, self._game, self.volume, id)
        return [mark for mark in (*self._notes.marks(page, id), history) if mark]

    def _is_on(self, page: Page, entry: Entry) -> bool:
        return rule_url(self.volume, entry.id).startswith(f"{page.url}#")

    def _connections(self, page: Page, entry: Entry) -> Html:
        volume = self.volume

        def links(ids: Sequence[str]) -> Html:
            return join((page.link(rule_url(volume, id), id, title=volume.heading(id)) for id in ids), ", ")

        parts = self._marks(page, entry.id)
        for name, url in self._keyword_pages.get(entry.id, ()):
            parts.append(tag("p.keyword-page", page.link(url, f"All about {name}")))
        if backlinks := volume.backlinks(entry.id):
            parts.append(tag("p.backlinks", "Referred to by ", links(backlinks)))
        if mentions := volume.mentions(entry.id):
            label = f"Used in {counted(len(mentions), 'rule')}"
            parts.append(folded("mentions", label, tag("p", links(mentions))))
        if rulings := self.citing.get(entry.id):
            questions = bullets("ul", (page.link(filed.url, filed.ruling.question) for filed in rulings))
            parts.append(folded("citing", counted(len(rulings), "ruling"), questions))
        return tag("div.connections", *parts) if parts else Html()


def _chapter(game: Game, writer: RuleWriter, by_page: Mapping[str, Sequence[Entry]]) -> Chapter:
    volume = writer.volume
    everything = [entry for entries in by_page.values() for entry in entries]
    first = everything[0]
    number, title = shown_number(first.id), first.title or "Rules"
    parts = []
    for name, entries in by_page.items():
        span, subject = _extent(entries, first) if len(by_page) > 1 else ("", title)
        label = f"{span or number} {subject or title}".strip()
        parts.append(Part(volume_page(game, volume, f"{volume_url(volume)}{name}/", label), entries, span))
    for part in parts:
        page = part.page
        if part is parts[0] and first.title:
            page.heading(1, title, number=number, anchor=safe_name(first.id), depth=0)
        else:
            page.heading(1, title, number=number)
        page.add(part_links(part, parts), whose_words(volume), other_edition_notice(page, game, volume))
        page.add(edition_switch(page, game, volume, [entry.id for entry in part.entries]))
        if refers_elsewhere(volume, (link for entry in part.entries for link in entry.links)):
            page.add(
                tag("p.provenance", "References in grey are to parts of the book that are not imported.")
            )
        for entry in part.entries:
            writer.write(page, entry, first)
        page.add(onward_links(part, parts))
    sections = tuple(
        entry
        for entry in everything[1:]
        if entry.title and not any(each.title and each is not first for each in volume.ancestors(entry.id))
    )
    return Chapter([part.page for part in parts], number, title, sections)


def _extent(entries: Sequence[Entry], chapter: Entry) -> tuple[str, str]:
    """The numbers that a page spans, and its first and last sections' titles."""
    held = {entry.id for entry in entries if entry is not chapter}
    sections = [entry for entry in entries if entry.id in held and entry.parent not in held] or [chapter]
    # Some books number a section's rules on from its own number, and not beneath it.
    last = [entry for entry in entries if _grain(entry) <= _grain(sections[-1])][-1]
    opening = entries[0] if _grain(entries[0]) >= _grain(sections[0]) else sections[0]
    numbers = dict.fromkeys(shown_number(entry.id) or "§" for entry in (opening, last))
    titles = [entry.title for entry in sections if entry.title]
    return "–".join(numbers), " to ".join(dict.fromkeys(titles[:1] + titles[-1:]))


def _grain(entry: Entry) -> int:
    return number_key(entry.id).count(".")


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
