"""Seeded games of every engine. `python -m tests.games.random_play` plays many more, and longer."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from judge.games import games_with_engines
from tests.games.random_play.dealing import REAL_LISTS, real, shipped
from tests.games.random_play.playing import RandomGame, played

ACTIONS = 50
# Hypothesis tries each of so few seeds, so every run plays the same games.
# A smaller seed is no simpler a game, so there is nothing to shrink.
SEEDS = st.sampled_from(range(4))
QUICK = settings(
    database=None, deadline=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)


@pytest.mark.parametrize("game", games_with_engines())
@QUICK
@given(seed=SEEDS)
def test_a_game_with_shipped_cards_keeps_every_promise(game, seed):
    outcome = played(shipped(game), seed, ACTIONS)
    assert outcome.unsupported or outcome.game.winner


@pytest.mark.parametrize("game", REAL_LISTS)
@QUICK
@given(seed=SEEDS)
def test_a_game_with_real_cards_keeps_every_promise(game, test_data, seed):
    outcome = played(real(game, test_data), seed, ACTIONS)
    assert outcome.unsupported or outcome.game.winner


@pytest.mark.parametrize("game", games_with_engines())
def test_the_games_get_somewhere(game):
    games = [RandomGame(shipped(game), seed) for seed in range(4)]
    for each in games:
        each.play(ACTIONS)
    finished = [each.game for each in games if not each.unsupported]
    assert len(finished) > 1
    assert any(each.resolved and each.turn > 1 for each in finished)


@pytest.mark.parametrize("game", games_with_engines())
def test_every_listed_action_is_accepted(game):
    first = RandomGame(shipped(game), seed=0)
    first.play(3)
    assert first.listed
    for line in first.listed:
        again = RandomGame(shipped(game), seed=0)
        again.play(3, last=line)
        assert line in again.when
