"""In every game, endless play, huge numbers and choices that multiply get a verdict, never a hang."""

import pytest

import judge
from judge.games import games_with_engines
from judge.kernel import game as kernel_game
from judge.ruling import answers

INSTANT = {"arkairos": "instant", "flesh-and-blood": "instant"}
LOOPS = {
    "argent-saga": (
        "card: Echo (unit, power 1) / > Arrive - Destroy this card. / > Ruined - Put this card into play. / "
        "given: / Alice hand: Echo / when: / Alice plays Echo / then: / winner = draw",
        "The claim holds",
    ),
    "arkairos": (
        "card: Echo (creature, power 1) / > When this creature enters the board, destroy it. / "
        "> When this creature is destroyed, return it to the board. / "
        "given: / Alice hand: Echo / when: / Alice plays Echo",
        "a loop that never ends",
    ),
    "flesh-and-blood": (
        "card: Echo (action, aura) / > Whenever you gain {h}, gain 1{h}. / card: Sip (instant) / "
        "> Gain 1{h}. / given: / Alice arena: Echo / Alice hand: Sip / when: / Alice plays Sip",
        "limit of 2,000 steps",
    ),
    "riftbound": (
        "card: Echo (unit, might 1) / > When you play a unit, play a 1 [M] Recruit unit token. / "
        "card: Ox (unit, might 1) / given: / Alice base: Echo / Alice hand: Ox / when: / Alice plays Ox",
        "no rule ends such a loop",
    ),
    "shadowverse-evolve": (
        "card: Echo (amulet) / > Whenever your leader gains defense, give your leader [defense]+1. / "
        "card: Sip (spell) / > Give your leader [defense]+1. / "
        "given: / Alice field: Echo / Alice hand: Sip / when: / Alice plays Sip",
        "limit of 2,000 steps",
    ),
}


def ask(game, text):
    (ruling,) = judge.run(f"game: {game} / question: Well? / {text}".replace(" / ", "\n"))
    return ruling


def play(game, text, given="", cards="", clause="", hand=()):
    return ask(
        game,
        f"{cards} / card: Trick ({INSTANT.get(game, 'spell')}) / > {text} / "
        f"given: / Alice hand: {'; '.join(['Trick', *hand])} / {given} / when: / Alice plays Trick {clause}",
    )


def discard(game, count, held):
    names = [f"Imp {chr(65 + number // 6)}{chr(97 + number % 6)}" for number in range(held)]
    cards = " / ".join(f"card: {name} ({INSTANT.get(game, 'spell')})" for name in names)
    return play(game, f"Discard {count} cards.", cards=cards, hand=names)


@pytest.mark.parametrize("game", games_with_engines())
def test_an_endless_loop(game, monkeypatch):
    monkeypatch.setattr(kernel_game, "MAX_STEPS", 2000)
    script, answer = LOOPS[game]
    assert answer in ask(game, script).answer


@pytest.mark.parametrize("game", games_with_engines())
def test_a_choice_with_too_many_answers_is_named(game):
    ruling = discard(game, 15, held=30)
    assert ruling.verdict == "unsupported"
    assert "5,000 paths" in ruling.answer and "`Alice chooses Imp Aa; " in ruling.answer


def test_a_wide_choice_is_listed_once_for_all_its_paths(monkeypatch):
    listed, distinct_answers = [], answers.distinct_answers
    monkeypatch.setattr(
        answers, "distinct_answers", lambda choice: (listed.append(e) or e for e in distinct_answers(choice))
    )
    outcomes = discard("riftbound", 4, held=8).outcomes
    assert len({outcome.choices for outcome in outcomes}) == 70
    assert len(listed) < 70 * 10


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Create 999999999 Runechant tokens.", "10,000 cards"),
        ("Roll a 999999999 sided die.", "50,000 numbers"),
        ("Distribute 999999999 +1{p} counters among any number of weapons you control.", "5,000 paths"),
        ("You may banish an action card and 999999999 Earth cards in your graveyard.", "what happens"),
    ],
)
def test_a_huge_number_on_a_card(text, answer):
    cards = "card: Pick (weapon, 1h, power 1) / card: Awl (weapon, 1h, power 1)"
    assert answer in play("flesh-and-blood", text, "Alice arena: Pick; Awl", cards).answer


def test_a_huge_number_on_the_table():
    given = "Bob base: Ox (has Deflect 999999999)"
    ruling = play("riftbound", "Stun a unit.", given, "card: Ox (unit, might 1)", "targeting Ox")
    assert "10,000 Power" in ruling.answer
