"""Rulings on real cards: the published answers, questions from the table, and past faults."""

from pathlib import Path

import pytest

from judge.ruling.runner import rulings
from judge.script.outline import outline

SCRIPTS = {
    file.name: file.read_text(encoding="utf-8") for file in sorted(Path(__file__).parent.glob("*.judge"))
}
QUESTIONS = [
    pytest.param(name, each.line, id=each.text)
    for name, script in SCRIPTS.items()
    for each in outline(script)
]


@pytest.fixture(scope="module")
def ruled(origins):
    return {
        (name, ruling.line): ruling
        for name, script in SCRIPTS.items()
        for ruling in rulings(script, card_lists=lambda _: origins)
    }


@pytest.mark.parametrize(("name", "line"), QUESTIONS)
def test_a_case_is_confirmed(ruled, name, line):
    assert ruled[name, line].verdict == "confirmed", ruled[name, line].answer


def test_the_published_answers_are_confirmed(test_data, origins):
    script = (test_data / "cases/real-cards/riftbound.judge").read_text(encoding="utf-8")
    found = list(rulings(script, card_lists=lambda _: origins))
    assert len(found) == script.count("\nquestion:") > 0
    assert [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"] == []
