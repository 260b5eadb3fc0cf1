"""Importing books and card lists, and removing them."""

import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import chain, count
from pathlib import Path

from rules_src.books import Parsed
from rules_src.errors import InputError
from rules_src.library import storage
from rules_src.library.card_lists import FoundList, ListRecogniser
from rules_src.library.finding import Finder
from rules_src.library.manifest import (
    CACHE,
    NAME,
    ORIGINALS,
    ListRecord,
    Manifest,
    Record,
    is_engines,
    library_folder,
    read_manifest,
)
from rules_src.library.originals import folder_name, original_texts
from rules_src.loading import File
from rules_src.model import CORE, Book
from rules_src.names import nearest
from rules_src.parsing.wording import slug
from rules_src.profiles import profiles
from rules_src.recognition import has_engine_numbers


@dataclass(frozen=True)
class Imported:
    path: Path
    record: Record
    book: Book
    is_new: bool


@dataclass(frozen=True)
class ImportedList:
    path: Path
    record: ListRecord
    is_new: bool
    unused: tuple[str, ...] = ()


@dataclass(frozen=True)
class Report:
    books: list[Imported]
    lists: list[ImportedList]
    skipped: list[InputError]
    """Other files, met inside a folder."""


def import_paths(
    paths: Sequence[Path],
    *,
    game: str | None = None,
    book: str | None = None,
    edition: str | None = None,
    recognise_list: ListRecogniser = lambda text, path, game: None,
    on_path: Callable[[Path], object] = lambda path: None,
) -> Report:
    """All of them or none. The options say what the content does not; no import replaces another."""
    for option, value in (("--game", game), ("--book", book), ("--edition", edition)):
        _check_name(option, value)
    found = Finder(game, recognise_list)
    for path in paths:
        on_path(path)
        found.add(path)
    if (book or edition) and not found.books:
        raise InputError(
            "--book and --edition describe a rulebook, not a card list.", advice="Leave them out."
        )
    wanted = [(parsed, _describe(parsed, game, book, edition)) for parsed in found.books]

    library = library_folder()
    with storage.writing(library):
        batch = _Batch(library, read_manifest(library))
        books = [batch.add_book(parsed, record) for parsed, record in wanted]
        lists = [batch.add_list(cards) for cards in found.lists]
        if batch.originals:
            storage.commit(library, batch.manifest, batch.originals)
    return Report(books, lists, found.skipped)


@dataclass
class _Batch:
    """The manifest as one import will leave it, and the files that it has yet to store."""

    library: Path
    manifest: Manifest
    originals: dict[str, dict[str, bytes]] = field(default_factory=dict)

    def add_book(self, parsed: Parsed, record: Record) -> Imported:
        held = next((old for old in self.manifest.books if _same_book(old, record)), None)
        if held and self._keeps(held):
            return Imported(parsed.source.path, held, parsed.book, is_new=False)
        record = _distinct(record, self.manifest)
        self.manifest.books.append(record)
        self._store(record.folder, parsed.source.files)
        return Imported(parsed.source.path, record, parsed.book, is_new=True)

    def add_list(self, found: FoundList) -> ImportedList:
        record = _describe_list(found)
        held = next((old for old in self.manifest.lists if _same_list(old, record)), None)
        if held and self._keeps(held):
            return ImportedList(found.path, held, is_new=False)
        record = replace(record, name=_free_name(record, self.manifest))
        self.manifest.lists.append(record)
        self._store(record.folder, [found.file])
        return ImportedList(found.path, record, is_new=True, unused=found.identity.unused)

    def _keeps(self, held: Record | ListRecord) -> bool:
        """Whether its files are sound. If not it is dropped, to be imported afresh."""
        if held.folder in self.originals or _is_intact(self.library, held):
            return True
        self.manifest.discard(held)
        return False

    def _store(self, folder: str, files: Sequence[File]) -> None:
        self.originals.setdefault(folder, {}).update({file.name: file.data for file in files})


def remove(name: str) -> Record | ListRecord:
    """Take out the book or list with this name; a game's id will do if it has only one."""
    library = library_folder()
    _named(name, read_manifest(library).records)  # Refuse before creating a library to lock.
    with storage.writing(library):
        manifest = read_manifest(library)
        record = _named(name, manifest.records)
        manifest.discard(record)
        storage.commit(library, manifest, {})
        if all(other.folder != record.folder for other in manifest.records):
            shutil.rmtree(library / ORIGINALS / record.folder, ignore_errors=True)
        shutil.rmtree(library / CACHE, ignore_errors=True)  # It holds the text of the book or the list.
    return record


