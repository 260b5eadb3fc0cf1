"""Continuous effects, and which of them apply to a card right now."""

from collections.abc import Iterator
from typing import TypeVar

from judge.cards import tree
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import EndEffects
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject
from judge.quick_classes import dataclass
from judge.script.text import listed

M = TypeVar("M", bound=tree.Modifier)


@dataclass(eq=False)
class Continuous:
    modifiers: tuple[tree.Modifier, ...]
    context: Context
    origin: str
    """What a sum calls it."""
    objects: tuple[GameObject, ...] = ()
    scope: tree.What | None = None
    """A phrase that is read afresh each time, in place of fixed objects."""
    duration: tree.Duration = tree.Duration.FOREVER
    static: tree.Static | None = None
    timestamp: int = 0


@dataclass
class Weighing:
    """An effect whose reach is being worked out."""

    effect: Continuous
    yields_to_older: bool = False


def modifiers_on(game: Game, card: Card, *wanted: type[M]) -> list[tuple[M, Continuous]]:
    """The modifiers of these types that apply to a card, oldest first."""
    found: list[tuple[M, Continuous]] = []
    for effect in (*game.effects, *_static_effects(game)):
        for modifier in effect.modifiers:
            if isinstance(modifier, wanted):
                if _applies(game, effect, card):
                    found += [(each, effect) for each in effect.modifiers if isinstance(each, wanted)]
                break
    return sorted(found, key=lambda pair: pair[1].timestamp) if found else found


def _static_effects(game: Game) -> Iterator[Continuous]:
    for card in game.with_statics:
        if not card.zone.kind.in_play:
            continue
        if card.now not in game.statics:
            context = game.context_for(card.now, card.controller)
            game.statics[card.now] = [
                Continuous(
                    each.modifiers, context, card.name, (), each.what, static=each, timestamp=card.now.since
                )
                for each in card.definition.statics
            ]
        for effect in game.statics[card.now]:
            effect.context.controller = card.controller
            yield effect


def _applies(game: Game, effect: Continuous, card: Card) -> bool:
    """An effect comes after all that it depends on; of two that depend on each other, the older is first."""
    if effect.scope is None:
        return card.now in effect.objects
    for depth, weighing in enumerate(game.weighing):
        if weighing.effect is effect:
            for inner in game.weighing[depth + 1 :]:
                inner.yields_to_older |= inner.effect.timestamp > effect.timestamp
            return False
    game.weighing.append(weighing := Weighing(effect))
    try:
        applies = selecting.covers(effect.scope, card.now, effect.context) and _is_on(game, effect)
    finally:
        game.weighing.pop()
    return applies and not weighing.yields_to_older


def _is_on(game: Game, effect: Continuous) -> bool:
    if effect.static is None:
        return True
    condition = effect.static.condition
    return game.engine.abilities_work(game, effect.context.source.card) and (
        condition is None or selecting.holds(condition, effect.context)
    )


def expire(game: Game, duration: tree.Duration, why: str, rule: str) -> Procedure[None]:
    """End every effect of this duration."""
    if ending := [effect for effect in game.effects if effect.duration is duration]:
        live = [each for each in ending if each.scope or any(held.exists for held in each.objects)]
        origins = listed(list(dict.fromkeys(effect.origin for effect in live or ending)))
        text = f"{why}, so what came from {origins} ends."
        yield from game.do(EndEffects(ending, text=text, rules=(rule,), bookkeeping=not live))
