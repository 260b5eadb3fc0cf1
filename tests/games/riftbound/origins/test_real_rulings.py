"""Rulings on real cards: the published answers, and corners where a card once did the wrong thing."""

from pathlib import Path

import pytest

from judge.ruling.runner import rulings
from judge.script.outline import outline

CORNERS = Path(__file__).with_name("corners.judge").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def corners(origins):
    return {ruling.line: ruling for ruling in rulings(CORNERS, card_lists=lambda _: origins)}


@pytest.mark.parametrize("line", [pytest.param(each.line, id=each.text) for each in outline(CORNERS)])
def test_a_corner_case_is_confirmed(corners, line):
    assert corners[line].verdict == "confirmed", corners[line].answer


def test_the_published_answers_are_confirmed(test_data, origins):
    script = (test_data / "cases/real-cards/riftbound.judge").read_text(encoding="utf-8")
    found = list(rulings(script, card_lists=lambda _: origins))
    assert len(found) == script.count("\nquestion:") > 0
    assert [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"] == []
