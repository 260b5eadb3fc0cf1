"""Gathers Riftbound's parts into the shape that the kernel asks for."""

from collections.abc import Iterable, Mapping

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.riftbound import (
    actions,
    cards,
    citing,
    conceding,
    effects,
    readings,
    replacements,
    requests,
    restrictions,
    scoring,
    selectors,
    setup,
    triggers,
    turn,
    values,
)
from judge.games.riftbound.state import ENERGY, RiftGame
from judge.games.riftbound.text import phrases
from judge.games.riftbound.text.dialect import RiftDialect
from judge.games.riftbound.vocabulary import DOMAINS, VALUED_KEYWORDS, VOCABULARY
from judge.kernel.engine import Engine
from judge.kernel.table import Card
from judge.script.model import Scenario


class Riftbound(Engine[RiftGame]):
    vocabulary = VOCABULARY
    dialect = RiftDialect()
    built_in = cards.BUILT_IN
    readings = readings.ALL
    main_phase = "action"
    stack_name = "chain"
    attachment_zones = ("facedown",)
    bare_keyword_values = dict.fromkeys(VALUED_KEYWORDS, 1)
    exclusive_traits = (cards.TYPES, DOMAINS)

    game_over_rule = "302"
    replacement_order_rule = "368"
    optional_effect_rule = "352.9"
    effect_rule = "134.2.b.2"
    impossible_effect_rule = "055"
    new_object_rule = "109"

    define = staticmethod(cards.define)
    keyword_rules = staticmethod(cards.keyword_rules)
    unread_text_matters = staticmethod(cards.unread_text_matters)
    filler_name = staticmethod(cards.filler_name)
    play = staticmethod(turn.play)
    out_of_turn = staticmethod(actions.out_of_turn)
    concede = staticmethod(conceding.concede)
    rule_on_request = staticmethod(requests.rule_on_request)
    legal_actions = staticmethod(actions.legal_actions)
    value = staticmethod(values.value)
    values_to_remember = staticmethod(values.to_remember)
    keywords = staticmethod(values.keywords)
    tags = staticmethod(values.tags)
    derived = staticmethod(values.derived)
    has_state = staticmethod(selectors.has_state)
    is_of_type = staticmethod(selectors.is_of_type)
    is_selectable = staticmethod(selectors.is_selectable)
    selection_objection = staticmethod(restrictions.selection_objection)
    arrange = staticmethod(replacements.arrange)
    obstacle = staticmethod(replacements.obstacle)
    with_consequences = staticmethod(replacements.with_consequences)
    notice = staticmethod(triggers.notice)
    follow_up = staticmethod(replacements.follow_up)
    replacements = staticmethod(replacements.replacements)
    perform = staticmethod(effects.perform)
    impossibility = staticmethod(effects.impossibility)

    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> RiftGame:
        game = setup.set_table(self, scenario, definitions)
        if game.point not in ("setup", "awaken"):
            scoring.remember_controllers(game)
        return game

    def in_combat(self, game: RiftGame) -> bool:
        return bool(game.showdown or game.contested)

    def abilities_work(self, game: RiftGame, card: Card) -> bool:
        return card.in_play

    def candidates(self, game: RiftGame, kind: tree.Kind) -> Iterable[Card]:
        return game.cards

    def phrase_rules(self, phrase: tree.Node) -> tuple[str, ...]:
        own = ("728.1.c",) * phrase.has(phrases.Legion) + ("353.4.d.1",) * phrase.has(phrases.Paid)
        return own or citing.for_phrase(phrase)

    def player_value(self, game: RiftGame, player: str, name: str) -> int:
        match name:
            case "points":
                return game.points[game.team(player)]
            case "set points":
                return game.set_points[player]
            case "ready runes" | "exhausted runes":
                runes = game.zone(player, "runes").cards
                return sum(selectors.has_state(game, rune.now, name.split()[0]) for rune in runes)
            case "cards played":
                return len(selectors.cards_played(game, player))
            case "power":
                return sum(amount for (kind, _), amount in game.pools[player].items() if kind != ENERGY)
        return sum(amount for (kind, _), amount in game.pools[player].items() if kind == name.split()[0])
