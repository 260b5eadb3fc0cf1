"""Rulings on real cards, in corners where a card could do something and still do the wrong thing."""

from pathlib import Path

import pytest

from judge.ruling.runner import rulings
from judge.script.outline import outline

SCRIPTS = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.judge"))]


@pytest.fixture(scope="module")
def corners(printings):
    found = (each for script in SCRIPTS for each in rulings(script, card_lists=lambda _: printings))
    return {ruling.question: ruling for ruling in found}


@pytest.mark.parametrize("question", [each.text for script in SCRIPTS for each in outline(script)])
def test_a_corner_case_is_confirmed(corners, question):
    assert corners[question].verdict == "confirmed", corners[question].answer


def about(corners, words):
    (ruling,) = (each for each in corners.values() if words in each.question)
    return ruling


def test_a_step_says_how_long_heavenly_aegis_is_protected(corners):
    (outcome,) = about(corners, "Heavenly Aegis take damage again").outcomes
    assert any(step.text.endswith("and during Bob's next turn.") for step in outcome.steps)


def test_a_ruling_says_how_it_took_a_field_that_was_already_full(corners):
    ruling = about(corners, "already full")
    assert any("was full before Fairy Caster" in remark for remark in ruling.notes)
