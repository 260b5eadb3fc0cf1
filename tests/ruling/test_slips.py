"""The slips that people make when they type a table in a hurry."""

from dataclasses import replace

import pytest

from judge.cards.lists import Printing
from judge.games import engine_for
from judge.ruling.runner import rulings
from judge.script.errors import ScriptError
from judge.script.outline import outline
from judge.script.parser import parse

IMPORTED = (
    Printing("Oren, Pilgrim", ("unit", "energy 3", "might 4"), ()),
    Printing("Oren, Hermit", ("unit", "might 2"), ()),
    Printing("Iron Sage", ("legend",), (), ("Oren, Iron Sage",)),
    Printing("Kite-Runner", ("unit", "might 2"), ()),
    Printing("Look Out!", ("spell",), ("Deal 2 to a unit.",)),
    Printing("Cash In", ("spell",), ("As an additional cost to play this, spend a buff.", "Move a unit.")),
    Printing("Miller's Pond", ("battlefield",), ("Units here have +1 [M].",)),
    Printing("Twin", ("unit", "might 1"), ("When you play me, discard 1.", "When you play me, draw 1.")),
    Printing("Riddle", ("gear",), ("Whistle twice.",)),
)


def script(given, when="", then=""):
    """` / ` starts a new line. The first line under `given:` is line 4."""
    return f"game: riftbound\nquestion: ?\ngiven:\n{given}\nwhen:\n{when}\nthen:\n{then}".replace(" / ", "\n")


def ask(*sections):
    (ruling,) = rulings(script(*sections), card_lists=lambda game: IMPORTED)
    return ruling


def test_a_place_may_stand_in_quotes():
    assert ask('Bob "Bridge": Recruit', "", 'Recruit in Bob "Bridge"').verdict == "confirmed"


def test_an_imported_name_needs_no_punctuation():
    given = "battlefields: Millers Pond; Gate / Bob Millers Pond: Kite Runner / Alice hand: Look Out"
    ruling = ask(given, "Alice plays look out targeting kite runner", "Kite-Runner might = 3")
    assert ruling.verdict == "confirmed", ruling.answer


def test_a_short_name_suggests_the_card_on_the_table():
    ruling = ask("Alice base: Oren, Hermit", "Alice moves Oren to Bridge")
    assert ruling.error.message == "No card is named `Oren`. Did you mean `Oren, Hermit`?"


def test_a_short_name_suggests_every_card_that_goes_by_it():
    message = ask("Alice legend: Oren").error.message
    assert all(f"`{name}`" in message for name in ("Iron Sage", "Oren, Pilgrim", "Oren, Hermit"))


def test_a_misspelt_subtitle_suggests_the_nearest():
    assert ask("Alice base: Oren, Pilgrem").error.message.endswith("Did you mean `Oren, Pilgrim`?")


def test_a_place_that_is_not_listed():
    assert "`battlefields: Miller's Pond; Gate`" in ask("Bob Miller's Pond: Recruit").error.message


@pytest.mark.parametrize(
    ("word", "sections"), [("attacks", ("", "Alice attacks Bridge")), ("runes", ("Alice runes: 6",))]
)
def test_a_game_may_say_what_to_write_instead(word, sections):
    vocabulary = replace(engine_for("riftbound").vocabulary, advice={word: "Try this."})
    (question,) = outline(script(*sections))
    with pytest.raises(ScriptError, match=r"Try this\.$"):
        parse(question, vocabulary, ())


def test_an_imported_card_that_is_not_read_is_blamed_where_it_is_given():
    ruling = ask("Alice points: 1 / Alice base: Riddle")
    assert (ruling.verdict, ruling.error.line) == ("unsupported", 5)
    assert "Give it a `card:` line" in ruling.error.message


@pytest.mark.parametrize(
    ("action", "remedy"),
    [
        ("Alice plays Look Out! targeting Kite-Runner", "add `resolve` above it"),
        ("Alice moves Oren, Pilgrim to Bridge", "add `finish combat` above it"),
    ],
)
def test_a_check_that_comes_too_early(action, remedy):
    given = "Alice hand: Look Out! / Alice base: Oren, Pilgrim / Bob Bridge: Kite-Runner"
    ruling = ask(given, f"{action} / check Kite-Runner in Bob trash")
    assert ruling.verdict == "refuted"
    (warning,) = ruling.warnings
    assert warning.startswith("Line 9 fails only because")
    assert remedy in warning
    assert ask(given, f"{action} / check Kite-Runner in Bob hand").warnings == ()


def test_the_summary_folds_the_runes_and_puts_them_last():
    ruling = ask("Alice runes: 3 x Fury Rune / Alice hand: Oren, Pilgrim", "Alice plays Oren, Pilgrim")
    assert ruling.outcomes[0].summary == (
        "Oren, Pilgrim goes from Alice's hand to Alice's base: exhausted.",
        "Alice's Fury Rune: exhausted (3 cards).",
    )


def test_the_summary_tells_what_a_card_lost_as_it_crossed_the_board():
    given = "Alice Bridge: Kite-Runner (buffed) / Alice hand: Cash In"
    summary = ask(given, "Alice plays Cash In targeting Kite-Runner to base").outcomes[0].summary
    assert any("goes from Bridge to Alice's base: no longer buffed" in line for line in summary), summary


def test_two_triggers_of_one_card_are_told_apart():
    given, play = "Alice hand: Twin", "Alice plays Twin"
    pins = [outcome.choices for outcome in ask(given, play).outcomes]
    assert pins == [
        ("Alice orders Twin ability 1; Twin ability 2",),
        ("Alice orders Twin ability 2; Twin ability 1",),
    ]
    for (pin,), hand in zip(pins, (1, 0), strict=True):
        assert ask(given, f"{play} / {pin}", f"Alice hand = {hand}").verdict == "confirmed"
    assert ask(given, f"{play} / Alice orders Twin ability 3").verdict == "invalid"
