"""Taking over a permanent for the turn, or a spell on the chain and its choices."""

from functools import partial

from judge.cards import tree
from judge.games.riftbound import announcing, borrowing, legality, readings, targets
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.picking import pick
from judge.games.riftbound.state import ChainItem, Scene
from judge.games.riftbound.text import nodes
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter
from judge.kernel.table import Card
from judge.script.errors import Unsupported


def spells_among(scene: Scene, cards: list[Card]) -> list[ChainItem]:
    items = (item for item in scene.game.stack if isinstance(item, ChainItem))
    return [item for item in items if item.ability is None and item.card in cards]


def _hand_over(item: ChainItem, player: str) -> None:
    item.context.controller = item.card.controller = player


def take(scene: Scene, item: ChainItem) -> Procedure[None]:
    yield from scene.game.do(
        Alter(
            partial(_hand_over, item, scene.controller),
            [item.card],
            text=f"{scene.controller} takes control of {item}, which keeps its place on the chain.",
            rules=("002",),
            readings=(readings.SPELL_TAKEN_OVER,),
        )
    )


@carry_out.register
def _borrow(effect: nodes.Borrow, scene: Scene) -> Procedure[bool]:
    cards = yield from pick(effect.what, scene)
    return (yield from borrowing.borrow(scene, cards))


@carry_out.register
def _choose_anew(effect: nodes.ChooseAnew, scene: Scene) -> Procedure[bool]:
    cards = yield from pick(effect.what, scene)
    did = False
    for item in spells_among(scene, cards):
        if item.controller == scene.controller:
            did |= yield from _announce_again(item)
    return did


def _announce_again(item: ChainItem) -> Procedure[bool]:
    scene, game = item.context, item.context.game
    if any(ability.has(tree.Modal) for ability in item.card.definition.abilities):
        raise Unsupported(f"No rule says whether new choices for {item} include its option.")
    old = scene.targets, scene.decided
    scene.targets, scene.decided = {}, {}
    check = partial(legality.illegal_state, item)
    if not any(targets.slots_in(item.effects)) or announcing.objection(item, check):
        scene.targets, scene.decided = old
        game.note(f"There are no legal new choices for {item}, so it stays as it is.", "055")
        return False
    words, rules = yield from announcing.announce(item, None, check)
    game.note(
        f"{item.controller} decides afresh for {item}{words}.",
        "182.2.a",
        *rules,
        readings=(readings.SPELL_TAKEN_OVER,),
    )
    yield from announcing.tell_of_targets(item)
    return True
