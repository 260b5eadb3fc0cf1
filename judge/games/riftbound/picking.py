"""Which objects an instruction acts on as it is carried out (352.9, 356.3.e)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.riftbound import board, decks, readings, restrictions, targets, values
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.nodes import Deed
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
_AS_MANY_AS_POSSIBLE = {"discard": ("409.4",), "recycle": ("403.4",)}


def pick(what: tree.What, scene: Scene, *, follow: bool = False, verb: str = "") -> Procedure[list[Card]]:
    """With `follow`, a card is found in the zone to which this ability sent it or saw it go."""
    game = scene.game
    match what:
        case phrases.Both(first, second):
            return (yield from pick(first, scene, follow=follow)) + (
                yield from pick(second, scene, follow=follow)
            )
        case tree.Target() if id(what) in scene.targets:
            held = yield from _still_valid(what, scene)
            targets.remember(scene, held, what.kind)
        case tree.Selected():
            held = [card.now for card in (yield from _choose(what, scene, verb))]
            targets.remember(scene, held, what.kind)
        case tree.Each(kind):
            held = scene.group = [
                card.now for card in selecting.matching(_at_chosen_battlefield(what, scene), scene)
            ]
            if held and kind.type in ("unit", "gear") and _any_resists_being_chosen(held, scene):
                text = f"{scene.source_name} affects whatever fits its words, and targets none of it."
                game.note(text, "352.10.d", "352.4.a")
            if scene.hidden_at and any(board.location(game, each) is not scene.hidden_at for each in held):
                text = f"That is no choice, so {scene.source_name} is not confined to where it was hidden."
                game.note(text, "727.2")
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


def _any_resists_being_chosen(affected: list[GameObject], scene: Scene) -> bool:
    game = scene.game
    return any(
        "Deflect" in values.keywords(game, card) or values.forbidden(game, card, Deed.BE_CHOSEN_BY_ENEMIES)
        for card in (held.card for held in affected)
        if card.in_play and card.controller in game.opponents(scene.controller)
    )


def _locate(held: GameObject, what: tree.What, scene: Scene, follow: bool) -> Card | None:
    card = scene.locate(held) if follow or held.exists else None
    if (
        card is not None
        and card.zone is not scene.game.gone
        and (not isinstance(what, tree.This) or what.zone in ("", card.zone.name))
    ):
        if card.zone.name == "banishment":
            _note_banished(card, scene)
        return card
    scene.game.note(
        f"{scene.game.name(held.card)} is now {whereabouts(held.card)}, so that is ignored.",
        "356.3.e.6",
        "109",
    )
    return None


def _note_banished(card: Card, scene: Scene) -> None:
    text = (
        f"{scene.source_name} banished {scene.game.name(card)}, so it can find it there without choosing it."
    )
    has_company = len(card.zone.cards) > 1
    text += " It finds nothing that was banished by anything else." * has_company
    rule = "414.3.a" if has_company else "414.3"
    scene.game.note(text, rule, "107.5.g", "107.5.h", "107.5.i", bookkeeping=True)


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
            if held in scene.lapsed and held.card.in_play and target.has(At) and not target.has(tree.Other):
                game.note(
                    f"{name} stopped fitting for a while, but fits now, so it is a legal target.", "356.3.e.3"
                )
            continue
        game.note(
            f"{reason} It is no longer a legal target, so {scene.source_name} does not affect it.",
            *MISTARGETED,
            *rules,
        )
    if scene.targets[id(target)] and not valid:
        scene.has_mistargeted = True
        game.note("With no target left, that instruction is not carried out.", "356.3.e.7", bookkeeping=True)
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


def _why_no_target(what: tree.Selected, scene: Scene) -> tuple[str, ...]:
    """The reason in words, then its rules."""
    if isinstance(what, tree.Target) and not restrictions.is_targeted(what):
        return "nothing in a zone that is not Public is a target", "352.10.a"
    if scene.controller != (scene.source.seen.controller or scene.controller):
        return "what another player picks is no target, and needs no priority", "352.10.e", "312.1.b.1"
    return ("what a player must pick is no target", "352.10.f") if scene.is_obliged else ()


def _choose(what: tree.Selected, scene: Scene, verb: str) -> Procedure[list[Card]]:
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
    if picked and (why := _why_no_target(what, scene)):
        names = listed([game.name(card) for card in picked])
        game.note(f"{scene.controller} picks {names} only now: {why[0]}.", *why[1:], bookkeeping=True)
    if len(cards) < wanted and not what.up_to:
        game.note(
            f"Only {listed([game.name(card) for card in cards])} can be picked for {words}."
            if cards
            else f"{scene.controller} has nothing to pick for {words}, so that is ignored.",
            "356.3.e.11",
            "055",
            *_AS_MANY_AS_POSSIBLE.get(verb, ()),
        )
    scene.number = len(picked)
    return picked
