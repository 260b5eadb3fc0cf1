"""Sets a Riftbound table from `given:`, with the game's defaults, and checks that it could exist."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from judge.cards.definition import CardDefinition
from judge.games.riftbound import board, moving, values
from judge.games.riftbound.cards import BLANK
from judge.games.riftbound.modes import MATCH, MODES
from judge.games.riftbound.opening import PLAYED_BEFORE
from judge.games.riftbound.state import ENERGY, RiftGame
from judge.games.riftbound.text.phrases import ANY_DOMAIN
from judge.games.riftbound.vocabulary import BATTLEFIELDS, MAIN_DECK_TYPES, POINTS, SETUP
from judge.kernel import setup
from judge.kernel.engine import Engine
from judge.kernel.events import Happening
from judge.kernel.naming import identify
from judge.kernel.setup import Placed
from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import Passing, Scenario, ValueLine
from judge.script.parser import check_card_limit

_HOLDS = {
    **dict.fromkeys(("hand", "deck", "facedown"), MAIN_DECK_TYPES),
    **dict.fromkeys(("trash", "banishment"), (*MAIN_DECK_TYPES, "rune")),
    **dict.fromkeys(("runes", "rune deck"), ("rune",)),
    "legend": ("legend",),
    "champion zone": ("unit",),
    BATTLEFIELDS: ("battlefield",),
}
_ONLY_EXPECTED = ("attacking", "defending", "mighty", "contested")
_GIVEN_OTHERWISE = {
    "damaged": "Give the amount, as in `(damage 2)`.",
    "uncontrolled": "Write `(controller none)`.",
    "alone": "A unit is alone if its player has no other there.",
}
_BEFORE_THE_GAME = ("deck", "rune deck", "legend", "champion zone", BATTLEFIELDS)


def set_table(engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> RiftGame:
    game = RiftGame(engine, scenario)
    setup.apply_settings(game, scenario)
    _apply_mode(game, scenario)
    placed = setup.lay_out(game, scenario, definitions, partial(_set_value, game))
    for each in placed:
        game.line = each.line
        if problem := next(_problems(game, each), None):
            raise ScriptError(each.line, problem)
        each.card.states.discard("ready")
    for player in game.players:
        if f"{player} deck" not in game.stated:
            setup.fill(game, player, "deck", definitions["Blank"], setup.DECK_SIZE)
        earlier = (Card(definition, player, 0, game.gone).now for definition in game.played_this_turn[player])
        game.history += [Happening("play", held, player) for held in earlier]
    for zone in (BATTLEFIELDS, "facedown"):
        for each in placed:
            if each.card.zone.name == zone:
                game.line = each.line
                (_set_battlefield if zone == BATTLEFIELDS else _set_facedown)(game, each)
    game.was_mighty = values.mightiness(values.derived(game))
    game.line = scenario.line
    return game


def _apply_mode(game: RiftGame, scenario: Scenario) -> None:
    if mode := scenario.setting("mode"):
        game.mode = MODES[mode.value]
        if len(game.players) != game.mode.players:
            raise ScriptError(
                mode.line.number,
                f"This mode takes {game.mode.players} players. Name them on a `players:` line.",
            )
    for step in scenario.when:
        if isinstance(step, Passing) and step.point == SETUP:
            raise ScriptError(
                step.line.number, "The setup never comes again. Start there with `phase: setup`."
            )
    if game.point == SETUP:
        game.turn_number = 1
    elif number := scenario.setting("turn number"):
        game.turn_number = int(number.value)
        if "turn" not in game.stated:
            game.turn_player = game.players[(game.turn_number - 1) % len(game.players)]
    game.last_regular_player = game.priority = game.turn_player


def _set_value(game: RiftGame, given: ValueLine) -> None:
    player, name = given.player, given.name
    if name == "points":
        team = game.team(player)
        if team in game.points and game.points[team] != given.value:
            raise ScriptError(game.line, "Partners share their points. Give the team's total once.")
        game.points[team] = given.value
    elif name == "set points":
        if game.mode is not MODES[MATCH] or given.value > 1:
            raise ScriptError(
                game.line, "Set Points are for `mode: match`, which ends when a player has two."
            )
        game.set_points[player] = given.value
    elif name == "cards played":
        check_card_limit(given.value, game.line)
        game.played_this_turn[player] += [BLANK] * given.value
    else:
        game.pools[player][{"power": ANY_DOMAIN, "energy": ENERGY}.get(name, name.split()[0]), ""] = (
            given.value
        )


def _problems(game: RiftGame, placed: Placed) -> Iterator[str]:
    card, entry = placed.card, placed.entry
    zone, name, states = card.zone.name, card.name, set(entry.states)
    types = _HOLDS.get(zone, ("unit", "gear"))
    if game.point == SETUP and zone == "deck":
        types += ("legend", "rune")
    if game.point == SETUP and zone not in _BEFORE_THE_GAME:
        yield f"Before the setup nothing is in `{zone}`. Put {name} in the deck."
    if PLAYED_BEFORE in states and not (zone == BATTLEFIELDS and game.mode is MODES[MATCH]):
        yield f"`{PLAYED_BEFORE}` is for a battlefield in `mode: match`."
    if not any(card.is_a(each) for each in types):
        yield f"{name} cannot be in `{zone}`, which holds cards of these types: {', '.join(types)}."
    if card.is_a("token") and not card.in_play:
        yield f"{name} is a token, and a token exists only on the board."
    if zone in ("legend", "champion zone") and len(card.zone.cards) > 1:
        yield f"`{zone}` holds one card."
    for state in states.intersection(_ONLY_EXPECTED):
        yield (
            f"`{state}` follows from the table, and is not given. For a combat, "
            "give both players units at a battlefield, and its `controller`."
        )
    for state in sorted(states.intersection(_GIVEN_OTHERWISE)):
        yield f"`{state}` is only for claims. {_GIVEN_OTHERWISE[state]}"
    if entry.counters:
        yield "This game has no counters. A buff is the state `buffed`."
    is_unit = card.in_play and card.is_a("unit")
    if not is_unit and (states & {"buffed", "stunned"} or card.damage or entry.boosts):
        yield f"{name} is not a unit on the board, so it has no buff, stun, damage or Might."
    if not card.in_play and ("exhausted" in states or entry.keywords):
        yield f"{name} is not on the board, so it is neither exhausted nor ready, and has no effects."
    if {"ready", "exhausted"} <= states:
        yield f"{name} cannot be both ready and exhausted."
    if not card.in_play and zone != "facedown" and card.owner != card.zone.player:
        yield f"Off the board a card is in its owner's zone: put {name} in `{card.owner} {zone}`."
    if zone != BATTLEFIELDS and {"controller", "scored"} & entry.values.keys():
        yield (
            "`controller` and `scored` are for a battlefield. "
            "A card's controller is the player whose zone it is in."
        )
    if (zone == "facedown") != ("at" in entry.values):
        yield f"A facedown card, and no other, says where it lies: `{name} (at BATTLEFIELD)`."


def _set_battlefield(game: RiftGame, placed: Placed) -> None:
    battlefield, given = placed.card, placed.entry.values
    present = board.players_at(game, battlefield)
    if len(present) > 2 or (len(present) == 2 and game.are_friendly(*present)):
        raise ScriptError(
            placed.line, f"At most two players, and never partners, have units at {battlefield.name}."
        )
    if len(present) == 2 and given.get("controller") not in present:
        advice = f"Say who defends it: `battlefields: {battlefield.name} (controller {present[1]}); ...`."
        raise ScriptError(placed.line, f"Two players have units at {battlefield.name}. {advice}")
    battlefield.controller = str(given.get("controller", present[0] if present else ""))
    if contester := next((player for player in present if player != battlefield.controller), ""):
        game.contest(battlefield, contester)
    if "scored" in given:
        game.scored.add((game.team(str(given["scored"])), battlefield))
    if game.point in POINTS[POINTS.index("channel") :] and battlefield.controller == game.turn_player:
        game.scored.add((game.team(game.turn_player), battlefield))


def _set_facedown(game: RiftGame, placed: Placed) -> None:
    card, battlefield = placed.card, identify(game, placed.entry.values["at"], game.battlefields)
    if battlefield not in game.battlefields or battlefield.controller != card.controller:
        advice = f"Give {card.controller} a unit there, or name another."
        raise ScriptError(
            placed.line, f"A facedown card lies at a battlefield that its player controls. {advice}"
        )
    if not card.definition.unread and "Hidden" not in values.keywords(game, card):
        raise ScriptError(placed.line, f"{card.name} lacks [Hidden], so it cannot have been hidden.")
    if not moving.has_room_to_hide(game, battlefield):
        raise ScriptError(placed.line, f"{battlefield.name} has no room for another facedown card (106.4.b).")
    card.host = battlefield.now
