import pytest

import judge
from tests.ruling.table import CARDS, confirm, script

PLAY = script(
    "Alice hand: Dart / Bob units: Squire; 2 x Ogre",
    'Alice plays "Dart" targeting Bob\'s Squire',
    "Squire in Bob discard / Ogre #2 power = 2,500 / cites 10.3.1)",
)
AS_PASTED = {
    "upper case": str.upper,
    "lower case": str.lower,
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs": lambda text: text.replace("\n", " \t\n\t"),
    "curly marks": lambda text: text.replace("'", "’").replace('"Dart"', "“Dart”").replace(" - ", " – "),
    "full stops": lambda text: "\n".join(line and line.rstrip(".") + "." for line in text.split("\n")),
    "code fence": lambda text: f"```judge\n{text}```\n",
    "colour codes": lambda text: text.replace("Squire", "\x1b[32mSquire\x1b[0m"),
    "comments": lambda text: text.replace("\n", "\n# a note\n"),
}


@pytest.mark.parametrize("change", AS_PASTED.values(), ids=AS_PASTED)
def test_a_script_means_the_same_however_it_was_typed(change):
    (ruling,) = judge.run(change(PLAY))
    assert ruling.verdict == "confirmed", ruling.answer
    assert [check.holds for check in ruling.checks] == [True] * 3


def test_a_statement_after_a_code_fence_is_not_taken_for_talk():
    (ruling,) = judge.run(f"```\n{PLAY}```\nAlice says no, but:\nBob hand = 7\n> so there")
    assert [check.holds for check in ruling.checks] == [True, True, True, False]
    assert "Alice says" not in ruling.script


@pytest.mark.parametrize(
    "text", ["{}Bob hnd = 7\n```", "```\n{}Bob hnd = 7\n```\nRight?", "```\n```\n{}Bob hnd = 7"]
)
def test_a_fence_hides_no_mistake_in_the_script(text):
    script = text.format(PLAY)
    (ruling,) = judge.run(script)
    assert (ruling.verdict, script.split("\n")[ruling.error.line - 1]) == ("invalid", "Bob hnd = 7")


def test_cards_and_players_of_one_question_stay_in_it():
    rulings = judge.run(
        f"{CARDS}question: a\ncard: Ogre (unit, power 1)\ngiven:\nplayers: Ann; Ben\nAnn units: Ogre\n"
        "then:\nOgre power = 1\nturn = Ann\n"
        "question: b\ngiven:\nAlice units: Ogre\nthen:\nOgre power = 2500\n"
    )
    assert [ruling.verdict for ruling in rulings] == ["confirmed", "confirmed"]


def test_one_bad_question_does_not_stop_the_next():
    rulings = judge.run("game: argent-saga\nquestion: a\nthen:\nnonsense\nquestion: b\n")
    assert [(each.line, each.verdict) for each in rulings] == [(2, "invalid"), (5, "ruled")]


def test_the_table_by_default():
    confirm(
        then="turn = Alice / phase = main phase / priority = Alice / stack = 0 / winner = none / "
        "Bob deck holds 20 x Blank / Bob hand = 0 / Alice active shards = 0"
    )


def test_every_form_under_given():
    confirm(
        "turn: Bob / costs: ignored / Bob hand: Knight / Alice hand: 3 / Bob discard: empty / "
        "Alice deck: Whelp; 2 x Blank; Seer / Alice exhausted shards: 2 / Bob played this turn: Dart; Dart / "
        "Bob units: Ogre (owner Alice, power +500, has Guardian, damage 100, toxin counters 2); "
        "Herald (new, used, text ignored)",
        "Bob plays Knight",
        "Knight in Bob units / Alice hand holds 3 x Blank / Alice deck top = Whelp / "
        "Alice deck bottom = Seer / Alice shards = 2 / Ogre power = 3000 / Ogre has Guardian / "
        "Ogre owner = Alice / Ogre controller = Bob / Ogre toxin counters = 2 / Ogre damage = 100 / "
        "Herald is new / Herald lacks Arrive / Ogre not in Alice units",
    )


def test_a_kind_of_counter_may_be_hyphenated():
    confirm("Alice units: Ogre (ice-wall counters 1)", then="Ogre ice wall counters = 1")
