"""Sets a table from `given:`, with the game's defaults, and checks that it could exist."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import arriving, equipping, triggers
from judge.games.flesh_and_blood.effects import lasting
from judge.games.flesh_and_blood.equipping import Slot
from judge.games.flesh_and_blood.events import FLIPPED, show_face
from judge.games.flesh_and_blood.history import Deed
from judge.games.flesh_and_blood.looks import Look
from judge.games.flesh_and_blood.state import FabGame
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import DECK_TYPES
from judge.games.flesh_and_blood.vocabulary import ACTION_PHASE, COMBAT_STEPS
from judge.kernel import setup
from judge.kernel.continuous import Continuous
from judge.kernel.engine import Engine
from judge.kernel.naming import identify
from judge.kernel.setup import Placed
from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import Scenario, ValueLine, ZoneLine

_DEFAULT_HERO: dict[str, int | str] = {"life": 20, "intellect": 4}
_DECK_ZONES = {"hand": "3.9.2", "deck": "3.7.2", "arsenal": "3.3.2", "pitch": "3.14.2"}
_SET_COMBAT_UP = "Start from the action phase, and play the attack under `when:`."


def set_table(engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> FabGame:
    game = FabGame(engine, scenario, definitions)
    setup.apply_settings(game, scenario)
    if (phase := scenario.setting("phase")) and phase.value in COMBAT_STEPS:
        raise ScriptError(
            phase.line.number, f"A question cannot start in the {phase.value}. {_SET_COMBAT_UP}"
        )
    first = scenario.setting("first turn")
    game.is_first_turn = first is not None and first.value == "yes"
    game.assets[game.turn_player]["action points"] = int("phase" not in game.stated)
    placed: list[Placed] = []
    for given in scenario.given:
        game.line = given.line.number
        if isinstance(given, ZoneLine):
            placed += setup.place_cards(game, given, definitions)
    for player in game.players:
        _seat_hero(game, player, placed)
        if f"{player} deck" not in game.stated:
            setup.fill(game, player, "deck", definitions["Blank"], setup.DECK_SIZE)
    for given in scenario.given:
        if isinstance(given, ValueLine):
            _set_number(game, given)
    game.effects = [_earlier_effect(game, each.modifiers, each.objects[0].card) for each in game.effects]
    for each in placed:
        game.line = each.line
        _finish(game, each)
        if problem := next(_problems(game, each), None):
            raise ScriptError(each.line, problem)
    _check_equipment(game, placed)
    _recall_plays(game)
    game.token_names = frozenset(
        each.name for card in game.with_text for each in _created_by(card.definition)
    )
    game.states_met = {(source.held, ability) for source, ability in triggers.states_that_hold(game)}
    game.line = scenario.line
    return game


@lru_cache(maxsize=8192)
def _created_by(card: CardDefinition) -> list[n.Create]:
    return [each for ability in card.abilities for each in ability.find(n.Create)]


def _seat_hero(game: FabGame, player: str, placed: list[Placed]) -> None:
    seated = game.cards_of(player, "hero")
    if len(seated) > 1:
        line = next(each.line for each in placed if each.card is seated[1])
        raise ScriptError(
            line, f"{player} has one hero (3.11.2). The cards of its soul go in `{player} soul`."
        )
    if not seated:
        setup.fill(game, player, "hero", CardDefinition(player, frozenset({"hero"}), stats=_DEFAULT_HERO), 1)
    hero = game.heroes[player] = seated[0]
    if not _DEFAULT_HERO.keys() <= hero.definition.stats.keys():
        hero.definition = replace(hero.definition, stats=_DEFAULT_HERO | dict(hero.definition.stats))
        game.remarks[f"{hero.name} states no life or no intellect, so it has the default of 20 and 4."] = None
    life = hero.definition.stats["life"]
    game.assets[player]["life"] = life if isinstance(life, int) else 20


def _set_number(game: FabGame, given: ValueLine) -> None:
    if given.name == "marked":
        game.heroes[given.player].states |= {"marked"} if given.value else set()
    elif (
        given.name == "action points"
        and given.value
        and "phase" in game.stated
        and game.point == ACTION_PHASE
    ):
        raise ScriptError(
            given.line.number,
            "The action phase begins with 1 action point (4.3.2). Leave `phase:` out to start later in it.",
        )
    else:
        game.assets[given.player][given.name] = given.value


def _earlier_effect(game: FabGame, modifiers: tuple[n.Modifier, ...], card: Card) -> Continuous:
    effect = lasting.new(
        n.Gets(n.This(), modifiers), n.Until.TURN, game.context_for(card.now, card.controller)
    )
    return replace(effect, objects=(card.now,), origin="an earlier effect", timestamp=game.tick())


def _finish(game: FabGame, placed: Placed) -> None:
    card, values = placed.card, placed.entry.values
    zone = card.zone.name
    if FLIPPED in card.states:
        show_face(game, card, arriving.back_face(game, card))
        if not card.in_play:
            del game.fronts[card]
            game.transcended.add(card)
    is_cloaked = zone == "arena" and any(each.name == "cloaked" for each in card.definition.keywords)
    if (zone == "arsenal" or is_cloaked) and "face-up" not in card.states:
        card.states.add("face-down")
    if zone not in ("arsenal", "hand", "deck") and "face-down" not in card.states:
        card.states.discard("face-up")
    if isinstance(life := values.get("life"), int) and isinstance(
        base := card.definition.stats.get("life"), int
    ):
        if zone == "hero":
            game.assets[card.controller]["life"] = life
        else:
            card.damage = base - life
    if "host" in values:
        card.host = identify(game, values["host"], list(game.in_zones("arena", "hero"))).now
    if "frozen" in card.states:
        play = game.context_for(card.now, game.opponent(card.controller))
        game.effects.append(
            replace(
                lasting.frozen_until(card.now, n.Until.START_OF_YOUR_NEXT_TURN, play),
                origin="an earlier effect",
            )
        )


def _problems(game: FabGame, placed: Placed) -> Iterator[str]:
    card, zone, name = placed.card, placed.card.zone.name, placed.card.name
    types = card.definition.types
    if zone == "chain" or not card.states.isdisjoint(("attacking", "defending")):
        yield f"The combat chain is closed when the table is set. {_SET_COMBAT_UP}"
    if "token" in types and zone not in ("arena", "under", "soul"):
        yield f"{name} is a token, and a token exists only in the arena or under a card (8.1.8a)."
    if zone == "hero" and types.isdisjoint(("hero", "demi-hero")):
        yield f"{name} is not a hero. Add `hero` to its traits."
    if zone == "arena" and "hero" in types:
        yield f"{name} is a hero: put it in `{card.controller} hero`."
    if (
        zone == "arena"
        and types
        and types <= set(DECK_TYPES)
        and card.definition.tags.isdisjoint(arriving.ENTRY_RULES)
    ):
        yield f"{name} is not a permanent (1.3.3), so it cannot be in the arena. An aura, item or ally can."
    if zone in _DECK_ZONES and types and types.isdisjoint(DECK_TYPES):
        yield f"{name} is no deck-card, so it cannot be in {card.zone} ({_DECK_ZONES[zone]})."
    if zone == "arsenal" and len(card.zone.cards) > 1:
        yield "An arsenal holds one card (3.3.2)."
    if not card.in_play and card.owner != card.zone.player:
        yield f"That zone holds its owner's cards: put {name} in `{card.owner} {zone}`."
    if {"face-up", "face-down"} <= card.states:
        yield f"{name} cannot be both face-up and face-down."
    if (zone == "under") != (card.host is not None):
        yield f"A card under a permanent is written `{card.owner} under: {name} (host CARD)`."
    if "marked" in card.states and zone != "hero":
        yield f"Only a hero can be marked: write `{card.controller} marked: 1`."


def _check_equipment(game: FabGame, placed: list[Placed]) -> None:
    """Each piece is tested against those listed before it."""
    worn = [each for each in placed if each.card.zone.name == "arena"]
    for at, each in enumerate(worn):
        card, later = each.card, [other.card for other in worn[at + 1 :]]
        slots, wanted = equipping.slots_for(card.definition), each.entry.values.get("slot")
        if not slots and not equipping.grip(card.definition):
            if wanted:
                raise ScriptError(
                    each.line, f"{card.name} has no subtype by which it could be in the {wanted} zone."
                )
            continue
        if (
            refusal := equipping.objection(game, card, card.controller, later)
        ) and "8.3.26a" not in refusal.rules:
            raise ScriptError(each.line, f"{refusal.reason.removesuffix('.')} ({', '.join(refusal.rules)}).")
        if slots:
            card.slot = _slot(game, each, later)
    game.memo.clear()


def _slot(game: FabGame, placed: Placed, later: list[Card]) -> Slot:
    card, wanted = placed.card, placed.entry.values.get("slot")
    free = equipping.free_slots(game, card, card.controller, later)
    if wanted is None and equipping.is_modular(card.definition):
        raise ScriptError(
            placed.line, f"{card.name} is modular. Say where it is: `{card.name} (slot {free[0]})`."
        )
    if (slot := next((each for each in free if wanted in (None, str(each))), None)) is None:
        raise ScriptError(
            placed.line, f"{card.name} cannot be equipped to `{wanted}` here. It fits `{free[0]}`."
        )
    return slot


def _recall_plays(game: FabGame) -> None:
    for player, played in game.played_this_turn.items():
        for definition in played:
            subject = Look(game, Card(definition, player, 0, game.gone).now, played_by=player).frozen()
            game.history.append(
                Deed("play", player, subject, None, 0, frozenset({"from hand"}), None, game.turn, 0, 0)
            )
