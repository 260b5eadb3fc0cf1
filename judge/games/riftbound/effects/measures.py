"""Further ways to read the table: joined conditions, players compared, the turn's past, and long tags."""

from dataclasses import replace

from judge.cards import tree
from judge.cards.english import narrowed
from judge.games.riftbound import triggers, values
from judge.games.riftbound.selectors import Null
from judge.games.riftbound.state import Scene, scene_of
from judge.games.riftbound.text import phrases
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.table import GameObject


def _count_held(player: str, kind: tree.Kind, scene: Scene) -> int:
    own = kind if kind.has(phrases.Within) else narrowed(kind, tree.ControlledBy(tree.Who.YOU))
    return len(selecting.matching(own, replace(scene, controller=player)))


@selecting.holds.register
def _holds(
    condition: phrases.Joint
    | phrases.OfAnOpponent
    | phrases.Outnumbered
    | phrases.HasPoints
    | phrases.ByYourSide
    | phrases.InBeginningPhase
    | phrases.OpponentsTurn
    | phrases.InShowdown,
    context: Context,
) -> bool:
    scene = scene_of(context)
    game, opponents = scene.game, scene.game.opponents(scene.controller)
    match condition:
        case phrases.Joint(first, second, either):
            return (any if either else all)(selecting.holds(each, scene) for each in (first, second))
        case phrases.OfAnOpponent(quantity):
            limit = selecting.amount(quantity.count, scene)
            return any(
                quantity.bound.admits(_count_held(each, quantity.kind, scene), limit) for each in opponents
            )
        case phrases.Outnumbered(kind):
            yours = _count_held(scene.controller, kind, scene)
            return any(_count_held(each, kind, scene) > yours for each in opponents)
        case phrases.HasPoints(who, count, bound):
            scores = (game.points[game.team(each)] for each in selecting.players(who, scene))
            return any(bound.admits(score, count) for score in scores)
        case phrases.ByYourSide():
            return game.are_friendly(scene.player, scene.controller)
        case phrases.OpponentsTurn():
            return game.turn_player in opponents
        case phrases.InShowdown():
            return game.showdown is not None
        case phrases.InBeginningPhase():
            return game.turn_player == scene.controller and game.point in ("beginning", "scoring")


@selecting.amount.register
def _keyword_value(number: phrases.KeywordValue, context: Context) -> int:
    scene = scene_of(context)
    for held in selecting.objects(number.what, scene):
        if held.exists:
            return values.keywords(scene.game, held.card).get(number.keyword, 0)
    raise Null


@selecting.amount.register
def _occurrences(number: phrases.Occurrences, context: Context) -> int:
    scene = scene_of(context)
    return number.times * sum(triggers.fits(number.trigger, each, scene) for each in scene.game.history)


@selecting.objects.register
def _killed(what: phrases.Killed, context: Context) -> list[GameObject]:
    return [held for held in context.it or () if not held.exists]


@selecting.passes.register
def _has_long_tag(test: phrases.LongTag, held: GameObject, context: Context) -> bool:
    tags = values.tags(scene_of(context).game, held.card)
    words = (test.first.casefold(), test.second.casefold())
    return " ".join(words) in tags or tags.issuperset(words)
