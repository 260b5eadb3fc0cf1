"""Plays seeded games through `show actions`."""

import random

import pytest

from judge.ruling.runner import rulings

TABLE = """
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


def outcomes(lines):
    (ruling,) = rulings(TABLE + "\n".join(lines))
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
def test_listed_actions_are_accepted_and_listing_changes_nothing(seed):
    chance = random.Random(seed)
    lines = []
    while len(lines) < 16 and (actions := open_actions(lines)):
        for action in actions:
            outcomes([*lines, action])
        lines.append(chance.choice(actions))
    assert len(lines) > 8
    assert story([each for line in lines for each in ("show actions", line)]) == story(lines)
