"""Resolving the top layer of the stack (5.3)."""

from collections.abc import Sequence

from judge.games.flesh_and_blood import (
    arriving,
    assets,
    defending,
    effects,
    facts,
    looks,
    moves,
    picking,
    readings,
    working,
)
from judge.games.flesh_and_blood.events import EndLayer
from judge.games.flesh_and_blood.state import FabGame, Layer, Waiting
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Resolve
from judge.kernel.refusal import Refusal


def _failure(game: FabGame, item: Waiting) -> Refusal | None:
    play = item.context
    if play.aims and not any(picking.is_legal_target(held, target.kind, play) for target, held in play.aims):
        return Refusal("None of its targets is still legal.", "5.3.2a")
    trigger = getattr(item.ability, "trigger", None)
    if isinstance(trigger, n.State) and not (play.source.exists and facts.holds(trigger.condition, play)):
        is_keyword = item.keyword in ("phantasm", "mirage")
        rules = ("5.3.2b", *["8.3.13a"] * (item.keyword == "phantasm"))
        return Refusal(
            "What triggered it is no longer so.", *rules, readings=(readings.PHANTASM,) * is_keyword
        )
    if item.ability is None and "defense reaction" in looks.look(game, item.layer).words:
        refusal = defending.bar(game, game.links[-1], [item.card], is_added=True)
        return refusal and refusal.citing("5.3.2c", "7.4.2d")
    return None


def generate_effects(item: Waiting, parts: Sequence[n.Effect]) -> Procedure[None]:
    """Each resolution ability cites its own label."""
    play, game = item.context, item.context.game
    source = looks.look(game, play.source)
    for effect in parts:
        if item.ability is None:
            own = (each for each in source.definition.abilities if getattr(each, "effect", None) is effect)
            play.rules, play.x_definition = working.rules_of(source, next(own, None)), None
        yield from effects.run(effect, play)


def resolve_top(game: FabGame) -> Procedure[None]:
    item = game.layers[-1]
    play, layer, card = item.context, item.layer, item.card
    if refusal := _failure(game, item):
        clearing = moves.clear(
            game, layer, f"{item} fails to resolve, and is cleared. {refusal.reason}", *refusal.rules
        )
        clearing.readings = refusal.readings
        yield from game.do(clearing)
        return
    game.under_way.append(item)
    if (first_half := item.first_half) is not None:
        item.first_half = None
        yield from game.do(
            Alter(
                lambda: game.resolved.append(item),
                text=f"The right side of {item} resolves first.",
                rules=("5.3.4d",),
            )
        )
        yield from generate_effects(item, first_half)
        game.under_way.pop()
        return
    has_left = (
        item.ability is not None
        and not play.source.exists
        and not item.keyword
        and bool(getattr(layer, "timing", ""))
    )
    text = f"{item} resolves{', though its source has left' * has_left}."
    yield from game.do(Resolve(item, text=text, rules=("5.3.1", *["1.7.1a"] * has_left)))
    had_go_again = "go again" in looks.look(game, layer).keywords
    yield from generate_effects(item, item.effects)
    has_flipped = item.ability is None and layer.exists and "flipped" in card.states and card.in_play
    if "go again" in looks.look(game, layer).keywords or (had_go_again and has_flipped):
        if has_flipped:
            game.note(
                f"{item} has turned over, but had go again as it resolved.",
                "5.3.5a",
                readings=(readings.INVOCATION,),
            )
        yield from assets.gain(game, item.controller, "action points", 1, "By go again, ", "8.3.5a")
    if isinstance(layer, Layer):
        yield from game.do(
            EndLayer(layer, text=f"{item} leaves the stack.", rules=("5.3.7",), bookkeeping=True)
        )
    elif layer.exists and card.zone is game.stack_zone:
        yield from _leave_the_stack(game, item)
    game.under_way.pop()


def _leave_the_stack(game: FabGame, item: Waiting) -> Procedure[None]:
    card, words, name = item.card, looks.look(game, item.layer).words, game.name(item.card)
    if "defense reaction" in words:
        yield from defending.add(game, game.links[-1], [card], "becomes a defending card", "8.1.3b")
    elif subtype := next((each for each in arriving.ENTRY_RULES if each in words), None):
        flips = subtype in ("invocation", "construct")
        lead = f"{name} enters the arena" + (f" as {arriving.back_face(game, card).name}" if flips else "")
        yield from arriving.enter(
            game, card, item.controller, lead, arriving.ENTRY_RULES[subtype], play=item.context, flips=flips
        )
    if item.layer.exists and card.zone is game.stack_zone:
        rule = "8.1.2b" if "attack reaction" in words else "5.3.7"
        yield from game.do(moves.clear(game, item.layer, f"{name} goes to the graveyard.", rule))
