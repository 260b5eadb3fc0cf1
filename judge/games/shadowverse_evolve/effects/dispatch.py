"""Finds the procedure for each kind of instruction."""

from functools import singledispatch

from judge.cards import tree
from judge.games.shadowverse_evolve.state import Play
from judge.kernel.decisions import Procedure
from judge.script.errors import Unsupported


@singledispatch
def carry_out(effect: tree.Effect, play: Play) -> Procedure[bool]:
    raise Unsupported(f"The engine cannot carry out this part of {play.source_name}.")
