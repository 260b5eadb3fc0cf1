"""The grammar of Shadowverse: Evolve's card text, put together from its forms."""

from judge.cards.english import add_numbers
from judge.cards.grammar import Grammar
from judge.games.shadowverse_evolve.text.forms.abilities import add_abilities
from judge.games.shadowverse_evolve.text.forms.actions import add_actions
from judge.games.shadowverse_evolve.text.forms.conditions import add_conditions
from judge.games.shadowverse_evolve.text.forms.costs import add_costs
from judge.games.shadowverse_evolve.text.forms.kinds import add_kinds
from judge.games.shadowverse_evolve.text.forms.modifiers import add_modifiers
from judge.games.shadowverse_evolve.text.forms.sentences import add_sentences
from judge.games.shadowverse_evolve.text.forms.triggers import add_triggers


def build_grammar() -> Grammar:
    grammar = Grammar()
    add_numbers(grammar)
    # Here a name is found by its capitals before parsing; the shared form would take any unknown word.
    del grammar.by_category["name"]
    for add in (
        add_kinds,
        add_conditions,
        add_modifiers,
        add_actions,
        add_costs,
        add_sentences,
        add_triggers,
        add_abilities,
    ):
        add(grammar)
    return grammar
