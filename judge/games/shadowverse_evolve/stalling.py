"""An action that changed nothing cannot be repeated until something changes (14.2.1.2)."""

from collections.abc import Hashable

from judge.games.shadowverse_evolve import readings
from judge.games.shadowverse_evolve.state import Deed, ShadowGame
from judge.kernel import loops
from judge.kernel.decisions import Procedure
from judge.kernel.refusal import Refusal

_INCIDENTAL = ("defense gained", "followers buried")


def watched(game: ShadowGame, action: Procedure[Deed | None]) -> Procedure[None]:
    before = _position(game)
    deed = yield from action
    if deed and _position(game) == before:
        game.idle.add(deed)
    else:
        game.idle.clear()


def objection(game: ShadowGame, deed: Deed) -> Refusal | None:
    if deed not in game.idle:
        return None
    reason = "This left the game exactly as it was last time, and nothing has changed since."
    return Refusal(reason, "14.2.1.2", readings=(readings.CYCLES,))


def _position(game: ShadowGame) -> Hashable:
    """With what Combo, Sanguine and the like remember of this turn."""
    memory = frozenset(
        (key, min(count, 1) if key[1] == "defense lost" else count)
        for key, count in game.this_turn.items()
        if key[1] not in _INCIDENTAL
    )
    return loops.position(game), memory
