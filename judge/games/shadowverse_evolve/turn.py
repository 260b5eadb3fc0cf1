"""The phases of the turn (7), and the three places where the game waits for a player."""

from judge.cards import tree
from judge.games.shadowverse_evolve import attacking, moves, opening, playing, readings, stalling, values
from judge.games.shadowverse_evolve.confirmation import confirm
from judge.games.shadowverse_evolve.events import ChangeNumber
from judge.games.shadowverse_evolve.state import (
    ENGAGED,
    FIELD,
    HAND_LIMIT,
    MOST_PLAY_POINTS,
    Deed,
    ShadowGame,
)
from judge.games.shadowverse_evolve.text.forms.modifiers import NO_REFRESH
from judge.games.shadowverse_evolve.vocabulary import POINTS, SETUP
from judge.kernel import continuous
from judge.kernel.choices import ask, card_choice
from judge.kernel.decisions import Priority, Procedure
from judge.kernel.events import Alter, BeginEffect, BeginTurn, EndEffects, Happening, Reach, SetStates
from judge.kernel.refusal import Refusal
from judge.script.model import Action
from judge.script.text import listed


def play(game: ShadowGame) -> Procedure[None]:
    phases = dict(zip(POINTS, (_start_phase, _main_phase, _end_phase), strict=True))
    if game.point == SETUP:
        yield from opening.set_up(game)
    first = 0 if game.point == SETUP else POINTS.index(game.point)
    if "phase" not in game.stated and not game.is_first_turn:
        game.engine.notice(game, (), [])
        yield from confirm(game, "7.3.4")
        yield from _main_actions(game)
        first += 1
    while True:
        for point in POINTS[first:]:
            yield from phases[point](game)
        yield from _next_turn(game)
        first = 0


def _reach(game: ShadowGame, point: str, rule: str) -> Procedure[None]:
    player = game.turn_player
    news = (Happening(point, None, player),)
    yield from game.do(Reach(point, text=f"{player}'s {point} begins.", rules=(rule,), news=news))


def _start_phase(game: ShadowGame) -> Procedure[None]:
    player = game.turn_player
    numbers = game.numbers[player]
    yield from _reach(game, "start phase", "7.2")
    most = min(numbers["max play points"] + 1, MOST_PLAY_POINTS)
    by = most - numbers["max play points"]
    text = f"{player}'s maximum play points {'go up to' if by else 'stay at'} {most}."
    yield from game.do(ChangeNumber(player, "max play points", by, text=text, rules=("7.2.1",)))
    text = f"{player}'s play points are set to {most}."
    yield from game.do(
        ChangeNumber(player, "play points", most - numbers["play points"], text=text, rules=("7.2.2",))
    )
    engaged = [card for card in game.field(player) if "engaged" in card.states]
    for card in list(engaged):
        if origin := values.prohibition(game, card, NO_REFRESH):
            engaged.remove(card)
            game.note(f"{game.name(card)} does not refresh, because of {origin}.", "1.3.3", "7.2.3")
    if engaged:
        text = f"{player} refreshes {listed([game.name(card) for card in engaged])}."
        yield from game.do(SetStates(engaged, lose=ENGAGED, text=text, rules=("7.2.3",)))
    if game.is_first_turn:
        game.note(f"{player} goes first, and so does not draw this turn.", "7.2.4.1")
    else:
        yield from moves.draw(game, player, 1, "7.2.4")
    yield from confirm(game, "7.2.5")


def _main_phase(game: ShadowGame) -> Procedure[None]:
    yield from _reach(game, "main phase", "7.3.1")
    yield from confirm(game, "7.3.2")
    yield from _main_actions(game)


def _main_actions(game: ShadowGame) -> Procedure[None]:
    player = game.turn_player
    while (action := (yield Priority(player, last=True))) and action.verb != "passes":
        yield from stalling.watched(game, (_attack if action.verb == "attacks" else _play)(game, action))
    game.idle.clear()
    game.note(f"{player} ends the main phase.", "7.3.3", bookkeeping=action is None)


def _play(game: ShadowGame, action: Action) -> Procedure[Deed | None]:
    deed = yield from playing.take(game, action)
    yield from confirm(game, "7.3.4")
    return deed


