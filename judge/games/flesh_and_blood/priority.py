"""Priority (1.11), and the game state actions that come before it (1.10.2)."""

from judge.games.flesh_and_blood import (
    activating,
    defending,
    ending,
    gains,
    looks,
    moves,
    playing,
    resolving,
    triggers,
)
from judge.games.flesh_and_blood.events import EndLayer
from judge.games.flesh_and_blood.state import FabGame, Layer
from judge.games.flesh_and_blood.vocabulary import CLOSE_STEP, DEFENDS
from judge.kernel.decisions import Priority, Procedure
from judge.kernel.refusal import Refusal
from judge.script.errors import Unsupported
from judge.script.model import Action


def game_state_actions(game: FabGame) -> Procedure[None]:
    yield from ending.check_heroes(game)
    while dead := [
        card
        for card in game.in_zones("arena")
        if "life" in card.definition.stats and not looks.look(game, card.now).number("life")
    ]:
        yield from game.do(
            *(
                moves.clear(game, card.now, f"{game.name(card)} has no life left, and is cleared.", "1.10.2b")
                for card in dead
            )
        )
    for item in game.layers:
        if isinstance(item.layer, Layer) and not item.layer.exists:
            yield from game.do(
                EndLayer(item.layer, text=f"{item} ceases to exist with its source.", rules=("1.4.3c",))
            )
    yield from gains.settle_passing_bonuses(game)
    triggers.check_states(game)
    yield from triggers.add_waiting(game)
    link = game.coming or (game.links[-1] if game.links else None)
    if link and not (link.attack.exists or link.is_damage_done or game.closing or game.point == CLOSE_STEP):
        by_phantasm = bool(game.resolved) and game.resolved[-1].keyword == "phantasm"
        game.closing = (
            f"The attack of {game.name(link.attack.card)} is gone before damage",
            ("7.7.2c", *["8.3.13b"] * by_phantasm),
        )


def _resolve(game: FabGame) -> Procedure[None]:
    if game.loops.has_come_round(game):
        raise Unsupported(
            "The same layers keep triggering each other, and the rules do not say how such a loop ends."
        )
    yield from resolving.resolve_top(game)


def empty_the_stack(game: FabGame) -> Procedure[None]:
    """Where nobody gets priority, layers resolve as if everybody passed."""
    yield from game_state_actions(game)
    while game.stack:
        yield from _resolve(game)
        yield from game_state_actions(game)


def until_all_pass(game: FabGame) -> Procedure[None]:
    """Players act and layers resolve, until the step or phase ends or the combat chain has to close."""
    player, passed = game.turn_player, set[str]()
    while True:
        if not passed:
            yield from game_state_actions(game)
        if game.closing:
            return
        player = game.clockwise(player)[0]
        action = yield Priority(player, last=passed | {player} >= set(game.turn_order))
        if action and action.verb != "passes":
            yield from _take(game, action)
            passed = set()
            continue
        passed.add(player)
        game.note_a_pass(player, is_implied=action is None)
        player = game.opponent(player)
        if passed >= set(game.turn_order):
            if not game.stack or (game.coming and game.layers[-1].layer is game.coming.attack):
                return
            yield from _resolve(game)
            player, passed = game.turn_player, set()


def _take(game: FabGame, action: Action) -> Procedure[None]:
    if action.verb == DEFENDS:
        raise defending.too_late(game, action)
    if action.verb == "plays":
        yield from playing.play_card(game, action)
    elif action.verb == "activates":
        yield from activating.activate(game, action)


def out_of_turn(game: FabGame, action: Action, holder: str) -> Refusal:
    if action.player in game.out:
        return Refusal(f"{action.player} has lost, and is out of the game.", "4.5.1a")
    if action.verb == DEFENDS:
        return defending.too_late(game, action)
    reason = (
        f"{action.player} has passed, and {holder} has priority. If {holder} passes too, play moves on first."
    )
    return Refusal(reason, "1.11.4a", "1.11.5")
