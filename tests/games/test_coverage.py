"""Each game that declares its coverage is held to it."""

from functools import cache

import pytest

from judge.coverage.declarations import declarations_file, read_declarations
from judge.coverage.report import measure
from judge.coverage.runs import confirmed_citations
from judge.ruling.shipped import shipped_rulings
from rules_src.books import parse_path
from rules_src.catalog import open_game
from rules_src.profiles import profiles

FLOORS = {}
"""For a game that falls short of 90%, the figure that it does reach."""

pytestmark = pytest.mark.parametrize(
    "game", [id for id, profile in profiles().items() if declarations_file(profile).is_file()]
)


@cache
def coverage(game):
    opened = open_game(game, official=False)
    cited = confirmed_citations(shipped_rulings(opened.profile.rulings_folder))
    return measure(opened.volume(), cited, read_declarations(declarations_file(opened.profile)))


def test_nine_in_ten_of_the_rules_that_affect_play_are_modelled(game):
    assert coverage(game).measured.percent >= FLOORS.get(game, 90), coverage(game).headline


def test_no_declaration_is_stale(game):
    assert coverage(game).stale == ()


def test_every_official_rule_is_listed_with_nothing_imported(game, test_data):
    (file,) = (test_data / "rulebooks").glob(f"{game}*")
    measured = {id for id, rule in coverage(game).rules.items() if rule.in_scope}
    assert measured == {rule.id for rule in parse_path(file).book.rules}
