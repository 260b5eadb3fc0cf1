"""Rulings on real cards, and what a ruling does about the numbers that their list lacks."""

from pathlib import Path

import pytest

from judge.ruling.runner import rulings
from judge.script.outline import outline

SCRIPTS = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.judge"))]


@pytest.fixture(scope="module")
def ruled(printings):
    found = (each for script in SCRIPTS for each in rulings(script, card_lists=lambda _: printings))
    return {ruling.question: ruling for ruling in found}


@pytest.mark.parametrize("question", [each.text for script in SCRIPTS for each in outline(script)])
def test_a_case_is_confirmed(ruled, question):
    assert ruled[question].verdict == "confirmed", ruled[question].answer


def rule_on(printings, given, when, cards=""):
    script = "\n".join(
        ("game: argent-saga", cards, "question: What happens?", "given:", *given, "when:", *when)
    )
    (ruling,) = rulings(script, card_lists=lambda _: printings)
    return ruling


@pytest.mark.parametrize(
    ("given", "when", "stat", "line"),
    [
        (
            ["Alice hand: Shrieker", "Alice shards: 9"],
            ["Alice plays Shrieker"],
            "cost of Shrieker",
            "card: Shrieker (unit, cost N)",
        ),
        (
            ["Alice units: Shrieker"],
            ["Alice attacks towers with Shrieker"],
            "power of Shrieker",
            "card: Shrieker (unit, cost N, power N)",
        ),
        (
            ["costs: ignored", "Alice hand: Force Blast", "Bob units: Shrieker"],
            ["Alice plays Force Blast"],
            "cost of Shrieker",
            "card: Shrieker (unit, cost N)",
        ),
        (
            ["Alice spirit: Spirit of Serpio", "Bob units: Shrieker"],
            ["Alice activates Spirit of Serpio ability 2"],
            "power of Shrieker",
            "power N)",
        ),
        (
            ["costs: ignored", "Alice hand: Dragon God's Scale", "Alice units: Shrieker"],
            ["Alice plays Dragon God's Scale"],
            "subtype of Shrieker",
            "subtype NAME)",
        ),
        (
            ["costs: ignored", "Alice hand: Dusk Strike", "Alice units: Shrieker"],
            ["Alice plays Dusk Strike"],
            "element of Shrieker",
            "element fire)",
        ),
    ],
)
def test_a_ruling_that_needs_an_unknown_stat_says_which_line_to_add(printings, given, when, stat, line):
    ruling = rule_on(printings, given, when)
    assert ruling.verdict == "unsupported"
    assert stat in ruling.answer
    assert line in ruling.answer


@pytest.mark.parametrize(
    ("given", "when"),
    [
        (["costs: ignored", "Alice hand: Shrieker"], ["Alice plays Shrieker"]),
        (["Alice units: Rao Dragon Priest; Shrieker; Great Behemoth"], ["end turn"]),
        (
            ["costs: ignored", "Alice hand: Finishing Ray", "Bob units: Shrieker; Rao Dragon Priest"],
            ["Alice plays Finishing Ray"],
        ),
        (["Alice augments: Air Celestial Crystal"], ["end turn"]),
        (
            ["costs: ignored", "Alice hand: Winds of the Cloudsea", "Alice units: Shrieker"],
            ["Alice plays Winds of the Cloudsea choosing 0"],
        ),
    ],
)
def test_a_stat_that_the_ruling_does_not_turn_on_is_not_asked_for(printings, given, when):
    ruling = rule_on(printings, given, when)
    assert ruling.verdict == "ruled", ruling.answer


def test_a_tower_needs_its_defense_once_it_is_hit(printings):
    given, attack = (
        ["Alice units: Pawn", "Bob towers: Tower of Water; 4 x Plain Tower"],
        "Alice attacks towers with Pawn",
    )
    pawn = "card: Pawn (unit, power 500)"
    assert rule_on(printings, given, [attack, "Alice chooses Plain Tower"], pawn).verdict == "ruled"
    ruling = rule_on(printings, given, [attack, "Alice chooses Tower of Water"], pawn)
    assert "card: Tower of Water (tower, defense N)" in ruling.answer


def test_a_unit_that_must_attack_stops_the_turn_from_being_ended_for_it(printings):
    ruling = rule_on(printings, ["Alice units: Deranged Dragon"], ["end turn"])
    assert ruling.verdict == "unsupported"
    assert "must attack" in ruling.answer