def _named(name: str, records: list[Record | ListRecord]) -> Record | ListRecord:
    found = [r for r in records if r.name == name] or [r for r in records if name in (r.game, *r.files)]
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(record.name for record in found)
        raise InputError(f"{name!r} could be any of these: {names}.", advice="Name one.")
    hint = nearest(name, [record.name for record in records])
    raise InputError(
        f"The library has no book or card list {name!r}.", advice=f"{hint}`judge library` lists the names."
    )


def _check_name(option: str, value: str | None) -> None:
    if value is not None and not (NAME.fullmatch(value) and len(value) <= 60):
        raise InputError(
            f"{option} {value!r} is not an id.",
            advice=f"Use a-z, 0-9, dots and hyphens, such as {slug(value)[:40] or 'my-game'!r}.",
        )


def _describe(parsed: Parsed, game: str | None, book: str | None, edition: str | None) -> Record:
    identity, path = parsed.identity, parsed.source.path
    if not identity.game:
        raise InputError(
            f"This is a rulebook of {len(parsed.book.rules):,} rules, but of no game that Judgecall knows.",
            file=path,
            advice="Give its game an id of your choice: add `--game my-game`.",
        )
    if game and game != identity.game:
        raise InputError(
            f"This is a rulebook of {identity.game}, not of {game}.", file=path, advice="Leave out --game."
        )
    book, edition = book or identity.book, edition or identity.edition
    profile = profiles().get(identity.game)
    claims_engine = profile is not None and (book, edition) == (CORE, profile.edition)
    if profile and claims_engine and not has_engine_numbers(parsed.book, profile):
        raise InputError(
            f"This cannot be edition {edition} of {profile.name}'s core rules: its rule numbers differ.",
            file=path,
            advice="Leave out --edition and --book to import it as an edition of its own.",
        )
    return Record(
        name=f"{identity.game}-{book}-{edition}",
        game=identity.game,
        book=book,
        edition=edition,
        stated=identity.stated,
        title=parsed.book.title[:200],
        rules=len(parsed.book.rules),
        wording=identity.wording,
        imported=_now(),
        folder=folder_name(parsed.source.files),
        files=[file.name for file in parsed.source.files],
    )


def _describe_list(found: FoundList) -> ListRecord:
    identity = found.identity
    # A list has no title, so it is named for its file: riftbound-origins.json is riftbound-cards-origins.
    words = re.findall(r"[a-z0-9]+", slug(found.path.stem)[:40])
    opening = [*identity.game.split("-"), "cards"]
    return ListRecord(
        name="-".join([*opening, *(word for word in words if word not in opening)]),
        game=identity.game,
        printings=identity.printings,
        names=identity.names,
        wording=identity.wording,
        imported=_now(),
        folder=folder_name([found.file]),
        file=found.file.name,
    )


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _same_list(old: ListRecord, new: ListRecord) -> bool:
    return old.game == new.game and (old.folder == new.folder or old.wording == new.wording)


def _same_book(old: Record, new: Record) -> bool:
    """`_distinct` may have marked the old one's edition, but never if that was the engine's."""
    editions = [new.edition] if _is_engines(new) else [new.edition, f"{new.edition}-{new.wording[:6]}"]
    return (old.game, old.book, old.wording) == (new.game, new.book, new.wording) and old.edition in editions


def _is_intact(library: Path, record: Record | ListRecord) -> bool:
    try:
        original_texts(library, record)
    except InputError:
        return False
    return True


def _distinct(record: Record, manifest: Manifest) -> Record:
    """A second text under one name is an edition of its own, or another form of the engine's edition."""
    name = _free_name(record, manifest)
    if name == record.name or _is_engines(record):
        return replace(record, name=name)
    return replace(record, name=name, edition=f"{record.edition}-{record.wording[:6]}")


def _free_name(record: Record | ListRecord, manifest: Manifest) -> str:
    taken = {old.name for old in manifest.records}
    marked = f"{record.name}-{record.wording[:6]}"
    names = chain((record.name, marked), (f"{marked}-{copies}" for copies in count(2)))
    return next(name for name in names if name not in taken)


def _is_engines(record: Record) -> bool:
    return record.game in profiles() and is_engines(record, profiles()[record.game])
