"""A page for each keyword: its rules in full, its neighbourhood, and its rulings."""

from collections.abc import Iterator, Sequence

from judge.site.chapters import RuleWriter, shown_number
from judge.site.comparison import idea_url
from judge.site.editions import volume_page, whose_words
from judge.site.engine_notes import EngineNotes
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.neighbourhood import MOST_DRAWN, Neighbour, Neighbourhood, neighbourhoods, picture
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.graph import build_graph
from rules_src.volume import Volume
from rules_src.words import ideas_of, words_of
from search_index.addresses import keyword_urls, rule_url, volume_url

RULINGS_UNFOLDED = 8


def keyword_pages(game: Game, volume: Volume, rulings: Sequence[Filed], notes: EngineNotes) -> list[Page]:
    urls, writer = keyword_urls(volume), RuleWriter(game, volume, rulings, notes)
    pages = []
    for around in neighbourhoods(volume, build_graph(volume)):
        keyword = around.keyword
        page = volume_page(game, volume, urls[keyword], keyword.name)
        glossary = page.link(f"{volume_url(volume)}keywords/", "Keywords")
        place = page.link(rule_url(volume, keyword.rule), shown_number(keyword.rule) or "§", kind="direct")
        page.add(tag("p.aside", join([glossary, keyword.group, place], " › ")))
        page.heading(1, keyword.name)
        page.add(whose_words(volume))
        for entry in (volume.entries[keyword.rule], *volume.descendants(keyword.rule)):
            page.add(writer.quoted(page, entry, within=keyword.rule))
        page.add(*_in_other_games(page, volume, keyword.rule))
        _neighbourhood(page, volume, around)
        _rulings(page, keyword.name, writer.citing.get(keyword.rule, []))
        pages.append(page)
    return pages


def _in_other_games(page: Page, volume: Volume, id: str) -> Iterator[Html]:
    words = words_of(volume.game)
    for idea in ideas_of({volume.game: words}) if volume.is_engines else ():
        if id in words.ideas[idea.id].rules:
            yield tag("p.aside", "In other games: ", page.link(idea_url(idea), idea.title))


def _neighbourhood(page: Page, volume: Volume, around: Neighbourhood) -> None:
    def listed(label: str, neighbours: Sequence[Neighbour]) -> Html:
        links = (page.link(each.url, f"{shown_number(each.rule)} {each.title}") for each in neighbours)
        return (
            folded("more", f"{len(neighbours)} more {label}", bullets("ul", links)) if neighbours else Html()
        )

    page.heading(2, "Around it", anchor="around")
    key = "A solid line is a reference by number, and a dashed one is a keyword used by name."
    page.add(
        tag("div", picture(page, volume, around)),
        tag("p.aside", key if around.leading_here or around.led_to else "No other rule is linked to it."),
        listed("that lead here", around.leading_here[MOST_DRAWN:]),
        listed("that it leads to", around.led_to[MOST_DRAWN - 1 :]),
    )


def _rulings(page: Page, name: str, rulings: Sequence[Filed]) -> None:
    """Those that ask about the keyword come before those that only meet it."""
    if rulings:
        ordered = sorted(rulings, key=lambda filed: name.casefold() not in filed.ruling.question.casefold())
        links = [page.link(filed.url, filed.ruling.question) for filed in ordered]
        page.heading(2, "Rulings", anchor="rulings")
        page.add(bullets("ul.rows", links[:RULINGS_UNFOLDED]))
        if rest := links[RULINGS_UNFOLDED:]:
            page.add(folded("more", counted(len(rest), "more ruling"), bullets("ul.rows", rest)))
