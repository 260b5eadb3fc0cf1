"""Who may act, and what follows: the chain (333 to 336), focus (343, 344) and the Action Phase (316)."""

from judge.games.riftbound import abilities, combat, legality, moving, playing, readings, resolving
from judge.games.riftbound.cleanup import cleanup
from judge.games.riftbound.state import RiftGame, Showdown
from judge.games.riftbound.text import nodes
from judge.kernel.decisions import Priority, Procedure
from judge.kernel.events import DRAW, EndGame
from judge.kernel.refusal import Refusal
from judge.script.errors import Unsupported
from judge.script.model import Action

_MOST_TOKEN_ROUNDS = 60


class TurnAbandoned(Exception):
    """The turn player has been removed from the game."""


def play_out(game: RiftGame, is_action_phase: bool = False) -> Procedure[None]:
    """Run until the turn is Neutral Open; in the Action Phase, until its player is done."""
    yield from _settle(game)
    while True:
        if game.turn_player in game.removed and not (game.stack or game.showdown):
            raise TurnAbandoned
        if game.stack:
            yield from _on_the_chain(game)
        elif game.showdown:
            yield from _in_showdown(game, game.showdown)
        elif not is_action_phase or not (yield from _in_neutral_open(game)):
            return


def _settle(game: RiftGame, rule: str = "333.1.c.3") -> Procedure[None]:
    """After anything happens: a Cleanup, and then priority or focus goes where it must."""
    had_pending = bool(game.waiting)
    was_closed = had_pending or rule == "336.4"
    yield from cleanup(game)
    showdown = game.showdown
    if showdown and (game.stack or had_pending):
        showdown.chain = showdown.chain or "played"
    if was_closed and not game.stack:
        rule = "336.2" if rule == "336.4" else "333.1.c.1"
        game.note("The chain is empty, so the state is Open.", rule, bookkeeping=True)
    if showdown and showdown.chain and not game.stack:
        _after_chain(game, showdown)
    while game.state == "neutral open" and game.contested:
        yield from combat.begin_staged(game)
    if game.stack:
        game.priority, game.passes = game.stack[-1].controller, 0
        game.note(
            f"{game.priority} controls the newest item, and has priority.",
            "312.2.c",
            rule,
            *("332.1",) * (rule != "336.4" and len(game.stack) == 1),
            bookkeeping=True,
        )


def _after_chain(game: RiftGame, showdown: Showdown) -> None:
    if showdown.chain == "initial":
        game.note(f"That was the initial chain, so {showdown.focus} keeps focus.", "343.1", "438.1.e")
    else:
        showdown.focus = game.next_player(showdown.focus)
        is_permanent = (
            bool(game.resolved)
            and game.resolved[-1].ability is None
            and not game.resolved[-1].card.is_a("spell")
        )
        game.note(
            f"The chain is empty, so focus passes to {showdown.focus}.",
            "343",
            readings=(readings.FOCUS_AFTER_PERMANENT,) * is_permanent,
        )
    showdown.chain, showdown.passes = "", 0


def _act(game: RiftGame, action: Action) -> Procedure[None]:
    showdown = game.showdown
    if action.verb == "concedes":
        yield from cleanup(game)
        if game.waiting or not game.stack:
            yield from _settle(game)
        return
    added = False
    if action.verb == "moves":
        yield from moving.standard_move(game, action)
        game.cleanup_due = ("a move is complete", ("319.7", "427"))
    elif action.verb == "hides":
        yield from moving.hide(game, action)
    elif action.verb == "plays":
        waiting = len(game.stack)
        added = yield from playing.play_card(game, action)
        game.cleanup_due = (
            ("a pending item has been finalized", ("319.3",))
            if len(game.stack) > waiting
            else ("a card has left the chain", ("319.4",) if added else ("319.4", "319.5"))
        )
        if showdown and not added:
            showdown.chain = showdown.chain or "played"
    else:
        added = yield from abilities.activate(game, action)
        game.cleanup_due = ("a pending item has been finalized", ("319.3",))
    if added and not game.waiting:
        game.note(
            f"{action.player} keeps priority{' and focus' * bool(showdown and not game.stack)}.",
            "416.2.a",
            bookkeeping=True,
        )
        game.passes = 0
        if showdown:
            showdown.passes = 0
        yield from cleanup(game)
        if not game.waiting and game.stack:
            return
    if showdown:
        showdown.passes = 0
    yield from _settle(game)


