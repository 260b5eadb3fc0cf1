"""docs/games/shadowverse-evolve.md says what really happens."""

import re
from pathlib import Path

import pytest

from judge.games import engine_for
from judge.games.shadowverse_evolve import readings
from judge.ruling.cardpool import CardPool
from judge.ruling.runner import rulings
from judge.script.outline import outline
from judge.script.parser import parse

ENGINE = engine_for("shadowverse-evolve")
PAGE = (Path(__file__).parents[3] / "docs/games/shadowverse-evolve.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```judge\n(.*?)```", PAGE, re.DOTALL)
CARDS = EXAMPLE.split("question:")[0] + "question: ?\n"


def rows(heading):
    """The cells of the table whose first column has this heading."""
    (table,) = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return [line[2:-2].split(" | ") for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`(.+?)`", cell)


def lines_under(section):
    return [line for row in rows(f"Line under `{section}:`") for line in quoted(row[0])]


@pytest.mark.parametrize("line", lines_under("given"))
def test_a_given_line_sets_a_table(line):
    (ruling,) = rulings(f"{CARDS}given:\n{line}")
    assert ruling.verdict == "ruled", ruling.answer


@pytest.mark.parametrize("line", lines_under("when"))
def test_a_line_is_understood(line):
    (question,) = outline(f"{CARDS}when:\n{line}")
    scenario = parse(question, ENGINE.vocabulary, CardPool(ENGINE, question.cards), {})
    assert len(scenario.when) == 1


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for _, kind, examples in rows("Part") for text in quoted(examples)]
)
def test_a_card_text_is_read(kind, text):
    (question,) = outline(f"game: shadowverse-evolve\ncard: Example ({kind})\n> {text}\nquestion: ?")
    card = CardPool(ENGINE, question.cards)["Example"]
    assert card.abilities
    assert not card.unread


def test_every_word_of_the_vocabulary_is_listed():
    words = ENGINE.vocabulary
    listed = {word for _, cell in rows("Kind") for word in quoted(cell)}
    zones = [zone.name for zone in words.zones]
    assert {*zones, *words.states, *words.points, *words.card_values, *words.game_values} <= listed


def test_the_readings_are_the_engines():
    taken = [[reading.name, ", ".join(reading.rules), reading.taken] for reading in readings.ALL]
    assert sorted(rows("Question")) == sorted(taken)
