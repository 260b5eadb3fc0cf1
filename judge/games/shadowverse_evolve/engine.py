"""Gathers this game's parts into the shape that the kernel asks for."""

from collections.abc import Mapping

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve import (
    actions,
    cards,
    effects,
    moves,
    readings,
    replacements,
    requests,
    selectors,
    setup,
    triggers,
    turn,
    values,
)
from judge.games.shadowverse_evolve.state import ShadowGame
from judge.games.shadowverse_evolve.text import frames, passives, phrases
from judge.games.shadowverse_evolve.text.dialect import DIALECT
from judge.games.shadowverse_evolve.vocabulary import CLASSES, TALLIES, VOCABULARY
from judge.kernel.decisions import Procedure
from judge.kernel.engine import Engine
from judge.kernel.events import EndGame
from judge.kernel.table import Card
from judge.script.model import Scenario

_OFF_FIELD_WORDS = ("discard", "cemetery", "deck", "hand", "ex area")


class ShadowverseEvolve(Engine[ShadowGame]):
    vocabulary = VOCABULARY
    dialect = DIALECT
    built_in = cards.BUILT_IN
    readings = readings.ALL
    main_phase = "main phase"
    stack_name = "resolution zone"
    attachment_zones = ("evolve zone",)
    exclusive_traits = (("follower", "amulet", "spell"), CLASSES)

    game_over_rule = "1.2.1"
    replacement_order_rule = "10.10.2.1"
    optional_effect_rule = "10.6.2.7.2"
    effect_rule = "10.6.2.7.2"
    impossible_effect_rule = "1.3.2"
    new_object_rule = "4.1.4"

    define = staticmethod(cards.define)
    keyword_rules = staticmethod(cards.keyword_rules)
    play = staticmethod(turn.play)
    out_of_turn = staticmethod(actions.out_of_turn)
    rule_on_request = staticmethod(requests.rule_on_request)
    legal_actions = staticmethod(actions.legal_actions)
    value = staticmethod(values.value)
    values_to_remember = staticmethod(values.to_remember)
    keywords = staticmethod(values.all_keywords)
    tags = staticmethod(values.tags)
    abilities_work = staticmethod(values.abilities_work)
    derived = staticmethod(values.derived)
    has_state = staticmethod(selectors.has_state)
    is_of_type = staticmethod(selectors.is_of_type)
    candidates = staticmethod(selectors.candidates)
    is_selectable = staticmethod(selectors.is_selectable)
    phrase_rules = staticmethod(selectors.phrase_rules)
    condition_detail = staticmethod(selectors.condition_detail)
    search_rules = staticmethod(selectors.search_rules)
    selection_objection = staticmethod(selectors.selection_objection)
    obstacle = staticmethod(replacements.obstacle)
    replacements = staticmethod(replacements.replacements)
    with_consequences = staticmethod(moves.with_consequences)
    follow_up = staticmethod(moves.follow_up)
    listeners = staticmethod(triggers.listeners)
    notice = staticmethod(triggers.notice)
    perform = staticmethod(effects.perform)

    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> ShadowGame:
        return setup.set_table(self, scenario, definitions)

    def unread_text_matters(self, card: Card) -> bool:
        """Off the field, text applies only if it speaks of its own card somewhere else (10.3.4)."""
        if card.zone.name in ("field", "evolve zone", self.stack_name):
            return True
        texts = [unread.text.casefold() for unread in card.definition.unread]
        return card.zone.name != "evolve deck" and any(
            "this card" in text and any(word in text for word in _OFF_FIELD_WORDS) for text in texts
        )

    def filler_name(self, card: Card) -> str:
        if card.is_a("leader"):
            return f"{card.owner}'s leader"
        return f"{card.owner}'s Blank" if card.name == "Blank" else ""

    def concede(self, game: ShadowGame, player: str) -> Procedure[None]:
        yield from game.do(
            EndGame(game.opponent(player), text=f"{player} concedes, and loses.", rules=("1.2.3",))
        )

    def looks_back(self, effect: tree.Node) -> bool:
        of_a_selection = effect.has(tree.It) or effect.has(phrases.TheSelected)
        selects_first = isinstance(next(effect.find(tree.What), None), tree.Selected)
        return effect.has(phrases.TheOne) or (of_a_selection and not selects_first)

    def in_combat(self, game: ShadowGame) -> bool:
        return game.attack is not None

    def player_value(self, game: ShadowGame, player: str, name: str) -> int:
        return game.count(player, name) if name in TALLIES else game.numbers[player][name]

    def counts_counters(self, game: ShadowGame) -> bool:
        return any(
            ability.has(frames.RemoveCounters) or ability.has(phrases.CountersOn)
            for card in game.with_text
            for ability in passives.with_quoted(card.definition.abilities)
        )
