"""Which objects an instruction acts on as it is carried out (352.9, 356.3.e)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound import board, decks, readings, restrictions, targets, values
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.phrases import At, Place
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import quote
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.script.text import listed

MISTARGETED = ("356.3.e.2", "356.3.e.5")


def pick(what: tree.What, scene: Scene, *, follow: bool = False) -> Procedure[list[Card]]:
    """With `follow`, a card is found in the zone to which this ability sent it or saw it go."""
    game = scene.game
    match what:
        case phrases.Both(first, second):
            return (yield from pick(first, scene, follow=follow)) + (
                yield from pick(second, scene, follow=follow)
            )
        case tree.Target() if id(what) in scene.targets:
            held = yield from _still_valid(what, scene)
            targets.remember(scene, held)
        case tree.Selected():
            held = [card.now for card in (yield from _choose(what, scene))]
            targets.remember(scene, held)
        case tree.Each(kind):
            held = scene.group = [
                card.now for card in selecting.matching(_at_chosen_battlefield(what, scene), scene)
            ]
            if not held:
                game.note(f'Nothing fits "{quote(scene, "kinds", kind)}", so that is ignored.', "055")
        case phrases.TopCards(count):
            held = [
                card.now
                for card in (
                    yield from decks.take_from_top(game, scene.controller, selecting.amount(count, scene))
                )
            ]
            targets.remember(scene, held)
        case _:
            held = selecting.objects(what, scene)
    return [card for each in held if (card := _locate(each, what, scene, follow))]


def _locate(held: GameObject, what: tree.What, scene: Scene, follow: bool) -> Card | None:
    card = scene.locate(held) if follow or held.exists else None
    if (
        card is not None
        and card.zone is not scene.game.gone
        and (not isinstance(what, tree.This) or what.zone in ("", card.zone.name))
    ):
        return card
    scene.game.note(
        f"{scene.game.name(held.card)} is now {whereabouts(held.card)}, so that is ignored.",
        "356.3.e.6",
        "109",
    )
    return None


def _at_chosen_battlefield(what: tree.Each, scene: Scene) -> tree.Kind:
    if id(what) not in scene.decided:
        return what.kind
    scene.place = scene.decided[id(what)]
    after = tuple(At(Place.THERE) if each == At(Place.ONE_BATTLEFIELD) else each for each in what.kind.after)
    return replace(what.kind, after=after)


def _still_valid(target: tree.Target, scene: Scene) -> Procedure[list[GameObject]]:
    game, valid = scene.game, []
    for held in scene.targets[id(target)]:
        name = game.name(held.card)
        rules: tuple[str, ...] = ("356.3.e.4",)
        if not held.exists:
            reason = f"{name} has changed zones since it was chosen."
        elif refusal := restrictions.selection_objection(game, target, held.card, scene):
            reason, rules = (
                refusal.reason,
                tuple(rule for rule in refusal.rules if not rule.startswith("352")),
            )
        elif scene.decided.get(id(target), board.location(game, held)) is not board.location(game, held):
            reason, rules = f"{name} has left the battlefield that was chosen.", ("352.11.b",)
        else:
            valid.append(held.card)
            continue
        game.note(
            f"{reason} It is no longer a legal target, so {scene.source_name} does not affect it.",
            *MISTARGETED,
            *rules,
        )
    if 0 < len(valid) < len(scene.targets[id(target)]):
        game.note(
            f"{scene.source_name} still affects {listed([game.name(card) for card in valid])}.", "356.3.e.8"
        )
    if refusal := restrictions.group_objection(game, target, valid):
        valid = yield from _keep_some(target, scene, valid, refusal)
    return [card.now for card in valid]


def _keep_some(
    target: tree.Target, scene: Scene, valid: list[Card], misfit: Refusal
) -> Procedure[list[Card]]:
    game = scene.game

    def check(kept: Sequence[Card]) -> Refusal | None:
        if refusal := restrictions.group_objection(game, target, kept):
            return refusal.citing("352.11.b")
        for card in valid:
            if card not in kept and not restrictions.group_objection(game, target, [*kept, card]):
                return Refusal(
                    f"{game.name(card)} would fit as well, so it must be kept.",
                    "352.11.b",
                    readings=(readings.KEPT_TARGETS,),
                )
        return None

    choice = card_choice(
        game,
        scene.controller,
        "the targets to keep",
        valid,
        ("352.11.b",),
        least=0,
        most=len(valid),
        check=check,
    )
    kept: list[Card] = yield from ask(game, choice)
    names = (
        ", ".join(f"{game.name(card)} (Might {values.value(game, card, 'might').total})" for card in kept)
        or "none"
    )
    game.note(
        f"{misfit.reason} {scene.controller} keeps {names}.", "352.11.b", readings=(readings.KEPT_TARGETS,)
    )
    return kept


def candidates(what: tree.Selected, scene: Scene) -> list[Card]:
    return [
        card for card in selecting.matching(what.kind, scene) if card.now is not scene.source or card.in_play
    ]


def _choose(what: tree.Selected, scene: Scene) -> Procedure[list[Card]]:
    game, cards = scene.game, candidates(what, scene)
    wanted = selecting.amount(what.count, scene)
    most = min(wanted, len(cards))
    words = f'"{quote(scene, "pick" if isinstance(what, tree.Target) else "selection", what)}"'
    place = tuple(each for each in what.kind.filters if isinstance(each, phrases.Within | phrases.Among))
    untargeted = replace(scene, cannot_target=True)
    choice = card_choice(
        game,
        scene.controller,
        f"{words} for {scene.source_name}",
        cards,
        ("352.9",),
        least=0 if what.up_to else most,
        most=most,
        concerns=lambda card: selecting.matches(
            card.now, tree.Kind(phrases.OBJECT if place else what.kind.type, after=place), scene
        ),
        objection=lambda card: restrictions.selection_objection(game, what, card, untargeted),
        check=lambda picked: restrictions.group_objection(game, what, picked),
    )
    picked: list[Card] = yield from ask(game, choice)
    if len(cards) < wanted and not what.up_to:
        game.note(
            f"Only {listed([game.name(card) for card in cards])} can be picked for {words}."
            if cards
            else f"{scene.controller} has nothing to pick for {words}, so that is ignored.",
            "356.3.e.11",
            "055",
        )
    scene.number = len(picked)
    return picked
