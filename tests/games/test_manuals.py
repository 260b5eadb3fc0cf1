"""Each game's page under docs/games/ says what really happens."""

import re
from functools import cache
from pathlib import Path

import pytest

from judge.games import card_list_reader, engine_for, games_with_engines
from judge.ruling.cardpool import CardPool
from judge.ruling.runner import rulings
from judge.script.outline import outline
from judge.script.parser import parse

# Cards that a page's tables name, beyond those of its first example.
OTHER_CARDS = {
    "argent-saga": {
        "unit, power 1000": ("Squire", "Whelp", "Ogre", "Sentinel", "Fox"),
        "omega unit, power 2000": ("Wyrm",),
        "spell": ("Fork", "Bolt", "Rite"),
        "augment": ("Blade",),
        "tower, defense 1000": ("Keep",),
        "shard": ("Gem",),
        "spirit": ("Sage",),
    },
    "riftbound": {"unit, might 3": ("Raider", "Sentry"), "spell": ("Lure", "Snare")},
}
# What a line under `given:` needs beside it.
BESIDE = {
    "mode: 2v2": "players: Alice; Bob; Carol; Dave",
    "facedown": "Bob Bridge: Raider",
    "host Squire": "Alice units: Squire",
    "host Wyrm": "Alice units: Wyrm",
}


@cache
def page(game):
    return (Path(__file__).parents[2] / f"docs/games/{game}.md").read_text(encoding="utf-8")


def examples(game):
    return re.findall(r"```judge\n(.*?)```", page(game), re.DOTALL)


def top_of_a_script(game):
    text = {"Snare": "> [Hidden]\n", "Blade": "> Equip to target unit.\n"}
    others = OTHER_CARDS.get(game, {}).items()
    cards = "".join(
        f"card: {name} ({kind})\n{text.get(name, '')}" for kind, names in others for name in names
    )
    return f"{examples(game)[0].split('question:')[0]}{cards}question: ?\n"


def rows(game, heading):
    """The cells of the table whose first column has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", page(game), re.MULTILINE)
    return [line[2:-2].split(" | ") for table in tables for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`(.+?)`", cell)


def games_with(heading):
    return [game for game in games_with_engines() if rows(game, heading)]


def lines_under(*sections):
    return [
        (game, section, line)
        for game in games_with_engines()
        for section in sections
        for row in rows(game, f"Line under `{section}:`")
        for line in quoted(row[0])
    ]


def test_riftbounds_example_with_real_cards_is_confirmed(test_data):
    text = (test_data / "cards/riftbound-origins.json").read_text(encoding="utf-8")
    printings = card_list_reader("riftbound")(text)
    (ruling,) = rulings(examples("riftbound")[1], card_lists=lambda game: printings)
    assert ruling.verdict == "confirmed", ruling.answer


@pytest.mark.parametrize(("game", "section", "line"), lines_under("given"))
def test_a_given_line_sets_a_table(game, section, line):
    beside = "\n".join(other for words, other in BESIDE.items() if words in line)
    (ruling,) = rulings(f"{top_of_a_script(game)}{section}:\n{beside}\n{line}")
    assert ruling.verdict == "ruled", ruling.answer


@pytest.mark.parametrize(("game", "section", "line"), lines_under("when", "then"))
def test_a_line_is_understood(game, section, line):
    engine, (question,) = engine_for(game), outline(f"{top_of_a_script(game)}{section}:\n{line}")
    scenario = parse(question, engine.vocabulary_for(question.cards), CardPool(engine, question.cards), {})
    assert len(getattr(scenario, section)) == 1


@pytest.mark.parametrize(
    ("game", "kind", "text"),
    [
        (game, kind, text)
        for game in games_with_engines()
        for _, kind, *texts in rows(game, "Part")
        for text in quoted("".join(texts))
    ],
)
def test_a_card_text_is_read(game, kind, text):
    (question,) = outline(f"game: {game}\ncard: Example ({kind})\n> {text}\nquestion: ?")
    card = CardPool(engine_for(game), question.cards)["Example"]
    assert card.abilities
    assert not card.unread


@pytest.mark.parametrize("game", games_with("Kind"))
def test_every_word_of_the_vocabulary_is_listed(game):
    words = engine_for(game).vocabulary
    listed = {word for _, cell in rows(game, "Kind") for word in quoted(cell)}
    zones = [zone.name for zone in words.zones]
    assert {*zones, *words.states, *words.points, *words.card_values, *words.game_values} <= listed


@pytest.mark.parametrize("game", games_with("Question"))
def test_the_readings_are_the_engines(game):
    taken = [[each.name, ", ".join(each.rules), each.taken] for each in engine_for(game).readings]
    assert sorted(rows(game, "Question")) == sorted(taken)
