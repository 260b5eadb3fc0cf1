"""A page for each ruling, which opens with the answer, and a game's list of them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from judge.site.citing import citations
from judge.site.editions import volume_page
from judge.site.judge_page import scenario_url
from judge.site.live.ruling import ruling_html
from judge.site.markup import Page, bullets, counted, tag
from judge.site.shipped import Filed, rulings_url
from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import safe_name, slug


def rulings_index(game: Game, volume: Volume | None, rulings: Sequence[Filed]) -> Page:
    page = _page(game, volume, rulings_url(game.id), "Rulings")
    page.is_index = True
    page.heading(1, "Rulings")
    about = f"{counted(len(rulings), 'question')}, each played out by the engine with invented cards."
    page.add(tag("p.provenance", about))
    for topic, group in groupby(rulings, lambda filed: filed.topic):
        page.heading(2, topic, anchor=_topic_anchor(topic))
        page.add(bullets("ul.rows", (page.link(filed.url, filed.ruling.question) for filed in group)))
    return page


def ruling_pages(game: Game, volume: Volume | None, rulings: Sequence[Filed]) -> Iterator[Page]:
    cited = citations(Page(f"{rulings_url(game.id)}-/", ""), volume, game)
    for filed in rulings:
        ruling = filed.ruling
        page = _page(game, volume, filed.url, ruling.question)
        topic = page.link(f"{rulings_url(game.id)}#{_topic_anchor(filed.topic)}", filed.topic)
        page.add(tag("p.question-topic", page.link(rulings_url(game.id), "Rulings"), " › ", topic))
        page.heading(1, ruling.question, anchor="question")
        edit_link = page.href(scenario_url(ruling.script)) if ruling.script else ""
        page.add(ruling_html(ruling, cited, edit_link=edit_link))
        yield page


def _page(game: Game, volume: Volume | None, url: str, title: str) -> Page:
    if volume is None:
        return Page(url, title, safe_name(game.id), (game.name,))
    return volume_page(game, volume, url, title)


def _topic_anchor(topic: str) -> str:
    return f"topic-{slug(topic, 8)}"
