"""The continuous effects in force (6.2), and which of them apply to an object."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from judge.games.flesh_and_blood import facts, keywords, looks, selectors, working
from judge.games.flesh_and_blood.state import FabGame, Lasting, Layer, Play
from judge.games.flesh_and_blood.text import nodes as n

if TYPE_CHECKING:
    from judge.cards.definition import CardDefinition
    from judge.games.flesh_and_blood.looks import Look

M = TypeVar("M", bound=n.Modifier)
T = TypeVar("T")


def static_effects(source: Look, abilities: Iterable[n.Ability]) -> Iterator[Lasting]:
    game = source.game
    for ability in abilities:
        if isinstance(ability, n.Always) and working.works(source, ability):
            key = (source.held, id(ability))
            if (effect := game.static_effects.get(key)) is None or effect.timestamp != source.held.since:
                effect = game.static_effects[key] = _static_effect(source, ability)
            yield effect


def _static_effect(source: Look, ability: n.Always) -> Lasting:
    play, rule = working.play_for(source, ability), ability.rule
    play.x_definition = ability.x
    modifiers, scope = (rule.modifiers, rule.what) if isinstance(rule, n.Gets) else ((), None)
    is_own = isinstance(scope, n.This) and ability.label
    origin = ability.label if is_own else source.definition.name
    return Lasting(
        modifiers, play, origin, scope=scope, timestamp=source.held.since, rule=rule, always=ability
    )


def _printed(game: FabGame) -> list[Lasting]:
    """The effects that modify objects, from layers and from printed static abilities."""
    if "printed effects" not in game.memo:
        effects = [each for each in game.lasting_effects if each.is_on() and not each.waits_for]
        for held in working.candidates(game):
            if _has_statics(held.card.definition) and not isinstance(held, Layer):
                effects += static_effects(looks.look(game, held), held.card.definition.abilities)
        effects = [each for each in effects if each.modifiers]
        game.memo["printed effects"] = sorted(effects, key=attrgetter("timestamp"))
    found: list[Lasting] = game.memo["printed effects"]
    return found


@lru_cache(maxsize=8192)
def _has_statics(definition: CardDefinition) -> bool:
    return any(isinstance(each, n.Always) for each in definition.abilities)


def is_anything_modified(game: FabGame) -> bool:
    return bool(_printed(game))


def _granted(game: FabGame, wanted: tuple[type[n.Modifier], ...]) -> Iterator[Lasting]:
    """From static abilities that effects have granted."""
    grants = (each for effect in _printed(game) for each in effect.modifiers)
    statics = (each.ability for each in grants if isinstance(each, n.GrantAbility))
    if any(isinstance(each, n.Always) and any(map(each.has, wanted)) for each in statics):
        for source in working.sources(game):
            abilities = [each.ability for each, _ in modifiers_on(source, n.GrantAbility, inherited=False)]
            yield from static_effects(source, abilities)


def could_modify(subject: Look, *wanted: type[n.Modifier]) -> bool:
    """A quick test that rules out most objects. It leaves keywords' own effects aside."""
    game = subject.game
    if "reach" not in game.memo:
        reach: dict[object, set[type[n.Modifier]]] = {}
        for effect in _printed(game):
            is_own = isinstance(effect.scope, n.This)
            grants_a_static = any(
                isinstance(getattr(each, "ability", None), n.Always) for each in effect.modifiers
            )
            for held in [effect.context.source] if is_own else [None] if effect.scope else effect.objects:
                reach.setdefault(held, set()).update(map(type, effect.modifiers))
            if grants_a_static:
                reach.setdefault(None, set()).update(n.Modifier.__subclasses__())
        game.memo["reach"] = reach
    found: dict[object, set[type[n.Modifier]]] = game.memo["reach"]
    if not found:
        return False
    for holder in (None, subject.held, subject.source and subject.source.held):
        if holder in found and not found[holder].isdisjoint(wanted):
            return True
    return False


