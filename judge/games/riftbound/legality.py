"""The check that ends a play: targets outlast the costs, and no illegal state follows (355, 393)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from judge.cards import tree
from judge.games.riftbound import board, costs, passives, restrictions, targets, values
from judge.games.riftbound.state import ChainItem, RiftGame, Scene
from judge.games.riftbound.text import nodes
from judge.kernel.decisions import Procedure
from judge.kernel.naming import whereabouts
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject

Chosen = list[tuple[tree.Target, GameObject]]


def _legal_targets(item: ChainItem, scene: Scene) -> Chosen:
    slots = (slot.among if isinstance(slot, nodes.Split) else slot for slot in targets.slots_in(item.effects))
    return [
        (slot, held)
        for slot in slots
        if isinstance(slot, tree.Target)
        for held in scene.targets.get(id(slot), ())
        if held.exists and restrictions.selection_objection(scene.game, slot, held.card, scene) is None
    ]


def note_lapses(game: RiftGame) -> None:
    """Remember which targets on the chain do not fit just now, in case they come to fit again."""
    for item in game.stack:
        if isinstance(item, ChainItem) and (scene := item.context).targets:
            legal = {held for _, held in _legal_targets(item, scene.copy())}
            scene.lapsed |= {held for group in scene.targets.values() for held in group} - legal


def _rule(item: ChainItem) -> str:
    return "393.1" if item.ability else "355.1"


@contextmanager
def _as_if_spent(verb: str, card: Card) -> Iterator[None]:
    before = set(card.states)
    if verb == "exhaust":
        card.states.add("exhausted")
    elif values.buffs_on(card) == 1:
        card.states.discard("buffed")
    try:
        yield
    finally:
        card.states.clear()
        card.states.update(before)


def spoils_a_target(item: ChainItem, scene: Scene, verb: str, card: Card) -> Refusal | None:
    """Why spending this card is sure to leave a target illegal. A death that may be replaced is not sure."""
    if card not in targets.chosen_cards(scene):
        return None
    if verb in costs.LEAVE_IN_PLACE:
        legal = _legal_targets(item, scene)
        with _as_if_spent(verb, card):
            if all(each in _legal_targets(item, scene) for each in legal):
                return None
    elif verb == "kill" and any(passives.working(scene.game, nodes.WouldDie)):
        return None
    name = scene.game.name(card)
    reason = (
        f"{name} cannot both pay for {item} and be its target, as targets are checked after costs are paid."
    )
    return Refusal(reason, "354.3", _rule(item))


def payment_objection(item: ChainItem, all_costs: Sequence[tree.Cost], scene: Scene) -> Refusal | None:
    """Why the costs that take cards cannot be paid, given the targets in `scene`."""
    if refusal := costs.cards_objection(all_costs, scene):
        return refusal
    for index, needed in costs.card_costs(all_costs, scene).items():
        cost = all_costs[index]
        assert isinstance(cost, nodes.Spend)
        spoilers = list(filter(None, (spoils_a_target(item, scene, cost.verb, card) for card in needed.pool)))
        if len(needed.pool) - len(spoilers) < needed.least:
            return spoilers[0]
    return None


def illegal_state(item: ChainItem, scene: Scene) -> Refusal | None:
    """Why the moves chosen in `scene`, each legal alone, are not legal together."""
    game = scene.game
    moves = [slot for slot in targets.slots_in(item.effects) if isinstance(slot, nodes.MoveTo)]
    if len(moves) < 2:
        return None
    places = {unit: board.location(game, unit.now) for unit in board.units(game)}
    for move in moves:
        if (place := scene.decided.get(id(move))) is None:
            continue
        places.update({held.card: place for held in scene.targets.get(id(move.what), ())})
        players = {unit.controller for unit, at in places.items() if at is place}
        if isinstance(place, Card) and len(players) > 2:
            reason = f"{item} would leave units of three players at {place.name}."
            return Refusal(reason, "393.2" if item.ability else "355.2", "436.3")
    return None


def checked_after(item: ChainItem, paying: Procedure[None]) -> Procedure[Refusal | None]:
    """Pay, and say why the play must be undone if that has cost it a target."""
    scene = item.context.copy()
    before = _legal_targets(item, scene)
    yield from paying
    after = _legal_targets(item, scene)
    for _, held in (each for each in before if each not in after):
        reason = (
            f"Once the cost is paid, {scene.game.name(held.card)}, {whereabouts(held.card)}, "
            f"is no longer a legal target for {item}."
        )
        return Refusal(reason, _rule(item), "355.3")
    return None
