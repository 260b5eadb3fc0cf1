"""Text that cannot be read stops a ruling wherever it could apply."""

import pytest

from judge.ruling.runner import rulings

SCRIPT = """
game: flesh-and-blood
card: Dues (action, red)
> {text}
question: Does it cost me life?
given:
  Alice {zone}: Dues
when:
  end turn
"""


@pytest.mark.parametrize(
    ("text", "zone", "verdict"),
    [
        ("**Blood Dept**", "banished", "unsupported"),
        ("**Blood Dept**", "graveyard", "ruled"),
        ("**Heave** three times", "hand", "unsupported"),
        ("Juggle two daggers.", "banished", "ruled"),
    ],
)
def test_a_garbled_keyword_counts_in_the_zone_where_it_works(text, zone, verdict):
    (ruling,) = rulings(SCRIPT.format(text=text, zone=zone))
    assert ruling.verdict == verdict
