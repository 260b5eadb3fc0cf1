"""Countering an ability, which is on the chain with no card to stand for it (412, 352.8.a.2)."""

from functools import partial

from judge.games.riftbound import deeds, targets
from judge.games.riftbound.effects.dispatch import carry_out
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import nodes
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter
from judge.script.errors import Unsupported


@carry_out.register
def _counter_item(effect: nodes.CounterItem, scene: Scene) -> Procedure[bool]:
    game = scene.game
    if (item := scene.decided.get(id(effect))) is None:
        raise Unsupported(f"No rule says when the ability that {scene.source_name} counters is chosen.")
    if item not in game.stack or not targets.can_counter(scene, effect, item):
        game.note(f"{item} is no longer a legal target, so it is not countered.", "356.3.e.2", "356.3.e.7")
        scene.has_mistargeted = True
        return False
    if item.ability is None:
        return (yield from deeds.act(game, "counter", [item.card], deeds.Doer(scene)))
    text = f"{item} is countered: it does nothing, and nothing is refunded. Its source stays where it is."
    yield from game.do(Alter(partial(game.stack.remove, item), text=text, rules=("412.1", "412.1.c")))
    return True
