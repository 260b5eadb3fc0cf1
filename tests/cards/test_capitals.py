"""Card text that has lost its capitals is read as it was with them, or not at all."""

import pytest

from judge.games import engine_for
from judge.ruling.cardpool import CardPool
from judge.script.outline import outline

CARDS = [
    ("flesh-and-blood", "Ember Rite (action)", "Create 2 Runechant tokens."),
    ("flesh-and-blood", "Wall of Reeds (block)", "Whenever Wall of Reeds defends, Wall of Reeds gets +2{d}."),
    ("riftbound", "Levy (unit, might 1)", "When another non-Recruit unit you control dies, draw 1."),
    ("riftbound", "Tap (gear)", ":rb_energy_1:, :rb_exhaust:: Draw 1."),
    ("riftbound", "Fork (spell)", "Choose one -\n> Draw 1.Stun a unit."),
    ("shadowverse-evolve", "Call (spell)", "Summon 2 Fairy tokens."),
    (
        "shadowverse-evolve",
        "Drill (spell)",
        "Select an Officer follower on your field and give it [attack]+1.",
    ),
    ("shadowverse-evolve", "Tithe (spell)", "Each player discards a card."),
]


def compiled(game, script):
    (question,) = outline(script)
    return CardPool(engine_for(game), question.cards)[question.cards[0].name]


@pytest.mark.parametrize("change", [str.lower, str.upper])
@pytest.mark.parametrize(("game", "card", "text"), CARDS)
def test_the_same_reading(game, card, text, change):
    clean, changed = (compiled(game, each(f"card: {card}\n> {text}")) for each in (str, change))
    assert clean.abilities and not changed.unread
    assert repr(changed.abilities).lower() == repr(clean.abilities).lower()


def test_an_unknown_word_is_not_guessed_to_be_a_name():
    (unread,) = compiled("shadowverse-evolve", "card: Call (spell)\n> summon 2 wobble tokens.").unread
    assert unread.marked == "summon 2 >>>wobble tokens.<<<"
