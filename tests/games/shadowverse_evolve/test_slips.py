"""Scripts that must get advice, and no ruling."""

import pytest

from judge.ruling.runner import rulings


def ruling_on(text, line):
    script = (
        f"game: shadowverse-evolve\ncard: Sage (follower, attack 1, defense 1)\n> {text}\n"
        "question: ?\ngiven:\nAlice hand: Sage\nAlice field: Magic Sediment\nBob field: Knight\n"
        f"when:\n{line}"
    )
    (ruling,) = rulings(script)
    return ruling


@pytest.mark.parametrize("opening", ["", "illegal: "])
@pytest.mark.parametrize(
    ("fanfare", "clause", "advice"),
    [
        ("Select an enemy follower on the field and destroy it.", "targeting Knight", "Alice targets"),
        ("Choose one of the following. (1) Draw a card. (2) Draw 2 cards.", "choosing 1", "Alice chooses"),
        ("Destroy an enemy follower.", "targeting Knight", "Alice chooses"),
        ("Earth Rite: Draw a card.", "with Earth Rite", "Alice accepts Earth Rite"),
        ("Give your leader [defense]-1: Draw a card.", "with additional cost", "Alice accepts Sage"),
    ],
)
def test_a_fanfare_choice_written_too_early_is_not_called_illegal(opening, fanfare, clause, advice):
    ruling = ruling_on(f"[fanfare] {fanfare}", f"{opening}Alice plays Sage {clause}")
    assert ruling.verdict == "invalid"
    assert advice in ruling.answer


def test_a_cycle_in_which_a_number_keeps_growing_is_left_to_the_judge():
    ruling = ruling_on(
        ("When there are no cards in your hand, give your leader [defense]+1."), "Alice plays Sage"
    )
    assert ruling.verdict == "unsupported"
    assert "14.2.1.3" in ruling.answer


def test_a_follower_that_rules_handling_cannot_remove_is_left_to_the_judge():
    text = "This card can't be banished by abilities. If this card would be destroyed, banish it instead."
    ruling = ruling_on(f"{text}\n> [fanfare] Deal 1 damage to this follower.", "Alice plays Sage")
    assert ruling.verdict == "unsupported"
    assert "10.5.2.1" in ruling.answer


def test_a_keyword_that_needs_text_cannot_be_given_alone():
    (ruling,) = rulings("game: shadowverse-evolve\nquestion: ?\ngiven:\nAlice field: Knight (has Last Words)")
    assert ruling.verdict == "invalid"
    assert "`>` line" in ruling.answer


def test_more_replaced_cards_than_the_ex_area_holds_are_left_to_the_judge():
    (ruling,) = rulings(
        "game: shadowverse-evolve\ncard: Limbo (amulet)\n"
        "> If an enemy follower would be destroyed, put it into its owner's EX area instead.\n"
        "> [act][engage]: Destroy each enemy follower.\nquestion: ?\ngiven:\nAlice field: Limbo\n"
        "Bob field: Knight; Viking\nBob EX area: 4 x Fairy\nwhen:\nAlice activates Limbo"
    )
    assert ruling.verdict == "unsupported"
    assert "4.8.3.2" in ruling.answer
