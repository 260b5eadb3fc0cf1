"""Importing books and removing them."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from rules_src.books import Parsed, parse_all
from rules_src.errors import InputError
from rules_src.library import storage
from rules_src.library.manifest import (
    CACHE,
    NAME,
    ORIGINALS,
    Record,
    is_engines,
    library_folder,
    read_records,
)
from rules_src.library.originals import folder_name, original_texts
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
class Report:
    books: list[Imported]
    skipped: list[InputError]
    """Files that are no rulebooks, met inside a folder."""


def import_paths(
    paths: Sequence[Path],
    *,
    game: str | None = None,
    book: str | None = None,
    edition: str | None = None,
    on_path: Callable[[Path], object] = lambda path: None,
) -> Report:
    """All of them or none. The options say what the content does not; no book ever replaces another."""
    for option, value in (("--game", game), ("--book", book), ("--edition", edition)):
        _check_name(option, value)
    skipped: list[InputError] = []
    found: list[Parsed] = []
    for path in paths:
        on_path(path)
        found += parse_all(path, skipped, game=game)
    wanted = [_describe(parsed, game, book, edition) for parsed in found]

    library = library_folder()
    with storage.writing(library):
        records = read_records(library)
        imported, originals = [], {}
        for parsed, record in zip(found, wanted, strict=True):
            held = next((old for old in records if _same_book(old, record)), None)
            if held and (held.folder in originals or _is_intact(library, held)):
                imported.append(Imported(parsed.source.path, held, parsed.book, is_new=False))
                continue
            records = [old for old in records if old is not held]
            record = _distinct(record, records)
            records.append(record)
            originals[record.folder] = {file.name: file.data for file in parsed.source.files}
            imported.append(Imported(parsed.source.path, record, parsed.book, is_new=True))
        if originals:
            storage.commit(library, records, originals)
    return Report(imported, skipped)


def remove(name: str) -> Record:
    """Take out the book with this name; a game's id will do if it has only one."""
    library = library_folder()
    _named(name, read_records(library))  # Refuse before creating a library to lock.
    with storage.writing(library):
        records = read_records(library)
        record = _named(name, records)
        records.remove(record)
        storage.commit(library, records, {})
        if all(other.folder != record.folder for other in records):
            shutil.rmtree(library / ORIGINALS / record.folder, ignore_errors=True)
        shutil.rmtree(library / CACHE, ignore_errors=True)  # It holds the book's text.
    return record


def _named(name: str, records: list[Record]) -> Record:
    found = [r for r in records if r.name == name] or [r for r in records if name in (r.game, *r.files)]
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(record.name for record in found)
        raise InputError(f"{name!r} could be any of these: {names}.", advice="Name one.")
    hint = nearest(name, [record.name for record in records])
    raise InputError(f"The library has no book {name!r}.", advice=f"{hint}`judge library` lists the names.")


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
        imported=datetime.now(UTC).isoformat(timespec="seconds"),
        folder=folder_name(parsed.source.files),
        files=[file.name for file in parsed.source.files],
    )


def _same_book(old: Record, new: Record) -> bool:
    """`_distinct` may have marked the old one's edition, but never if that was the engine's."""
    editions = [new.edition] if _is_engines(new) else [new.edition, f"{new.edition}-{new.wording[:6]}"]
    return (old.game, old.book, old.wording) == (new.game, new.book, new.wording) and old.edition in editions


def _is_intact(library: Path, record: Record) -> bool:
    try:
        original_texts(library, record)
    except InputError:
        return False
    return True


def _distinct(record: Record, records: list[Record]) -> Record:
    """A second text under one name is an edition of its own, or another form of the engine's edition."""
    if all(old.name != record.name for old in records):
        return record
    mark = record.wording[:6]
    edition = record.edition if _is_engines(record) else f"{record.edition}-{mark}"
    name, copies = f"{record.name}-{mark}", 1
    while any(old.name == name for old in records):
        copies += 1
        name = f"{record.name}-{mark}-{copies}"
    return replace(record, name=name, edition=edition)


def _is_engines(record: Record) -> bool:
    return record.game in profiles() and is_engines(record, profiles()[record.game])
