"""Who may attack what (8.1, 8.2), and who may block (8.3)."""

from dataclasses import replace

from judge.games.argent_saga import costs, moves, readings, spending, values
from judge.games.argent_saga.happenings import Declare
from judge.games.argent_saga.keywords import Granted, Power, granted
from judge.games.argent_saga.playing import main_phase_objection
from judge.games.argent_saga.state import ArgentGame, Battle
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import Deed
from judge.kernel.continuous import modifiers_on
from judge.kernel.decisions import Procedure
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.errors import ScriptError
from judge.script.model import Action


def attempt_objection(game: ArgentGame, action: Action) -> Refusal | None:
    player = action.player
    in_main = player == game.turn_player and game.point == "main phase"
    if refusal := main_phase_objection(game, player, "begin a battle", "8.1.1.2" if in_main else "8.1.1.1"):
        return refusal
    if legal_attacks(game):
        return None
    named = (
        [_attack_named(game, action)]
        if action.verb == "attacks"
        else [(unit, None) for unit in game.units(player)]
    )
    refusal = attack_objection(game, *named[0]) if named else None
    return (refusal or Refusal(f"{player} has no unit to attack with.")).citing("8.1.1.3")


def legal_attacks(game: ArgentGame) -> list[tuple[Card, Card | None]]:
    """Each attacker with each target; None is the towers."""
    targets = (None, *game.units(game.defender))
    pairs = ((unit, target) for unit in game.units(game.turn_player) for target in targets)
    return [pair for pair in pairs if attack_objection(game, *pair) is None]


def _attack_named(game: ArgentGame, action: Action) -> tuple[Card, Card | None]:
    attacker = identify(game, action.clauses["with"][0], game.units(action.player))
    (term,) = action.subject
    if term == "towers":
        return attacker, None
    if isinstance(term, str | int):
        raise ScriptError(game.line, f"An attack is on `towers` or on a unit, not on `{term}`.")
    return attacker, identify(game, term, game.units(game.defender))


def _fighter_objection(game: ArgentGame, player: str, unit: Card, deed: Deed, rule: str) -> Refusal | None:
    name = game.name(unit)
    if unit not in game.units(player):
        beneath = ("2.6.4.3",) if unit.zone.name == "underneath" else ()
        return Refusal(
            f"{name} is {whereabouts(unit)}; only a unit that {player} controls can {deed}.", rule, *beneath
        )
    if "stunned" in unit.states:
        return Refusal(f"{name} is stunned, so it cannot {deed}.", "11.15.2", rule)
    if effect := values.prohibition(game, unit, deed):
        positions = values.position_rules(effect.scope) if effect.scope else ()
        reason, unclear = (
            f"{name} cannot {deed}, because of {effect.origin}.",
            values.position_readings(positions),
        )
        return Refusal(reason, "1.1.2", rule, *positions, readings=unclear)
    return None


def _animate_objection(game: ArgentGame, unit: Card, *rules: str) -> Refusal | None:
    if (toll := granted(game, unit, Power.PAY_TO_BATTLE)) is None:
        return None
    reason = f"{game.name(unit)} has {toll.by} {toll.value}"
    return costs.shardlight_objection(game, unit.controller, toll.value, reason, toll.rule, "11.1.2", *rules)


def attack_objection(game: ArgentGame, attacker: Card, target: Card | None) -> Refusal | None:
    name = game.name(attacker)
    if refusal := _fighter_objection(game, game.turn_player, attacker, Deed.ATTACK, "8.2.1"):
        return refusal
    if "exhausted" in attacker.states:
        placed = ("2.6.4",) if attacker.is_a("omega") and game.is_new(attacker) else ()
        return Refusal(f"{name} is exhausted, and only an active unit can attack.", "8.2.1", *placed)
    brawler = granted(game, attacker, Power.ATTACK_ANY_UNIT_WHEN_NEW)
    if game.is_new(attacker) and not granted(game, attacker, Power.ACT_WHEN_NEW):
        if brawler is None:
            return Refusal(f"{name} came onto the field this turn, so it cannot attack yet.", "8.2.1.1")
        if target is None:
            reason = f"{name} came onto the field this turn, and {brawler.by} lets it attack only units."
            return Refusal(reason, "8.2.1.1", brawler.rule)
    if target is not None and (refusal := _target_objection(game, attacker, target)):
        return refusal
    if target is None and (effect := values.prohibition(game, attacker, Deed.ATTACK_TOWERS)):
        return Refusal(f"{name} can attack only units, because of {effect.origin}.", "1.1.2", "8.2.3.1")
    if (toll := _toll(game, attacker)) and (animate := granted(game, attacker, Power.PAY_TO_BATTLE)):
        toll = replace(toll, costs=(nodes.Pay(animate.value), *toll.costs))
    if toll and (refusal := costs.bill_objection(game, toll)):
        return Refusal(
            f"{name} has a condition to attack. {refusal.reason}", "8.2.1.2", unstated=refusal.unstated
        )
    return _animate_objection(game, attacker, "8.2.1.2")


