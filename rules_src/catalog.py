"""The way in: every game with its books, shipped and imported."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rules_src.books import finish, parse_summary
from rules_src.editions.history import History
from rules_src.editions.order import newest_first, successors
from rules_src.errors import InputError
from rules_src.library.manifest import Record, in_use, is_engines, library_folder, read_records
from rules_src.library.originals import original_paths, original_texts
from rules_src.model import CORE, Book
from rules_src.names import nearest
from rules_src.parsing.reader import read
from rules_src.profiles import Profile, profiles
from rules_src.versions import stamp
from rules_src.volume import Volume


@dataclass(frozen=True)
class Game:
    profile: Profile
    library: Path
    records: tuple[Record, ...]
    """Its imported editions: core rules first, and newest first."""

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def name(self) -> str:
        return self.profile.name

    @cached_property
    def volumes(self) -> tuple[Volume, ...]:
        """Every book and edition, the default first. Empty if there is no summary and nothing imported."""
        return tuple(self._open(*key) for key in self._editions)

    @property
    def engines_volume(self) -> Volume | None:
        """The one that rulings cite."""
        return next((volume for volume in self.volumes if volume.is_engines), None)

    @property
    def editions(self) -> tuple[tuple[str, str], ...]:
        """The book and edition of each volume, without reading any."""
        return tuple(self._editions)

    @property
    def newer_editions(self) -> tuple[str, ...]:
        """Imported editions of the core rules that say they came after the engine's."""
        return tuple(
            record.edition for record, is_newer in successors(self.records, self.profile) if is_newer
        )

    @cached_property
    def history(self) -> History:
        return History(self)

    def find_edition(self, book: str | None, edition: str | None) -> tuple[str, str] | None:
        """The first of `editions` that fits; None fits any."""
        return next(
            (key for key in self._editions if book in (None, key[0]) and edition in (None, key[1])), None
        )

    def volume(self, book: str | None = None, edition: str | None = None) -> Volume:
        """By default the core rules in the engine's edition, or the newest. InputError if there is none."""
        if key := self.find_edition(book, edition):
            return self._open(*key)
        if not self._editions:
            raise InputError(
                f"No rules of {self.name} are imported, and Judgecall has no summary of them yet.",
                advice="Add your copy of its rulebook with `judge import PATH`.",
            )
        asked = " and ".join(
            f"{what} {name!r}" for what, name in (("book", book), ("edition", edition)) if name
        )
        held = "; ".join(f"--book {key[0]} --edition {key[1]}" for key in self._editions)
        raise InputError(f"{self.name} has no {asked or 'such book'}.", advice=f"It has: {held}.")

    @cached_property
    def _editions(self) -> dict[tuple[str, str], Record | None]:
        editions: dict[tuple[str, str], Record | None] = {}
        if self.profile.edition and (
            self.profile.summary_file.is_file() or any(is_engines(r, self.profile) for r in self.records)
        ):
            editions[CORE, self.profile.edition] = None
        return editions | {(record.book, record.edition): record for record in self.records}

    @cached_property
    def _opened(self) -> dict[tuple[str, str], Volume]:
        return {}

    def _open(self, book: str, edition: str) -> Volume:
        if (book, edition) not in self._opened:
            record = self._editions[book, edition]
            official = _open_book(self.library, record) if record else None
            engines = (book, edition) == (CORE, self.profile.edition)
            summary = parse_summary(self.profile, official.by_id if official else ()) if engines else None
            self._opened[book, edition] = Volume(self.id, book, edition, official, summary, engines)
        return self._opened[book, edition]


def open_games(*, official: bool = True) -> tuple[Game, ...]:
    """Every game; books are read when first asked for. `official=False` leaves the library out."""
    library = library_folder()
    records = read_records(library) if official else []
    known = dict(profiles())
    for id in sorted({record.game for record in records} - set(known)):
        known[id] = Profile(id, id.replace("-", " ").title())
    games = []
    for profile in known.values():
        own = newest_first(in_use(records, profile))
        games.append(Game(profile, library, tuple(sorted(own, key=lambda r: r.book != CORE))))
    return tuple(games)


def open_game(id: str, *, official: bool = True) -> Game:
    """InputError, with the nearest name, if there is no such game."""
    games = {game.id: game for game in open_games(official=official)}
    if id not in games:
        raise InputError(
            f"There is no game {id!r}.", advice=f"{nearest(id, games)}Games: {', '.join(games)}."
        )
    return games[id]


def fingerprint(*, official: bool = True) -> str:
    """Changes whenever what `open_games` would give does. Cheap: a key for callers' own caches."""
    library = library_folder()
    records = read_records(library) if official else []
    shipped = [file for p in profiles().values() for file in (p.summary_file, p.folder / "game.toml")]
    originals = [path for record in records for path in original_paths(library, record)]
    return stamp([*shipped, *originals], repr(records))


def _open_book(library: Path, record: Record) -> Book:
    return finish(read(original_texts(library, record)), record.game, record.book, record.edition)
