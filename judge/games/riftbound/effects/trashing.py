"""Putting the top cards of a Main Deck into the trash."""

from judge.games.riftbound import decks, deeds, targets
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import nodes
from judge.kernel.decisions import Procedure


@carry_out.register
def _trash_top(effect: nodes.TrashTop, scene: Scene) -> Procedure[bool]:
    """One at a time, since the deck may run out part of the way (418.1.b)."""
    game, trashed = scene.game, []
    for _ in range(min(effect.count, 1000)):
        for card in (yield from decks.take_from_top(game, scene.controller, 1)):
            yield from game.do(deeds.send(game, card, "trash", deeds.Doer(scene), rule="107.1"))
            trashed.append(card.now)
    targets.remember(scene, trashed)
    return bool(trashed)
