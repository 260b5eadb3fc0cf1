"""The steps of the combat phase (section 8)."""

from judge.cards.tree import Duration
from judge.games.argent_saga.damage import deal_battle_damage
from judge.games.argent_saga.declarations import declare_attack, declare_block
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.mechanics import apply_mechanics
from judge.games.argent_saga.priority import give_priority
from judge.games.argent_saga.state import ArgentGame, Battle
from judge.games.argent_saga.vocabulary import COMBAT_STEPS
from judge.kernel.continuous import expire
from judge.kernel.decisions import Declaration, Procedure
from judge.kernel.events import Reach, SetStates
from judge.kernel.table import Card
from judge.script.model import Action


def combat_phase(game: ArgentGame, attack: Action | None, start: str = "attack step") -> Procedure[None]:
    battle = game.battle = game.battle or Battle()
    game.is_attempting_combat = False
    steps = COMBAT_STEPS[COMBAT_STEPS.index(start) :]
    if "attack step" in steps:
        yield from _attack_step(game, battle, attack)
    if "guardian step" in steps and (attacker := _attacker(game, battle, "8.2.7")):
        yield from _guardian_step(game, battle, attacker)
    if (
        "damage step" in steps
        and (game.point != "attack step")
        and (attacker := _attacker(game, battle, "8.3.4"))
    ):
        yield from _damage_step(game, battle, attacker)
    yield from _end_of_combat(game)


def _attacker(game: ArgentGame, battle: Battle, rule: str) -> Card | None:
    """The attacking unit, if the battle is to go on."""
    attacker = battle.attacker
    if attacker is None or not attacker.exists:
        game.note("There is no attacking unit, so the battle goes straight to its end.", rule)
    elif attacker.card.controller != game.turn_player:
        game.note(f"{game.defender} now controls the attacker, so the battle goes straight to its end.", rule)
    else:
        return attacker.card
    return None


def _attack_step(game: ArgentGame, battle: Battle, attack: Action | None) -> Procedure[None]:
    yield from game.do(
        Reach("attack step", text="The attack step begins.", rules=("8.1.2.1",), bookkeeping=True)
    )
    if battle.attacker is None and (
        attack := attack or (yield Declaration(game.turn_player, "attacks", is_pause=True))
    ):
        yield from declare_attack(game, battle, attack)
    yield from give_priority(game, "8.2.6")


def _guardian_step(game: ArgentGame, battle: Battle, attacker: Card) -> Procedure[None]:
    yield from game.do(
        Reach("guardian step", text="The guardian step begins.", rules=("8.2.7",), bookkeeping=True)
    )
    if battle.blocker is None:
        if block := (yield Declaration(game.defender, "blocks")):
            yield from declare_block(game, battle, block)
        elif keyword := granted(game, attacker, Power.STOP_BLOCKS):
            text = f"{game.name(attacker)} has {keyword.by}, so {game.defender} cannot block."
            game.note(text, keyword.rule, "8.3.1.1")
        else:
            game.note(
                f"{game.defender} does not block.", "8.3.1.1", bookkeeping=not game.units(game.defender)
            )
    yield from give_priority(game, "8.3.3")


def _damage_step(game: ArgentGame, battle: Battle, attacker: Card) -> Procedure[None]:
    yield from game.do(
        Reach("damage step", text="The damage step begins.", rules=("8.3.4",), bookkeeping=True)
    )
    yield from deal_battle_damage(game, battle, attacker)
    yield from apply_mechanics(game, "8.4.3")
    yield from give_priority(game, "8.4.4")


def _end_of_combat(game: ArgentGame) -> Procedure[None]:
    skipped = COMBAT_STEPS[COMBAT_STEPS.index(game.point) + 1 : -1]
    text = "The end of combat begins."
    yield from game.do(Reach("end of combat", skipped, text=text, rules=("8.5.1",), bookkeeping=True))
    yield from give_priority(game, "8.5.2")
    yield from expire(game, Duration.COMBAT, "The battle is over", "8.5.3")
    roles = frozenset(("attacking", "blocking"))
    units = [unit for unit in game.in_zones("units") if unit.states & roles]
    text = "No unit is attacking or blocking any more."
    yield from game.do(SetStates(units, lose=roles, text=text, rules=("8.5.4",), bookkeeping=True))
    game.battle = None