def _on_the_chain(game: RiftGame) -> Procedure[None]:
    players = len(game.turn_order)
    if game.passes < players:
        player = game.priority
        action: Action | None = yield Priority(player, last=game.passes == players - 1)
        if action is not None and action.verb != "passes":
            yield from _act(game, action)
            return
        _note_pass(game, player)
        game.priority, game.passes = game.next_player(player), game.passes + 1
    if game.passes >= players:
        yield from _resolve(game)
        legality.note_lapses(game)
        pending = ("336.3",) * bool(game.waiting)
        game.cleanup_due = (
            "an item has left the chain" + ", and others are pending" * bool(pending),
            ("319.4", *pending),
        )
        yield from _settle(game, "336.4")


def _note_pass(game: RiftGame, player: str) -> None:
    keeps_focus = game.showdown is not None and game.showdown.focus == player
    text = f"{player} passes priority{', but keeps focus' * keeps_focus}."
    if game.passes + 1 < len(game.turn_order):
        text, rule = f"{text} {game.next_player(player)} has it.", "312.2.d"
    else:
        text, rule = f"{text} Everyone has now passed.", "335.1"
    game.note(text, "334.1.c.1", rule, *("313.3",) * keeps_focus, bookkeeping=True)


def _in_showdown(game: RiftGame, showdown: Showdown) -> Procedure[None]:
    players = len(game.turn_order)
    if showdown.passes < players:
        player = showdown.focus
        action: Action | None = yield Priority(player, last=showdown.passes == players - 1)
        if action is not None and action.verb != "passes":
            yield from _act(game, action)
            return
        game.note(f"{player} passes focus.", "344.3", "344.4", bookkeeping=True)
        showdown.focus, showdown.passes = game.next_player(player), showdown.passes + 1
    if showdown.passes >= players:
        yield from combat.close_showdown(game, showdown)
        game.cleanup_due = ("the showdown has ended", ("344.3.a.1",))
        yield from _settle(game)


def _in_neutral_open(game: RiftGame) -> Procedure[bool]:
    """Says whether the Action Phase goes on."""
    player, partner = game.turn_player, game.partner(game.turn_player)
    action: Action | None = yield Priority(player, last=True, also=(partner,) if partner else ())
    if action is not None and action.verb != "passes":
        yield from _act(game, action)
        return True
    if action is not None and action.player != player:
        raise Refusal(f"Only {player} can end the Action Phase.", "316.6")
    game.note(f"{player} ends the Action Phase.", "316.6.a", "305", bookkeeping=True)
    return False


def _resolve(game: RiftGame) -> Procedure[None]:
    item = game.stack[-1]
    if item.keyword != "reflexive" and item.ability and item.ability.has(nodes.PlayToken):
        # A loop that adds tokens never comes round to the same table.
        again = sum(
            each.ability is item.ability and each.resolved_on_line == game.line for each in game.resolved
        )
        if again >= _MOST_TOKEN_ROUNDS:
            raise Unsupported(f"{item} has made tokens {again} times running, and no rule ends such a loop.")
    if game.loops.has_come_round(game):
        if game.loops.entered_after == game.loops.open_choices:
            raise Unsupported("This repeats for ever, and these rules have nothing on endless loops.")
        yield from game.do(EndGame(DRAW, text="The same position has come round again.", rules=("303.1",)))
    yield from resolving.newest(game)
