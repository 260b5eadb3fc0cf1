"""A list of the user's own may give the numbers that the publisher's lacks."""

import pytest

from judge.cards.lists import Printing
from judge.ruling.runner import rulings

SCRIPT = """game: argent-saga
question: ?
given:
  Alice hand: Squire
  Alice shards: 3
when:
  Alice plays Squire
then:
  Alice active shards = 1
"""


@pytest.mark.parametrize(
    ("traits", "verdict"), [(("unit", "cost 2", "power 1000"), "confirmed"), (("unit",), "unsupported")]
)
def test_a_listed_cost_is_paid_and_a_missing_one_is_asked_for(traits, verdict):
    (ruling,) = rulings(SCRIPT, card_lists=lambda game: [Printing("Squire", traits, ())])
    assert ruling.verdict == verdict, ruling.answer
