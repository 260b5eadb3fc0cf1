"""The page that sets the games' words for one idea side by side, from each game's `words.toml`."""

from collections.abc import Sequence
from itertools import groupby

from judge.site.chapters import shown_number
from judge.site.markup import Html, Page, join, tag
from rules_src.catalog import Game
from rules_src.words import Idea, Usage, ideas_of, words_of
from search_index.addresses import rule_url, safe_name, slug

URL = "compare/"
TITLE = "Compare the games"


def idea_url(idea: Idea) -> str:
    return f"{URL}#{safe_name(idea.id)}"


def comparison_page(games: Sequence[Game]) -> Page:
    page = Page(URL, TITLE)
    page.heading(1, TITLE)
    about = (
        "What each game calls the same idea, and where a habit from one game misleads in another. "
        "The words are ours, for the editions that rulings follow. The rulebook governs."
    )
    page.add(tag("p.provenance", about))
    words = {game.id: words_of(game.id) for game in games}
    groups = [(name, list(ideas)) for name, ideas in groupby(ideas_of(words), lambda idea: idea.group)]
    jumps = (page.link(f"{URL}#group-{slug(name, 4)}", name) for name, _ in groups)
    page.add(tag("nav.parts", *jumps, aria_label="Kinds of idea"))
    for name, ideas in groups:
        page.heading(2, name, anchor=f"group-{slug(name, 4)}")
        for idea in ideas:
            page.heading(3, idea.title, anchor=safe_name(idea.id))
            usages = ((game, words[game.id].ideas.get(idea.id)) for game in games)
            page.add(tag("dl.usages", *(_row(page, game, usage) for game, usage in usages if usage)))
    return page


def _row(page: Page, game: Game, usage: Usage) -> Html:
    volume = game.engines_volume
    numbers = (
        page.link(rule_url(volume, id), number) if volume and id in volume.entries else number
        for number, id in {shown_number(id): id for id in usage.rules}.items()
    )
    word = tag("strong", usage.word) if usage.word else ""
    return tag(
        "div",
        tag("dt", game.name),
        tag("dd", word, tag("p", join([usage.note, tag("span.aside", join(numbers, ", "))], " "))),
    )
