"""A game's imported cards: a page for each initial, and their shelf for the search."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from pathlib import Path

from judge.cards.lists import Printing
from judge.site.markup import Html, Page, counted, join, tag
from judge.site.passages import with_symbols
from rules_src.catalog import Game
from rules_src.library.manifest import read_manifest
from rules_src.library.originals import original_paths
from rules_src.model import Keyword
from rules_src.versions import stamp
from rules_src.words import words_file, words_of
from search_index.addresses import game_url, rule_url, safe_name, slug
from search_index.books import game_shelf
from search_index.cache import cached_index
from search_index.entries import Entry
from search_index.shelf import Shelf

CARDS = "cards"


@dataclass(frozen=True)
class ListedCard:
    name: str
    url: str
    versions: Sequence[Printing]
    """One printing of each wording."""

    @property
    def page_url(self) -> str:
        return self.url.partition("#")[0]


def listed_cards(game: Game) -> list[ListedCard]:
    """From A to Z. InputError if a card list is damaged."""
    if not _list_files(game):
        return []
    # The lists' readers load only when there is a list: a search with a warm cache needs none.
    from judge.card_library import imported_cards

    by_name: dict[str, dict[object, Printing]] = defaultdict(dict)
    for printing in imported_cards(game.id):
        by_name[printing.name].setdefault((printing.traits, printing.text), printing)
    cards: dict[str, ListedCard] = {}
    for name in sorted(by_name, key=lambda name: (slug(name, 12), name)):
        stem = slug(name, 12) or "0"
        initial = stem[0] if stem[0].isalpha() else "0"
        url = f"{game_url(game.id)}{CARDS}/{initial}/#card-{stem}"
        url = next(
            each for number in count(1) if (each := f"{url}-{number}" if number > 1 else url) not in cards
        )
        cards[url] = ListedCard(name, url, list(by_name[name].values()))
    return list(cards.values())


def _list_files(game: Game) -> list[Path]:
    records = (record for record in read_manifest(game.library).lists if record.game == game.id)
    return [path for record in records for path in original_paths(game.library, record)]


def card_shelves(game: Game) -> list[Shelf]:
    """One shelf, or none for a game with no imported cards."""
    if not (files := _list_files(game)):
        return []
    package = Path(__file__).parents[1]
    readers = sorted([*package.glob("cards/*lists.py"), *package.glob("games/*/card_list.py")])
    contents = stamp([*files, *readers, Path(__file__), words_file(game.id)])
    index = cached_index(f"{CARDS}/{safe_name(game.id)}", contents, lambda: _entries(game))
    return [game_shelf(game, CARDS, "", index, official=True)]


def _entries(game: Game) -> Iterator[Entry]:
    for card in listed_cards(game):
        first = card.versions[0]
        text = words_of(game.id).spelled_out(" ".join((f"{_traits(first)}.", *_lines(first))))
        # "Jinx, Rebel" answers to "Jinx".
        names = dict.fromkeys((card.name.partition(",")[0], *first.aliases))
        yield Entry(
            "", card.name, text, card.url, other_names=tuple(name for name in names if name != card.name)
        )


def _lines(printing: Printing) -> list[str]:
    """Some lists mark bold words as Markdown does."""
    return [line.replace("**", "") for line in printing.text]


def _traits(printing: Printing) -> str:
    listed = ", ".join(printing.traits)
    return listed[:1].upper() + listed[1:]


def card_pages(game: Game, cards: Sequence[ListedCard]) -> list[Page]:
    """The list of initials, then a page for each."""
    strip = (game.name, "Imported cards", "Official text")
    by_page = [(url, list(group)) for url, group in groupby(cards, lambda card: card.page_url)]
    initials = {url: url[-2].upper().replace("0", "#") for url, _ in by_page}

    def opened(url: str, title: str, *, is_index: bool = False) -> Page:
        page = Page(url, title, safe_name(game.id), strip, is_index)
        page.heading(1, title)
        page.add(
            tag("nav.letters", *(page.link(*each) for each in initials.items()), aria_label="Initial letters")
        )
        return page

    pages = [opened(f"{game_url(game.id)}{CARDS}/", "Cards", is_index=True)]
    pages[0].add(
        tag("p.provenance", f"{counted(len(cards), 'card')}, from your copy of the publisher's list.")
    )
    links = _KeywordLinks(game)
    for url, group in by_page:
        pages.append(page := opened(url, f"Cards: {initials[url]}"))
        for card in group:
            versions = (_version(game, version) for version in card.versions)
            name = tag("p.term-name", card.name)
            page.add(tag("div.term", name, *versions, links.of(page, card), id=card.url.partition("#")[2]))
    return pages


def _version(game: Game, printing: Printing) -> Html:
    paragraphs = (tag("p", with_symbols(game.id, line)) for line in _lines(printing))
    return join([tag("p.aside", _traits(printing)), *paragraphs])


class _KeywordLinks:
    """A keyword of one word is known by its capital, since many are everyday words too."""

    def __init__(self, game: Game) -> None:
        self._volume = next((volume for volume in game.volumes if volume.is_engines), None)
        self._spelled = words_of(game.id).spelled_out
        self._keywords: dict[str, Keyword] = {}
        for keyword in reversed(self._volume.keywords) if self._volume else ():
            self._keywords[keyword.name.lower()] = keyword
        names = "|".join(map(re.escape, sorted(self._keywords, key=len, reverse=True)))
        self._pattern = re.compile(rf"\b(?:{names})\b", re.IGNORECASE)

    def of(self, page: Page, card: ListedCard) -> Html:
        if not (self._volume and self._keywords):
            return Html()
        text = self._spelled("\n".join(line for version in card.versions for line in version.text))
        found = (name for name in self._pattern.findall(text) if " " in name or not name.islower())
        keywords = dict.fromkeys(filter(None, (self._keywords.get(name.lower()) for name in found)))
        links = [page.link(rule_url(self._volume, keyword.rule), keyword.name) for keyword in keywords]
        return tag("p.aside", "Rules: ", join(links, ", ")) if links else Html()
