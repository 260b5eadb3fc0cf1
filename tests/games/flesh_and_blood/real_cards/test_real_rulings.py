"""Rulings on real cards: the published answers, and questions from the table."""

from pathlib import Path

from judge.ruling.runner import rulings


def unconfirmed(file, printings):
    script = file.read_text(encoding="utf-8")
    found = list(rulings(script, card_lists=lambda _: printings))
    assert len(found) == script.count("\nquestion:") > 0
    return [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"]


def test_the_examples_of_the_rulebook_are_confirmed(printings):
    assert unconfirmed(Path(__file__).with_name("rulebook_examples.judge"), printings) == []


def test_the_published_answers_are_confirmed(test_data, printings):
    assert unconfirmed(test_data / "cases/real-cards/flesh-and-blood.judge", printings) == []


def test_the_questions_from_the_table_are_confirmed(printings):
    assert unconfirmed(Path(__file__).with_name("table_questions.judge"), printings) == []
