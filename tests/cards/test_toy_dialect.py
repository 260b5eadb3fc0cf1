"""The shared grammar, the parser and the printer, on a game of beasts that can be tamed."""

import pytest

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.english import shared_grammar


class Toy(Dialect):
    def __init__(self):
        self.grammar = grammar = shared_grammar()
        grammar.constants("type", {"beast": "beast"})
        grammar.constants("types", {"beasts": "beast"})
        grammar.constants("verb", {"<tame|calm>": "tame", "<scare|rouse>": "scare", "<wake|rouse>": "wake"})
        grammar.form("this", "this [very] beast", tree.This)
        grammar.form("spell", "{ability:spell_ability}", lambda ability: (ability,))
        grammar.form("spell_ability", "{effect:text}", tree.Instruction)

    def category(self, card):
        return "spell"

    def rules_words(self, words):
        return words

    def objection(self, ability, card):
        return "nobody wins this game" if ability.has(tree.Win) else None

    def tokens(self, card):
        return ()


TOY = Toy()


def compiled(*lines):
    return TOY.compile(CardDefinition("Toy"), list(enumerate(lines, 1)))


def test_text_becomes_a_tree():
    (ability,) = compiled("Tame up to two Forest beasts you control. Draw a card.").abilities
    kind = tree.Kind("beast", (tree.Tagged("Forest"),), (tree.ControlledBy(tree.Who.YOU),))
    assert ability.effect.sentences == (tree.Do("tame", tree.Chosen(kind, count=2, up_to=True)), tree.Draw(1))


def test_one_may_covers_the_actions_joined_to_it():
    (ability,) = compiled("You may discard a card and draw two cards.").abilities
    assert ability.effect.sentences == (tree.May(tree.Then(tree.Discard(1), tree.Draw(2))),)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("CALM THIS VERY BEAST.", "Tame this beast."),
        ("Tame another beast.", "Tame another beast."),
        ("Draw 3 cards and discard one card.", "Draw three cards, then discard a card."),
        ("If you control no beasts you can draw 1 card.", "If you control no beasts, you may draw a card."),
        ("Place an ice counter on each beast.", "Put an Ice counter on all beasts."),
    ],
)
def test_a_tree_prints_in_the_standard_wording_which_reads_the_same(text, printed):
    card = compiled(text)
    assert list(TOY.english(card)) == [printed]
    assert compiled(printed).abilities == card.abilities


@pytest.mark.parametrize(
    ("text", "marked", "reason"),
    [
        ("Tame a beast quickly. Draw a card.", "Tame a beast >>>quickly.<<< Draw a card.", "does not know"),
        ("Tame all.", ">>>Tame all.<<<", "stops short"),
        ("Rouse a beast.", ">>>Rouse a beast.<<<", "more than one way"),
        ("You win the game.", ">>>You win the game.<<<", "nobody wins"),
    ],
)
def test_a_paragraph_is_read_whole_or_not_at_all(text, marked, reason):
    card = compiled("Draw a card.", text)
    (unread,) = card.unread
    assert (unread.line, unread.marked, len(card.abilities)) == (2, marked, 1)
    assert reason in unread.reason
