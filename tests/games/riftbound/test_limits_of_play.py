"""Tables that cannot exist, and texts whose rules the engine does not model, get no ruling."""

import pytest

from judge.ruling.runner import rulings

CARDS = """
game: riftbound
card: Scout (unit, might 2)
card: Snare (spell)
> [Hidden]
> Draw 1.
card: Hollow Oak (battlefield)
> 1 more cards can be hidden here.
question: What happens?
"""


def hidden_at(battlefield, count):
    (ruling,) = rulings(
        f"{CARDS}given:\n battlefields: Bridge; Hollow Oak\n Alice {battlefield}: Scout\n"
        f"Alice facedown: {count} x Snare (at {battlefield})"
    )
    return ruling


@pytest.mark.parametrize(("battlefield", "room"), [("Bridge", 1), ("Hollow Oak", 2)])
def test_a_battlefield_takes_only_the_facedown_cards_that_it_has_room_for(battlefield, room):
    assert hidden_at(battlefield, room).verdict == "ruled"
    crowded = hidden_at(battlefield, room + 1)
    assert crowded.verdict == "invalid"
    assert "no room for another facedown card" in crowded.answer


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("If you would draw a card, channel 1 rune instead.", id="368.1"),
        pytest.param("If a battlefield would become contested, draw 1 instead.", id="368.2"),
        pytest.param("Your spells deal -1 Bonus Damage.", id="714.2"),
    ],
)
def test_text_that_needs_an_unmodelled_rule_is_unsupported(text):
    (ruling,) = rulings(f"{CARDS}card: Idol (gear)\n> {text}\ngiven:\n Alice base: Idol\nwhen:\n end turn")
    assert ruling.verdict == "unsupported"
    assert "Idol" in ruling.answer


def test_new_choices_for_a_spell_with_options_are_unsupported():
    (ruling,) = rulings(
        f"""{CARDS}
        card: Fork (spell)
        > Choose one - * Draw 1. * Deal 1 to a unit.
        card: Hijack (spell)
        > [Reaction] Take control of a spell. You may make new choices for it.
        given:
          Alice hand: Fork
          Bob hand: Hijack
        when:
          Alice plays Fork choosing 1
          Bob plays Hijack targeting Fork
          Bob accepts Hijack
        """
    )
    assert ruling.verdict == "unsupported"
    assert "include its option" in ruling.answer


def test_a_loop_that_makes_tokens_is_given_up():
    script = """game: riftbound
card: Hive (unit, might 1)
> When you play a unit, play a 1 [M] Recruit unit token into your base.
question: ?
given:
  Alice hand: Hive
when:
  Alice plays Hive
"""
    (ruling,) = rulings(script)
    assert (ruling.verdict, "no rule ends such a loop" in ruling.answer) == ("unsupported", True)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("given:\nphase: setup\nAlice hand: 1", "Before the setup"),
        ("given:\nAlice Gate: Recruit\nwhen:\nAlice moves Recruit to Alice's base", "without its player"),
        ("given:\nAlice base: Recruit (damaged)", "Give the amount"),
        ("when:\ncontinue to setup", "never comes again"),
        ("given:\nAlice set points: 1", "mode: match"),
        ("given:\nbattlefields: Bridge (played before); Gate", "mode: match"),
    ],
)
def test_a_slip_about_the_table_is_named(lines, words):
    (ruling,) = rulings(f"game: riftbound\nquestion: ?\n{lines}")
    assert (ruling.verdict, words in ruling.answer) == ("invalid", True)
