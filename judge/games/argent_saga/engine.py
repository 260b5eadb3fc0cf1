"""Gathers Argent Saga's parts into the shape that the kernel asks for."""

from collections.abc import Mapping

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga import (
    actions,
    cards,
    effects,
    eligibility,
    facts,
    mechanics,
    moves,
    noticing,
    readings,
    replacements,
    selectors,
    setup,
    turn,
    values,
)
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.games.argent_saga.text.dialect import ArgentDialect
from judge.games.argent_saga.vocabulary import ROW, VOCABULARY
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.engine import Engine
from judge.script.model import Scenario


class ArgentSaga(Engine[ArgentGame]):
    vocabulary = VOCABULARY
    dialect = ArgentDialect()
    built_in = cards.BUILT_IN
    readings = readings.ALL
    main_phase = "main phase"
    stack_name = "queue"
    attachment_zones = ("augments", "underneath")

    game_over_rule = "5.3"
    replacement_order_rule = "9.3.5.2"
    optional_effect_rule = "9.2.3.4"
    effect_rule = "9.3.1"
    impossible_effect_rule = "1.1.3"
    new_object_rule = "4.1.3"

    exclusive_traits = (cards.TYPES,)

    define = staticmethod(cards.define)
    unread_text_matters = staticmethod(cards.unread_text_matters)
    keyword_rules = staticmethod(values.keyword_rules)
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
    tags = staticmethod(selectors.tags)
    is_of_type = staticmethod(selectors.is_of_type)
    candidates = staticmethod(selectors.candidates)
    condition_detail = staticmethod(facts.condition_detail)
    has_state = staticmethod(selectors.has_state)
    is_selectable = staticmethod(selectors.is_selectable)
    phrase_rules = staticmethod(selectors.phrase_rules)
    search_rules = staticmethod(selectors.search_rules)
    selection_objection = staticmethod(eligibility.selection_objection)
    obstacle = staticmethod(replacements.obstacle)
    replacements = staticmethod(replacements.replacements)
    with_consequences = staticmethod(moves.with_consequences)
    listeners = staticmethod(noticing.listeners)
    notice = staticmethod(noticing.notice)
    follow_up = staticmethod(mechanics.follow_up)
    perform = staticmethod(effects.perform)

    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> ArgentGame:
        return setup.set_table(self, scenario, definitions)

    def concede(self, game: ArgentGame, player: str) -> Procedure[None]:
        yield from game.do(moves.lose(game, [player], f"{player} concedes", (), (readings.CONCEDING,)))

    def optional_effect_rules(self, game: ArgentGame, context: Context) -> tuple[str, ...]:
        """Only triggered abilities have a rule of their own for a "may"."""
        is_trigger = any(
            item.context is context and isinstance(item.ability, tree.Triggered) for item in game.under_way
        )
        return (self.optional_effect_rule if is_trigger else self.effect_rule,)

    def in_combat(self, game: ArgentGame) -> bool:
        return game.battle is not None

    def player_value(self, game: ArgentGame, player: str, name: str) -> int:
        if name == "standing towers":
            return len(game.standing_towers(player))
        if name == "destroyed towers":
            return ROW - len(game.standing_towers(player))
        active = len(game.active_shards(player))
        return active if name == "active shards" else len(game.zone(player, "shards").cards) - active

    def counts_counters(self, game: ArgentGame) -> bool:
        abilities = (ability for card in game.with_text for ability in card.definition.triggered)
        return any(
            ability.has(each)
            for ability in abilities
            for each in (nodes.TakeCounters, nodes.CountersOn, tree.X)
        )

    def looks_back(self, effect: tree.Node) -> bool:
        return (
            effect.has(tree.It)
            or effect.has(nodes.That)
            or any(map(shapes.speaks_of_its_player, effect.find(nodes.Told)))
        )
