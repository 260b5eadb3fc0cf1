"""Gathers the parts of ARKAIROS into the shape that the kernel asks for."""

from collections.abc import Mapping
from types import MappingProxyType

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.arkairos import (
    actions,
    cards,
    effects,
    protection,
    readings,
    replacements,
    rules_based,
    selectors,
    setup,
    triggers,
    turn,
    values,
    vocabulary,
)
from judge.games.arkairos.state import ArkGame
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.dialect import ArkairosDialect
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.engine import Engine
from judge.kernel.events import EndGame, Event
from judge.kernel.table import Card
from judge.script.model import Scenario


class Arkairos(Engine[ArkGame]):
    vocabulary_for = staticmethod(vocabulary.vocabulary_for)
    vocabulary = vocabulary.VOCABULARY
    dialect = ArkairosDialect()
    built_in = cards.BUILT_IN
    readings = readings.ALL
    main_phase = "primary intervention"
    stack_name = "Stack"
    attachment_zones = ("board",)
    exclusive_traits = (cards.TYPES,)
    bare_keyword_values = MappingProxyType({"LIFE DRAIN": 1})

    game_over_rule = "10"
    replacement_order_rule = "4.9"
    optional_effect_rule = "3.1"
    effect_rule = "3.1"
    impossible_effect_rule = "6.2"
    new_object_rule = "5.6"

    define = staticmethod(cards.define)
    keyword_rules = staticmethod(cards.keyword_rules)
    unread_text_matters = staticmethod(cards.unread_text_matters)
    filler_name = staticmethod(cards.filler_name)
    play = staticmethod(turn.play)
    runs_on_to = staticmethod(actions.runs_on_to)
    out_of_turn = staticmethod(actions.out_of_turn)
    legal_actions = staticmethod(actions.legal_actions)
    value = staticmethod(values.value)
    values_to_remember = staticmethod(values.to_remember)
    keywords = staticmethod(values.keywords)
    abilities_work = staticmethod(values.abilities_work)
    derived = staticmethod(values.derived)
    phrase_rules = staticmethod(values.affinity_rules)
    has_state = staticmethod(selectors.has_state)
    is_of_type = staticmethod(selectors.is_of_type)
    is_selectable = staticmethod(selectors.is_selectable)
    candidates = staticmethod(selectors.candidates)
    selection_objection = staticmethod(protection.selection_objection)
    obstacle = staticmethod(replacements.obstacle)
    replacements = staticmethod(replacements.replacements)
    listeners = staticmethod(triggers.listeners)
    notice = staticmethod(triggers.notice)
    follow_up = staticmethod(rules_based.follow_up)
    perform = staticmethod(effects.perform)
    impossibility = staticmethod(effects.impossibility)

    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> ArkGame:
        return setup.set_table(self, scenario, definitions)

    def concede(self, game: ArkGame, player: str) -> Procedure[None]:
        text = f"{player} concedes, and loses the game."
        yield from game.do(
            EndGame(game.opponent(player), text=text, rules=("10",), readings=(readings.CONCEDING,))
        )

    def in_combat(self, game: ArkGame) -> bool:
        return game.point in vocabulary.BATTLE_STEPS

    def player_value(self, game: ArkGame, player: str, name: str) -> int:
        return game.pools[player]

    def named_value(self, game: ArkGame, card: Card, name: str) -> Card | str | None:
        if name == "affinity":
            return values.affinity_words(game, card)
        return card.host.card if card.host else game.bound_player(card.now)

    def with_consequences(self, game: ArkGame, event: Event) -> Procedure[list[Event]]:
        return at_no_ones_choice([event])

    def looks_back(self, effect: tree.Node) -> bool:
        return any(effect.has(each) for each in (tree.It, nodes.That, nodes.Player))

    def counts_counters(self, game: ArkGame) -> bool:
        """POWER and TOXIN counters can end a loop by themselves."""
        return any(
            count
            for card in game.board
            for kind, count in card.counters.items()
            if kind in ("toxin", "-power")
        ) or any(cards.mentions(card.definition, nodes.CountersOn) for card in game.with_text)
