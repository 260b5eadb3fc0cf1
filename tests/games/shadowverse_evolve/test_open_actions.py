"""`show actions` lists what the rules allow, and nothing that they would refuse."""

import pytest

from judge.ruling.runner import rulings

REFRESH = "Select a follower on your field and refresh it."
KILL = "Select an enemy follower on the field and destroy it."


def open_actions(traits, text, given, when=""):
    (ruling,) = rulings(
        f"game: shadowverse-evolve\ncard: Top ({traits})\n> {text}\n"
        f"question: ?\ngiven:\n{given}\nwhen:\n{when}\nshow actions"
    )
    assert ruling.verdict == "ruled", ruling.answer
    listing = ruling.outcomes[0].shown[-1].removeprefix("Open now: ").removesuffix(".")
    return [line.removeprefix("Alice ") for line in listing.split("; ") if "Top" in line]


@pytest.mark.parametrize(
    ("text", "clause", "left"),
    [
        ("Refresh this card.", "", []),
        (REFRESH, "targeting Knight", ["activates Top targeting Fairy"]),
        ("Choose one. (1) Refresh this card. (2) Draw a card.", "choosing 1", ["activates Top choosing 2"]),
    ],
)
def test_an_ability_that_changed_nothing_is_not_offered_again(text, clause, left):
    given = "Alice field: Top; Knight; Fairy (engaged)"
    assert open_actions("amulet", f"[act][cost00]: {text}", given, f"Alice activates Top {clause}") == left


def test_an_attack_that_changed_nothing_is_not_offered_again():
    given, when = "Alice field: Top\nBob field: Knight (engaged)", "Alice attacks Bob with Top\nfinish combat"
    left = open_actions("follower, attack 0, defense 3", "Strike: Refresh this follower.", given, when)
    assert left == ["attacks Knight with Top"]


@pytest.mark.parametrize(
    ("text", "given", "is_open"),
    [
        (f"Combo (2): {KILL}", "Alice cards played: 1", False),
        (f"Combo (3): {KILL}", "Alice cards played: 1", True),
        (f"Choose one. (1) {KILL} (2) {REFRESH}", "", False),
        (f"Choose one. (1) {KILL} (2) {REFRESH}", "Alice field: Fairy", True),
        (
            "Select an enemy follower that costs X or less and destroy it. "
            "X equals the number of amulets on your field.",
            "Alice field: Magic Sediment\nBob field: Knight",
            True,
        ),
    ],
)
def test_a_spell_is_offered_only_if_it_would_have_a_target(text, given, is_open):
    assert open_actions("spell", text, f"Alice hand: Top\n{given}") == ["plays Top"] * is_open
