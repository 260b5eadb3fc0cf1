"""A game's imported cards, each with its address, and their shelf for the search."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from judge.cards.lists import Printing
from rules_src.catalog import Game
from rules_src.library.manifest import read_manifest
from rules_src.library.originals import original_paths
from rules_src.versions import stamp
from rules_src.words import words_file, words_of
from search_index.addresses import game_url, safe_name, slug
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
    readers = sorted([*package.glob("cards/*.py"), *package.glob("games/*/card_list.py")])
    contents = stamp([*files, *readers, Path(__file__), words_file(game.id)])
    index = cached_index(f"{CARDS}/{safe_name(game.id)}", contents, lambda: _entries(game))
    return [game_shelf(game, CARDS, "", index, official=True)]


def _entries(game: Game) -> Iterator[Entry]:
    for card in listed_cards(game):
        first = card.versions[0]
        text = words_of(game.id).spelled_out(" ".join((f"{traits_line(first)}.", *text_lines(first))))
        # "Jinx, Rebel" answers to "Jinx".
        names = dict.fromkeys((card.name.partition(",")[0], *first.aliases))
        yield Entry(
            "", card.name, text, card.url, other_names=tuple(name for name in names if name != card.name)
        )


def text_lines(printing: Printing) -> list[str]:
    """Some lists mark bold words as Markdown does."""
    return [line.replace("**", "") for line in printing.text]


def traits_line(printing: Printing) -> str:
    listed = ", ".join(printing.traits)
    return listed[:1].upper() + listed[1:]
