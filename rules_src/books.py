"""Files to finished books: read, recognise, link."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from rules_src import sources
from rules_src.errors import InputError
from rules_src.linking import link
from rules_src.model import CORE, Book
from rules_src.parsing.reader import Reading, read
from rules_src.profiles import Profile, profiles
from rules_src.recognition import Identity, identify, refuse_card_list, refuse_non_rulebook
from rules_src.sources import Source


@dataclass(frozen=True)
class Parsed:
    source: Source
    identity: Identity
    book: Book


def parse_path(path: Path, *, game: str | None = None) -> Parsed:
    """One rulebook: a file, or a folder of its chapters."""
    skipped: list[InputError] = []
    found = list(parse_all(path, skipped, game=game))
    if len(found) > 1:
        names = ", ".join(parsed.source.path.name for parsed in found[:6])
        raise InputError(
            f"This folder holds {len(found)} rulebooks ({names}).", file=path, advice="Name one."
        )
    return found[0]


def parse_all(path: Path, skipped: list[InputError], *, game: str | None = None) -> list[Parsed]:
    """Every rulebook at a path, at least one. A folder's other files are added to `skipped`."""
    if not sources.is_folder(path):
        return [parse_source(Source(path, (sources.load(path),)), game=game)]
    already = len(skipped)
    found = list(_in_folder(path, skipped, game))
    if not found:
        reasons = "".join(f"\n  {error.file}: {error.cause}" for error in skipped[already : already + 5])
        raise InputError(
            "This folder holds no rulebook.", file=path, advice=f"Name a rulebook's file or folder.{reasons}"
        )
    return found


def _in_folder(folder: Path, skipped: list[InputError], game: str | None) -> Iterator[Parsed]:
    whole = sources.chapters(folder)
    if whole:
        try:
            yield parse_source(whole, game=game)
        except InputError as error:
            skipped.append(error)
    used = {file.name for file in whole.files} if whole else set()
    for path in sources.listing(folder):
        if path.is_dir():
            yield from _in_folder(path, skipped, game)
        elif path.name not in used:
            try:
                yield parse_source(Source(path, (sources.load(path),)), game=game)
            except InputError as error:
                skipped.append(error)


def parse_source(source: Source, *, game: str | None = None) -> Parsed:
    text, name = "\n".join(source.texts), str(source.path)
    if not text.strip():
        raise InputError("This file is empty.", file=name, advice="Check that it was saved whole.")
    refuse_card_list(text, name)
    reading = read(source.texts)
    refuse_non_rulebook(reading, name)
    identity = identify(reading.book, text, game=game)
    return Parsed(source, identity, finish(reading, identity.game, identity.book, identity.edition))


def finish(reading: Reading, game: str, book: str, edition: str) -> Book:
    """Name a book and link it."""
    profile = profiles().get(game)
    settings = dict(profile.settings["keywords"]) if profile and book == CORE else {}
    if profile and edition != profile.edition:
        # Another edition may number its sections otherwise.
        settings = {key: ids for key, ids in settings.items() if _still_keywords(reading.book, ids)}
    title = reading.book.title or f"{profile.name if profile else game} {book} rules".strip()
    named = replace(reading.book, game=game, book=book, edition=edition, title=title)
    return link(replace(reading, book=named), settings)


def _still_keywords(book: Book, ids: Collection[str]) -> bool:
    titles = [book.by_id[id].title.lower() if id in book.by_id else "" for id in ids]
    return all("keyword" in title or "lexicon" in title for title in titles)


def parse_summary(profile: Profile, official_ids: Collection[str] = ()) -> Book | None:
    """Our own summary of the engine's edition, if the game ships one."""
    if not profile.summary_file.is_file():
        return None
    reading = read([profile.summary_file.read_text(encoding="utf-8")], summary=True)
    named = replace(reading.book, game=profile.id, book=CORE, edition=profile.edition)
    settings = profile.settings["keywords"]
    return link(replace(reading, book=named), settings, summary=True, official_ids=official_ids)