def _toll(game: ArgentGame, attacker: Card) -> costs.Bill | None:
    due = spending.itemised(toll.cost for toll, _ in modifiers_on(game, attacker, nodes.AttackToll))
    return costs.Bill(game.context_for(attacker.now, attacker.controller), None, due) if due else None


def duty_objection(game: ArgentGame) -> Refusal | None:
    """Why the main phase cannot end yet."""
    for unit in game.units(game.turn_player):
        is_bound = modifiers_on(game, unit, nodes.MustAttack) and not (
            _toll(game, unit) or granted(game, unit, Power.PAY_TO_BATTLE)
        )
        has_attacked = any(each.name == "attacks" and each.subject is unit.now for each in game.history)
        if is_bound and not has_attacked and any(attacker is unit for attacker, _ in legal_attacks(game)):
            reason = (
                f"{game.name(unit)} must attack if able, and it is able, so the main phase cannot end yet."
            )
            return Refusal(reason, "1.1.1", "7.4.2.4", readings=(readings.FORCED_ATTACKS,))
    return None


def _target_objection(game: ArgentGame, attacker: Card, target: Card) -> Refusal | None:
    name = game.name(target)
    if target.is_a("tower"):
        advice = f"write `attacks towers`, and `{game.turn_player} chooses {target.name}` under it"
        return Refusal(f"The tower is picked only in the damage step: {advice}.", "8.2.3.2")
    if target not in game.units(game.defender):
        own = ("11.16.3",) if target.in_play and granted(game, attacker, Power.ATTACK_ACTIVE_UNITS) else ()
        return Refusal(
            f"{name} is not a unit that {game.defender} controls, so it cannot be attacked.", "8.2.3.1", *own
        )
    if effect := values.prohibition(game, target, Deed.BE_ATTACKED):
        return Refusal(f"{name} cannot be attacked, because of {effect.origin}.", "1.1.2", "8.2.3.1")
    if "exhausted" in target.states or _reach(game, attacker):
        return None
    reason = f"{name} is active, and only an exhausted unit can be attacked."
    if brawler := granted(game, attacker, Power.ATTACK_ANY_UNIT_WHEN_NEW):
        return Refusal(
            f"{reason} {brawler.by} helps only on the turn that its unit arrives.", "8.2.3.1", "11.3.5"
        )
    return Refusal(reason, "8.2.3.1")


def _reach(game: ArgentGame, attacker: Card) -> Granted | None:
    """What lets it attack an active unit."""
    when_new = granted(game, attacker, Power.ATTACK_ANY_UNIT_WHEN_NEW) if game.is_new(attacker) else None
    return granted(game, attacker, Power.ATTACK_ACTIVE_UNITS) or when_new


def _pay_to_battle(game: ArgentGame, unit: Card, *rules: str) -> Procedure[None]:
    if toll := granted(game, unit, Power.PAY_TO_BATTLE):
        purpose = f"for the {toll.by} of {game.name(unit)}"
        yield from costs.pay_shardlight(
            game, unit.controller, toll.value, purpose, toll.rule, "11.1.2", *rules
        )


