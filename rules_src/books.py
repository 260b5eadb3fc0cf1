"""Files to finished books: read, recognise, link."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rules_src import sources
from rules_src.errors import InputError
from rules_src.linking import link
from rules_src.loading import load
from rules_src.model import CORE, Book
from rules_src.parsing.reader import Reading, read
from rules_src.profiles import Profile, profiles
from rules_src.recognition import Identity, identify, looks_like_card_list, refuse_non_rulebook
from rules_src.sources import Source


@dataclass(frozen=True)
class Parsed:
    source: Source
    identity: Identity
    book: Book


def parse_path(path: Path, *, game: str | None = None) -> Parsed:
    """One rulebook: a file, or a folder of its chapters."""
    if not sources.is_folder(path):
        return parse_source(Source(path, (load(path),)), game=game)
    skipped: list[InputError] = []
    found = list(books_in_folder(path, skipped, game))
    if not found:
        raise nothing_in_folder(path, "rulebook", skipped)
    if len(found) > 1:
        names = ", ".join(parsed.source.path.name for parsed in found[:6])
        raise InputError(
            f"This folder holds {len(found)} rulebooks ({names}).", file=path, advice="Name one."
        )
    return found[0]


def nothing_in_folder(folder: Path, what: str, skipped: Sequence[InputError]) -> InputError:
    reasons = "".join(f"\n  {error.file}: {error.cause}" for error in skipped[:5])
    return InputError(
        f"This folder holds no {what}.", file=folder, advice=f"Name a {what}'s file or folder.{reasons}"
    )


def books_in_folder(
    folder: Path,
    skipped: list[InputError],
    game: str | None,
    taken: Callable[[Path], bool] = lambda path: False,
) -> Iterator[Parsed]:
    """Each file is first offered to `taken`. Those left that are no rulebooks are added to `skipped`."""
    held = [path for path in sources.listing(folder) if path.is_dir() or not taken(path)]
    whole = sources.chapters(folder, held)
    if whole:
        try:
            yield parse_source(whole, game=game)
        except InputError as error:
            skipped.append(error)
    used = {file.name for file in whole.files} if whole else set()
    for path in held:
        if path.is_dir():
            yield from books_in_folder(path, skipped, game, taken)
        elif path.name not in used:
            try:
                yield parse_source(Source(path, (load(path),)), game=game)
            except InputError as error:
                skipped.append(error)


def parse_source(source: Source, *, game: str | None = None) -> Parsed:
    text, name = "\n".join(source.texts), str(source.path)
    if not text.strip():
        raise InputError("This file is empty.", file=name, advice="Check that it was saved whole.")
    if looks_like_card_list(text):
        raise InputError("This is a card list, not a rulebook.", file=name, advice="Try `judge import`.")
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
