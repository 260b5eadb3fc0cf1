"""One package a game. Each has an `ENGINE`, and is found by its name."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from judge.cards.lists import Printing
from judge.kernel.engine import Engine

if TYPE_CHECKING:
    from judge.decks.rules import DeckRules

ListReader = Callable[[str], list[Printing] | None]


def games_with_engines() -> list[str]:
    return sorted(_packages())


@cache
def _packages() -> frozenset[str]:
    return frozenset(module.name.replace("_", "-") for module in iter_modules(__path__) if module.ispkg)


def engine_for(game: str) -> Engine[Any]:
    engine: Engine[Any] = import_module(f"{__name__}.{game.replace('-', '_')}").ENGINE
    return engine


def games_with_card_lists() -> list[str]:
    """Those whose package has a `card_list` module."""
    return _games_with("card_list.py")


def card_list_reader(game: str) -> ListReader:
    """It gives None for a text that is not the game's list, and raises ListError for a damaged one."""
    reader: ListReader = import_module(f"{__name__}.{game.replace('-', '_')}.card_list").read_card_list
    return reader


def games_with_deck_rules() -> list[str]:
    return _games_with("deck_rules.py")


def deck_rules_for(game: str) -> "DeckRules":
    rules: DeckRules = import_module(f"{__name__}.{game.replace('-', '_')}.deck_rules").DECK_RULES
    return rules


def _games_with(module: str) -> list[str]:
    return sorted(file.parent.name.replace("_", "-") for file in Path(__file__).parent.glob(f"*/{module}"))
