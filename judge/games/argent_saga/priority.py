"""Priority (section 6)."""

from judge.games.argent_saga import declarations, playing
from judge.games.argent_saga.mechanics import apply_mechanics
from judge.games.argent_saga.queue import resolve_top
from judge.games.argent_saga.state import ArgentGame, AttemptCombat
from judge.games.argent_saga.triggers import add_next_trigger
from judge.kernel.decisions import Priority, Procedure
from judge.kernel.refusal import refuse_if
from judge.script.model import Action


def before_acting(game: ArgentGame, player: str) -> Procedure[None]:
    """The start of a priority sequence: game mechanics, then triggers one at a time (6.2.1)."""
    among_several = False
    while True:
        yield from apply_mechanics(game)
        if not game.waiting:
            return
        among_several |= len(game.waiting) > 1
        yield from add_next_trigger(game, among_several, player)


def give_priority(game: ArgentGame, rule: str) -> Procedure[Action | None]:
    """Priority sequences, until both pass on an empty queue. Gives the attack that ended them, if any."""
    game.note(f"{game.turn_player} gains priority.", rule, "6.1.3", bookkeeping=True)
    player, passes = game.turn_player, 0
    while True:
        if passes == 0:
            yield from before_acting(game, player)
        action: Action | None = yield Priority(player, last=passes == 1)
        if action is None or action.verb == "passes":
            if action and playing.main_phase_objection(game, player, "") is None:
                refuse_if(declarations.duty_objection(game))
            passes += 1
            if passes == 1:
                game.note(f"{player} passes priority.", "6.4.1.2", "6.3.1.3", bookkeeping=True)
                player = game.opponent(player)
                continue
            rules = ("6.4.1.5",) if game.stack else ("6.4.1.3", "6.4.1.4")
            game.note(f"{player} passes too.", *rules, bookkeeping=True)
            if not game.stack:
                return None
            yield from resolve_top(game)
            player, passes = game.turn_player, 0
        elif action.verb in ("attempts combat", "attacks"):
            refuse_if(declarations.attempt_objection(game, action))
            text = f"{player} attempts to enter combat, which passes priority to {game.defender}."
            is_attack = action.verb == "attacks"
            yield from game.do(
                AttemptCombat(True, text=text, rules=("8.1.2", "7.4.2.3"), bookkeeping=is_attack)
            )
            if is_attack:
                game.note(f"{game.defender} passes.", "8.1.2.1", bookkeeping=True)
                return action
            player, passes = game.defender, 1
        else:
            yield from _act(game, action)
            game.note(f"{player} keeps priority.", "6.4.1.1", bookkeeping=True)
            passes = 0


def _act(game: ArgentGame, action: Action) -> Procedure[None]:
    if action.verb == "blocks":
        raise declarations.untimely_block(game, action)
    yield from playing.play_card(game, action) if action.verb == "plays" else playing.activate(game, action)
    if game.is_attempting_combat:
        text = (
            f"{action.player} has responded, so combat does not begin: "
            f"{game.turn_player} stays in the main phase."
        )
        yield from game.do(AttemptCombat(False, text=text, rules=("8.1.2.2",)))
