import pytest

import judge
from tests.ruling.table import script


@pytest.mark.parametrize(
    ("section", "line", "advice"),
    [
        ("given", "Alice hand: Sqiure", "Did you mean `Squire`?"),
        ("given", "Alice hnad: Ogre", "Did you mean `hand`?"),
        ("given", "Alcie hand: Ogre", "Did you mean `Alice`?"),
        ("given", "Alice hand: Ogre, Squire", "Separate a list with `;`"),
        ("given", "Alice hand: 2 Ogre", "`2 x Ogre`"),
        ("given", 'Alice hand: "Ogre', "quote is not closed"),
        ("given", "Alice units: Ogre (2 toxin counters)", "`(toxin counters 2)`"),
        ("given", "Alice units: Ogre (power 5)", "needs its sign"),
        ("given", "Alice units: 3", "`3 x CARD`"),
        ("given", "Alice plays Ogre", "Put a `when:` line above it"),
        ("when", "Alice play Ogre", "Did you mean `plays`?"),
        ("when", "Alice plays Dart targetting Ogre", "Did you mean `targeting`?"),
        ("when", "Alice plays Ogre", "`Alice hand: Ogre`"),
        ("when", "continue to end phse", "Did you mean `end phase`?"),
        ("when", "Ogre in Alice hand", "put `check` in front"),
        ("when", "illegal: Alice plays Nonesuch", "No card is named `Nonesuch`"),
        ("then", "Ogre powr = 1", "Did you mean `power`?"),
        ("then", "Alice hand = many", "a whole number"),
        ("then", "Ogre counters = 0", "which kind of counters"),
        ("then", "Alice hand top = Ogre", "has no top"),
        ("then", "cites the rules", "a rule's number"),
        ("then", "> Draw a card.", "directly under a `card:` line"),
        ("cards", "card: Imp (unit, powr 1)", "Did you mean `power`?"),
        ("cards", "card: Imp (unit", "with both brackets"),
    ],
)
def test_a_mistake_gets_its_line_and_what_to_try(section, line, advice):
    text = script(**{section: line})
    (ruling,) = judge.run(text)
    assert ruling.verdict == "invalid"
    assert text.split("\n")[ruling.error.line - 1] == line
    assert advice in ruling.error.message


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "asks nothing"),
        ("question: a", "Say which game"),
        ("game: argent-sage\nquestion: a", "Did you mean `argent-saga`?"),
        ("game: argent-saga\nquestion: a\nthen:\ngiven:", "in that order"),
    ],
)
def test_a_mistake_of_layout(text, advice):
    (ruling,) = judge.run(text)
    assert ruling.verdict == "invalid"
    assert advice in ruling.answer


@pytest.mark.parametrize(
    "lines",
    ["given:\nAlice base: Recruit (buff counters 1)", "then:\nAlice point counters = 0"],
)
def test_a_game_without_counters_says_what_it_has_instead(lines):
    (ruling,) = judge.run(f"game: riftbound\nquestion: How many?\n{lines}")
    assert ruling.verdict == "invalid"
    assert "`buffed`" in ruling.error.message
