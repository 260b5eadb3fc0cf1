"""Argent Saga's whole grammar."""

from judge.cards.english import add_numbers
from judge.cards.grammar import Grammar
from judge.games.argent_saga.text.forms.abilities import add_abilities
from judge.games.argent_saga.text.forms.actions import add_actions
from judge.games.argent_saga.text.forms.conditions import add_conditions
from judge.games.argent_saga.text.forms.kinds import add_kinds
from judge.games.argent_saga.text.forms.modifiers import add_modifiers
from judge.games.argent_saga.text.forms.objects import add_objects
from judge.games.argent_saga.text.forms.sentences import add_sentences
from judge.games.argent_saga.text.forms.triggers import add_triggers


def build_grammar() -> Grammar:
    grammar = Grammar()
    add_numbers(grammar)
    # A count here can be of different names, which the shared form cannot say.
    del grammar.by_category["computed"]
    for add in (
        add_kinds,
        add_objects,
        add_conditions,
        add_modifiers,
        add_actions,
        add_sentences,
        add_triggers,
        add_abilities,
    ):
        add(grammar)
    return grammar
