"""What Riftbound's selecting words, numbers and conditions mean at the table."""

from judge.cards import tree
from judge.games.riftbound import board, readings, values
from judge.games.riftbound.passives import working
from judge.games.riftbound.state import Location, RiftGame, Scene, scene_of
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.phrases import Place
from judge.games.riftbound.vocabulary import MAIN_DECK_TYPES
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.events import Happening
from judge.kernel.table import Card, GameObject

_OR_BOARD = " or the board"
_YOURS = (tree.ControlledBy(tree.Who.YOU), phrases.Owned(), phrases.Within("hand"), phrases.Within("trash"))


class Null(Exception):
    """A value of something that is no longer there (356.3.e.12)."""


class NoCost(Null):
    """The cost of a token (176.2.a)."""


def speaks_of_yours(words: tree.Node) -> bool:
    return any(each in _YOURS for each in words.find(tree.Filter))


def is_of_type(card: Card, name: str) -> bool:
    return any(_is_a(card, each) for each in name.split(" or "))


def _is_a(card: Card, name: str) -> bool:
    match name:
        case phrases.OBJECT:
            return True
        case phrases.CARD:
            return any(map(card.is_a, MAIN_DECK_TYPES)) and not card.is_a("token")
        case phrases.PERMANENT:
            return card.is_a("unit") or card.is_a("gear")
        case phrases.FACEDOWN:
            return card.zone.name == "facedown"
    return card.is_a(name)


def is_selectable(held: GameObject, kind: tree.Kind) -> bool:
    """With no zone named, a spell is on the chain and anything else on the board (352.8.a)."""
    zone = held.seen.zone
    for each in kind.filters:
        if isinstance(each, phrases.Among):
            return True
        if isinstance(each, phrases.Within):
            return zone.name == each.zones.removesuffix(_OR_BOARD) or (
                zone.kind.in_play and _OR_BOARD in each.zones
            )
    if zone.name == "facedown":
        return phrases.FACEDOWN in kind.type
    if zone.name == "chain":
        return held.card.is_a("spell") and "spell" in kind.type
    return zone.kind.in_play


def has_state(game: RiftGame, held: GameObject, state: str) -> bool:
    seen, card = held.seen, held.card
    match state:
        case "gone":
            return seen.zone is game.gone
        case "new":
            return card.arrived_turn == game.turn and (card.in_play or card.zone.name == "facedown")
        case "ready":
            return seen.zone.kind.in_play and "exhausted" not in seen.states and not card.is_a("battlefield")
        case "mighty":
            return card.is_a("unit") and game.value_of(held, "might").total >= values.MIGHTY
        case "damaged":
            return seen.damage > 0
        case "uncontrolled":
            return card.is_a("battlefield") and not seen.controller
        case "in combat":
            return bool(seen.states & {"attacking", "defending"})
        case "alone":
            return board.is_alone(game, held)
        case "token" | "champion":
            return card.is_a(state)
        case "chosen" if card.owner in game.chosen_champions:
            return card.name == game.chosen_champions[card.owner]
        case "chosen":
            legends = game.zone(card.owner, "legend").cards
            could_be = card.is_a("champion") and all(
                each.definition.tags & card.definition.tags for each in legends
            )
            if could_be:
                game.remarks[
                    f"{card.name} is taken to be {card.owner}'s Chosen Champion, as it could be."
                ] = None
            return could_be
    return state in seen.states


def is_at(scene: Scene, place: Place, where: Location | None) -> bool:
    game, battlefield = scene.game, where if isinstance(where, Card) else None
    match place:
        case _ if where is None:
            return False
        case Place.HERE:
            return where is board.here(scene)
        case Place.THERE:
            return where is board.there(scene)
        case Place.ELSEWHERE:
            return where is not board.here(scene)
        case Place.BASE:
            return battlefield is None
        case Place.YOUR_BASE:
            return bool(scene.controller) and where is game.zone(scene.controller, "base")
        case Place.ANYWHERE | Place.TO_OR_FROM_BASE:
            return True
        case _ if battlefield is None:
            return False
        case Place.MY_BATTLEFIELD:
            return where is board.here(scene)
        case Place.OTHER_BATTLEFIELD:
            return where is not board.here(scene)
        case Place.SAME_BATTLEFIELD:
            return all(where is board.location(game, held) for group in scene.earlier[-1:] for held in group)
    assert battlefield is not None
    present = board.players_at(game, battlefield)
    return {
        Place.YOUR_BATTLEFIELD: board.controls(game, scene.controller, battlefield),
        Place.OPEN_BATTLEFIELD: not present and not battlefield.controller,
        Place.ENEMY_BATTLEFIELD: battlefield.controller in present
        and battlefield.controller in game.opponents(scene.controller),
    }.get(place, True)


