"""Effects that begin or end at a moment of their own (9.3.4.2)."""

from judge.games.argent_saga.state import ArgentGame, Timed
from judge.games.argent_saga.text.nodes import Span
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure


def has_lapsed(span: Span, context: Context) -> bool:
    """Whether the condition of an "as long as" has stopped holding."""
    if span not in (Span.WHILE_CONTROLLED, Span.WHILE_ON_FIELD):
        return False
    source = context.source
    is_lost = span is Span.WHILE_CONTROLLED and source.card.controller != context.controller
    return is_lost or not (source.exists and source.card.in_play)


def end_lapsed(game: ArgentGame) -> Procedure[None]:
    yield from _take(game, [each for each in game.timed if has_lapsed(each.span, each.context)])


def end_with_the_turn(game: ArgentGame) -> Procedure[None]:
    yield from _take(game, [each for each in game.timed if _ends_with_this_turn(game, each)])


def _ends_with_this_turn(game: ArgentGame, timed: Timed) -> bool:
    is_theirs = game.turn_player != timed.context.controller
    later = (Span.THROUGH_NEXT_TURN, Span.THROUGH_THEIR_TURN if is_theirs else Span.THROUGH_YOUR_TURN)
    return timed.span is Span.THIS_TURN or (timed.span in later and game.turn > timed.began)


def end_with_the_charge(game: ArgentGame) -> Procedure[None]:
    waiting = (each for each in game.timed if each.span is Span.UNTIL_THEIR_CHARGE)
    yield from _take(game, [each for each in waiting if each.context.controller != game.turn_player])


def begin_turn(game: ArgentGame) -> Procedure[None]:
    """What lasted until this player's turn ends, and what was for the next turn begins."""
    over = [
        each
        for each in game.timed
        if each.span is Span.UNTIL_YOUR_TURN and each.context.controller == game.turn_player
    ]
    yield from _take(game, over + [each for each in game.timed if each.span is Span.NEXT_TURN])


def _take(game: ArgentGame, due: list[Timed]) -> Procedure[None]:
    game.timed = [each for each in game.timed if each not in due]
    for each in due:
        if events := each.then():
            yield from game.do(*events)
