"""Where the rules of combat and winning give no answer, the engine gives none."""

import pytest

from judge.ruling.runner import rulings

CARDS = """
game: riftbound
card: Scout (unit, might 2)
card: Sentry (unit, might 3)
card: Ogre (unit, might 5)
card: Seize (spell)
> [Reaction] Take control of an enemy unit.
card: Long Stair (battlefield)
> Increase the points needed to win the game by 1.
card: Changeling (unit, might 2)
> [E]: Swap the locations of me and a friendly unit at another location.
question: What happens?
"""

THIRD_PLAYER_IN_A_COMBAT = """
given:
  players: Alice; Bob; Carol
  Alice base: Ogre
  Bob Bridge: Scout; Sentry
  Carol hand: Seize
when:
  Alice moves Ogre to Bridge
  Carol plays Seize targeting Scout
"""
PARTNERS_AT_ONE_BATTLEFIELD = """
given:
  players: Alice; Bob; Carol; Dave
  mode: 2v2
  Alice base: Ogre
  Bob Bridge: Scout
  Carol hand: Seize
when:
  Alice moves Ogre to Bridge
  Carol plays Seize targeting Scout
"""
PARTNERS_TRADE_PLACES = """
given:
  players: Alice; Bob; Carol; Dave
  mode: 2v2
  Alice Gate: Changeling
  Carol Bridge: Scout
when:
  Alice activates Changeling targeting Scout
"""
TWO_WINNERS = """
given:
  players: Alice; Bob; Carol
  battlefields: Long Stair (owner Bob); Gate; Tower
  Alice points: 8
  Carol points: 8
when:
  Bob concedes
"""


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (THIRD_PLAYER_IN_A_COMBAT, "only between two opponents"),
        (PARTNERS_AT_ONE_BATTLEFIELD, "only between two opponents"),
        (PARTNERS_TRADE_PLACES, "as another unit leaves it"),
        (TWO_WINNERS, "no rule says who wins"),
    ],
    ids=["third player", "partners", "trading places", "two winners"],
)
def test_the_verdict_is_unsupported_and_says_why(script, reason):
    (ruling,) = rulings(CARDS + script)
    assert ruling.verdict == "unsupported"
    assert reason in ruling.answer
