"""Where the rules that a ruling cites stand in a later edition. From the cache if it can be."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rules_src.editions.order import successors
from rules_src.errors import InputError
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import Record, in_use, is_engines, library_folder, read_records
from rules_src.library.originals import original_paths, original_texts
from rules_src.profiles import Profile, profiles
from rules_src.versions import stamp

if TYPE_CHECKING:
    from rules_src.editions.changes import Change
    from rules_src.model import Book


@dataclass(frozen=True)
class Renumbering:
    follows: str
    """The engine's edition."""
    edition: str
    is_newer: bool
    """False if the two do not say which came first."""
    fates: Mapping[str, Change]
    """By the engine's numbers."""

    def of(self, ids: Iterable[str]) -> list[Change]:
        return [self.fates[id] for id in dict.fromkeys(ids) if id in self.fates]

    def note(self, id: str) -> str:
        """A few words to stand by a citation."""
        fate = self.fates.get(id)
        if fate is None:
            return ""
        if fate.new is None:
            return f"gone in {self.edition}"
        return f"{fate.new} in {self.edition}" + (", reworded" if fate.needs_review else "")

    def doubt(self, id: str) -> str:
        """Empty if the rule still says the same."""
        fate = self.fates.get(id)
        if fate is None or not fate.needs_review:
            return ""
        if fate.new is None:
            return f"{id} (gone)"
        return f"{id} (reworded" + (f", now {fate.new})" if fate.new != id else ")")

    @property
    def caution(self) -> str:
        """The opening of a warning, which the doubts complete."""
        which = "the newer edition" if self.is_newer else "the imported edition"
        follows = f"This ruling follows edition {self.follows}"
        return f"{follows}, and may not hold in {which} {self.edition}, which has changed"

    def warning(self, ids: Iterable[str]) -> str:
        doubts = "; ".join(filter(None, map(self.doubt, ids)))
        return f"{self.caution} {doubts}." if doubts else ""


def renumbering(game: str) -> Renumbering | None:
    """For the newest edition imported. Never fails: a ruling stands without the library."""
    profile, library = profiles().get(game), library_folder()
    if profile is None:
        return None
    try:
        records = in_use(read_records(library), profile)
        for later, is_newer in successors(records, profile)[:1]:
            from rules_src.editions.changes import Change

            own = [record for record in records if is_engines(record, profile)]
            files = [path for record in (later, *own) for path in original_paths(library, record)]
            key = stamp([profile.prints_file, *files], repr([later, *own]))
            rows = cached_rows(
                library, f"renumbering-{game}", key, partial(_rows, library, profile, own, later)
            )
            fates = {row[1]: Change(*row) for row in rows}
            return Renumbering(profile.edition, later.edition, is_newer, fates) if fates else None
    except InputError:
        pass
    return None


def _rows(library: Path, profile: Profile, own: list[Record], later: Record) -> list[tuple[object, ...]]:
    from rules_src.editions.changes import compare_prints
    from rules_src.editions.prints import engines_prints, prints_of

    old = engines_prints(profile, _read(library, own[0]) if own else None)
    return [astuple(fate) for fate in compare_prints(old, prints_of(_read(library, later))).by_old.values()]


def _read(library: Path, record: Record) -> Book:
    from rules_src.books import finish
    from rules_src.parsing.reader import read

    return finish(read(original_texts(library, record)), record.game, record.book, record.edition)
