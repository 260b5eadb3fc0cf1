"""The one entry to every instruction."""

from collections.abc import Callable
from functools import singledispatch

from judge.games.flesh_and_blood.state import Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure
from judge.kernel.table import GameObject

Deed = Callable[[list[GameObject], Play], Procedure[bool]]
DEEDS: dict[str, Deed] = {}
"""By the verb of a `Do`. Each is given the objects that still exist."""
SIMPLE: dict[str, Callable[[Play], Procedure[bool]]] = {}


@singledispatch
def perform(effect: n.Effect, play: Play) -> Procedure[bool]:
    raise NotImplementedError(effect)


def run(effect: n.Effect, play: Play) -> Procedure[bool]:
    """Says whether it was done, which is what a following `if you do` asks."""
    play.did = yield from perform(effect, play)
    return play.did


def deed(verb: str) -> Callable[[Deed], Deed]:
    return lambda function: DEEDS.setdefault(verb, function)


def simple(name: str) -> Callable[[Callable[[Play], Procedure[bool]]], Callable[[Play], Procedure[bool]]]:
    return lambda function: SIMPLE.setdefault(name, function)


def fails(play: Play, text: str, *rules: str) -> bool:
    """Note that an instruction does nothing."""
    play.game.note(text, *(rules or ("1.8.9",)), *play.rules)
    return False
