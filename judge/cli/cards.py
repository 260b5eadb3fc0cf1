"""`judge cards`."""

from collections import Counter
from typing import TYPE_CHECKING

from judge.cli.arguments import GameArgument
from judge.cli.output import JsonFlag, print_json

if TYPE_CHECKING:
    from judge.cli.card_support import Support


def cards(game: GameArgument, as_json: JsonFlag = False) -> None:
    """Say which imported cards the engine can run, and which words stop the others.

    Examples:
    judge cards riftbound
    judge cards riftbound --json
    """
    from rich.console import Console
    from rich.progress import track

    from judge.cli.card_support import support_of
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
        _show(opened.profile.name, found)
    else:
        say(opened.how_to_import)


def _show(game: str, found: "list[Support]") -> None:
    from judge.cli.card_support import COMPILED, HANDWRITTEN, UNSUPPORTED, by_obstacle
    from judge.cli.plain_text import count, say

    tally = Counter(card.support for card in found)
    running = len(found) - tally[UNSUPPORTED]
    percent = running * 1000 // len(found) / 10  # Rounded down, so that 100% means every card.
    parts = ", ".join(f"{tally[support]:,} {support}" for support in (COMPILED, HANDWRITTEN, UNSUPPORTED))
    say(
        f"The engine runs {running:,} of {count(len(found), f'{game} card')} ({percent:g}%): {parts}.", "bold"
    )
    if tally[UNSUPPORTED]:
        say("\nUnsupported, by the words that stop them", "bold")
    for kind, stopped in by_obstacle(found):
        say(f"{kind}: {count(len(stopped), 'card')}", "yellow", indent=2)
        for name, obstacle in stopped.items():
            say(f"{name}: {obstacle.marked or obstacle.reason}", indent=4)
    if tally[HANDWRITTEN]:
        say("\nHandwritten", "bold")
        say("; ".join(card.name for card in found if card.support == HANDWRITTEN), indent=2)
