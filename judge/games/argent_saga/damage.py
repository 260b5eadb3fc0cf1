"""The damage of a battle (8.4.1, 8.4.2)."""

from judge.cards import tree
from judge.games.argent_saga import moves, readings, values
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.state import ArgentGame, Battle
from judge.games.argent_saga.text.nodes import Deed
from judge.games.argent_saga.text.shapes import types_of
from judge.kernel.choices import accepts, ask, card_choice
from judge.kernel.continuous import Continuous
from judge.kernel.decisions import Procedure
from judge.kernel.events import Damage, Event, SetStates
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.text import listed

_UNHURT = (Deed.TAKE_DAMAGE, Deed.TAKE_BATTLE_DAMAGE)
_LOST_TOO_LATE = {"Brawler": "11.3.3", "Quickness": "11.11.4"}


def deal_battle_damage(game: ArgentGame, battle: Battle, attacker: Card) -> Procedure[None]:
    for name, rule in _LOST_TOO_LATE.items():
        if name in battle.allowed_by and name not in values.keywords(game, attacker):
            game.note(
                f"{game.name(attacker)} has lost {name} since it attacked, and the attack goes on.", rule
            )
    if battle.blocker is not None and battle.blocker.exists:
        blocker = battle.blocker.card
        if blocker.controller == attacker.controller:
            text = f"{game.name(blocker)} has changed sides, but it is still blocking."
            game.note(text, "8.4.2", readings=(readings.CHANGED_BATTLE,))
        if keyword := granted(game, attacker, Power.STOP_BLOCKS):
            game.note(
                f"{game.name(attacker)} gained {keyword.by} after the block, so it is still blocked.",
                "11.17.2.1",
            )
        yield from _fight(game, attacker, blocker, "8.4.2.1", "8.4.2.2")
        return
    if battle.blocker is not None:
        game.note(
            f"{game.name(battle.blocker.card)} has left, so the attack goes to its original target.", "8.4.1"
        )
    if battle.target is None:
        yield from _hit_towers(game, attacker)
    elif battle.target.exists:
        target = battle.target.card
        if target.controller == attacker.controller or not _could_be_attacked(game, attacker, target):
            text = f"{game.name(target)} could not be attacked as it is now, but the attack goes on."
            game.note(text, "8.4.1.2", readings=(readings.CHANGED_BATTLE,))
        yield from _fight(game, attacker, target, "8.4.1.2", "8.4.1.3")
    else:
        text = f"{game.name(battle.target.card)} has left the field, so no battle damage is dealt."
        game.note(text, "8.4.1.2", "8.4.1.3", readings=(readings.CHANGED_BATTLE,))


def _could_be_attacked(game: ArgentGame, attacker: Card, target: Card) -> bool:
    powers = (Power.ATTACK_ACTIVE_UNITS, Power.ATTACK_ANY_UNIT_WHEN_NEW)
    return "exhausted" in target.states or any(granted(game, attacker, power) for power in powers)


def _blow(game: ArgentGame, source: Card, to: Card, *rules: str) -> Damage:
    power = values.value(game, source, "power")
    text = f"{game.name(source)} deals {power} battle damage to {game.name(to)}."
    return Damage(to, power.total, source.now, in_combat=True, text=text, rules=(*rules, *power.rules))


def _fight(
    game: ArgentGame, attacker: Card, other: Card, blow_rule: str, return_rule: str
) -> Procedure[None]:
    blow = _blow(game, attacker, other, blow_rule)
    excess = yield from _carry_over(game, attacker, blow)
    yield from game.do(blow, _blow(game, other, attacker, return_rule), *excess)


