"""The files that the site's search reads."""

from collections.abc import Mapping, Sequence
from functools import partial

from judge.site.card_listing import CARDS, card_shelves
from judge.site.data_files import compact_json, content_name
from judge.site.editions import edition_name, scope_of
from judge.site.shipped import Filed, ruling_shelves
from rules_src.catalog import Game
from search_index.addresses import safe_name
from search_index.books import open_shelf
from search_index.export import export_settings, export_shelf
from search_index.shelf import Shelf

FOLDER = "assets/search/data"


def search_files(
    games: Sequence[Game], rulings: Mapping[str, Sequence[Filed]], *, official: bool = False
) -> dict[str, str]:
    """A small catalogue, and a file for each shelf, so that a phone fetches only the game it searches."""
    files: dict[str, str] = {}
    catalogue = []

    def publish(shelf: Shelf, game: Game, scope: str, kind: str, edition: str) -> None:
        text = compact_json(export_shelf(shelf))
        name = content_name(f"{scope}.{kind}", text)
        files[f"{FOLDER}/{name}"] = text
        catalogue.append(
            {
                "file": name,
                "kind": kind,
                "scope": scope,
                "isDefault": scope == safe_name(game.id),
                "game": game.id,
                "gameName": game.name,
                "edition": edition,
                "official": shelf.official,
            }
        )

    for game in games:
        for volume in game.volumes:
            publish(open_shelf(game, volume), game, scope_of(game, volume), "rules", edition_name(volume))
        for shelf in ruling_shelves(game, partial(list, rulings.get(game.id, ()))):
            publish(shelf, game, safe_name(game.id), "rulings", "")
        for shelf in card_shelves(game) if official else ():
            publish(shelf, game, safe_name(game.id), CARDS, "")
    files[f"{FOLDER}/catalogue.json"] = compact_json({"settings": export_settings(), "shelves": catalogue})
    return files
