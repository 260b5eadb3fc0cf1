"""Control of a permanent that lasts only for the turn (450.1.a)."""

from judge.games.riftbound import deeds
from judge.games.riftbound.state import RiftGame, Scene
from judge.kernel.decisions import Procedure
from judge.kernel.events import Shift
from judge.kernel.table import Card


def borrow(scene: Scene, cards: list[Card]) -> Procedure[bool]:
    lenders = {card.now: scene.game.lenders.get(card.now, card.controller) for card in cards}
    did = yield from deeds.act(scene.game, "take control of", cards, deeds.Doer(scene))
    scene.game.lenders.update(lenders)
    return did


def expire(game: RiftGame) -> Procedure[None]:
    returns = []
    for held, lender in game.lenders.items():
        card = held.card
        player = card.owner if lender in game.removed else lender
        if held.exists and card.controller != player:
            text = f"The turn is ending, so {player} controls {game.name(card)} again."
            returns.append(Shift(card, game.zone(player, card.zone.name), text=text, rules=("317.3.a",)))
    game.lenders.clear()
    if returns:
        yield from game.do(*returns)
