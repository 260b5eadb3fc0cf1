"""Sets a table from `given:`, with the game's defaults, and checks that it could exist."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve import evolving
from judge.games.shadowverse_evolve.events import link
from judge.games.shadowverse_evolve.opening import SECOND_PLAYERS_POINTS
from judge.games.shadowverse_evolve.state import (
    EVOLVED,
    EVOLVED_ON,
    EX_AREA,
    FIELD,
    MOST_PLAY_POINTS,
    ShadowGame,
)
from judge.games.shadowverse_evolve.vocabulary import EVOLVE_ABILITIES, HEADING_KEYWORDS, SETUP, TALLIES
from judge.kernel import setup
from judge.kernel.engine import Engine
from judge.kernel.setup import Placed
from judge.script.errors import ScriptError
from judge.script.given import TEXT_IGNORED, USED
from judge.script.model import Passing, Scenario, ValueLine, ZoneLine

_BEFORE_THE_GAME = ("deck", "evolve deck")


def set_table(
    engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]
) -> ShadowGame:
    game = ShadowGame(engine, scenario, definitions)
    setup.apply_settings(game, scenario)
    game.regular_player = game.turn_player
    _check_use_of_setup(game, scenario)
    if (number := scenario.setting("turn number")) and number.value == "1" and game.point != SETUP:
        game.is_first_turn = True
        game.point = game.point if "phase" in game.stated else "start phase"
        game.numbers[game.opponent(game.turn_player)]["evolution points"] = SECOND_PLAYERS_POINTS
    elif number and number.value == "2" and game.point != SETUP:
        _begin_second_turn(game)
    placed = setup.lay_out(game, scenario, definitions, partial(_set_number, game))
    for each in placed:
        game.line = each.line
        if problem := next(_problems(each), None):
            raise ScriptError(each.line, problem)
        _finish(game, each)
    for player in game.players:
        if not game.count(player, "cards played"):
            game.tally(player, "cards played", len(game.played_this_turn[player]))
        if f"{player} deck" not in game.stated:
            setup.fill(game, player, "deck", definitions["Blank"], setup.DECK_SIZE)
    game.line = scenario.line
    return game


def _begin_second_turn(game: ShadowGame) -> None:
    """Its player has had no chance to gain or spend a point before the start phase."""
    points = int(game.point != "start phase")
    game.numbers[game.turn_player] |= {
        "play points": points,
        "max play points": points,
        "evolution points": SECOND_PLAYERS_POINTS,
    }


def _check_use_of_setup(game: ShadowGame, scenario: Scenario) -> None:
    for step in scenario.when:
        if isinstance(step, Passing) and step.point == SETUP:
            raise ScriptError(
                step.line.number, "The setup never comes again. Start there with `phase: setup`."
            )
    for given in scenario.given if game.point == SETUP else ():
        if isinstance(given, ValueLine) or (
            isinstance(given, ZoneLine) and given.zone not in _BEFORE_THE_GAME
        ):
            raise ScriptError(
                given.line.number, "Before the setup a player has only a `deck` and an `evolve deck`."
            )


def _set_number(game: ShadowGame, given: ValueLine) -> None:
    player, numbers = given.player, game.numbers[given.player]
    if given.name in TALLIES:
        game.tally(player, given.name, given.value)
        if given.name == EVOLVE_ABILITIES:
            game.tally(player, "followers evolved", given.value)
        return
    if "play points" in given.name and given.value > MOST_PLAY_POINTS:
        raise ScriptError(game.line, f"A player has at most {MOST_PLAY_POINTS} {given.name} (3.2.4.1).")
    numbers[given.name] = given.value
    if given.name == "play points" and f"{player} max play points" not in game.stated:
        numbers["max play points"] = given.value


def _problems(placed: Placed) -> Iterator[str]:
    card, entry = placed.card, placed.entry
    zone, name, states = card.zone.name, card.name, set(entry.states) - {TEXT_IGNORED}
    if zone == "evolve zone":
        yield f"Write `{name.removeprefix(EVOLVED)} (evolved)` in `field`, which puts its evolved card here."
    if card.is_a("evolved") and zone != "evolve deck":
        yield (
            f"{name} belongs in `evolve deck`. On the field, write `{name.removeprefix(EVOLVED)} (evolved)`."
        )
    if zone == "evolve deck" and not card.is_a("evolved"):
        yield f"The evolve deck holds only evolved cards, such as `{EVOLVED}{name}`."
    if zone == FIELD and not (card.is_a("follower") or card.is_a("amulet")):
        yield f"{name} cannot be on the field, which holds followers and amulets."
    if card.is_a("token") and zone not in (FIELD, EX_AREA):
        yield f"{name} is a token, and a token exists only on the field or in the EX area."
    if zone != FIELD and (states - {"faceup", "facedown"} or card.damage):
        yield f"{name} is not on the field, so it has no such state, and no damage."
    if zone not in (FIELD, EX_AREA) and (entry.counters or entry.boosts or entry.keywords):
        yield f"{name} is not on the field or in the EX area, so it has no counters or effects."
    for keyword in (each for each, _ in entry.keywords if each in HEADING_KEYWORDS):
        yield f"{keyword} is nothing without its text. Put that on a `>` line of {name}."
    if "faceup" in states and zone != "evolve deck":
        yield "Only a card in `evolve deck` is marked `faceup`."
    if "facedown" in states and zone != "banished zone":
        yield "Only a card in `banished zone` is marked `facedown`."
    if {"reserved", "engaged"} <= states:
        yield f"{name} cannot be both reserved and engaged."
    if not card.is_a("follower") and (card.damage or entry.boosts or "evolved" in states):
        yield f"{name} is not a follower, so it has no attack, defense or evolved card."
    if zone not in (FIELD, EX_AREA) and card.owner != card.zone.player:
        yield f"That zone holds its owner's cards: put {name} in `{card.owner} {zone}`."


def _finish(game: ShadowGame, placed: Placed) -> None:
    card = placed.card
    card.states.discard("reserved")
    if card.in_play and any(each.name == "Stack" for each in card.definition.keywords):
        card.counters.setdefault("stack", 1)
    if "evolved" not in card.states:
        return
    if (name := f"{EVOLVED}{card.name}") not in game.definitions:
        advice = f"Add `card: {name} (follower, evolved, attack 3, defense 3)`, or import the card list."
        raise ScriptError(placed.line, f"{card.name} has no evolved card. {advice}")
    definition = game.definitions[name]
    if TEXT_IGNORED in placed.entry.states:
        definition = replace(definition, abilities=(), unread=())
    since = card.now.since
    link(game, card, game.create(definition, card.owner), evolving.as_evolved(card.definition, definition))
    card.now.since = since
    if "new" in placed.entry.states and card.owner == card.controller:
        card.marks[EVOLVED_ON] = game.turn
        game.tally(card.owner, "followers evolved")
        if f"{card.owner} {EVOLVE_ABILITIES}" not in game.stated:
            game.remarks[
                f"{card.name} is new, so it evolved this turn. If an evolve ability did that, "
                f"add `{card.owner} {EVOLVE_ABILITIES}: 1`."
            ] = None
    if USED in placed.entry.states:
        card.marks |= {setup.used_mark(card, ability): game.turn for ability in card.definition.abilities}
