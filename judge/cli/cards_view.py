"""How much of a card list runs, on a terminal."""

from collections import Counter

from judge.cli.card_support import COMPILED, HANDWRITTEN, UNSUPPORTED, Support, by_obstacle
from judge.cli.plain_text import count, say


def show_support(game: str, found: list[Support]) -> None:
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