def modifiers_on(
    subject: Look, *wanted: type[M], inherited: bool = True, about: str = ""
) -> list[tuple[M, Lasting]]:
    """Oldest first. A proxy has its source's too, if `inherited`; `about` keeps those for one number."""
    game = subject.game
    effects = _printed(game) if could_modify(subject, *wanted) else []
    is_for_keywords = about == "power" or n.LimitDefenders in wanted
    if not (effects or is_for_keywords):
        return []
    holders = [subject, subject.source] if subject.source and inherited else [subject]
    if effects and n.GrantAbility not in wanted and n.LoseAbilities not in wanted:
        effects = [*effects, *_granted(game, wanted)]
    if is_for_keywords:  # What a keyword can do to the object that has it.
        for holder in holders:
            meanings = [each for keyword in holder.own_keywords for each in keywords.meaning(keyword)]
            effects = [*effects, *static_effects(holder, meanings)] if meanings else effects
    found: list[tuple[M, Lasting]] = []
    for effect in effects:
        modifiers = [
            each
            for each in effect.modifiers
            if isinstance(each, wanted) and (not about or getattr(each, "value", "") == about)
        ]
        if not modifiers or (subject.source and not inherited and applies(effect, subject.source)):
            continue
        if any(applies(effect, holder) for holder in holders):
            found += [(each, effect) for each in modifiers]
    return found


def as_it_is_played(subject: Look, *wanted: type[M]) -> list[tuple[M, Lasting]]:
    """With the effects that wait for the next such card or ability, and would take this one."""
    coming = [
        (each, effect)
        for effect in subject.game.lasting_effects
        if is_waiting_for(effect, subject)
        for each in effect.modifiers
        if isinstance(each, wanted)
    ]
    return modifiers_on(subject, *wanted, inherited=False) + coming


def is_waiting_for(effect: Lasting, subject: Look) -> bool:
    if (wanted := effect.waits_for) is None or not effect.is_on():
        return False
    play = effect.context
    if selectors.player_of(subject) not in selectors.players(wanted.by, play):
        return False
    if subject.held in play.named.get(wanted, ()) or not selectors.fits(subject, wanted.kind, play):
        return False
    earlier = [
        deed.what
        for deed in subject.game.history
        if wanted.first and deed.verb in ("play", "activate") and deed.turn == subject.game.turn
        if deed.by == subject.controller and deed.what and deed.what.held is not subject.held
    ]
    return sum(selectors.fits(each, wanted.kind, play) for each in earlier) < wanted.count


def _guarded(effect: Lasting, subject: Look, work_out: Callable[[], T], otherwise: T) -> T:
    """An effect has no say in whether, or by how much, it itself applies."""
    game = subject.game
    if (effect, subject.held) in game.testing:
        game.cycles += 1
        return otherwise
    game.testing.append((effect, subject.held))
    try:
        return work_out()
    finally:
        game.testing.pop()


def amount_for(effect: Lasting, subject: Look, number: n.Amount, play: Play) -> int:
    return (
        number
        if isinstance(number, int)
        else _guarded(effect, subject, lambda: facts.amount(number, play), 0)
    )


def applies(effect: Lasting, subject: Look) -> bool:
    scope, play = effect.scope, effect.context
    if (
        subject.held is not play.source
        if isinstance(scope, n.This)
        else not scope and subject.held not in effect.objects
    ):
        return False
    condition = effect.rule.condition if isinstance(effect.rule, n.Gets) else None

    def test() -> bool:
        if scope and not isinstance(scope, n.This) and not selectors.takes_in(scope, subject, play):
            return False
        return is_working(effect, subject) and (
            condition is None or facts.holds(condition, play.copy(candidate=subject))
        )

    return _guarded(effect, subject, test, False)


def is_working(effect: Lasting, subject: Look | None = None) -> bool:
    """Whether the static ability behind an effect, if there is one, is still there and its condition met."""
    if (ability := effect.always) is None:
        return True
    play = effect.context
    source = selectors.seen(play.source, play)
    if any(ability is each for each in source.definition.abilities) and source.has_lost_abilities:
        return False
    return ability.condition is None or facts.holds(ability.condition, play.copy(candidate=subject))


def ban_on(subject: Look, deed: str) -> Lasting | None:
    return next((effect for ban, effect in modifiers_on(subject, n.Cannot) if ban.deed == deed), None)


def rules_in_force(game: FabGame, *wanted: type[n.Rule]) -> list[Lasting]:
    """The effects that modify events rather than objects."""
    if "rules" not in game.memo:
        effects = [each for each in game.lasting_effects if each.is_on() and not each.waits_for]
        for source in working.sources(game):
            if source.abilities:
                effects += static_effects(source, source.abilities)
        game.memo["rules"] = [each for each in effects if not each.modifiers]
    found: list[Lasting] = game.memo["rules"]
    return [each for each in found if isinstance(each.rule, wanted) and is_working(each)]
