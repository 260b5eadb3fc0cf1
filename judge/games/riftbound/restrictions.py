"""Whether an object meets the words that choose it (352.8, 352.10, 352.11)."""

from collections.abc import Sequence

from judge.cards import tree
from judge.games.riftbound import board, citing, readings, resources, values
from judge.games.riftbound.state import RiftGame, Scene, scene_of
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.nodes import Deed
from judge.games.riftbound.text.phrases import At, Place
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.interpreter import quote
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card

ONE_BATTLEFIELD = (At(Place.ONE_BATTLEFIELD), At(Place.SAME_BATTLEFIELD))
_NOT_PUBLIC = ("hand", "deck", "rune deck")


def is_targeted(what: tree.What) -> bool:
    """Nothing in a hand or a deck is a target (352.10.a)."""
    if not isinstance(what, tree.Target):
        return False
    return not any(
        isinstance(each, phrases.Among) or (isinstance(each, phrases.Within) and each.zones in _NOT_PUBLIC)
        for each in what.kind.filters
    )


def selection_objection(game: RiftGame, what: tree.Selected, card: Card, context: Context) -> Refusal | None:
    scene, kind, name = scene_of(context), what.kind, game.name(card)
    is_target = is_targeted(what) and not scene.cannot_target
    rules: tuple[str, ...] = ("352.8.b",) if is_target else ("352.9",)
    words = f'"{quote(scene, "pick" if isinstance(what, tree.Target) else "selection", what)}"'
    if card.now is scene.source and card.zone is game.stack_zone:
        return Refusal(f"{name} cannot target itself.", "352.8.c")
    is_pending = card.zone is game.stack_zone and not any(
        item.card is card and item.ability is None for item in game.stack
    )
    if not selecting.is_within_reach(card.now, kind, scene) or is_pending:
        rules = _out_of_reach(card, kind) if is_target else rules
        return Refusal(f"{name} is {whereabouts(card)}, so it is not {words}.", *rules)
    if At(Place.HERE) in kind.after and not scene.source.exists and board.here(scene) is None:
        reason = f'{scene.source_name} has left the board, so nothing is "here" for it, {name} included.'
        return Refusal(reason, *rules, "356.3.e.12")
    if not selecting.fits(card.now, kind, scene):
        if card.is_a("token") and any(map(_limits_cost, kind.filters)):
            reason = f"{name} is a token, which has no cost, so it is not {words}."
            return Refusal(reason, *rules, "176.2.a", readings=(readings.TOKEN_COST,))
        if kind.type == phrases.CARD and not (card.is_a("token") or selecting.is_of_type(card, kind, scene)):
            return Refusal(
                f'In card text, "card" means a Main Deck card, and {name} is not one.', *rules, "052"
            )
        meaning = citing.for_phrase(kind)
        return Refusal(f"{name}{_what_is_wrong(card, kind, scene)} is not {words}.", *rules, *meaning)
    if not is_target:
        return None
    if (
        _is_confined(kind, scene)
        and (card.host.card if card.host else board.location(game, card.now)) is not scene.hidden_at
    ):
        assert scene.hidden_at
        return Refusal(
            f"{scene.source_name} was hidden at {scene.hidden_at.name}, and {name} is not there.", "727.1.d.2"
        )
    if card.controller in game.opponents(scene.controller) and (
        effect := values.forbidden(game, card, Deed.BE_CHOSEN_BY_ENEMIES)
    ):
        return Refusal(f"{name} cannot be chosen by an enemy, because of {effect.origin}.", "054.1", *rules)
    return None


def _out_of_reach(card: Card, kind: tree.Kind) -> tuple[str, ...]:
    if kind.has(phrases.Within) or kind.type not in ("unit", "gear", "rune", "spell"):
        return ("352.8.a",)
    in_the_trash = {"unit": "138.1.b.2", "gear": "143.1.b.2"} if card.zone.name == "trash" else {}
    return ("352.8.a.2" if kind.type == "spell" else "352.8.a.1", *citing.by_type(card, in_the_trash))


def _limits_cost(test: tree.Filter) -> bool:
    match test:
        case phrases.Limit("energy") | phrases.CostsAtMost():
            return True
    return False


def _what_is_wrong(card: Card, kind: tree.Kind, scene: Scene) -> str:
    """The fact that a restriction fails on, set between commas."""
    match next((each for each in kind.filters if not selecting.passes(each, card.now, scene)), None):
        case phrases.Limit("might") if card.is_a("unit"):
            return f", with Might {values.value(scene.game, card, 'might').total},"
        case phrases.Limit() | phrases.CostsAtMost():
            return f", whose own cost is {resources.printed_cost(card)},"
        case phrases.At() | phrases.Within():
            return f", {whereabouts(card)},"
        case _ if (
            card.in_play and card.controller and (kind.has(phrases.Friendly) or kind.has(tree.ControlledBy))
        ):
            return f", which {card.controller} controls,"
    return ""


def _is_confined(kind: tree.Kind, scene: Scene) -> bool:
    """A hidden card chooses at its own battlefield, unless its words make that impossible."""
    elsewhere = (At(Place.ELSEWHERE), At(Place.OTHER_BATTLEFIELD), At(Place.BASE), At(Place.YOUR_BASE))
    is_free = (
        kind.type in ("spell", "rune", "legend")
        or kind.has(phrases.Within)
        or any(each in elsewhere for each in kind.after)
    )
    return scene.hidden_at is not None and not is_free


def group_objection(game: RiftGame, target: tree.Selected, cards: Sequence[Card]) -> Refusal | None:
    """Why targets that are each valid are not valid together (352.11)."""
    if (
        any(each in ONE_BATTLEFIELD for each in target.kind.after)
        and len({board.location(game, card.now) for card in cards}) > 1
    ):
        return Refusal("The targets must all be at one battlefield.", "352.11.a")
    for limit in target.kind.find(phrases.TotalMight):
        if (total := sum(values.value(game, card, "might").total for card in cards)) > limit.limit:
            return Refusal(f"Together they have Might {total}, and the limit is {limit.limit}.", "352.11")
    return None
