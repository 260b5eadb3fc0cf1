"""Carrying out instructions. Each says whether it was done, for "if you do"."""

from itertools import pairwise

from judge.cards import tree
from judge.games.shadowverse_evolve import readings
from judge.games.shadowverse_evolve.effects import changes, flow, players, tokens, zones
from judge.games.shadowverse_evolve.effects.both_players import together
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.state import ShadowGame, play_of
from judge.games.shadowverse_evolve.text import nodes
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure

__all__ = ["changes", "flow", "perform", "players", "tokens", "zones"]


def perform(game: ShadowGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    play = play_of(context)
    play.fell_short = False
    did = yield from (together(effect, play) if play.sides else carry_out(effect, play))
    if did and play.fell_short and _is_asked_about(effect, game):
        game.note("That was done only in part.", "1.3.2", readings=(readings.DONE_IN_PART,))
        return False
    return did


def _is_asked_about(deed: tree.Effect, game: ShadowGame) -> bool:
    texts = (text for item in game.under_way[-1:] for each in item.effects for text in each.find(tree.Text))
    return any(
        isinstance(second, tree.IfYouDo | nodes.IfYouDont)
        and any(each is deed for each in first.find(tree.Effect))
        for text in texts
        for first, second in pairwise(text.sentences)
    )
