"""A game's own words, from its `words.toml`: what it calls the ideas that games share, and its symbols."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from rules_src.profiles import GAMES_FOLDER

NUMBER = "#"
"""Stands for any number, in a symbol and in its word."""
# A longer symbol is a card list's code for an icon, which no reader needs to see.
LONGEST_SHORTHAND = 4


@dataclass(frozen=True)
class Idea:
    id: str
    title: str
    group: str = "Other ideas"


@dataclass(frozen=True)
class Usage:
    """How one game has an idea."""

    word: str = ""
    """Empty if the game has no word for it. Several are separated by commas."""
    rules: tuple[str, ...] = ()
    """Those that bear the note out. The first defines the word."""
    note: str = ""


@dataclass(frozen=True)
class Symbol:
    """One symbol in a text, or a run of the same one."""

    written: str
    word: str

    @property
    def is_shorthand(self) -> bool:
        return len(re.split(r"(?<=[\]}:])(?=[\[{:])", self.written)[0]) <= LONGEST_SHORTHAND


@dataclass(frozen=True)
class Words:
    ideas: Mapping[str, Usage] = field(default_factory=dict)
    symbols: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    """By rule: what players call its subject, separated by commas, where its title does not say."""
    called: tuple[str, ...] = ()
    """Players' short names for the game."""

    def pieces(self, text: str) -> Iterator[str | Symbol]:
        """The text, cut into its symbols and what stands between them."""
        done = 0
        for found in self._pattern.finditer(text) if self.symbols else ():
            yield text[done : found.start()]
            number = re.search("[0-9]+", found[1])
            word = self.symbols[re.sub("[0-9]+", NUMBER, found[1])]
            symbol = Symbol(found[0], word.replace(NUMBER, str(int(number[0])) if number else ""))
            times = len(found[0]) // len(found[1])
            yield symbol if symbol.is_shorthand or times == 1 else Symbol(found[0], f"{times} {symbol.word}")
            done = found.end()
        yield text[done:]

    def spelled_out(self, text: str) -> str:
        """For plain text: `pay {r}{r}` gives `pay {r}{r} (resource)`."""
        return "".join(_spelled(piece) for piece in self.pieces(text))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        forms = ("[0-9]{1,2}".join(map(re.escape, symbol.split(NUMBER))) for symbol in self.symbols)
        return re.compile(rf"({'|'.join(forms)})\1*")


def _spelled(piece: str | Symbol) -> str:
    if isinstance(piece, str):
        return piece
    return f"{piece.written} ({piece.word})" if piece.is_shorthand else f"[{piece.word}]"


def words_file(game: str) -> Path:
    return GAMES_FOLDER / game / "words.toml"


@cache
def words_of(game: str) -> Words:
    """Empty for a game that ships none."""
    if not words_file(game).is_file():
        return Words()
    data = tomllib.loads(words_file(game).read_text(encoding="utf-8"))
    ideas = {
        id: Usage(usage.get("word", ""), tuple(usage.get("rules", ())), usage.get("note", ""))
        for id, usage in data.get("ideas", {}).items()
    }
    return Words(ideas, data.get("symbols", {}), data.get("names", {}), tuple(data.get("called", ())))


@cache
def _listed_ideas() -> Mapping[str, Idea]:
    groups = tomllib.loads(Path(__file__).with_name("ideas.toml").read_text(encoding="utf-8"))
    return {id: Idea(id, title, group) for group, titles in groups.items() for id, title in titles.items()}


def ideas_of(games: Mapping[str, Words]) -> list[Idea]:
    """Those that any of the games has. One that `ideas.toml` does not list comes last, named by its key."""
    used = dict.fromkeys(id for words in games.values() for id in words.ideas)
    unlisted = [Idea(id, id.replace("-", " ").capitalize()) for id in used if id not in _listed_ideas()]
    return [idea for idea in _listed_ideas().values() if idea.id in used] + unlisted
