"""Every rule that an engine can cite exists."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import judge.games
import rules_src
from judge.games import engine_for, games_with_engines
from judge.ruling.shipped import shipped_rulings
from rules_src.books import parse_path
from rules_src.citations import rule_texts
from rules_src.profiles import profiles

RULE_ID = re.compile(
    r"\d+(?:[.-]\d+)+(?:\.?[a-z](?:\.\d+)*)*|\d{3}(?:\.[a-z](?:\.\d+)*)?|\d+(?:\.\d+)*(?:\.[a-z][a-z-]+)+"
)
PIECE_OF_AN_ID = re.compile(r"(?:\.(?:\d+|[a-z]))+|\d+(?:\.(?:\d+|[a-z]))*\.")

pytestmark = pytest.mark.parametrize("game", games_with_engines())


@cache
def source_nodes(game):
    package = Path(judge.games.__file__).parent / game.replace("-", "_")
    return [node for file in package.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]


def strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def citable(game):
    """A bare number is taken for a rule only if the game has such a chapter."""
    found = strings(source_nodes(game))
    return set(filter(RULE_ID.fullmatch, found)) | (set(filter(str.isdigit, found)) & rule_texts(game).keys())


def test_no_rule_number_is_built_from_pieces(game):
    """The search would miss one such as f"{rule}.a"."""
    assert set(filter(PIECE_OF_AN_ID.fullmatch, strings(source_nodes(game)))) == set()


def test_the_search_finds_every_rule_that_a_shipped_ruling_cites(game):
    found = shipped_rulings(Path(rules_src.__file__).parent / "games" / game / "rulings")
    steps = [step for ruling in found for outcome in ruling.outcomes for step in outcome.steps]
    assert steps
    assert {rule for step in steps for rule in step.rules} - citable(game) == set()


def test_the_search_finds_the_rules_of_the_readings(game):
    of_readings = {rule for reading in engine_for(game).readings for rule in reading.rules}
    assert of_readings
    assert of_readings <= citable(game)


def test_every_citable_rule_is_in_the_summary(game):
    summarised = {id for id, rule in rule_texts(game).items() if rule.summary or rule.title}
    assert citable(game) - summarised == set()


def test_every_citable_rule_is_in_the_official_book(game, test_data):
    (file,) = (test_data / "rulebooks").glob(f"{game}*")
    # A base rulebook may be one chapter of a book that is there whole as well.
    whole = (test_data / "more-rulebooks" / game).glob(f"cr-{profiles()[game].edition}.txt")
    book = parse_path(next(whole, file)).book
    assert (book.game, book.edition) == (game, profiles()[game].edition)
    assert citable(game) - book.by_id.keys() == set()
