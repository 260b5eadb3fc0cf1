"""`judge deck`."""

from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.arguments import DeckFormatOption, GameArgument
from judge.cli.output import JsonFlag, print_json

if TYPE_CHECKING:
    from judge.decks.report import DeckReport

_EXIT_CODES = {True: 0, False: 1, None: 3}


def deck(
    game: GameArgument,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A decklist as text; - is standard input.")],
    format: DeckFormatOption = "",
    as_json: JsonFlag = False,
) -> None:
    """Check a decklist, with the rule for each fault.

    Exits with 0 if it is legal, 1 if not, and 3 if something could not be checked.

    Examples:
    judge deck riftbound my-deck.txt
    judge deck riftbound my-deck.txt --format tournament
    """
    from dataclasses import asdict

    from judge.cli.deck_view import show_deck

    report = _check(game, file, format)
    if as_json:
        print_json({"game": game, "legal": report.legal, "verdict": report.verdict, **asdict(report)})
    else:
        show_deck(game, report)
    raise typer.Exit(_EXIT_CODES[report.legal])


def _check(game: str, file: str, format: str) -> "DeckReport":
    import sys

    from judge.card_library import imported_cards
    from judge.decks.checking import check_deck
    from judge.decks.decklist import MAX_DECKLIST_BYTES
    from judge.decks.report import DeckError
    from judge.games import deck_rules_for, games_with_deck_rules
    from rules_src.decoding import decode, read_text
    from rules_src.errors import InputError
    from rules_src.names import nearest

    if game not in (games := games_with_deck_rules()):
        raise InputError(
            f"There are no deck rules for {game!r}.",
            advice=f"{nearest(game, games)}Games with deck checks: {', '.join(games)}.",
        )
    if file == "-":
        text = decode(sys.stdin.buffer.read(4 * MAX_DECKLIST_BYTES + 4) if sys.stdin else b"", file=file)
    else:
        text = read_text(file, limit=MAX_DECKLIST_BYTES, what="decklist")
    try:
        return check_deck(deck_rules_for(game), text, imported_cards(game), format)
    except DeckError as error:
        raise InputError(error.message, file=file, line=error.line or None) from None
