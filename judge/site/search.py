"""The site's search, for the terminal: the same shelves and the same ranking."""

from dataclasses import dataclass, field
from functools import partial

from judge.site.card_listing import card_shelves
from judge.site.shipped import ruling_shelves, unplayed_rulings
from rules_src.catalog import Game, open_game, open_games
from rules_src.errors import InputError
from rules_src.model import CORE
from search_index.books import open_edition
from search_index.ranking import RELEVANT, Hit, rank, relevant
from search_index.shelf import Shelf

MOST_RULINGS = 3
MOST_CARDS = 5


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    rulings: list[Hit]
    games: dict[str, Game]
    cards: list[Hit] = field(default_factory=list)

    @property
    def without_rules(self) -> list[str]:
        """The games that could not be searched."""
        return [game.name for game in self.games.values() if not game.editions]

    @property
    def cards_lead(self) -> bool:
        """Whether the query names a card, more than it does any rule."""
        card, rule = (hits[0].named if hits else 0 for hits in (self.cards, self.hits))
        return card >= RELEVANT["leading"] and card > rule

    def as_json(self) -> dict[str, object]:
        return {
            "hits": [_rule_json(hit) for hit in self.hits],
            "rulings": [_beside_json(hit, "question") for hit in self.rulings],
            "cards": [_beside_json(hit, "name") for hit in self.cards],
        }


def _rule_json(hit: Hit) -> dict[str, object]:
    return {
        "game": hit.shelf.game,
        "book": hit.shelf.book,
        "edition": hit.shelf.edition,
        "id": hit.listing.id,
        "title": hit.listing.title or hit.listing.section.rpartition(" › ")[2],
        "section": hit.listing.section,
        "excerpt": hit.excerpt,
        "url": hit.listing.url,
        "source": "summary" if hit.shown.is_ours else "official",
        "part": hit.part and {"id": hit.part.id, "title": hit.part.title, "url": hit.part.url},
    }


def _beside_json(hit: Hit, title: str) -> dict[str, object]:
    return {"game": hit.shelf.game, title: hit.listing.title, "excerpt": hit.excerpt, "url": hit.listing.url}


@dataclass(frozen=True)
class Scope:
    """What a search looks through."""

    games: dict[str, Game]
    rules: list[Shelf]
    rulings: list[Shelf]
    cards: list[Shelf] = field(default_factory=list)
    troubles: list[InputError] = field(default_factory=list)
    """Card lists that could not be read. They do not keep a judge from the rules."""

    def search(self, query: str, limit: int = 10) -> Results:
        if not query.strip():
            raise InputError("The query is empty.", advice="Give some words or a rule number.")
        rulings = relevant(query, self.rulings, "rulings")[: min(limit, MOST_RULINGS)]
        cards = relevant(query, self.cards, "cards")[: min(limit, MOST_CARDS)]
        return Results(rank(query, self.rules)[:limit], rulings, self.games, cards)


def open_scope(game: str | None = None, book: str | None = None, edition: str | None = None) -> Scope:
    games = open_games() if game is None else (open_game(game),)
    chosen = [(each, key) for each in games if (key := each.find_edition(book, edition))]
    if game is not None and not chosen:
        games[0].volume(book, edition)  # It says what the game does have.
    if not chosen:
        raise InputError("No game has that book and edition.", advice="`judge library` lists them.")
    # Rulings cite the engine's edition, so they are no answer about another book.
    ruled = (
        [each for each, key in chosen if key == (CORE, each.profile.edition)] if book or edition else games
    )
    scope = Scope({each.id: each for each in games}, [open_edition(each, *key) for each, key in chosen], [])
    for each in ruled:
        scope.rulings.extend(ruling_shelves(each, partial(unplayed_rulings, each)))
        try:
            scope.cards.extend(card_shelves(each))
        except InputError as error:
            scope.troubles.append(error)
    return scope
