"""Whatever a card says, each game reads all of its words or marks the paragraph as unread."""

import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.games import engine_for, games_with_engines
from judge.ruling.cardpool import CardPool
from judge.script.outline import Line
from judge.script.text import tidy, without_controls
from tests.fuzzing import NONSENSE, ODDITIES, fuzzing, mutated, shipped_questions, with_nonsense

each_game = pytest.mark.parametrize("game", games_with_engines())


@cache
def cards(game):
    lines = (card for question in shipped_questions(game) for card in question.cards if card.text)
    return list({card.written(): card for card in lines}.values())


@cache
def paragraphs(game):
    return [line.text for card in cards(game) for line in card.text]


def reworded(game, chance, change):
    """A shipped card with one line changed: that line, and the card as compiled."""
    card = chance.choice(cards(game))
    text = list(card.text)
    at = chance.randrange(len(text))
    text[at] = Line(text[at].number, tidy(without_controls(change(text[at].text))) or ".")
    return text[at].text, CardPool(engine_for(game), [replace(card, text=tuple(text))])[card.name]


def check_reading(game, card):
    for unread in card.unread:
        assert unread.reason and 0 <= unread.start <= unread.end <= len(unread.text), unread
    assert all(engine_for(game).dialect.english(card))


@each_game
@fuzzing
@given(chance=st.randoms())
def test_a_damaged_paragraph_is_marked_or_can_be_said_back(game, chance):
    _, card = reworded(game, chance, lambda text: mutated(chance, text, paragraphs(game)))
    check_reading(game, card)


@each_game
@fuzzing
@given(chance=st.randoms(), data=st.data())
def test_any_words_are_marked_or_can_be_said_back(game, chance, data):
    words = st.sampled_from([*sorted(engine_for(game).dialect.grammar.words), *ODDITIES]) | st.text(
        max_size=3
    )
    _, card = reworded(game, chance, lambda _: " ".join(data.draw(st.lists(words, max_size=12))))
    check_reading(game, card)


@each_game
@fuzzing
@given(chance=st.randoms())
def test_no_word_outside_a_reminder_is_passed_over(game, chance):
    text, card = reworded(game, chance, lambda text: with_nonsense(chance, text))
    if not re.search(rf"\([^)]*{NONSENSE}", text):
        assert card.unread or NONSENSE in repr(card.abilities).casefold(), text
