"""`judge cards`."""

from judge.cli.arguments import GameArgument
from judge.cli.output import JsonFlag, print_json


def cards(game: GameArgument, as_json: JsonFlag = False) -> None:
    """Say which imported cards the engine can run, and which words stop the others.

    Examples:
    judge cards riftbound
    judge cards riftbound --json
    """
    from rich.console import Console
    from rich.progress import track

    from judge.cli.card_support import support_of
    from judge.cli.cards_view import show_support
    from judge.cli.game_cards import open_cards
    from judge.cli.plain_text import say

    opened, errors = open_cards(game), Console(stderr=True)
    names = track(
        opened.catalog.names, "Reading cards", console=errors, transient=True, disable=not errors.is_terminal
    )
    found = [support_of(opened, name) for name in names]
    if as_json:
        print_json({"cards": [{"name": c.name, "support": c.support, "problem": c.problem} for c in found]})
        if not found:
            errors.out(opened.how_to_import, highlight=False)
    elif found:
        show_support(opened.profile.name, found)
    else:
        say(opened.how_to_import)
