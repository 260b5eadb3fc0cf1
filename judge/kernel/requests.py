"""The words in which a player asks what they may know, for games that rule on it."""

from judge.kernel.game import Game
from judge.kernel.table import Zone
from judge.script.model import Action
from judge.script.vocabulary import Slot, Verb

LOOKS_AT, LOOKS_THROUGH, COUNTS, REORDERS = "looks at", "looks through", "counts", "reorders"
REQUESTS = {
    LOOKS_AT: Verb("looks at CARD", Slot.CARD, is_request=True),
    **{
        verb: Verb(f"{verb} ZONE of PLAYER", Slot.ZONE, {"of": Slot.PLAYER}, is_request=True)
        for verb in (LOOKS_THROUGH, COUNTS, REORDERS)
    },
}


def zone_asked_about(game: Game, action: Action) -> Zone:
    """The asker's own, unless the line says whose."""
    (player,) = action.clauses.get("of", (action.player,))
    return game.zone(str(player), str(action.subject[0]))
