import pytest

from tests.ruling.table import ask, choices, confirm

HERALD = "Alice hand: Herald; Seer / Bob units: Squire; Ogre"
SHUFFLE = "Alice hand: Seek / Alice deck: Whelp; Ogre; 3 x Blank"
SEARCH = "Alice plays Seek / Alice chooses Whelp"


def test_an_open_choice_is_explored():
    ruling = ask(HERALD, "Alice plays Herald")
    assert ruling.verdict == "ruled"
    assert choices(ruling) == [(f"Alice targets {name}",) for name in ("Herald", "Squire", "Ogre")]


@pytest.mark.parametrize(
    "when",
    [
        "Alice targets Ogre / Alice plays Herald",
        "Alice plays Herald / Alice targets Ogre",
        "Alice plays Herald / resolve / Alice targets Ogre",
    ],
)
def test_an_answer_is_at_hand_from_its_step_on(when):
    assert choices(confirm(HERALD, when, "Ogre damage = 500")) == [()]


def test_an_answer_that_comes_too_late_is_an_error():
    ruling = ask(HERALD, "Alice plays Herald / resolve / end turn / Alice targets Ogre")
    assert ruling.verdict == "invalid"
    assert "No choice takes the answer `Alice targets Ogre`" in ruling.answer


def test_answers_of_one_kind_are_taken_in_order():
    confirm(
        "Alice hand: 2 x Herald / Bob units: Squire; Ogre",
        "Alice targets Ogre / Alice targets Squire / Alice plays Herald / resolve / "
        "check Ogre damage = 500 / check Squire damage = 0 / Alice plays Herald",
        "Squire damage = 500",
    )


def test_an_answer_waits_for_a_choice_that_it_could_concern():
    confirm(
        "Alice hand: Seek / Alice deck: Whelp; Ogre / Alice units: Squire",
        f"Alice chooses Plain Tower #6 / {SEARCH} / resolve / Alice attacks towers with Squire",
        "Whelp in Alice hand / Plain Tower #6 is destroyed",
    )


def test_a_choice_with_one_answer_needs_no_line_but_takes_one():
    confirm("Alice hand: Herald", "Alice plays Herald", "Herald damage = 500")
    confirm("Alice hand: Herald", "Alice plays Herald / Alice targets Herald", "Herald damage = 500")


@pytest.mark.parametrize(
    ("answer", "hand"), [("accepts Seer", 1), ("declines Seer", 0), ("accepts Arrive", 1)]
)
def test_a_may_is_named_by_its_card_or_keyword(answer, hand):
    confirm("Alice hand: Seer", f"Alice plays Seer / Alice {answer}", f"Alice hand = {hand}")


def test_the_first_trigger_listed_resolves_first():
    given = "Alice units: Scribe; Censor"
    confirm(given, "end turn / Alice orders Censor; Scribe", "Censor resolves before Scribe / Alice hand = 1")
    confirm(given, "end turn / Alice orders Scribe; Censor", "Scribe resolves before Censor / Alice hand = 0")


def test_claims_are_tested_before_equal_outcomes_are_merged():
    ruling = ask("Alice units: Scribe; Censor / Alice hand: 1", "end turn", "Scribe resolves before Censor")
    assert (ruling.verdict, len(ruling.outcomes)) == ("depends", 1)
    assert ruling.outcomes[0].other_choices


def test_after_an_illegal_answer_the_choice_takes_the_next_or_is_explored():
    when = "Alice plays Herald / illegal: Alice targets Seer / illegal: Alice targets Squire; Ogre"
    assert len(confirm(HERALD, when).outcomes) == 3
    confirm(HERALD, f"{when} / Alice targets Ogre", "Ogre damage = 500")


def test_an_answer_wrongly_called_illegal_is_refuted():
    assert ask(HERALD, "Alice plays Herald / illegal: Alice targets Ogre").verdict == "refuted"


def test_an_unmarked_illegal_answer_ends_the_scenario():
    assert ask(HERALD, "Alice plays Herald / Alice targets Seer").verdict == "illegal"


def test_an_unused_answer_is_an_error_though_some_paths_are_cut_off():
    ruling = ask(
        "Alice hand: Seer / Alice deck: Ogre",
        "Bob chooses Seer / Alice plays Seer / resolve / Alice plays Ogre",
    )
    assert ruling.verdict == "invalid"


def test_a_shuffle_confirms_nothing_by_luck():
    ruling = ask(SHUFFLE, SEARCH, "Ogre in Alice hand")
    assert ruling.verdict == "depends"
    assert choices(ruling) == [("chance chooses Ogre",), ("chance chooses Blank",)]


def test_the_end_of_a_shuffled_deck_is_open_too():
    ruling = ask(SHUFFLE, f"{SEARCH} / chance chooses Blank", "Alice deck top = Ogre")
    assert ruling.verdict == "depends"


def test_chance_can_be_pinned():
    confirm(SHUFFLE, f"{SEARCH} / chance chooses Ogre", "Ogre in Alice hand")


def test_twin_triggers_need_no_copy_numbers_to_be_ordered():
    given = "Alice units: 2 x Scribe; Censor"
    confirm(given, "end turn / Alice orders Censor; Scribe; Scribe", "Alice hand = 2")


def test_chance_names_the_copy_when_a_claim_does():
    ruling = ask("Alice hand: Seek / Alice deck: Whelp; 2 x Ogre", SEARCH, "Ogre #1 in Alice hand")
    assert choices(ruling) == [("chance chooses Ogre #1",), ("chance chooses Ogre #2",)]
