"""What we know of each shipped game, from its `game.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

GAMES_FOLDER = Path(__file__).parent / "games"


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    edition: str = ""
    """The edition of the core rules that the engine follows; empty for a game that is only imported."""
    settings: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The whole of `game.toml`."""

    @property
    def folder(self) -> Path:
        return GAMES_FOLDER / self.id

    @property
    def summary_file(self) -> Path:
        return self.folder / "summary.md"

    @property
    def prints_file(self) -> Path:
        return self.folder / "fingerprints.tsv"

    @property
    def rulings_folder(self) -> Path:
        return self.folder / "rulings"


@cache
def profiles() -> Mapping[str, Profile]:
    """The shipped games by id."""
    found = {}
    for file in sorted(GAMES_FOLDER.glob("*/game.toml")):
        settings = tomllib.loads(file.read_text(encoding="utf-8"))
        found[file.parent.name] = Profile(file.parent.name, settings["name"], settings["edition"], settings)
    return found
