"""Rulings on real cards: the published answers, and questions from the table."""

from pathlib import Path

import pytest

from judge.ruling.runner import rulings


def unconfirmed(file, printings):
    script = file.read_text(encoding="utf-8")
    found = list(rulings(script, card_lists=lambda _: printings))
    assert len(found) == script.count("\nquestion:") > 0
    return [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"]


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.judge")), ids=lambda file: file.stem)
def test_our_questions_are_confirmed(file, printings):
    assert unconfirmed(file, printings) == []


def test_the_published_answers_are_confirmed(test_data, printings):
    assert unconfirmed(test_data / "cases/real-cards/flesh-and-blood.judge", printings) == []
