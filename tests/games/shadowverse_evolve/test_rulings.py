"""The shipped rulings, the corner cases, and the readings that their steps own up to."""

from functools import cache
from pathlib import Path

import pytest

import rules_src
from judge.games.shadowverse_evolve import readings
from judge.games.shadowverse_evolve.card_list import read_card_list
from judge.ruling.runner import rulings
from judge.script.outline import outline

SHIPPED = sorted((Path(rules_src.__file__).parent / "games/shadowverse-evolve/rulings").glob("*.judge"))
CORNERS = Path(__file__).with_name("corners.judge")


@cache
def ruled(file):
    return {ruling.line: ruling for ruling in rulings(file.read_text(encoding="utf-8"), file.name)}


def questions(*files):
    return [
        pytest.param(file, question.line, id=question.text)
        for file in files
        for question in outline(file.read_text(encoding="utf-8"))
    ]


@pytest.mark.parametrize(("file", "line"), questions(*SHIPPED))
def test_a_shipped_ruling_is_confirmed_and_explained(file, line):
    ruling = ruled(file)[line]
    assert ruling.verdict == "confirmed", ruling.answer
    assert ruling.comment


@pytest.mark.parametrize(("file", "line"), questions(CORNERS))
def test_a_corner_case_is_confirmed(file, line):
    ruling = ruled(file)[line]
    assert ruling.verdict == "confirmed", ruling.answer


def test_the_original_cases_are_confirmed(test_data):
    files = (test_data / "cases/shadowverse-evolve").glob("*.judge")
    found = [ruling for file in files for ruling in ruled(file).values()]
    assert found
    assert [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"] == []


@pytest.mark.parametrize("reading", readings.ALL, ids=lambda reading: reading.name)
def test_some_step_carries_each_reading(reading):
    found = (ruling for file in (*SHIPPED, CORNERS) for ruling in ruled(file).values())
    assert any(reading in outcome.readings for ruling in found for outcome in ruling.outcomes)


def test_the_cases_with_real_cards_are_confirmed(test_data):
    printings = read_card_list((test_data / "cards/shadowverse-evolve.json").read_text(encoding="utf-8"))
    script = (test_data / "cases/real-cards/shadowverse-evolve.judge").read_text(encoding="utf-8")
    found = list(rulings(script, card_lists=lambda game: printings))
    assert found
    assert [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"] == []
