"""The site's search, for the terminal: the same shelves and the same ranking."""

from dataclasses import dataclass
from functools import partial

from judge.site.shipped import game_rulings, ruling_shelves
from rules_src.catalog import Game, open_game, open_games
from rules_src.errors import InputError
from rules_src.volume import Volume
from search_index.books import open_shelf
from search_index.ranking import Hit, rank
from search_index.shelf import Shelf

MOST_RULINGS = 3


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    rulings: list[Hit]
    games: dict[str, Game]

    @property
    def without_rules(self) -> list[str]:
        """The games that could not be searched."""
        return [game.name for game in self.games.values() if not game.volumes]

    def as_json(self) -> dict[str, object]:
        hits = [
            {
                "game": hit.shelf.game,
                "book": hit.shelf.book,
                "edition": hit.shelf.edition,
                "id": hit.listing.id,
                "title": hit.listing.title or hit.listing.section.rpartition(" › ")[2],
                "section": hit.listing.section,
                "excerpt": hit.excerpt,
                "url": hit.listing.url,
            }
            for hit in self.hits
        ]
        rulings = [
            {
                "game": hit.shelf.game,
                "question": hit.listing.title,
                "excerpt": hit.excerpt,
                "url": hit.listing.url,
            }
            for hit in self.rulings
        ]
        return {"hits": hits, "rulings": rulings, "cards": []}


@dataclass(frozen=True)
class Scope:
    """What a search looks through."""

    games: dict[str, Game]
    rules: list[Shelf]
    rulings: list[Shelf]

    def search(self, query: str, limit: int = 10) -> Results:
        if not query.strip():
            raise InputError("The query is empty.", advice="Give some words or a rule number.")
        rulings = rank(query, self.rulings)[: min(limit, MOST_RULINGS)]
        return Results(rank(query, self.rules)[:limit], rulings, self.games)


def open_scope(game: str | None = None, book: str | None = None, edition: str | None = None) -> Scope:
    if game is None:
        games = open_games()
        chosen = [(each, volume) for each in games if (volume := _volume(each, book, edition))]
        if not chosen:
            raise InputError("No game has that book and edition.", advice="`judge library` lists them.")
    else:
        games = (open_game(game),)
        chosen = [(games[0], games[0].volume(book, edition))]
    # Rulings cite the engine's edition, so they are no answer about another book.
    ruled = [each for each, volume in chosen if volume.is_engines] if book or edition else games
    rulings = [shelf for each in ruled for shelf in ruling_shelves(each, partial(game_rulings, each))]
    rules = [open_shelf(each, volume) for each, volume in chosen]
    return Scope({each.id: each for each in games}, rules, rulings)


def _volume(game: Game, book: str | None, edition: str | None) -> Volume | None:
    """Over all games, one that lacks the book is left out. One whose book cannot be read is an error."""
    return next((v for v in game.volumes if book in (None, v.book) and edition in (None, v.edition)), None)
