"""Says why an ability that a player might expect to trigger does not."""

from collections.abc import Sequence

from judge.games.shadowverse_evolve import values
from judge.games.shadowverse_evolve.events import Hit
from judge.games.shadowverse_evolve.state import ShadowGame
from judge.kernel.events import Event


def explain(game: ShadowGame, events: Sequence[Event]) -> None:
    hits = (each for each in events if isinstance(each, Hit) and not each.is_attack and each.source.exists)
    for source in dict.fromkeys(hit.source.card for hit in hits):
        if source.in_play and "Drain" in values.keywords(game, source):
            text = f"That is not attack damage, so the Drain of {game.name(source)} does not trigger."
            game.note(text, "12.13.2.2", "12.13.2.1")
