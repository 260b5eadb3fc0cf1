"""`judge card`."""

from typing import Annotated

import typer

from judge.cli.book_options import GameArgument
from judge.cli.output import JsonFlag, print_json


def card(
    game: GameArgument,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="An imported or built-in card's name.")],
    as_json: JsonFlag = False,
) -> None:
    """Show a card: its text, how that was read, and the rules and rulings for its keywords.

    Example: judge card riftbound sprite
    """
    from judge.cli.card_report import report_on
    from judge.cli.card_view import card_json, show_card
    from judge.cli.game_cards import open_cards

    report = report_on(open_cards(game), " ".join(name))
    if as_json:
        print_json(card_json(report))
    else:
        show_card(report)
