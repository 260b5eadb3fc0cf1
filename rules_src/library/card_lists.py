"""Card lists as the library knows them. Only a game's own reader can say what is in one."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rules_src.loading import File


@dataclass(frozen=True)
class ListIdentity:
    """What a reader found in a card list."""

    game: str
    printings: int
    names: int
    wording: str
    """A digest of the cards, which saving the file in another way does not change."""
    unused: tuple[str, ...] = ()
    """A spreadsheet's columns that the reader made nothing of."""


@dataclass(frozen=True)
class FoundList:
    path: Path
    file: File
    identity: ListIdentity


ListRecogniser = Callable[[str, Path, str | None], ListIdentity | None]
"""From a file's text, its path and `--game`. None if no reader knows it; InputError if it is damaged."""
