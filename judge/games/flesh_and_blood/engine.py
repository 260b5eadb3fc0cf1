"""Gathers this game's parts into the shape that the kernel asks for."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import (
    actions,
    derived,
    ending,
    moves,
    readings,
    replacing,
    setup,
    tokens,
    traits,
    triggers,
    turn,
)
from judge.games.flesh_and_blood.effects import cards, contests, equipment, flow, lasting, making, numbers
from judge.games.flesh_and_blood.state import FabGame
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text.dialect import DIALECT
from judge.games.flesh_and_blood.vocabulary import (
    ABILITY_RULES,
    ACTION_PHASE,
    COLOURS,
    LABEL_RULES,
    TOKEN_RULES,
    VOCABULARY,
)
from judge.kernel.engine import Engine
from judge.kernel.table import Card
from judge.script.model import Scenario

INSTRUCTIONS = (cards, contests, equipment, flow, lasting, making, numbers)
"""Importing them registers what they carry out."""

_ELSEWHERE = (
    r"\b{0}('s)? (is|would be|has been|was) (in|put|discarded|banished|pitched|revealed|charged|face|under)"
    r"|\b(pitch|discard|reveal|revealing|charge)s? {0}|\bequal to\b|\bin any zone\b|\bstart the game\b"
)
_KEYWORDS_BY_ZONE = {
    "banished": ("blood debt",),
    "hand": ("heave",),
    "graveyard": ("ephemeral",),
    "chain": ("mirage", "ephemeral"),
}


def _names_a_keyword(text: str, keywords: tuple[str, ...]) -> bool:
    """The text opens with one of these, perhaps misspelt."""
    openings = (part.strip() for part in re.split(r"[.\n]", text))
    return any(
        SequenceMatcher(None, opening[: len(keyword)], keyword).ratio() >= 0.8
        for opening in openings
        for keyword in keywords
    )


class FleshAndBlood(Engine[FabGame]):
    vocabulary = VOCABULARY
    dialect = DIALECT
    built_in = tokens.BuiltIn()
    readings = readings.ALL
    main_phase = ACTION_PHASE
    stack_name = "stack"
    attachment_zones = ("under",)
    exclusive_traits = (COLOURS,)

    game_over_rule = "4.5.1"
    replacement_order_rule = "6.5.1"
    optional_effect_rule = "1.8.3a"
    effect_rule = "5.3.4"
    impossible_effect_rule = "1.8.9"
    new_object_rule = "3.0.9"

    define = staticmethod(traits.define)
    play = staticmethod(turn.play)
    runs_on_to = staticmethod(actions.runs_on_to)
    out_of_turn = staticmethod(actions.out_of_turn)
    legal_actions = staticmethod(actions.legal_actions)
    concede = staticmethod(ending.concede)
    value = staticmethod(derived.value)
    keywords = staticmethod(derived.keywords)
    has_state = staticmethod(derived.has_state)
    player_value = staticmethod(derived.player_value)
    derived = staticmethod(derived.derived)
    arrange = staticmethod(replacing.arrange)
    with_consequences = staticmethod(moves.with_consequences)
    notice = staticmethod(triggers.notice)

    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> FabGame:
        return setup.set_table(self, scenario, definitions)

    def built_in_tokens(self) -> Iterable[str]:
        """By name, so that none is compiled before it is needed."""
        return TOKEN_RULES

    def in_combat(self, game: FabGame) -> bool:
        return game.is_chain_open

    def filler_name(self, card: Card) -> str:
        return f"{card.owner}'s Blank" if card.name == tokens.BLANK.name else ""

    def keyword_rules(self, card: CardDefinition) -> dict[str, str]:
        rules = {**ABILITY_RULES, **LABEL_RULES, **TOKEN_RULES}
        names = []
        for part in (part for ability in card.abilities for part in ability.find(n.Node)):
            match part:
                case (
                    n.Keyword(name)
                    | n.Label(name)
                    | n.WithKeyword(name)
                    | n.LoseKeyword(name)
                    | n.Create(name)
                ):
                    names.append(name)
                case n.Activation(go_again=True):
                    names.append("go again")
        return {name: rules[name] for name in names if name in rules}

    def unread_text_matters(self, card: Card) -> bool:
        """Elsewhere than in the arena or on the stack, text applies only if it says so (1.7.4)."""
        text = "\n".join(unread.text for unread in card.definition.unread).casefold().replace("*", "")
        if _names_a_keyword(text, _KEYWORDS_BY_ZONE.get(card.zone.name, ())):
            return True
        if card.zone.name == "chain" and "defending" in card.states:
            return "defend" in text or "{d}" in text or "block" in text
        if card.in_play or card.zone.name == self.stack_name:
            return True
        itself = f"(this( card)?|{re.escape(card.definition.name.casefold())})"
        return re.search(_ELSEWHERE.replace("{0}", itself), text) is not None
