"""docs/games/riftbound.md says what really happens."""

import re
from pathlib import Path

import pytest

from judge.games import engine_for
from judge.games.riftbound import readings
from judge.games.riftbound.card_list import read_card_list
from judge.ruling.cardpool import CardPool
from judge.ruling.runner import rulings
from judge.script.outline import outline
from judge.script.parser import parse

ENGINE = engine_for("riftbound")
PAGE = (Path(__file__).parents[3] / "docs/games/riftbound.md").read_text(encoding="utf-8")
_, WITH_REAL_CARDS = re.findall(r"```judge\n(.*?)```", PAGE, re.DOTALL)
CARDS = """
game: riftbound
card: Raider (unit, might 3)
card: Sentry (unit, might 3)
card: Lure (spell)
card: Snare (spell)
> [Hidden]
question: ?
"""


def rows(heading):
    """The cells of the table whose first column has this heading."""
    (table,) = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return [line[2:-2].split(" | ") for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`(.+?)`", cell)


def lines_under(section):
    return [line for row in rows(f"Line under `{section}:`") for line in quoted(row[0])]


def test_the_example_with_real_cards_is_confirmed(test_data):
    printings = read_card_list((test_data / "cards/riftbound-origins.json").read_text(encoding="utf-8"))
    (ruling,) = rulings(WITH_REAL_CARDS, card_lists=lambda game: printings)
    assert ruling.verdict == "confirmed", ruling.answer


@pytest.mark.parametrize("line", lines_under("given"))
def test_a_given_line_sets_a_table(line):
    players = "players: Alice; Bob; Carol; Dave" * line.startswith("mode")
    (ruling,) = rulings(f"{CARDS}given:\n{players}\n{line}\nBob Bridge: Raider")
    assert ruling.verdict == "ruled", ruling.answer


@pytest.mark.parametrize(
    ("section", "line"), [(section, line) for section in ("when", "then") for line in lines_under(section)]
)
def test_a_line_is_understood(section, line):
    (question,) = outline(f"{CARDS}{section}:\n{line}")
    scenario = parse(question, ENGINE.vocabulary, CardPool(ENGINE, question.cards), {})
    assert len(getattr(scenario, section)) == 1


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for _, kind, examples in rows("Part") for text in quoted(examples)]
)
def test_a_card_text_is_read(kind, text):
    (question,) = outline(f"game: riftbound\ncard: Example ({kind})\n> {text}\nquestion: ?")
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
