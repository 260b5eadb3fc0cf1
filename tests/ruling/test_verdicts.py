import pytest

import judge
from judge.ruling import runner
from tests.ruling.table import CARDS, ask, confirm

HERALD = ("Alice hand: Herald / Bob units: Squire; Ogre", "Alice plays Herald")
ODD = "card: Odd (unit, power 1) / > Arrive - Draw a card and juggle it."


@pytest.mark.parametrize(
    ("then", "verdict"),
    [
        ("Herald in Alice units", "confirmed"),
        ("show Ogre", "ruled"),
        ("Ogre damage = 500", "depends"),
        ("Ogre damage = 500 / Ogre in Bob discard", "refuted"),
        ("possibly: Ogre damage = 500; Squire damage = 0", "confirmed"),
        ("possibly: Ogre damage = 500; Squire damage = 500", "refuted"),
        ("never: Ogre damage = 500; Squire damage = 500", "confirmed"),
        ("never: Ogre damage = 500", "refuted"),
        ("cites 11.2", "confirmed"),
        ("cites 11.1 or 5.3", "refuted"),
    ],
)
def test_claims_are_weighed_over_every_outcome(then, verdict):
    assert ask(*HERALD, then).verdict == verdict


def test_depends_says_which_choice_leads_where():
    (check,) = ask(*HERALD, "Ogre damage = 500").checks
    assert (check.holds, check.depends) == (False, True)
    assert check.detail.startswith("It holds if `Alice targets Ogre`. It fails if `Alice targets Herald`")


@pytest.mark.parametrize("claim", ["Ogre damage = 0", "never: Ogre damage = 1000"])
def test_a_refuted_claim_shows_the_value_and_the_step_that_set_it(claim):
    ruling = ask("Alice hand: Dart / Bob units: Ogre", "Alice plays Dart targeting Ogre", claim)
    steps = [step.text for step in ruling.outcomes[0].steps if not step.bookkeeping]
    blow = "Dart deals 1000 damage to Ogre."
    assert f"Ogre damage = 1000. That was set by step {steps.index(blow) + 1}: {blow}" in ruling.answer


def test_show_tells_how_a_value_adds_up():
    ruling = ask("Alice hand: Rally / Bob units: Ogre", "Alice plays Rally targeting Ogre", "show Ogre power")
    assert ruling.outcomes[0].shown == ("Ogre power = 3000 (2500 printed + 500 Rally).",)


def test_show_actions_lists_lines_that_are_legal():
    (shown,) = ask("Alice hand: Ogre; Knight", "show actions").outcomes[0].shown
    assert shown == "Open now: Alice plays Ogre; Alice passes."


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("illegal by 8.2: Alice attacks towers with Ogre", "confirmed"),
        ("illegal by 5.3 or 8.2.1.1: Alice attacks towers with Ogre", "confirmed"),
        ("illegal by 5.3: Alice attacks towers with Ogre", "refuted"),
        ("illegal: Alice attacks towers with Squire", "refuted"),
    ],
)
def test_illegal_by_checks_the_rule_and_leaves_the_table(line, verdict):
    ruling = ask("Alice units: Ogre (new); Squire", line, "Squire is not exhausted")
    assert ruling.verdict == verdict
    assert ruling.checks[1].holds


def test_illegal_comes_before_refuted_and_leaves_later_claims_untested():
    ruling = ask("Bob hand: Ogre", "check turn = Bob / Bob plays Ogre", "turn = Alice")
    assert ruling.verdict == "illegal"
    assert [check.holds for check in ruling.checks] == [False, None]
    assert ruling.outcomes[0].steps[-1].refusal


def test_invalid_comes_before_unsupported_and_that_before_illegal():
    given = "Alice units: Odd / Bob hand: Ogre"
    assert ask(given, "Bob plays Ogre", cards=ODD).verdict == "unsupported"
    assert ask(given, "Bob plays Ogre", "Ogre is purple", cards=ODD).verdict == "invalid"
    assert ask(given, "Bob plays Ogre", "Squire in Bob hand", cards=ODD).verdict == "invalid"


def test_a_line_refused_on_some_paths_depends():
    ruling = ask("Alice hand: Seer / Alice deck: Ogre", "Alice plays Seer / resolve / Alice plays Ogre")
    assert ruling.verdict == "depends"


@pytest.mark.parametrize(
    ("given", "when", "remedy"),
    [
        ("Alice hand: Knight", "Alice plays Knight", "`Alice shards: 2`"),
        ("Alice hand: Ogre; Squire", "Alice plays Ogre / Alice plays Squire", "`resolve`"),
        (
            "Alice units: Ogre / Alice hand: Squire",
            "Alice attacks towers with Ogre / Alice plays Squire",
            "`finish combat`",
        ),
    ],
)
def test_a_refusal_that_rests_on_an_omission_says_so_first(given, when, remedy):
    ruling = ask(given, when)
    assert ruling.verdict == "illegal"
    assert remedy in ruling.warnings[0]
    assert ruling.error.message.startswith(ruling.warnings[0])


def test_a_refusal_that_rests_on_what_was_stated_has_no_warning():
    ruling = ask("Alice hand: Knight / Alice shards: 1", "Alice plays Knight")
    assert (ruling.verdict, ruling.warnings) == ("illegal", ())


def test_unread_text_counts_only_where_it_could_apply():
    confirm("Alice hand: Odd", "end turn", "Odd in Alice hand", cards=ODD)
    assert ask("Alice hand: Odd", "show Odd", cards=ODD).verdict == "unsupported"
    ruling = ask("Alice hand: Odd", "Alice plays Odd", cards=ODD)
    assert ruling.verdict == "unsupported"
    assert ">>>juggle it.<<<" in ruling.answer


def test_ignored_text_is_noted():
    ruling = confirm("Alice hand: Odd (text ignored)", "Alice plays Odd", "Odd in Alice units", cards=ODD)
    assert "The text of Odd is ignored, as the script asks." in ruling.notes


def test_a_loop_that_nobody_can_stop_is_a_draw():
    confirm(
        "Alice units: Phoenix / Alice hand: Dart",
        "Alice plays Dart targeting Phoenix",
        "winner = draw / cites 12.4",
        cards="card: Phoenix (unit, power 500) / > Arrive - Destroy this card. / "
        "> Ruined - Put this card into play.",
    )


def test_a_fault_in_the_engine_is_no_ruling_and_stops_nothing(monkeypatch):
    monkeypatch.setattr(runner, "rule_on", lambda case, heading: 1 / 0)
    rulings = judge.run(f"{CARDS}question: a\nquestion: b")
    assert [each.verdict for each in rulings] == ["unsupported"] * 2
    assert runner.ENGINE_FAULT in rulings[0].answer
