"""The grammar of Riftbound's card text, put together from its forms."""

from judge.cards.english import add_numbers, add_paragraphs
from judge.cards.grammar import Grammar
from judge.games.riftbound.text.forms.actions import add_actions
from judge.games.riftbound.text.forms.cards import add_cards
from judge.games.riftbound.text.forms.conditions import add_conditions
from judge.games.riftbound.text.forms.frames import add_frames
from judge.games.riftbound.text.forms.kinds import add_kinds
from judge.games.riftbound.text.forms.objects import add_objects
from judge.games.riftbound.text.forms.passives import add_passives
from judge.games.riftbound.text.forms.sentences import add_sentences
from judge.games.riftbound.text.forms.triggers import add_triggers


def build_grammar() -> Grammar:
    grammar = Grammar()
    for add in (
        add_numbers,
        add_kinds,
        add_objects,
        add_conditions,
        add_sentences,
        add_actions,
        add_cards,
        add_triggers,
        add_passives,
        add_frames,
    ):
        add(grammar)
    add_paragraphs(
        grammar, "spell", ("standalone",), ("extra_cost", "instruction", "from_the_trash", "legion_spell")
    )
    add_paragraphs(
        grammar, "permanent", ("standalone", "passive_sentence"), ("extra_cost", "framed", "legion")
    )
    return grammar
