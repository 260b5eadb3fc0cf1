"""Finds the procedure for each kind of instruction."""

from functools import singledispatch

from judge.cards import tree
from judge.games.riftbound.state import Scene
from judge.kernel.decisions import Procedure
from judge.script.errors import Unsupported


@singledispatch
def carry_out(effect: tree.Effect, scene: Scene) -> Procedure[bool]:
    raise Unsupported(f"The engine cannot carry out the effect of {scene.source_name}.")
