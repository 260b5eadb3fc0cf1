"""Each game's shipped rulings and corner cases, and the readings that their steps own up to."""

import re
from functools import cache
from pathlib import Path

import pytest

import rules_src
from judge.games import card_list_reader, engine_for, games_with_engines
from judge.ruling.runner import rulings
from judge.script.outline import outline

GAMES = games_with_engines()


def shipped(game):
    return sorted((Path(rules_src.__file__).parent / "games" / game / "rulings").glob("*.judge"))


def corners(game):
    return sorted((Path(__file__).parent / game.replace("-", "_")).glob("corners*.judge"))


@cache
def ruled(file):
    return {ruling.line: ruling for ruling in rulings(file.read_text(encoding="utf-8"), file.name)}


def questions(files_of):
    return [
        pytest.param(file, question.line, id=f"{game}: {question.text}")
        for game in GAMES
        for file in files_of(game)
        for question in outline(file.read_text(encoding="utf-8"))
    ]


def assert_all_confirmed(found):
    assert found
    assert [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"] == []


@pytest.mark.parametrize(("file", "line"), questions(shipped))
def test_a_shipped_ruling_is_confirmed_and_explained(file, line):
    ruling = ruled(file)[line]
    assert ruling.verdict == "confirmed", ruling.answer
    assert ruling.comment


@pytest.mark.parametrize(("file", "line"), questions(corners))
def test_a_corner_case_is_confirmed(file, line):
    ruling = ruled(file)[line]
    assert ruling.verdict == "confirmed", ruling.answer


@pytest.mark.parametrize("game", GAMES)
def test_the_original_cases_are_confirmed(game, test_data):
    files = (test_data / "cases" / game).glob("*.judge")
    assert_all_confirmed([ruling for file in files for ruling in ruled(file).values()])


def test_the_original_cases_with_real_shadowverse_cards_are_confirmed(test_data):
    game = "shadowverse-evolve"
    printings = card_list_reader(game)((test_data / f"cards/{game}.json").read_text(encoding="utf-8"))
    script = (test_data / f"cases/real-cards/{game}.judge").read_text(encoding="utf-8")
    assert_all_confirmed(list(rulings(script, card_lists=lambda game: printings)))


def test_the_example_that_defines_the_language_is_confirmed(test_data):
    page = (test_data / "scenario-language.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```\n(game: riftbound\n.*?)```", page, re.DOTALL)
    assert_all_confirmed(list(rulings(example)))


@pytest.mark.parametrize("game", GAMES)
def test_the_first_example_of_a_games_page_is_confirmed(game):
    page = (Path(__file__).parents[2] / f"docs/games/{game}.md").read_text(encoding="utf-8")
    assert_all_confirmed(list(rulings(re.findall(r"```judge\n(.*?)```", page, re.DOTALL)[0])))


@pytest.mark.parametrize(
    ("game", "reading"),
    [
        pytest.param(game, each, id=f"{game}: {each.name}")
        for game in GAMES
        for each in engine_for(game).readings
    ],
)
def test_some_step_carries_each_reading(game, reading):
    found = (ruling for file in (*shipped(game), *corners(game)) for ruling in ruled(file).values())
    assert any(reading in outcome.readings for ruling in found for outcome in ruling.outcomes)
