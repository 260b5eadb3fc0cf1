"""An attack's gain of power is an event, which replacement effects can change (6.2.5)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.games.flesh_and_blood import continuous, looks, replacing
from judge.games.flesh_and_blood.events import Quantity
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.kernel.decisions import Procedure

if TYPE_CHECKING:
    from judge.games.flesh_and_blood.looks import Look


def settled(attack: Look, amount: int, play: Play) -> Procedure[int]:
    news = (report("gain power", attack.controller, attack.held, play=play),)
    return replacing.settled_amount(
        attack.game, Quantity(amount=amount, text="", rules=("6.2.5",), news=news)
    )


def settle_passing_bonuses(game: FabGame) -> Procedure[None]:
    """A static or conditional bonus is a gain when it starts to apply, and again whenever it grows."""
    before, now = game.gains, {}
    for link in filter(None, (*game.links, game.coming)):
        attack = looks.look(game, link.attack)
        if not link.attack.exists or continuous.ban_on(attack, "gain power"):
            continue
        for bonus, effect in continuous.modifiers_on(attack, n.Adjust, about="power"):
            is_settled = effect.objects and not getattr(effect.rule, "condition", None)
            # What a weapon itself gets is no gain of its attack (1.4.3d).
            is_inherited = attack.source and effect.objects and link.attack not in effect.objects
            if bonus.down or is_settled or is_inherited:
                continue
            play, key = effect.context.copy(candidate=attack), (effect.identity, link.attack)
            amount = continuous.amount_for(effect, attack, bonus.by, play)
            earlier, added = before.get(key, (0, 0))
            if (more := amount - earlier) > 0:
                added += (yield from settled(attack, more, play)) - more
            now[key] = (amount, added if amount else 0)
    game.gains = now
    if now != before and any(added for _, added in (*before.values(), *now.values())):
        game.note("The bonuses to power are worked out again.", "6.3.5", bookkeeping=True)
