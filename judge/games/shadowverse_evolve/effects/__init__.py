"""Carrying out instructions. Each says whether it was done, for "if you do"."""

from judge.cards import tree
from judge.games.shadowverse_evolve.effects import changes, flow, players, tokens, zones
from judge.games.shadowverse_evolve.effects.both_players import together
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.state import ShadowGame, play_of
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure

__all__ = ["changes", "flow", "perform", "players", "tokens", "zones"]


def perform(game: ShadowGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    play = play_of(context)
    return together(effect, play) if play.sides else carry_out(effect, play)
