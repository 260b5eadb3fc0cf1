"""All the pages of one game, and their place in the navigation."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.site.book_files import BOOK_FILE
from judge.site.card_listing import ListedCard
from judge.site.card_pages import card_pages
from judge.site.chapters import Chapter, chapters, shown_number
from judge.site.editions import edition_name, other_edition_notice, volume_page, whose_words
from judge.site.engine_notes import EngineNotes
from judge.site.faults import faults_page
from judge.site.glossary import glossary
from judge.site.keywords import keyword_pages
from judge.site.markup import Html, Page, bullets, counted, escape, folded, join, tag
from judge.site.rule_history import edition_switch
from judge.site.rulings import ruling_pages, rulings_index
from judge.site.shipped import Filed
from judge.site.updates import tally, update_page, updates_to
from rules_src import progress
from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import game_url, rule_url, safe_name, volume_url

Nav = list["str | dict[str, str | Nav]"]
"""A list in the form of `nav` in mkdocs.yml."""


@dataclass
class Section:
    """Pages, of which the first is the front page."""

    pages: list[Page]
    nav: Nav = field(default_factory=list)

    def __post_init__(self) -> None:
        self.nav.append(self.front.path)

    @property
    def front(self) -> Page:
        return self.pages[0]

    def list_page(self, page: Page) -> None:
        self.pages.append(page)
        self.nav.append({str(escape(page.title)): page.path})


def game_section(game: Game, rulings: Sequence[Filed], cards: Sequence[ListedCard] = ()) -> Section:
    listing = card_pages(game, cards) if cards else []
    more = [(page, f"{len(cards):,} imported") for page in listing[:1]]
    main = game.engines_volume
    others = [volume for volume in game.volumes if volume is not main]
    if main:
        section = _volume_section(game, main, game.name, rulings, more)
    else:
        section = Section([Page(game_url(game.id), game.name, safe_name(game.id), is_index=True)])
        section.front.heading(1, game.name)
        if not others:
            section.front.add(tag("p.notice", f"The rules of {game.name} are not on this site yet."))
        elif not game.profile.edition:
            lack = f"{game.name} has no engine: its rules can be read and searched, but there are no rulings."
            section.front.add(tag("p.notice", lack))
        section.front.add(_shortcuts(section, game, None, rulings, more))
    section.pages += listing[1:]
    front = section.front
    if others:
        front.heading(2, "Other books and editions" if main else "Books and editions")
        front.add(bullets("ul.rows", (front.link(volume_url(each), edition_name(each)) for each in others)))
    _what_changed(section, game, rulings)
    for volume in others:
        part = _volume_section(game, volume, f"{game.name}: {edition_name(volume)}", [])
        section.pages += part.pages
        section.nav.append({str(escape(edition_name(volume))): part.nav})
    if game.profile.edition and not (main and main.official):
        _how_to_import(front, game)
    return section


def _what_changed(section: Section, game: Game, rulings: Sequence[Filed]) -> None:
    front, cards = section.front, []
    for update in (update for volume in game.volumes for update in updates_to(game, volume)):
        section.list_page(page := update_page(game, update, rulings))
        span = f"{edition_name(update.old)} to {update.new.edition}"
        cards.append(card(front, page.url, span, tally(update)))
    if cards:
        front.heading(2, "What changed")
        front.add(tag("div.cards", *cards))


def _volume_section(
    game: Game, volume: Volume, title: str, rulings: Sequence[Filed], more: Sequence[tuple[Page, str]] = ()
) -> Section:
    progress.report(f"{game.name}, {edition_name(volume)}")
    front = volume_page(game, volume, volume_url(volume), title, is_index=True)
    section = Section([front])
    front.heading(1, title)
    front.add(
        whose_words(volume), other_edition_notice(front, game, volume), edition_switch(front, game, volume)
    )
    notes = EngineNotes(game, volume, rulings)
    front.add(_shortcuts(section, game, volume, rulings, [*more, *notes.pages(), *faults_page(game, volume)]))
    front.heading(2, "Contents")
    for chapter in chapters(game, volume, rulings, notes):
        for page in chapter.pages:
            section.list_page(page)
        front.add(_contents(front, volume, chapter))
    section.pages += keyword_pages(game, volume, rulings, notes)
    front.add(tag("p.aside", "For bots: ", tag("a", "this book as JSON", href=BOOK_FILE), "."))
    if volume.official and volume.official.intro:
        paragraphs = (tag("p", line) for line in volume.official.intro.splitlines())
        front.add(folded("intro", "The book's introduction", *paragraphs))
    return section


def _shortcuts(
    section: Section,
    game: Game,
    volume: Volume | None,
    rulings: Sequence[Filed],
    more: Sequence[tuple[Page, str]] = (),
) -> Html:
    cards = []
    if volume and volume.keywords:
        section.list_page(page := glossary(game, volume))
        cards.append(card(section.front, page.url, "Keywords", f"{len(volume.keywords)}, from A to Z"))
    if rulings:
        section.list_page(page := rulings_index(game, volume, rulings))
        section.pages += ruling_pages(game, volume, rulings)
        cards.append(card(section.front, page.url, "Rulings", f"{len(rulings)}, step by step"))
    for page, detail in more:
        section.list_page(page)
        cards.append(card(section.front, page.url, page.title, detail))
    return tag("div.cards.paired", *cards) if cards else Html()


def card(page: Page, url: str, title: str, detail: str) -> Html:
    return page.link(url, tag("strong", title), tag("span.aside", detail), kind="card")


def _contents(page: Page, volume: Volume, chapter: Chapter) -> Html:
    number = tag("span.number", chapter.number) if chapter.number else ""
    title = page.link(chapter.page.url, join([number, chapter.title], " "))
    sections = (
        page.link(rule_url(volume, entry.id), entry.title, kind="direct", title=shown_number(entry.id))
        for entry in chapter.sections
    )
    listed = tag("p.sections", join(sections, " · ")) if chapter.sections else ""
    return tag("div.chapter", tag("p.chapter-title", title), listed)


def _how_to_import(page: Page, game: Game) -> None:
    page.heading(2, "Add the official text")
    page.add(
        tag(
            "p",
            f"The rulebook belongs to its publisher, so Judgecall does not ship it. Save your copy of the "
            f"{game.name} rules (edition: {game.profile.edition}) as text or PDF, then run:",
        ),
        tag("pre", tag("code", "judge import rulebook.txt\njudge serve")),
    )


def game_card(page: Page, game: Game, rulings: Sequence[Filed]) -> Html:
    if game.volumes:
        volume = game.volumes[0]
        facts = [edition_name(volume), "official text" if volume.official else "our summary"]
    else:
        facts = ["No rules yet: import your rulebook"]
    if rulings:
        facts.append(counted(len(rulings), "ruling"))
    return card(page, game_url(game.id), game.name, " · ".join(facts))
