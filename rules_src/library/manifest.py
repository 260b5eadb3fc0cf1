"""Where the library is and what it lists. Reading needs no lock, as the manifest is replaced whole."""

import json
import os
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar, get_origin

from rules_src.errors import InputError
from rules_src.names import CORE
from rules_src.profiles import Profile, profiles

FORMAT = 1
MANIFEST = "manifest.json"
ORIGINALS = "originals"
CACHE = "cache"
NAME = re.compile(r"[a-z0-9][a-z0-9.-]*")


@dataclass(frozen=True)
class Record:
    """One imported book."""

    name: str
    game: str
    book: str
    edition: str
    stated: str
    title: str
    rules: int
    wording: str
    imported: str
    folder: str
    """Under `originals/`; named for a digest of the files' bytes."""
    files: list[str]


@dataclass(frozen=True)
class ListRecord:
    """One imported card list."""

    name: str
    game: str
    printings: int
    names: int
    wording: str
    imported: str
    folder: str
    file: str

    @property
    def files(self) -> list[str]:
        return [self.file]


@dataclass
class Manifest:
    books: list[Record] = field(default_factory=list)
    lists: list[ListRecord] = field(default_factory=list)
    """In the order that they were imported."""

    @property
    def records(self) -> list[Record | ListRecord]:
        return [*self.books, *self.lists]

    def discard(self, record: Record | ListRecord) -> None:
        self.books = [book for book in self.books if book is not record]
        self.lists = [cards for cards in self.lists if cards is not record]

    def as_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=2).encode() + b"\n"


_Kind = TypeVar("_Kind", Record, ListRecord)


def library_folder() -> Path:
    if chosen := os.environ.get("JUDGE_LIBRARY"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path.expanduser raises on "~nobody")
    from platformdirs import user_data_path

    return user_data_path("judgecall", appauthor=False)


def read_records(library: Path) -> list[Record]:
    return read_manifest(library).books


def game_ids() -> list[str]:
    """The shipped games, then those that are only imported. A damaged library adds none."""
    try:
        imported = sorted(record.game for record in read_records(library_folder()))
    except InputError:
        imported = []
    return list(dict.fromkeys([*profiles(), *imported]))


def read_manifest(library: Path) -> Manifest:
    file = library / MANIFEST
    try:
        content = json.loads(file.read_bytes())
        if content["format"] > FORMAT:
            raise InputError(
                f"This library has format {content['format']}, and this Judgecall reads format {FORMAT}.",
                file=file,
                advice="Upgrade Judgecall, or point JUDGE_LIBRARY at another folder.",
            )
        return Manifest(
            [_record(Record, entry) for entry in content["books"]],
            [_record(ListRecord, entry) for entry in content.get("lists", [])],
        )
    except FileNotFoundError:
        return Manifest()
    except OSError as error:
        raise InputError(
            f"The library cannot be read: {error.strerror}.",
            file=library,
            advice="Check that JUDGE_LIBRARY names a folder that you may read.",
        ) from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            "The library's manifest is damaged.",
            file=file,
            advice=f"Your files are safe: delete this file, then run `judge import {library / ORIGINALS}`.",
        ) from None


def _record(kind: type[_Kind], entry: dict[str, Any]) -> _Kind:
    values = {each.name: entry[each.name] for each in fields(kind)}
    record = kind(**values)
    sound = (
        all(type(values[each.name]) is (get_origin(each.type) or each.type) for each in fields(kind))
        # These become paths, some of which are deleted.
        and all(NAME.fullmatch(values[key]) for key in values.keys() & {"folder", "game", "book", "edition"})
        and all(Path(name).name == name for name in record.files)
    )
    if not sound:
        raise ValueError(entry)
    return record


def in_use(records: Iterable[Record], profile: Profile) -> list[Record]:
    """One record for each of a game's editions: of several copies the fullest, then the best known."""
    known = profile.settings.get("recognition", {}).get("wording", ())
    best: dict[tuple[str, str], Record] = {}
    for record in sorted(records, key=lambda r: (-r.rules, r.wording not in known)):
        if record.game == profile.id:
            best.setdefault((record.book, record.edition), record)
    return list(best.values())


def is_engines(record: Record, profile: Profile) -> bool:
    return (record.game, record.book, record.edition) == (profile.id, CORE, profile.edition)
