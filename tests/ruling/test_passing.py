from tests.ruling.table import ask, confirm

HANDS = "Alice hand: Dart / Bob hand: Rally / Bob units: Squire"
DART_AND_RESPONSE = "Alice plays Dart targeting Squire / Bob plays Rally targeting Squire"


def test_two_plays_in_a_row_are_a_play_and_a_response():
    confirm(
        HANDS,
        f"{DART_AND_RESPONSE} / check stack = 2 / check priority = Bob",
        "Rally resolves before Dart / Squire in Bob units / stack = 0",
    )


def test_resolve_top_resolves_one_item_and_resolve_the_rest():
    confirm(
        HANDS,
        f"{DART_AND_RESPONSE} / resolve top / check stack = 1 / check Squire damage = 0 / "
        "resolve / check Squire damage = 1000 / check phase = main phase",
    )


def test_resolve_top_with_nothing_waiting_says_so():
    assert "`resolve top` did nothing" in ask(when="resolve top").notes[0]


def test_no_pass_is_implied_that_would_resolve_something():
    confirm(
        "Alice hand: Dart; Rally / Bob units: Squire",
        "Alice plays Dart targeting Squire / Alice passes / "
        "illegal: Alice plays Rally targeting Squire / check stack = 1",
    )


def test_an_illegal_line_undoes_its_implied_passes():
    confirm("Bob hand: Ogre", "illegal: Bob plays Ogre / check priority = Alice / check Ogre in Bob hand")


def test_the_steps_of_a_combat_and_a_turn():
    confirm(
        "Alice units: Squire / Bob units: Ogre (exhausted)",
        "Alice attacks Ogre with Squire / check phase = attack step / "
        "continue to damage step / check Ogre damage = 1000 / "
        "finish combat / check phase = main phase / check turn = Alice / "
        "end turn / check turn = Bob / check phase = main phase / check Ogre damage = 0",
    )


def test_continue_to_the_present_point_means_the_next_one():
    confirm(when="continue to main phase", then="turn = Bob")


def test_a_given_phase_starts_before_anything_in_it():
    confirm("phase: draw phase", "check Alice hand = 0 / continue to main phase", "Alice hand = 1")


def test_nothing_can_be_done_once_the_game_is_over():
    confirm("Alice hand: Ogre", "Bob concedes / illegal: Alice plays Ogre", "winner = Alice")