def declare_attack(game: ArgentGame, battle: Battle, action: Action) -> Procedure[None]:
    attacker, target = _attack_named(game, action)
    refuse_if(attack_objection(game, attacker, target))
    yield from _pay_to_battle(game, attacker, "8.2.1.2")
    if toll := _toll(game, attacker):
        game.note(f"{game.name(attacker)} has a condition to attack, which is met first.", "8.2.1.2")
        yield from costs.pay(game, toll, {})
    aim = f"{game.defender}'s towers" if target is None else game.name(target)
    text = f"{action.player} exhausts {game.name(attacker)} to attack {aim}."
    allowed_by: list[str] = []
    unclear: tuple[Reading, ...] = ()
    rules = ["8.2.1", "8.2.2", "8.2.3.2" if target is None else "8.2.3.1"]
    if game.is_new(attacker) and (
        waiver := granted(game, attacker, Power.ACT_WHEN_NEW)
        or granted(game, attacker, Power.ATTACK_ANY_UNIT_WHEN_NEW)
    ):
        text += f" It arrived this turn, but {waiver.by} allows the attack."
        rules += ["8.2.1.1", waiver.rule]
        rules += ["11.11.3"] * (waiver.by == "Quickness" and attacker.now in game.unplayed)
        allowed_by.append(waiver.by)
    elif attacker.owner != action.player:
        text += " It has been on the field since the turn began, and under whose control does not matter."
        rules.append("8.2.1.1")
        unclear = (readings.CHANGE_OF_CONTROL,)
    if target is not None and "exhausted" not in target.states and (reach := _reach(game, attacker)):
        text += f" {reach.by} lets it attack an active unit."
        rules.append(reach.rule)
        allowed_by.append(reach.by)
        if any(ban.by != "spells" for ban, _ in modifiers_on(game, target, nodes.Untargetable)):
            text += " An attack does not target."
            rules.append("11.16.4" if reach.by == "Target Attack" else "11.3.4")
    battle.attacker, battle.target = attacker.now, target.now if target else None
    battle.allowed_by = tuple(allowed_by)
    roles = dict.fromkeys(("attacks", "attacks a unit" if target else "attacks towers"), attacker.now)
    roles |= {"attacked": target.now} if target else {}
    yield from game.do(
        Declare(
            [attacker],
            moves.EXHAUSTED | {"attacking"},
            roles=roles,
            text=text,
            rules=tuple(rules),
            readings=unclear,
        )
    )


def untimely_block(game: ArgentGame, action: Action) -> Refusal:
    if game.battle is None or game.battle.attacker is None:
        return Refusal("There is no attack to block.", "8.3.1")
    if action.player != game.defender:
        return Refusal(f"Only {game.defender}, whose turn it is not, can block.", "8.3.1")
    if game.battle.blocker is not None:
        return Refusal(f"{game.name(game.battle.blocker.card)} has blocked, and only one unit can.", "8.3.1")
    if not game.battle.attacker.exists or game.battle.attacker.card.controller == action.player:
        return Refusal("The attacker is out of the battle, so there is nothing to block.", "8.3.1", "8.2.7")
    return Refusal("A block is declared as the guardian step begins, and that moment has passed.", "8.3.1")


def block_objection(game: ArgentGame, blocker: Card) -> Refusal | None:
    assert game.battle and game.battle.attacker
    name, attacker = game.name(blocker), game.battle.attacker.card
    if blocker in game.units(game.defender) and not granted(game, blocker, Power.BLOCK):
        return Refusal(f"{name} lacks Guardian, so it cannot block.", "8.3.1", "11.6.2")
    if refusal := _fighter_objection(game, game.defender, blocker, Deed.BLOCK, "8.3.1"):
        return refusal
    if keyword := granted(game, attacker, Power.STOP_BLOCKS):
        return Refusal(
            f"{game.name(attacker)} has {keyword.by}, so the attack cannot be blocked.", keyword.rule, "8.3.1"
        )
    if "exhausted" in blocker.states:
        reason = f"{name} is exhausted, and a Guardian blocks by becoming exhausted."
        return Refusal(reason, "8.3.1", "11.6.2", readings=(readings.EXHAUSTED_GUARDIAN,))
    return _animate_objection(game, blocker)


def declare_block(game: ArgentGame, battle: Battle, action: Action) -> Procedure[None]:
    blocker = identify(game, action.clauses["with"][0], game.units(action.player))
    refuse_if(block_objection(game, blocker))
    yield from _pay_to_battle(game, blocker)
    text, rules = (
        f"{action.player} exhausts {game.name(blocker)} to block with Guardian, without the queue.",
        ["8.3.1", "11.6.2", "11.6.4"],
    )
    if game.is_new(blocker):
        text += " It may, although it arrived this turn."
        rules.append("11.6.3")
    battle.blocker = blocker.now
    assert battle.attacker is not None
    roles = {"blocks": blocker.now, "blocked": battle.attacker}
    yield from game.do(
        Declare([blocker], moves.EXHAUSTED | {"blocking"}, roles=roles, text=text, rules=tuple(rules))
    )
