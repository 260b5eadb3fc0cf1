"""Where the library's files meet the games' card-list readers."""

import hashlib
from collections.abc import Sequence
from dataclasses import astuple
from functools import lru_cache
from pathlib import Path

from judge.cards.lists import ListError, Printing
from judge.cards.sheets import Sheet, find_sheet, read_sheet
from judge.games import card_list_reader, engine_for, games_with_card_lists, games_with_engines
from judge.ruling.runner import CardsUnavailable
from rules_src.errors import InputError
from rules_src.library.cache import cached_rows
from rules_src.library.card_lists import ListIdentity
from rules_src.library.manifest import ListRecord, library_folder, read_manifest
from rules_src.library.originals import original_paths, original_texts
from rules_src.names import nearest
from rules_src.versions import file_state, stamp


def imported_cards(game: str) -> Sequence[Printing]:
    """Every printing, the latest import first. InputError if the library is damaged.

    While the library stays as it is, each call gives the same object.
    """
    library = library_folder()
    records = tuple(record for record in reversed(read_manifest(library).lists) if record.game == game)
    states = tuple(file_state(path) for record in records for path in original_paths(library, record))
    return _printings(library, game, records, states) if records else ()


@lru_cache(maxsize=8)
def _printings(
    library: Path, game: str, records: tuple[ListRecord, ...], states: object
) -> Sequence[Printing]:
    """Kept on disk under the same key: reading a long list afresh takes longer than ruling on a question."""
    code = Path(__file__).parent
    folders = ("cards", "script", f"games/{game.replace('-', '_')}")
    readers = [Path(__file__), *sorted(file for folder in folders for file in code.glob(f"{folder}/*.py"))]
    rows = cached_rows(
        library,
        f"cards-{game}",
        stamp(readers, repr((records, states))),
        lambda: [astuple(each) for record in records for each in _read_back(library, record)],
    )
    return tuple(
        Printing(name, tuple(traits), tuple(text), tuple(aliases), tuple(codes), tuple(map(tuple, facts)))
        for name, traits, text, aliases, codes, facts in rows
    )


def _read_back(library: Path, record: ListRecord) -> list[Printing]:
    text, reason = "\n".join(original_texts(library, record)), ""
    try:
        if record.game in games_with_card_lists() and (printings := card_list_reader(record.game)(text)):
            return printings
        if record.game in games_with_engines() and (sheet := _read_sheet(record.game, text)):
            return sheet.printings
    except ListError as error:
        reason = f" {error}"
    raise InputError(
        f"This Judgecall cannot read the card list {record.name}.{reason}",
        file=original_paths(library, record)[0],
        advice=f"Upgrade Judgecall, or run `judge library remove {record.name}`.",
    )


def recognise_list(text: str, path: Path, game: str | None) -> ListIdentity | None:
    """Offer a file to every reader. `game` is the user's word, which decides when several can read it."""
    claims: dict[str, list[Printing] | ListError] = {}
    for candidate in games_with_card_lists():
        try:
            if printings := card_list_reader(candidate)(text):
                claims[candidate] = printings
        except ListError as error:
            claims[candidate] = error
    if not claims:
        return _recognise_sheet(text, path, game) if game else None
    owner = game if game in claims else _only_owner(claims, path)
    found = claims[owner]
    if isinstance(found, ListError):
        raise InputError(
            f"This card list of {owner} is damaged. {found}",
            file=path,
            advice="Mend it there, or save a fresh copy.",
        )
    if game and game != owner:
        raise InputError(
            f"This is a card list of {owner}, not of {game}.", file=path, advice="Leave out --game."
        )
    return _identity(owner, found)


def _recognise_sheet(text: str, path: Path, game: str) -> ListIdentity | None:
    """A plain spreadsheet does not say whose cards it holds, so only `--game` can."""
    games = games_with_engines()
    try:
        if game in games:
            sheet = _read_sheet(game, text)
            return _identity(game, sheet.printings, sheet.unused) if sheet else None
        if find_sheet(text) is None:
            return None
    except ListError as error:
        raise InputError(
            f"This spreadsheet cannot be read as cards of {game}. {error}", file=path, advice="Mend it there."
        ) from None
    raise InputError(
        f"This is a spreadsheet of cards, but there is no rules engine for {game} to read them.",
        file=path,
        advice=f"{nearest(game, games)}Games with an engine: {', '.join(games)}.",
    )


def _identity(game: str, found: list[Printing], unused: tuple[str, ...] = ()) -> ListIdentity:
    wording = hashlib.sha256(ascii(found).encode()).hexdigest()[:16]
    return ListIdentity(game, len(found), len({printing.name for printing in found}), wording, unused)


def _read_sheet(game: str, text: str) -> Sheet | None:
    if (table := find_sheet(text)) is None:
        return None
    engine = engine_for(game)
    return read_sheet(table, engine.define, engine.dialect.tag_trait)


def _only_owner(claims: dict[str, list[Printing] | ListError], path: Path) -> str:
    owners = [game for game, found in claims.items() if isinstance(found, list)] or list(claims)
    if len(owners) > 1:
        raise InputError(
            f"This could be a card list of {' or '.join(owners)}.",
            file=path,
            advice=f"Say which: add `--game {owners[0]}`.",
        )
    return owners[0]


def cards_for_rulings(game: str) -> Sequence[Printing]:
    """As `imported_cards`; a damaged library becomes the verdict of the questions that needed it."""
    try:
        return imported_cards(game)
    except InputError as error:
        raise CardsUnavailable(str(error)) from None