@selecting.passes.register
def _passes(
    test: phrases.At
    | phrases.Friendly
    | phrases.Owned
    | phrases.Within
    | phrases.Among
    | phrases.OfType
    | phrases.OfDomain
    | phrases.Limit
    | phrases.CostsAtMost
    | phrases.TotalMight
    | phrases.AnyOf,
    held: GameObject,
    context: Context,
) -> bool:
    scene, card = scene_of(context), held.card
    game, stats = scene.game, card.definition.stats
    match test:
        case phrases.At(place):
            host = held.seen.host
            return is_at(scene, place, host.card if host else board.location(game, held))
        case phrases.Friendly():
            return game.are_friendly(held.seen.controller, scene.controller)
        case phrases.Owned():
            return card.owner == scene.controller
        case phrases.Within(_, who):
            return held.seen.zone.kind.in_play or held.seen.zone.player in selecting.players(who, scene)
        case phrases.Among():
            return held in scene.pile
        case phrases.OfType(name):
            return is_of_type(card, name)
        case phrases.OfDomain(domain):
            return card.is_a(domain)
        case phrases.Limit("energy") | phrases.CostsAtMost() if card.is_a("token"):
            game.remarks[f"A token has no cost (176.2.a), so {card.name} meets no limit on cost."] = None
            return False
        case phrases.Limit(name, limit, bound, strictly):
            try:
                return bound.admits(
                    game.value_of(held, name).total, selecting.amount(limit, scene) - strictly
                )
            except Null:
                return False
        case phrases.CostsAtMost(energy, power):
            return int(stats.get("energy", 0)) <= energy and int(stats.get("power", 0)) <= len(power.power)
        case phrases.TotalMight():
            return True
        case phrases.AnyOf(first, second):
            return selecting.fits(held, first, scene) or selecting.fits(held, second, scene)


@selecting.objects.register
def _objects(what: phrases.Them | phrases.Rest | phrases.Both, context: Context) -> list[GameObject]:
    scene = scene_of(context)
    if isinstance(what, phrases.Both):
        return selecting.objects(what.first, scene) + selecting.objects(what.second, scene)
    return scene.group if isinstance(what, phrases.Them) else [held for held in scene.pile if held.exists]


def _known(what: tree.What, scene: Scene) -> list[GameObject]:
    return [held for held in selecting.objects(what, scene) if held.exists or held in scene.followed]


@selecting.amount.register
def _amount(
    number: phrases.StatOf | phrases.Points | phrases.Highest | phrases.ThatMany | phrases.MoreThan,
    context: Context,
) -> int:
    scene = scene_of(context)
    game = scene.game
    match number:
        case phrases.StatOf(what, name):
            if not (known := _known(what, scene)):
                raise Null
            if name == "energy" and known[0].card.is_a("token"):
                raise NoCost
            return game.value_of(known[0], name).total
        case phrases.Points():
            return game.points[game.team(scene.controller)] if scene.controller else 0
        case phrases.Highest(kind):
            return max(
                (values.value(game, card, "might").total for card in selecting.matching(kind, scene)),
                default=0,
            )
        case phrases.ThatMany(times):
            return times * scene.number
        case phrases.MoreThan(extra, base):
            return extra + selecting.amount(base, scene)


def victory_score(game: RiftGame) -> int:
    return game.mode.victory_score + sum(each.by for each, _ in working(game, nodes.HigherVictoryScore))


def cards_played(game: RiftGame, player: str) -> list[Happening]:
    plays = (each for each in game.history if each.event == "play" and each.actor == player)
    return [each for each in plays if each.subject and not each.subject.card.is_a("token")]


@selecting.holds.register
def _holds(
    condition: phrases.Is
    | phrases.ThereAre
    | phrases.Legion
    | phrases.Paid
    | phrases.NearVictory
    | phrases.Excess
    | phrases.Unless,
    context: Context,
) -> bool:
    scene = scene_of(context)
    game = scene.game
    match condition:
        case phrases.Is(what, filters):
            if not (known := _known(what, scene)):
                _note_null(scene)
            return any(all(selecting.passes(each, held, scene) for each in filters) for held in known)
        case phrases.ThereAre(kind, count, bound):
            found = [] if scene.has_no_you and speaks_of_yours(kind) else selecting.matching(kind, scene)
            return bound.admits(len(found), selecting.amount(count, scene))
        case phrases.Legion():
            return bool(cards_played(game, scene.controller))
        case phrases.Paid():
            return scene.paid
        case phrases.NearVictory(who, within):
            scores = (game.points[game.team(player)] for player in selecting.players(who, scene))
            return any(victory_score(game) - score <= within for score in scores)
        case phrases.Excess(least):
            return game.excess_damage >= least
        case phrases.Unless(inner):
            return not selecting.holds(inner, scene) and not _is_null(inner, scene)


def _is_null(condition: tree.Condition, scene: Scene) -> bool:
    """Whether it has no answer, because what it asks about is gone (356.3.e.12)."""
    match condition:
        case phrases.Is(what):
            return not _known(what, scene)
        case phrases.Unless(inner):
            return _is_null(inner, scene)
        case phrases.Joint(first, second):
            return _is_null(first, scene) or _is_null(second, scene)
    return False


def _note_null(scene: Scene) -> None:
    # Passives are asked about all the time; only a resolving effect makes a step of it.
    if any(item.context is scene for item in scene.game.under_way):
        scene.game.note(
            f"What {scene.source_name} asks about is no longer there, so the answer is neither yes nor no.",
            "356.3.e.12",
            readings=(readings.NULL_CONDITION,),
        )
