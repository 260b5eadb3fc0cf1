"""One package a game. Each has an `ENGINE`, and is found by its name."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from judge.kernel.engine import Engine


def games_with_engines() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__) if module.ispkg)


def engine_for(game: str) -> Engine[Any]:
    engine: Engine[Any] = import_module(f"{__name__}.{game.replace('-', '_')}").ENGINE
    return engine
