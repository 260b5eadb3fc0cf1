"""The phases of the turn (315 to 317)."""

from contextlib import suppress
from functools import partial

from judge.cards.tree import Duration
from judge.games.riftbound import (
    board,
    borrowing,
    copying,
    decks,
    deeds,
    opening,
    readings,
    resources,
    scoring,
    values,
)
from judge.games.riftbound.cleanup import cleanup, say_why_cleanup
from judge.games.riftbound.priority import TurnAbandoned, play_out
from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.text.nodes import Deed
from judge.games.riftbound.vocabulary import POINTS, SETUP
from judge.kernel.continuous import expire
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, BeginTurn, Happening, Heal, Reach, SetStates
from judge.script.errors import Unsupported
from judge.script.text import counted, listed

_MOST_EXPIRIES = 20


def play(game: RiftGame) -> Procedure[None]:
    phases = (_awaken, _beginning, _scoring, _channel, _draw, _action, _ending)
    if game.point == SETUP:
        yield from opening.set_up(game)
    start = 0 if game.point == SETUP else POINTS.index(game.point)
    while True:
        with suppress(TurnAbandoned):
            for phase in phases[start:]:
                yield from phase(game)
        yield from _expiration_step(game)
        yield from _next_turn(game)
        start = 0


def _reach(game: RiftGame, point: str, name: str, rule: str) -> Procedure[object]:
    player = game.turn_player
    news = (Happening(point, None, player),)
    game.cleanup_due = (f"the {name} has begun", ("319.2",))
    return game.do(
        Reach(point, text=f"{player}'s {name} begins.", rules=(rule,), bookkeeping=True, news=news)
    )


def _awaken(game: RiftGame) -> Procedure[None]:
    player = game.turn_player
    yield from _reach(game, "awaken", "Awaken Phase", "315.1")
    exhausted = [card for card in game.cards if card.controller == player and "exhausted" in card.states]
    if cards := [card for card in exhausted if not values.forbidden(game, card, Deed.BE_READIED)]:
        runes = sum(card.is_a("rune") for card in cards)
        names = [game.name(card) for card in cards if not card.is_a("rune")] + [
            counted(runes, "rune")
        ] * bool(runes)
        news = tuple(Happening("ready", card.now, player) for card in cards)
        yield from game.do(
            SetStates(
                cards,
                lose=deeds.EXHAUSTED,
                text=f"{player} readies {listed(names)}.",
                rules=("315.1.a", "402.3.a"),
                news=news,
            )
        )
    yield from play_out(game)


def _beginning(game: RiftGame) -> Procedure[None]:
    yield from _reach(game, "beginning", "Beginning Phase", "315.2.a.1")
    yield from play_out(game)


def _scoring(game: RiftGame) -> Procedure[None]:
    yield from _reach(game, "scoring", "Scoring Step", "315.2.b")
    yield from scoring.hold(game)
    yield from play_out(game)


def _channel(game: RiftGame) -> Procedure[None]:
    yield from _reach(game, "channel", "Channel Phase", "315.3")
    yield from play_out(game)
    goes_last = game.turn_number == len(game.players)
    if goes_last:
        game.note(
            f"{game.turn_player} goes last, so channels an extra rune on this first turn.",
            game.mode.first_turn_rule,
            "115.2",
        )
    yield from decks.channel(game, game.turn_player, 2 + goes_last, False, "315.3.b")
    yield from play_out(game)


def _draw(game: RiftGame) -> Procedure[None]:
    yield from _reach(game, "draw", "Draw Phase", "315.4")
    yield from play_out(game)
    if game.turn_number == 1 and len(game.players) > 2:
        game.note(
            f"{game.turn_player} goes first, so does not draw on this first turn.",
            game.mode.first_turn_rule,
            "115.2",
        )
    else:
        yield from decks.draw(game, game.turn_player, 1, "315.4.b", is_for_the_turn=True)
    yield from play_out(game)
    yield from resources.empty_pools(game, "315.4.d")


def _action(game: RiftGame) -> Procedure[None]:
    if game.points_reached or "phase" in game.stated:
        yield from _reach(game, "action", "Action Phase", "316.1")
    yield from play_out(game, is_action_phase=True)


def _ending(game: RiftGame) -> Procedure[None]:
    if stunned := [unit for unit in board.units(game) if "stunned" in unit.states]:
        text = (
            f"The Ending Step is beginning, so {listed([game.name(unit) for unit in stunned])} "
            f"{'stop' if stunned[1:] else 'stops'} being stunned."
        )
        yield from game.do(SetStates(stunned, lose=frozenset(("stunned",)), text=text, rules=("410.1.a.2",)))
    yield from _reach(game, "ending", "Ending Step", "317.1.a")
    yield from play_out(game)
    game.cleanup_due = ("the turn is ending", ("317.2.a", "323.1"))
    yield from cleanup(game, partial(_heal, game))
    yield from play_out(game)


def _heal(game: RiftGame) -> Procedure[None]:
    if damaged := [unit for unit in board.units(game) if unit.damage]:
        say_why_cleanup(game)
        text = (
            f"The turn is ending, so all units are healed: {listed([game.name(unit) for unit in damaged])}."
        )
        yield from game.do(Heal(damaged, text=text, rules=("317.2.b", "140.3.b.1")))


def _expiration_step(game: RiftGame) -> Procedure[None]:
    """What an expiry sets off is still part of this turn."""
    for _ in range(_MOST_EXPIRIES):
        yield from _expire(game)
        if game.turn_player in game.removed or not (game.waiting or game.contested):
            yield from resources.empty_pools(game, "317.3.b")
            return
        text = "That has set something off, which is dealt with in this turn. Effects then expire again."
        game.note(text, "319.6", "317.3.a", readings=(readings.AFTER_EXPIRY,))
        with suppress(TurnAbandoned):
            yield from play_out(game)
    raise Unsupported("Each expiry sets off something new, and no rule ends such a loop.")


def _expire(game: RiftGame) -> Procedure[None]:
    yield from expire(game, Duration.TURN, "The turn is ending", "317.3.a")
    yield from copying.expire(game)
    yield from borrowing.expire(game)
    if game.floating:
        sources = listed(list(dict.fromkeys(each.scene.source_name for each in game.floating)))
        text = f"The turn is ending, so what was left waiting by {sources} lapses."
        yield from game.do(Alter(game.floating.clear, text=text, rules=("317.3.a", "384")))


def _next_turn(game: RiftGame) -> Procedure[None]:
    extra = [player for player in game.extra_turns if player not in game.removed]
    rules = ("652.5.a.1",) if game.turn_player in game.removed else ("317.4", "306")
    if extra:
        player, rules = extra.pop(), ("002",)
        game.turn_number = None
    else:
        player = game.last_regular_player = game.next_player(game.last_regular_player)
        game.turn_number = game.turn_number and game.turn_number + 1
    game.extra_turns, game.history, game.scored = extra, [], set()
    game.excess_damage = 0
    yield from game.do(
        BeginTurn(player, text=f"{player}'s {'extra ' * (rules == ('002',))}turn begins.", rules=rules)
    )
