"""Tables that cannot exist, and questions that the manual cannot answer."""

import pytest

from judge.ruling.runner import rulings

CARDS = """
game: arkairos
card: Ogre (creature, power 4)
card: Stranger (creature)
card: Charm (boon)
card: Anvil (tool)
card: Meadow (field)
card: Snare (trap)
card: Spark (instant)
> Deal 1 damage to target creature.
card: Sealer (creature, power 1)
> SEAL
card: Conjure (invocation)
> Create a Wisp token.
card: Echo Imp (creature, power 0)
> When this creature dies, return it to the BOARD.
card: Atlas (tool)
> You may control an additional FIELD.
card: Globe (tool)
> FIELDs never crowd each other out.
card: Smash (instant)
> Destroy target TOOL.
card: Filch (instant)
> Gain control of target TRAP.
card: Fog (trap, persistent)
card: Omen (creature, power 1)
> While in your HAND, creatures you control have FLYING.
question: Is this possible?
"""


def ruled(given, when=""):
    (ruling,) = rulings(f"{CARDS}given:\n{given}\nwhen:\n{when}")
    return ruling


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("Alice board: Charm", "bound to NAME"),
        ("Alice board: Anvil; Charm (bound to Anvil)", "binds to a creature"),
        ("Alice board: Charm (bound to Bob)", "binds to a creature"),
        ("Alice board: Snare", "Put it in `traps`"),
        ("Alice traps: Ogre", "not a TRAP"),
        ("Alice traps: 6 x Snare", "at most five"),
        ("Alice traps: Snare (face-up)", "Only a Persistent TRAP"),
        ("Alice board: 2 x Meadow", "at most one FIELD"),
        ("Alice board: Atlas; 3 x Meadow", "unless a card allows more"),
        ("Alice hand: Ogre (owner Bob)", "its owner's zones"),
        ("Alice board: Meadow (turned)", "no orientation"),
        ("Alice hand: Neutralizer", "only on the BOARD"),
        ("Alice hand: Ogre (turned)", "only on the BOARD"),
        ("Alice board: Ogre (attacking)", "Declare the attack"),
        ("Alice board: Ogre (has RAGE)", "needs its number"),
    ],
)
def test_an_impossible_table_is_invalid(given, cause):
    ruling = ruled(given)
    assert (ruling.verdict, cause in ruling.answer) == ("invalid", True), ruling.answer


@pytest.mark.parametrize(
    ("given", "when", "cause"),
    [
        ("Alice board: Sealer", "", "never defines it"),
        ("Alice hand: Sealer", "Alice plays Sealer", "never defines it"),
        ("Alice board: Ogre (has BARRIER)", "", "never defines it"),
        ("Alice board: Stranger\nAlice hand: Spark", "Alice plays Spark", "POWER of Stranger"),
        ("Alice hand: Conjure", "Alice plays Conjure", "what the Wisp token"),
        ("Alice hand: Echo Imp", "Alice plays Echo Imp", "never ends"),
        ("Alice board: Globe; 2 x Meadow", "", "Cannot read Globe"),
        ("Alice board: Atlas; 2 x Meadow\nAlice hand: Meadow", "Alice plays Meadow", "which one leaves"),
        ("Alice board: Atlas; 2 x Meadow\nAlice hand: Smash", "Alice plays Smash", "which one leaves"),
        (
            "Alice traps: 5 x Snare\nAlice hand: Filch\nBob traps: Fog (face-up)",
            "Alice plays Filch targeting Fog",
            "slots are full",
        ),
        ("Alice hand: Omen", "", "Cannot read Omen"),
    ],
)
def test_what_cannot_be_known_is_unsupported(given, when, cause):
    ruling = ruled(given, when)
    assert (ruling.verdict, cause in ruling.answer) == ("unsupported", True), ruling.answer


def test_unread_text_in_a_hand_does_not_stop_a_ruling():
    assert ruled("Alice hand: Sealer", "end turn").verdict == "ruled"


def test_a_block_written_the_wrong_way_round_says_so():
    ruling = ruled(
        "Alice board: Ogre\nBob board: Stranger", "Alice attacks with Ogre\nBob blocks Stranger with Ogre"
    )
    assert ruling.verdict == "illegal"
    assert "Write the attacker first" in ruling.answer


def test_a_block_with_no_blocker_shows_the_form():
    ruling = ruled("Alice board: Ogre", "Bob blocks Ogre")
    assert ruling.verdict == "invalid"
    assert "CARD with CARD" in ruling.answer


def test_a_ruling_owns_up_when_the_order_of_the_given_cards_settles_a_contradiction():
    cards = (
        "card: Fog (field)\n> All creatures lose FLYING.\ncard: Kite (tool)\n> All creatures have FLYING.\n"
    )
    script = f"{CARDS}{cards}given:\nAlice board: Ogre; Fog\nBob board: Kite\nthen:\nOgre has FLYING"
    (ruling,) = rulings(script)
    assert ruling.verdict == "confirmed"
    assert "listed later" in repr(ruling)


def test_a_line_with_too_few_targets_says_how_to_name_one_card_twice():
    card = "card: Daze (instant)\n> Turn target creature. Put 1 STUN counter on target creature.\n"
    table = "given:\nAlice hand: Daze\nBob board: Ogre\nwhen:\nAlice plays Daze targeting Ogre"
    (ruling,) = rulings(CARDS + card + table)
    assert ruling.verdict == "illegal"
    assert "with a card twice" in ruling.answer
