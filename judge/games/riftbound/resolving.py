"""Carrying out a spell or an ability (336, 356.3.d, 394.5)."""

from judge.games.riftbound import arriving, deeds, readings
from judge.games.riftbound.state import ChainItem, RiftGame
from judge.games.riftbound.text import nodes
from judge.kernel import interpreter
from judge.kernel.decisions import Procedure
from judge.kernel.events import Move, Note, Resolve


def adds_resources(item: ChainItem) -> bool:
    return any(effect.has(nodes.Add) and not effect.has(nodes.Lasting) for effect in item.effects)


def at_once(game: RiftGame, item: ChainItem) -> Procedure[None]:
    """What adds resources never waits on the chain."""
    text = f"{item} adds resources, so it resolves at once and nobody can react."
    if item.ability is None:
        return _carry_out(
            game, Resolve(item, text=text, rules=("416.2",), readings=(readings.ADD_SPELL,)), item
        )
    return _carry_out(game, Resolve(item, text=text, rules=("388.2", "416.2")), item)


def newest(game: RiftGame) -> Procedure[None]:
    item = game.stack[-1]
    assert isinstance(item, ChainItem)
    text = f"{item}{', the newest item on the chain,' * (len(game.stack) > 1)} resolves."
    rules = ("336.1", "394.5" if item.ability else "356.3.d")
    return _carry_out(game, Resolve(item, text=text, rules=rules), item)


def _carry_out(game: RiftGame, beginning: Resolve, item: ChainItem) -> Procedure[None]:
    scene, card = item.context, item.card
    game.under_way.append(item)
    yield from game.do(beginning)
    for effect in item.effects:
        yield from interpreter.run(effect, scene)
    game.under_way.pop()
    if item.ability is not None:
        return
    news = (arriving.played(item),)
    if not scene.source.exists:
        yield from game.do(
            Note(text=f"{item} has now been played.", rules=("406.4.a",), bookkeeping=True, news=news)
        )
        return
    trash = game.zone(card.owner, "trash")
    leaving = (
        deeds.recycle(game, card)
        if item.is_recycled_after
        else Move(card, trash, tells_where=True, text=str(item), rules=("150",), bookkeeping=True)
    )
    leaving.news += news
    yield from game.do(leaving)
