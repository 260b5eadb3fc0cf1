"""Which abilities are working now, other than those that change a unit's own traits (361 to 363)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.riftbound.state import Floating, RiftGame, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.kernel import selecting

A = TypeVar("A", bound=tree.Ability)


def unwrap(ability: tree.Ability) -> tuple[tree.Ability, tuple[tree.Condition, ...]]:
    """An ability without its "while" and its Legion, and the conditions that those set."""
    match ability:
        case nodes.While(condition, inner):
            core, conditions = unwrap(inner)
            return core, (condition, *conditions)
        case nodes.LegionAbility(inner):
            core, conditions = unwrap(inner)
            return core, (phrases.Legion(), *conditions)
    return ability, ()


def is_legion(ability: tree.Ability) -> bool:
    if isinstance(ability, tree.Static):
        return ability.has(phrases.Legion)
    core, _ = unwrap(ability)
    return isinstance(ability, nodes.LegionAbility) or (
        isinstance(core, nodes.Timed) and "Legion" in core.keywords
    )


def own(scene: Scene, wanted: type[A]) -> Iterator[A]:
    """The abilities of the scene's own card whose conditions are met, wherever the card is."""
    for ability in scene.source.card.definition.abilities:
        core, conditions = unwrap(ability)
        if isinstance(core, wanted) and all(selecting.holds(condition, scene) for condition in conditions):
            yield core


def working(game: RiftGame, wanted: type[A]) -> Iterator[tuple[A, Scene]]:
    """Abilities of a type on the board, and those that effects have left behind."""
    for card in game.with_text:
        if card.in_play and wanted in _ability_types(card.definition):
            scene = game.context_for(card.now, card.controller)
            yield from ((ability, scene) for ability in own(scene, wanted))
    for floating in list(game.floating):
        if isinstance(floating.ability, wanted):
            yield floating.ability, floating.scene


@lru_cache(maxsize=16384)
def _ability_types(definition: CardDefinition) -> frozenset[type]:
    return frozenset(each for ability in definition.abilities for each in type(unwrap(ability)[0]).__mro__)


def single_use(game: RiftGame, scene: Scene) -> Floating | None:
    return next((each for each in game.floating if each.scene is scene and each.once), None)


def use_up(game: RiftGame, scene: Scene) -> None:
    """ "The next time" has come. It is part of the step that the ability changed."""
    if floating := single_use(game, scene):
        game.floating.remove(floating)


def ban_on(game: RiftGame, player: str, *bans: nodes.Ban) -> Iterator[Scene]:
    for ability, scene in working(game, nodes.Forbid):
        if ability.ban in bans and player in selecting.players(ability.who, scene):
            yield scene
