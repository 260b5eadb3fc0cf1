import pytest

import judge
from judge.kernel import game
from tests.ruling.table import ask, confirm

MANY_CARDS = "\n".join(f"card: Imp {number} (unit, power 1)" for number in range(10_001))
MUSE = "card: Muse (unit, power 1) / > At the end of your turn - You may draw a card."
TOO_MUCH = {
    "script": ({"given": "#" * 5 * 2**20}, "5 MB"),
    "cards placed": ({"given": "Alice deck: 999999999"}, "10,000 cards"),
    "cards listed": ({"given": "Alice deck: " + "Ogre; " * 10_001}, "10,000 cards"),
    "cards defined": ({"cards": MANY_CARDS}, "10,000 cards"),
    "lines": ({"when": "resolve\n" * 50_001}, "50,000 steps"),
    "one line": ({"then": "a " * 200_001}, "200,000 words"),
    "card text": ({"cards": "card: Tome (spell)\n" + "> Draw a card.\n" * 101}, "100 lines"),
    "illegal lines": ({"when": "illegal: Bob passes\n" * 501}, "500 `illegal`"),
    "repeated choice": (
        {"cards": MUSE, "given": "Alice units: 5 x Muse", "when": "end turn\n" * 5},
        "`Alice accepts Muse",
    ),
}


@pytest.mark.parametrize(("parts", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_limit_is_refused_by_name(parts, limit):
    ruling = ask(**parts)
    assert ruling.verdict == "unsupported"
    assert limit in ruling.answer


def test_too_many_paths_names_the_choice_to_pin():
    names = [f"Imp {letter}" for letter in "ABCD"]
    text = "> At the end of your turn - Draw a card. / > At the end of your turn - Discard a card."
    cards = " / ".join(f"card: {name} (unit, power 1) / {text}" for name in names)
    ruling = ask(f"Alice units: {'; '.join(names)}", "end turn", cards=cards)
    assert ruling.verdict == "unsupported"
    assert "5,000 paths" in ruling.answer and "`Alice orders Imp A" in ruling.answer


def test_a_game_that_runs_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(game, "MAX_STEPS", 100)
    ruling = ask(when="end turn\n" * 20)
    assert ruling.verdict == "unsupported"
    assert "limit of 100 steps" in ruling.answer


def test_a_script_of_exactly_the_limit_is_ruled_on():
    question = "game: argent-saga\nquestion: Who?\n#"
    script = question.ljust(5 * 2**20)
    assert [judge.run(text)[0].verdict for text in (script, f"{script} ")] == ["ruled", "unsupported"]


def test_a_table_just_within_the_limit_is_ruled_on():
    confirm("Alice deck: 9900", "end turn / end turn", "Alice deck = 9899")
