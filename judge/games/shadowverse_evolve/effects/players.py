"""Instructions about players: their cards, points and turns."""

from judge.cards import tree
from judge.games.shadowverse_evolve import moves
from judge.games.shadowverse_evolve.effects.dispatch import carry_out
from judge.games.shadowverse_evolve.effects.picking import how_many
from judge.games.shadowverse_evolve.events import ChangeNumber
from judge.games.shadowverse_evolve.state import MOST_PLAY_POINTS, Play, game_of
from judge.games.shadowverse_evolve.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice, number_choice
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, EndGame
from judge.script.text import counted


@carry_out.register
def _draw(effect: tree.Draw, play: Play) -> Procedure[bool]:
    did, count = False, how_many(effect.count, play)
    for player in selecting.players(effect.who, play):
        did |= yield from moves.draw(game_of(play), player, count)
    return did


@carry_out.register
def _draw_up_to(effect: nodes.DrawUpTo, play: Play) -> Procedure[bool]:
    game, player, most = game_of(play), play.controller, how_many(effect.count, play)
    # One draw past the end of the deck loses the game, and more do nothing further.
    worth_asking = min(most, len(game.zone(player, "deck").cards) + 1)
    choice = number_choice(player, "how many cards to draw", range(worth_asking + 1), ("5.9.3", "1.3.5"))
    (count,) = yield from ask(game, choice)
    did = yield from moves.draw(game, player, count, "5.9.3.2")
    if count < most:
        game.note(
            f"{player} stops after drawing {counted(count, 'card')}.", "5.9.3.1", *("1.3.5.1",) * (not count)
        )
    else:
        game.note(f"That is {counted(most, 'card')}, so the drawing ends.", "5.9.3.3")
    return did


@carry_out.register
def _discard(effect: tree.Discard, play: Play) -> Procedure[bool]:
    game, count, cards = game_of(play), how_many(effect.count, play), []
    for player in selecting.players(effect.who, play):
        hand = game.zone(player, "hand").cards
        play.fell_short |= len(hand) < count
        if not (most := min(count, len(hand))):
            game.note(f"{player} has nothing to discard.", "1.3.2")
            continue
        cards += yield from ask(
            game, card_choice(game, player, "what to discard", hand, ("5.11.1",), least=most, most=most)
        )
    return bool(cards and (yield from moves.discard(game, cards, "5.11.1")))


@carry_out.register
def _recover(effect: nodes.Recover, play: Play) -> Procedure[bool]:
    game, player = game_of(play), play.controller
    numbers, wanted = game.numbers[player], how_many(effect.amount, play)
    by = max(0, min(wanted, numbers["max play points"] - numbers["play points"]))
    text = f"{player} recovers {counted(by, 'play point')}"
    text += f", as the maximum is {numbers['max play points']}." if by < wanted else "."
    rule = "5.14.1.1" if by < wanted else "5.14.1"
    yield from game.do(ChangeNumber(player, "play points", by, text=text, rules=(rule,)))
    return by > 0


@carry_out.register
def _raise_maximum(effect: nodes.RaiseMaximum, play: Play) -> Procedure[bool]:
    game, player = game_of(play), play.controller
    old, wanted = game.numbers[player]["max play points"], how_many(effect.amount, play)
    new = min(old + wanted, MOST_PLAY_POINTS)
    text = f"{player}'s maximum play points {'go up to' if new > old else 'stay at'} {new}."
    rule = "3.2.4.1" if new < old + wanted else "3.2.3"
    yield from game.do(ChangeNumber(player, "max play points", new - old, text=text, rules=(rule,)))
    return new > old


@carry_out.register
def _gain_points(effect: nodes.GainEvolutionPoints, play: Play) -> Procedure[bool]:
    count = how_many(effect.amount, play)
    text = f"{play.controller} gains {counted(count, 'evolution point')}."
    yield from play.game.do(
        ChangeNumber(play.controller, "evolution points", count, text=text, rules=("3.2.5",))
    )
    return True


@carry_out.register
def _extra_turn(effect: nodes.ExtraTurn, play: Play) -> Procedure[bool]:
    game, text = game_of(play), f"{play.controller} will take another turn after this one."
    yield from game.do(Alter(lambda: game.extra_turns.append(play.controller), text=text, rules=("1.3.1",)))
    return True


@carry_out.register
def _win(effect: tree.Win, play: Play) -> Procedure[bool]:
    text = f"{play.controller} wins at once, by the effect of {play.source_name}."
    yield from play.game.do(EndGame(play.controller, text=text, rules=("1.2.4",)))
    return True


@carry_out.register
def _lose(effect: nodes.Lose, play: Play) -> Procedure[bool]:
    text = f"{play.controller} loses at once, by the effect of {play.source_name}."
    yield from play.game.do(EndGame(play.game.opponent(play.controller), text=text, rules=("1.2.4",)))
    return True