def _carry_over(game: ArgentGame, attacker: Card, blow: Damage) -> Procedure[list[Event]]:
    keyword, unit, player = granted(game, attacker, Power.CARRY_EXCESS_OVER), blow.card, attacker.controller
    if keyword is None:
        return []
    excess = blow.amount - max(0, values.value(game, unit, "power").total - unit.damage)
    unclear = (readings.OVERRUN_EXCESS,)
    if values.prohibition(game, unit, *_UNHURT, Deed.TAKE_NEXT_DAMAGE) or values.prohibition(
        game, attacker, Deed.DEAL_DAMAGE
    ):
        text = f"No damage will be dealt to {game.name(unit)}, so {keyword.by} has nothing to carry over."
        game.note(text, keyword.rule, "1.1.2", readings=unclear)
        return []
    if excess <= 0:
        game.note(
            f"There is no excess damage for {keyword.by} to carry over.", keyword.rule, readings=unclear
        )
        return []
    if not (
        yield from accepts(
            game, player, f"whether to use {keyword.by}", (keyword.rule,), attacker, keyword.by
        )
    ):
        game.note(f"{player} declines to carry {excess} excess damage over with {keyword.by}.", keyword.rule)
        return []
    if not game.standing_towers(game.defender):
        final = _final_blow(game, f"{keyword.by} carries {excess} excess damage to", keyword.rule, "11.10.4")
        final.readings += unclear
        return [final]
    (tower,) = yield from _pick_towers(game, 1, keyword.rule)
    text = f"At the same time, {keyword.by} carries the {excess} excess damage to {game.name(tower)}."
    rules = (keyword.rule, "11.10.5", *("11.10.3",) * bool(granted(game, attacker, Power.HIT_TWO_TOWERS)))
    rules += ("11.10.4",) * ("face-down" in tower.states)
    return [Damage(tower, excess, attacker.now, in_combat=True, text=text, rules=rules, readings=unclear)]


def _hit_towers(game: ArgentGame, attacker: Card) -> Procedure[None]:
    standing = game.standing_towers(game.defender)
    if not standing and (effect := values.prohibition(game, attacker, Deed.DEAL_DAMAGE)):
        game.note(
            f"{game.name(attacker)} cannot deal damage, because of {effect.origin}, so nobody loses.",
            "1.1.2",
            "5.3.1",
        )
        return
    if not standing:
        yield from game.do(_final_blow(game, f"{game.name(attacker)} would deal battle damage to"))
    count, rules = 1, ["8.4.1.1"]
    if keyword := granted(game, attacker, Power.HIT_TWO_TOWERS):
        if len(standing) > 1:
            count, rules = 2, [*rules, keyword.rule, "11.4.2"]
        else:
            game.note(f"Only one tower stands, so {keyword.by} does nothing.", "11.4.3.1")
    towers = yield from _pick_towers(game, count, *rules)
    hidden = [tower for tower in towers if "face-down" in tower.states]
    text = f"{game.turn_player} picks {listed([game.name(tower) for tower in towers])} to hit"
    text += (
        f", and turns {'them' if hidden[1:] else 'it' if count == 1 else hidden[0].name} face-up."
        if hidden
        else "."
    )
    yield from game.do(SetStates(towers, lose=moves.FACE_DOWN, text=text, rules=tuple(rules)))
    yield from game.do(
        *(_blow(game, attacker, tower, "8.4.1.2", *("11.4.4",) * (count > 1)) for tower in towers)
    )


def _pick_towers(game: ArgentGame, count: int, *rules: str) -> Procedure[list[Card]]:
    standing = game.standing_towers(game.defender)
    choice = card_choice(
        game,
        game.turn_player,
        "the towers to hit" if count > 1 else "the tower to hit",
        standing,
        rules,
        least=count,
        most=count,
        in_view=standing,
        concerns=lambda card: card.is_a("tower"),
        objection=lambda card: Refusal(
            f"{game.name(card)} is not one of {game.defender}'s standing towers.", *rules
        ),
    )
    return ask(game, choice)


def _final_blow(game: ArgentGame, opening: str, *rules: str) -> Event:
    statics = [
        Continuous(each.modifiers, context, context.source_name, scope=each.what)
        for each, context in values.working(game, tree.Static)
    ]
    for effect in (*game.effects, *statics):
        is_for_towers = isinstance(effect.scope, tree.Each) and "tower" in types_of(effect.scope.kind)
        if (
            is_for_towers
            and any(tree.Cannot(deed) in effect.modifiers for deed in _UNHURT)
            and effect.context.controller == game.defender
        ):
            raise Unsupported(
                f"No rule says whether {effect.origin} saves a player whose towers are all destroyed."
            )
    reason = f"{opening} {game.defender}'s towers, which are all destroyed"
    return moves.lose(game, [game.defender], reason, ("5.3.1", *rules), (readings.NO_TOWER_STANDING,))
