"""`judge card`."""

from judge.cli.arguments import CardArgument, GameArgument
from judge.cli.output import JsonFlag, print_json


def card(
    game: GameArgument,
    name: CardArgument,
    as_json: JsonFlag = False,
) -> None:
    """Show a card: its text, how that was read, and the rules and rulings for its keywords.

    Examples:
    judge card riftbound sprite
    judge card flesh-and-blood seismic surge
    """
    from judge.cli.card_report import report_on
    from judge.cli.card_view import card_json, show_card
    from judge.cli.game_cards import open_cards

    report = report_on(open_cards(game), " ".join(name))
    if as_json:
        print_json(card_json(report))
    else:
        show_card(report)
