"""Instructions that steer others: costs, repetition, and abilities left for later."""

from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.riftbound import costs, readings
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.effects.players import pick_option, run_as
from judge.games.riftbound.selectors import Null
from judge.games.riftbound.state import ChainItem, Floating, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.triggers import KILLED_BY_THIS, conquer_effects
from judge.kernel import selecting
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.events import Alter, BeginEffect
from judge.kernel.interpreter import quote, run
from judge.script.text import listed

_DONE_WHILE_PLAYING = (tree.Text, tree.IfYouDo, nodes.Reduce, nodes.EnterReady)


@carry_out.register
def _pay_to(effect: nodes.PayTo, scene: Scene) -> Procedure[bool]:
    if refusal := costs.objection(effect.costs, scene):
        scene.game.note(f"{refusal.reason} So that part does nothing.", *refusal.rules)
        return False
    yield from costs.pay_in_effect(effect.costs, scene)
    yield from run(_with_price_settled(effect, scene), scene)
    return True


def _with_price_settled(effect: nodes.PayTo, scene: Scene) -> tree.Effect:
    """Resources that a card asks in order to play itself are its price, and not a fee on top of it."""
    play = effect.effect
    if not (
        isinstance(play, nodes.PlayCard)
        and isinstance(play.what, tree.This)
        and not (play.ignoring or play.discount or play.price)
        and any(isinstance(cost, nodes.Pay) for cost in effect.costs)
    ):
        return play
    scene.game.note(
        f"That payment takes the place of the base cost of {scene.source_name}.",
        "406.3.b",
        readings=(readings.PLAY_FOR_A_PRICE,),
    )
    return replace(play, ignoring=nodes.Ignoring.ALL)


@carry_out.register
def _either(effect: nodes.Either, scene: Scene) -> Procedure[bool]:
    picked = yield from pick_option(scene.controller, (effect.first, effect.second), scene)
    yield from run(picked, scene)
    return scene.did


@carry_out.register
def _for_each(effect: nodes.ForEach, scene: Scene) -> Procedure[bool]:
    for card in selecting.matching(effect.kind, scene):
        scene.it = [card.now]
        yield from run_as(scene.controller, effect.effect, scene)
    return True


@carry_out.register
def _repeat(effect: nodes.Repeat, scene: Scene) -> Procedure[bool]:
    for _ in range(scene.number):
        yield from run_as(scene.controller, effect.effect, scene)
    return bool(scene.number)


@carry_out.register
def _after_paying(effect: nodes.AfterPaying, scene: Scene) -> Procedure[bool]:
    if not all(isinstance(each, _DONE_WHILE_PLAYING) for each in effect.effect.find(tree.Effect)):
        scene.did = scene.paid
        yield from run(effect.effect, scene)
    return scene.paid


@carry_out.register
def _already_applied(effect: nodes.Reduce | nodes.EnterReady, scene: Scene) -> Procedure[bool]:
    """These took effect while the card was being played."""
    return at_no_ones_choice(True)


def _add_reflexive(
    scene: Scene, effect: tree.Effect, times: int, has_condition: bool = False
) -> Procedure[bool]:
    game = scene.game
    ability, batch = tree.Instruction(effect), game.tick()
    fresh = partial(replace, targets={}, decided={}, cannot_target=False)
    conditional = ("380.2",) * has_condition
    items = [
        ChainItem(
            fresh(scene.copy()), ability, (effect,), "reflexive", ("381.1",), is_ordered=True, batch=batch
        )
        for _ in range(times)
    ]
    text = (
        f"{scene.source_name} adds {'a reflexive ability' if times == 1 else f'{times} reflexive abilities'} "
        "to the chain, "
        "to be finalized after it."
    )
    yield from game.do(
        Alter(
            partial(game.waiting.extend, items),
            text=text,
            rules=("380.1.a" if times > 1 else "380.1", "381.2" if times > 1 else "381.1", *conditional),
        )
    )
    return True


@carry_out.register
def _reflexive(effect: nodes.Reflexive, scene: Scene) -> Procedure[bool]:
    return _add_reflexive(scene, effect.effect, min(effect.times, 1000))


@carry_out.register
def _by_domain(effect: nodes.ByDomain, scene: Scene) -> Procedure[bool]:
    for case in effect.cases:
        if any(held.card.is_a(case.domain) for held in scene.it or ()):
            return (yield from _add_reflexive(scene, case.effect, 1, has_condition=True))
    scene.game.note(f"No option of {scene.source_name} fits that domain.", "055")
    return False


@carry_out.register
def _if_it_kills(effect: nodes.IfItKills, scene: Scene) -> Procedure[bool]:
    """Lethal damage kills in the Cleanup that follows, so the ability waits until then (415.5.c)."""
    if any(not held.exists and held.card.zone.name in ("trash", "gone") for held in scene.it or ()):
        return (yield from _add_reflexive(scene, effect.effect, 1, has_condition=True))
    ability = tree.Triggered(phrases.Does(tree.It(), ("die",), (KILLED_BY_THIS,)), effect.effect)
    scene.game.floating.append(Floating(ability, scene.copy(), once=True, ends_with_cleanup=True))
    return True


@carry_out.register
def _set_off(effect: nodes.SetOffConquerEffects, scene: Scene) -> Procedure[bool]:
    game = scene.game
    items = conquer_effects(game, selecting.matching(effect.kind, scene))
    names = listed(list(dict.fromkeys(game.name(item.card) for item in items))) or "nothing"
    text = f"{scene.source_name} sets off the conquer effects of {names}, though nobody has conquered."
    yield from game.do(
        Alter(
            partial(game.waiting.extend, items),
            text=text,
            rules=("002", "376.4.b.3"),
            readings=(readings.EFFECTS_SET_OFF,),
        )
    )
    return bool(items)


@carry_out.register
def _lasting(effect: nodes.Lasting, scene: Scene) -> Procedure[bool]:
    game, ability = scene.game, effect.ability
    if ability.has(tree.It) and isinstance(ability, tree.Triggered | nodes.WouldDie) and scene.it == []:
        raise Null
    later = replace(scene.copy(), targets={}, decided={}, hidden_at=None, earlier=[])
    about = (
        "".join(
            f', where "it" is {game.name(held.card)}'
            for held in (scene.it or ())[:1]
            if next(ability.children()).has(tree.It)
        )
        if any(ability.children())
        else ""
    )
    span = "once this turn" if effect.once else "for the rest of the turn"
    text = (
        f'{scene.source_name} leaves an ability that works {span}: "{quote(scene, "inner", ability)}"{about}.'
    )
    rule = (
        "383.2"
        if isinstance(ability, tree.Triggered)
        else "383.3"
        if isinstance(ability, nodes.WouldDie)
        else "383.4"
    )
    if isinstance(ability, tree.Static):
        lasting = Continuous(
            ability.modifiers, later, scene.source.card.name, scope=ability.what, duration=tree.Duration.TURN
        )
        yield from game.do(BeginEffect(lasting, text=text, rules=(rule,)))
    else:
        yield from game.do(
            Alter(
                partial(game.floating.append, Floating(ability, later, effect.once)), text=text, rules=(rule,)
            )
        )
    return True
