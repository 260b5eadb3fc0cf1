"""A game's engine with its imported cards: where `judge card` and `judge cards` both start."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from judge.card_library import imported_cards
from judge.cards.catalog import Catalog
from judge.cards.definition import CardDefinition
from judge.cards.lists import Printing
from judge.games import engine_for, games_with_card_lists, games_with_engines
from judge.kernel.engine import Engine
from judge.script.cursor import key_of
from judge.script.text import tidy
from rules_src.errors import InputError
from rules_src.library.manifest import library_folder, read_records
from rules_src.names import nearest
from rules_src.profiles import Profile, profiles


@dataclass(frozen=True)
class GameCards:
    profile: Profile
    engine: Engine[Any]
    printings: Sequence[Printing]

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog(self.engine.define, self.engine.dialect, self.printings)

    def built_in(self, name: str) -> CardDefinition | None:
        """Scripts get this card, even if a list has the name too."""
        key = key_of(tidy(name))
        return next((card for own, card in self.engine.built_in.items() if key_of(own) == key), None)

    @property
    def how_to_import(self) -> str:
        if self.profile.id in games_with_card_lists():
            return f"No {self.profile.name} cards are imported. Add a card list with `judge import PATH`."
        return (
            f"No {self.profile.name} cards are imported. Write those that you need on `card:` lines, "
            f"or add a spreadsheet of them with `judge import PATH --game {self.profile.id}`."
        )


def open_cards(game: str) -> GameCards:
    """InputError for a game that has no engine to read its cards."""
    with_engines = games_with_engines()
    if game in with_engines:
        return GameCards(profiles()[game], engine_for(game), imported_cards(game))
    advice = f"Games with an engine: {', '.join(with_engines)}."
    known = {*profiles(), *(record.game for record in read_records(library_folder()))}
    if game in known:
        raise InputError(f"There is no rules engine for {game}, so its cards cannot be read.", advice=advice)
    raise InputError(f"There is no game {game!r}.", advice=f"{nearest(game, sorted(known))}{advice}")
