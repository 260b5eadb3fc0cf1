"""The rulings that come with a game."""

from functools import cache
from pathlib import Path

from judge.ruling.model import Ruling
from judge.ruling.runner import rulings


def shipped_rulings(folder: Path, *, pictured: bool = False) -> list[Ruling]:
    """Run every script in a game's `rulings` folder. No import can change the results."""
    files = sorted(folder.glob("*.judge"))
    return [
        ruling for file in files for ruling in _run(file.read_text(encoding="utf-8"), file.name, pictured)
    ]


@cache
def _run(script: str, file: str, pictured: bool) -> tuple[Ruling, ...]:
    return tuple(rulings(script, file, pictured=pictured))
