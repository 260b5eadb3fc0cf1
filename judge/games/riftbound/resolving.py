"""Carrying out a spell or an ability (336, 356.3.d, 394.5)."""

from judge.games.riftbound import arriving, deeds, readings, values
from judge.games.riftbound.selectors import cards_played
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
    rules: tuple[str, ...] = ("336.1", "394.5" if item.ability else "356.3.d")
    if item.ability is None and game.stack[1:] and "Reaction" in values.keywords(game, item.card):
        rules += ("152.2.b.3",)
    return _carry_out(game, Resolve(item, text=text, rules=rules), item)


def _carry_out(game: RiftGame, beginning: Resolve, item: ChainItem) -> Procedure[None]:
    scene, card = item.context, item.card
    game.under_way.append(item)
    yield from game.do(beginning)
    done = game.deeds_done
    has_alternative = any(each.has(nodes.InsteadOfThat) for each in card.definition.abilities)
    if item.ability is None and has_alternative and cards_played(game, item.controller):
        game.note(f"Legion is met, so the last part of {item} replaces the instruction above it.", "151.2")
    for effect in item.effects:
        yield from interpreter.run(effect, scene)
    if item.ability is None and item.effects and game.deeds_done == done and not (scene.did or scene.pile):
        rules = ("356.3.e.1", "356.3.e.10") if scene.has_mistargeted else ("055.1",)
        game.note(f"{item} has done nothing, but it has resolved, and counts as played.", *rules)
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
