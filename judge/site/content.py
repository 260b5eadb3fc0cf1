"""Everything that the site generates, as plain files. Nothing here knows of MkDocs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from judge.site.book_files import book_files
from judge.site.card_listing import listed_cards
from judge.site.comparison import comparison_page
from judge.site.deck_page import DECK_PAGE, deck_files
from judge.site.games import Nav, card, game_card, game_section
from judge.site.judge_page import JUDGE_PAGE, judge_files
from judge.site.markup import Page, escape, tag
from judge.site.search_files import search_files
from judge.site.shipped import Filed, game_rulings
from rules_src.catalog import Game, open_games

# The manual's pages and folders in reading order; any other follows in the order of its name.
MANUAL_ORDER = (
    "getting-started.md",
    "tutorial.md",
    "scenarios.md",
    "games",
    "judge-and-offline.md",
    "site-and-search.md",
    "reading.md",
    "deck-checks.md",
    "importing.md",
    "rulebooks.md",
    "editions.md",
    "publishing.md",
    "python.md",
    "architecture.md",
    "adding-a-game.md",
    "coverage.md",
    "figures.md",
)


@dataclass(frozen=True)
class Content:
    files: dict[str, str]
    nav: Nav
    game_list: str
    """For the home page."""


def library_content(*, official: bool) -> Content:
    games = open_games(official=official)
    return content(games, {game.id: game_rulings(game) for game in games}, official=official)


def content(games: Sequence[Game], rulings: Mapping[str, Sequence[Filed]], *, official: bool) -> Content:
    files = search_files(games, rulings, official=official) | book_files(games, rulings)
    files |= judge_files(games, rulings, official=official) | deck_files(games)
    nav: Nav = [{"Judge": JUDGE_PAGE}, {"Deck check": DECK_PAGE}]
    for game in games:
        section = game_section(game, rulings.get(game.id, ()), listed_cards(game) if official else ())
        files |= {page.path: page.markdown for page in section.pages}
        nav.append({str(escape(game.name)): section.nav})
    comparison = comparison_page(games)
    files[comparison.path] = comparison.markdown
    nav.append({comparison.title: comparison.path})
    home = Page("", "")
    cards = [game_card(home, game, rulings.get(game.id, ())) for game in games]
    cards.append(card(home, comparison.url, comparison.title, "Stack, chain or queue: words and differences"))
    return Content(files, nav, tag("div.cards", *cards))


def manual_nav(paths: Sequence[str], folder: str = "") -> Nav:
    """Whichever of the manual's pages exist, with a section for each folder."""
    names = {path.removeprefix(folder).partition("/")[0] for path in paths if path.startswith(folder)}
    first = [name for name in ("index.md", *MANUAL_ORDER) if name in names]
    return [
        folder + name
        if folder + name in paths
        else {name.replace("-", " ").capitalize(): manual_nav(paths, f"{folder}{name}/")}
        for name in dict.fromkeys(first + sorted(names))
    ]
