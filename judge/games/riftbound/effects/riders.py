"""What an effect goes on to do to a permanent that it is playing, and that is still pending (351.3)."""

from judge.cards import tree
from judge.games.riftbound import readings
from judge.games.riftbound.state import ChainItem, Scene
from judge.games.riftbound.text import nodes, phrases

_ACTING_ON_IT = (
    tree.Do,
    tree.Send,
    tree.Deal,
    nodes.Borrow,
    nodes.Double,
    nodes.Give,
    nodes.Lasting,
    nodes.MoveTo,
    nodes.RaiseTo,
    nodes.Strike,
    nodes.Swap,
)


def put_off(effect: tree.Effect, scene: Scene) -> bool:
    """Says whether the instruction now waits for such a permanent to enter the board."""
    if isinstance(effect, nodes.Duel):
        named = [held for group in scene.earlier[-2:] for held in group]
    elif isinstance(effect, _ACTING_ON_IT):
        named = scene.group * effect.has(phrases.Them) + (scene.it or []) * effect.has(tree.It)
    else:
        return False
    known = (held.card for held in named if held.exists or held in scene.followed)
    cards = {card for card in known if not card.is_a("spell")}
    pending = [
        item
        for item in scene.game.waiting
        if isinstance(item, ChainItem) and item.ability is None and item.card in cards
    ]
    for item in pending:
        item.riders += ((effect, scene.copy()),)
        scene.game.note(
            f"{item} is still pending, so what {scene.source_name} does to it waits until it enters.",
            "351.3",
            *("175.3",) * item.card.is_a("token"),
            readings=(readings.DONE_TO_A_PENDING_CARD,),
        )
    return bool(pending)
