"""Carrying out Riftbound's instructions. Each says whether it was done, for "if you do"."""

from judge.cards import tree
from judge.games.riftbound import costs, picking, readings
from judge.games.riftbound.effects import cards, countering, flow, measures, trashing, units
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.restrictions import is_targeted
from judge.games.riftbound.selectors import NoCost, Null
from judge.games.riftbound.state import RiftGame, scene_of
from judge.games.riftbound.text import nodes
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure

__all__ = ["cards", "countering", "flow", "impossibility", "measures", "perform", "trashing", "units"]

_FOR_YOU = (
    tree.Draw,
    tree.Win,
    nodes.Channel,
    nodes.GainPoints,
    nodes.Add,
    nodes.PlayToken,
    nodes.Look,
    nodes.TrashTop,
)


def perform(game: RiftGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    scene = scene_of(context)
    if scene.has_no_you and isinstance(effect, _FOR_YOU):
        game.note(f'Nobody controls {scene.source_name}, so there is no "you" to do that.', "181.6.c")
        return False
    try:
        return (yield from carry_out(effect, scene))
    except NoCost:
        game.note(
            f"{scene.source_name} asks for the cost of a token, which has none, so that part is ignored.",
            "176.2.a",
            "356.3.e.6",
            readings=(readings.TOKEN_COST,),
        )
        return False
    except Null:
        game.note(
            f"What {scene.source_name} asks about is no longer there, so that instruction is ignored.",
            "356.3.e.12",
        )
        return False


def impossibility(
    game: RiftGame, effect: tree.Effect, context: Context
) -> tuple[str, tuple[str, ...]] | None:
    """Why a "may" cannot be taken, so that nobody is asked."""
    scene = scene_of(context)
    while isinstance(effect, tree.Then):
        effect = effect.first
    if isinstance(effect, nodes.PayTo) and (refusal := costs.objection(effect.costs, scene)):
        if refusal.unstated:
            game.remarks[
                f"An optional cost went unpaid because, by default, {refusal.unstated.assumption}. "
                f"`{refusal.unstated.line}` changes that."
            ] = None
        return refusal.reason, refusal.rules
    what = effect.what if isinstance(effect, tree.Do | tree.Send | nodes.PlayCard) else None
    if (
        isinstance(what, tree.Selected)
        and (scene.cannot_target or not is_targeted(what))
        and not picking.candidates(what, scene)
    ):
        scene.it = []
        return "There is nothing to do it to.", ("406.3.c" if isinstance(effect, nodes.PlayCard) else "055",)
    return None
