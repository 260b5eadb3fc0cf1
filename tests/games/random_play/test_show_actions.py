"""Plays seeded games through `show actions`."""

import random

import pytest

from judge.ruling.runner import rulings

ARGENT_SAGA = """
game: argent-saga
card: Pawn (unit, cost 1, power 1000)
card: Guard (unit, cost 1, power 1500)
> Guardian, Animate 1
card: Runner (unit, cost 2, power 500)
> Quickness
> Exhaust: Draw a card.
card: Fighter (unit, cost 2, power 1000)
> Brawler
> Ruined - Put into play a Wolf unit token (Unit * Air/500).
card: Volley (spell, cost 1)
> Instacast
> Deal 500 to all units.
card: Freeze (spell, cost 2)
> Instacast
> As an additional cost to play this card, you may pay (1). If you do, draw a card.
> Stun all units your opponent controls.
card: Sage (spirit)
> Soulburst: Recover all units you control.
question: What can be done next?
given:
  Alice hand: Fighter; Volley; Runner
  Alice units: Pawn; Guard
  Alice shards: 4
  Alice spirit: Sage
  Bob hand: Freeze; Volley; Fighter
  Bob units: Guard; Runner (exhausted)
  Bob shards: 4
when:
"""
ARKAIROS = """
game: arkairos
card: Reaper (creature, energy 2, power 3, affinity abyss)
> DEATH, LAST STRIKE
card: Viper (creature, energy 1, power 2)
> TOXIN, QUICK STRIKE
card: Troll (creature, energy 2, power 3)
> REINFORCE (1), ALERT
> {1}: RESTORE.
card: Lurker (creature-trap, energy 2, power 2)
> ABYSS SHIELD
> When this creature dies, create a Wisp CREATURE token with POWER 1.
card: Storm (instant-trap, energy 1)
> Deal 1 damage to each creature.
card: Sigil (trap, persistent, energy 1)
> Creatures you control have +1 POWER.
> Deactivate this TRAP when a creature dies.
card: Ink Well (tool, energy 1)
> {T}: Add 2 ENERGY.
card: Fen (field, energy 1)
> Creatures your opponent controls have -1 POWER.
question: What can be done next?
given:
  Alice hand: Viper; Storm; Sigil; Fen
  Alice board: Reaper; Troll; Ink Well
  Bob hand: Storm
  Bob board: Troll; Viper
  Bob traps: Lurker; Sigil
when:
"""


def outcomes(lines):
    (ruling,) = rulings("\n".join(lines))
    assert ruling.verdict == "ruled", (ruling.answer, lines)
    return ruling.outcomes


def story(lines):
    return [[(step.text, step.rules, step.changes) for step in each.steps] for each in outcomes(lines)]


def open_actions(lines):
    """The actions that are open however the open choices went."""
    shown = [outcome.shown[-1] for outcome in outcomes([*lines, "show actions"])]
    first, *others = (
        text.removeprefix("Open now: ").removesuffix(".").split("; ") if text.startswith("Open") else []
        for text in shown
    )
    return [action for action in first if all(action in other for other in others)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("table", [ARGENT_SAGA, ARKAIROS], ids=["argent-saga", "arkairos"])
def test_listed_actions_are_accepted_and_listing_changes_nothing(table, seed):
    chance = random.Random(seed)
    lines = [table]
    while len(lines) <= 16 and (actions := open_actions(lines)):
        for action in actions:
            outcomes([*lines, action])
        lines.append(chance.choice(actions))
    assert len(lines) > 9
    assert story([table, *(each for line in lines[1:] for each in ("show actions", line))]) == story(lines)


def test_listing_leaves_no_explanation_in_the_ruling():
    table = """
game: argent-saga
card: Seer (unit, cost 1, power 1000)
> While you have two or more face-up towers, this card cannot be targeted by spells.
card: Dart (spell)
> Deal 500 to target unit.
question: What can be done next?
given:
  Alice hand: Dart
  Bob units: Seer
  Bob towers: Plain Tower (destroyed); 4 x Plain Tower
when:
"""
    assert story([table, "show actions"]) == story([table])


def test_a_pass_is_not_listed_while_a_unit_must_attack():
    table = """
game: argent-saga
card: Berserker (unit, cost 1, power 1000)
> This card must attack if able.
question: What can be done next?
given:
  Alice units: Berserker
when:
"""
    actions = open_actions([table])
    assert "Alice attempts combat" in actions
    assert "Alice passes" not in actions


@pytest.mark.parametrize(
    ("game", "cards", "given"),
    [
        (
            "flesh-and-blood",
            "Tome (action, cost 0)\n> As an additional cost to play this, banish a card from your arsenal.",
            "Alice arsenal: Tome",
        ),
        (
            "shadowverse-evolve",
            "Tome (spell)\n"
            "> If there are no cards in your hand, select an enemy follower on the field and destroy it.",
            "Alice hand: Tome",
        ),
        (
            "riftbound",
            "Scout (unit, might 2)\ncard: Tome (unit, might 5, energy 1)\n"
            "> As an additional cost to play me, you may kill any number of friendly units. "
            "Reduce my cost by [1] for each one spent.",
            "Alice hand: Tome\nAlice Bridge: Scout\nAlice runes: none",
        ),
    ],
)
def test_a_play_that_its_own_cost_spoils_is_not_listed(game, cards, given):
    actions = open_actions([f"game: {game}\ncard: {cards}\nquestion: ?\ngiven:\n{given}\nwhen:"])
    assert "Alice passes" in actions
    assert not [line for line in actions if "Tome" in line and "to base" not in line]
