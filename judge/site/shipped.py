"""A game's shipped rulings, each with a lasting address, and their shelf for the search."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.coverage.runs import ruling_inputs
from judge.ruling.model import Ruling, Verdict
from judge.script.outline import outline
from judge.site.live import records
from rules_src.catalog import Game
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import library_folder
from rules_src.versions import stamp
from search_index.addresses import game_url, safe_name, slug
from search_index.books import game_shelf
from search_index.cache import cached_index
from search_index.entries import Entry
from search_index.shelf import Shelf

RULINGS = "rulings"


@dataclass(frozen=True)
class Filed:
    url: str
    ruling: Ruling

    @property
    def topic(self) -> str:
        return Path(self.ruling.file).stem.replace("-", " ").capitalize()


def rulings_url(game: str) -> str:
    return f"{game_url(game)}{RULINGS}/"


def file_rulings(game: str, rulings: Iterable[Ruling]) -> list[Filed]:
    """An address comes from the question alone, so adding or moving rulings breaks no link."""
    filed: dict[str, Filed] = {}
    for ruling in rulings:
        stem = f"{rulings_url(game)}{slug(ruling.question, 8) or 'ruling'}-{_digest(ruling.question)}"
        url = f"{stem}-{_digest(ruling.script)}/" if f"{stem}/" in filed else f"{stem}/"
        filed[url] = Filed(url, ruling)
    return list(filed.values())


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def game_rulings(game: Game) -> list[Filed]:
    """Running them takes seconds, so they are cached until the engine or a script changes."""
    if not any(game.profile.rulings_folder.glob("*.judge")):
        return []

    def run() -> list[object]:
        # The engines load only when there is something to rule on: a search with a warm cache needs none.
        from judge.ruling.shipped import shipped_rulings

        return list(json.loads(records.to_json(shipped_rulings(game.profile.rulings_folder, pictured=True))))

    key = stamp([Path(records.__file__), *ruling_inputs(game.profile)])
    rows = cached_rows(library_folder(), f"pictured-rulings-{game.id}", key, run)
    return file_rulings(game.id, (records.revive(Ruling, row) for row in rows))


def unplayed_rulings(game: Game) -> list[Filed]:
    """Each ruling's question, comment and address, which is all that a search needs. No engine runs."""
    unplayed = [
        Ruling(file.name, question.line, game.id, question.text, Verdict.RULED, "", comment=question.comment)
        for file in sorted(game.profile.rulings_folder.glob("*.judge"))
        for question in outline(file.read_text(encoding="utf-8"))
    ]
    return first_askings(file_rulings(game.id, unplayed))


def first_askings(rulings: Sequence[Filed]) -> list[Filed]:
    """A question is found once. The address of a second asking is known only after a run."""
    first: dict[str, Filed] = {}
    for filed in rulings:
        first.setdefault(filed.ruling.question, filed)
    return list(first.values())


def ruling_shelves(game: Game, rulings: Callable[[], Sequence[Filed]]) -> list[Shelf]:
    """One shelf, or none for a game with no rulings."""
    entries = [
        Entry("", filed.ruling.question, filed.ruling.comment, filed.url, headings=(filed.topic,))
        for filed in first_askings(rulings())
    ]
    if not entries:
        return []
    index = cached_index(f"{RULINGS}/{safe_name(game.id)}", ascii(entries), lambda: entries)
    return [game_shelf(game, RULINGS, game.profile.edition, index)]
