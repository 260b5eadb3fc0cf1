"""The whole grammar of Flesh and Blood card text."""

from judge.cards.grammar import Grammar
from judge.games.flesh_and_blood.text.forms.conditions import add_conditions
from judge.games.flesh_and_blood.text.forms.deeds import add_deeds
from judge.games.flesh_and_blood.text.forms.events import add_events
from judge.games.flesh_and_blood.text.forms.history import add_history
from judge.games.flesh_and_blood.text.forms.kinds import add_kinds
from judge.games.flesh_and_blood.text.forms.objects import add_objects
from judge.games.flesh_and_blood.text.forms.pieces import add_pieces
from judge.games.flesh_and_blood.text.forms.rules import add_rules
from judge.games.flesh_and_blood.text.forms.sentences import add_sentences


def build_grammar() -> Grammar:
    grammar = Grammar()
    for add in (add_kinds, add_objects, add_conditions, add_events, add_history):
        add(grammar)
    for add in (add_deeds, add_rules, add_sentences, add_pieces):
        add(grammar)
    return grammar