def _attack(game: ShadowGame, action: Action) -> Procedure[Deed | None]:
    deed = yield from attacking.declare(game, action)
    yield from confirm(game, "8.4.6")
    yield from _quick_window(game, "8.4.7", "8.4.8")
    assert game.attack
    yield from attacking.deal_damage(game, game.attack)
    yield from confirm(game, "8.4.10")
    yield from game.do(
        Alter(
            lambda: setattr(game, "attack", None),
            text="The attack ends.",
            rules=("8.4.11",),
            bookkeeping=True,
        )
    )
    return deed


def _quick_window(game: ShadowGame, rule: str, after_a_play: str) -> Procedure[None]:
    player = game.opponent(game.turn_player)
    while (action := (yield Priority(player, last=True))) and action.verb != "passes":
        if action.verb == "attacks":
            raise Refusal(f"It is {game.turn_player}'s turn, so {player} cannot attack.", "8.4.1", rule)
        yield from playing.take(game, action, window=rule)
        yield from confirm(game, after_a_play)
    game.note(f"{player} plays nothing more with Quick.", rule, bookkeeping=True)


def _end_phase(game: ShadowGame) -> Procedure[None]:
    player = game.turn_player
    yield from _reach(game, "end phase", "7.4.1")
    yield from confirm(game, "7.4.2")
    reserved = (card for card in game.field(player) if card.is_a("follower") and "engaged" not in card.states)
    if wards := [card for card in reserved if "Ward" in values.keywords(game, card)]:
        what = "the Ward followers to engage"
        choice = card_choice(
            game, player, what, wards, ("7.4.3",), least=0, most=len(wards), in_view=game.field(player)
        )
        if cards := (yield from ask(game, choice)):
            text = f"{player} engages {listed([game.name(card) for card in cards])}, by Ward."
            yield from game.do(moves.engage(game, cards, text, "7.4.3", "12.8.2"))
        else:
            game.note(f"{player} engages no Ward follower.", "7.4.3")
    yield from _quick_window(game, "7.4.4", "7.4.5")
    hand = game.zone(player, "hand").cards
    while (excess := len(hand) - HAND_LIMIT) > 0:
        what = "what to discard for the hand limit"
        cards = yield from ask(
            game, card_choice(game, player, what, hand, ("7.4.6",), least=excess, most=excess)
        )
        yield from moves.discard(game, cards, "7.4.6", "4.7.3.1")
        yield from confirm(game, "7.4.6")
    if game.watching:
        sources = listed(list(dict.fromkeys(play.source_name for _, play in game.watching)))
        text = f"The turn is ending, so the delayed trigger of {sources} ends."
        yield from game.do(Alter(game.watching.clear, text=text, rules=("7.4.7",)))
    yield from continuous.expire(game, tree.Duration.TURN, "The turn is ending", "7.4.7")
    yield from _expire(game, at_start=False)
    game.discounts.clear()
    if damaged := [game.name(card) for card in game.in_zones(FIELD) if card.damage]:
        game.note(f"The damage on {listed(damaged)} stays.", "5.13.1", readings=(readings.DAMAGE_STAYS,))


def _next_turn(game: ShadowGame) -> Procedure[None]:
    if game.extra_turns:
        player = game.extra_turns.pop()
        text, rules = f"{player} takes the extra turn.", ("1.3.1", "7.4.8")
        begin = BeginTurn(player, text=text, rules=rules, readings=(readings.NO_RULE,))
    else:
        player = game.regular_player = game.opponent(game.regular_player)
        begin = BeginTurn(player, text=f"{player}'s turn begins.", rules=("7.4.8",))
    game.this_turn, game.is_first_turn = {}, False
    yield from game.do(begin)
    yield from _expire(game, at_start=True)
    for effect in [each for each, awaited in game.next_turn_effects if awaited == player]:
        game.next_turn_effects.remove((effect, player))
        if any(each.exists for each in effect.objects):
            text = f"The effect of {effect.origin} applies during this turn."
            yield from game.do(BeginEffect(effect, text=text, rules=("10.2.1.2",)))


def _expire(game: ShadowGame, at_start: bool) -> Procedure[None]:
    for expiry in list(game.expiring):
        if (expiry.player, expiry.at_start) == (game.turn_player, at_start) and expiry.since < game.turn:
            game.expiring.remove(expiry)
            text = f"The time is up for the effect of {expiry.effect.origin}."
            yield from game.do(EndEffects([expiry.effect], text=text, rules=("10.2.1.2",)))
