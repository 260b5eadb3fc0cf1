"""Carrying out Riftbound's instructions. Each says whether it was done, for "if you do"."""

from judge.cards import tree
from judge.games.riftbound import costs, picking, readings, resources
from judge.games.riftbound.effects import cards, countering, flow, measures, riders, trashing, units
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.restrictions import is_targeted
from judge.games.riftbound.selectors import NoCost, Null, speaks_of_yours
from judge.games.riftbound.state import RiftGame, Scene, scene_of
from judge.games.riftbound.text import nodes, phrases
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
    nodes.RevealUntil,
    nodes.RevealHand,
    nodes.PlayCard,
    nodes.PayTo,
    nodes.ExtraTurn,
    nodes.Borrow,
)
_STEERING = (nodes.By, nodes.Either, nodes.Lasting, nodes.Reflexive, nodes.UnlessThey, nodes.IfItKills)


def _needs_a_you(effect: tree.Effect) -> bool:
    if isinstance(effect, _STEERING):
        return isinstance(effect, nodes.By) and effect.actor is phrases.Actor.YOU
    return (
        isinstance(effect, _FOR_YOU)
        or effect.has(phrases.TopCards)
        or getattr(effect, "verb", "") == "take control of"
        or speaks_of_yours(effect)
    )


def _nobody(scene: Scene) -> str:
    return f'Nobody controls {scene.source_name}, so there is no "you" to do that.'


def perform(game: RiftGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    scene = scene_of(context)
    if scene.has_no_you and _needs_a_you(effect):
        game.note(_nobody(scene), "181.6.c")
        return False
    if riders.put_off(effect, scene):
        return True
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
    if scene.has_no_you:
        return _nobody(scene), ("181.6.c",)
    while isinstance(effect, tree.Then):
        effect = effect.first
    if isinstance(effect, nodes.PayTo) and (refusal := costs.objection(effect.costs, scene)):
        resources.remark_on_default(game, "An optional cost", refusal)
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
