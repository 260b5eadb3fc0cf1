"""Listing the open actions tries them out, and must leave no trace."""

from judge.ruling.runner import rulings

SCRIPT = """game: argent-saga
card: Seer (unit, cost 1, power 500)
> This card costs (1) less to play for each face-up tower you control.
question: What is open?
given:
  Alice hand: Seer
  Alice destroyed towers: 1
when:
"""


def counts_the_tower(line):
    (ruling,) = rulings(SCRIPT + line)
    assert ruling.verdict == "ruled", ruling.answer
    return any("2.4.3.1" in step.rules for step in ruling.outcomes[0].steps)


def test_a_count_is_explained_when_the_card_is_played_and_not_when_it_is_listed():
    assert counts_the_tower("Alice plays Seer")
    assert not counts_the_tower("show actions")
