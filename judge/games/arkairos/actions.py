"""The actions open to a player, and when a line's action has to wait or is refused."""

from collections.abc import Iterator

from judge.games.arkairos import costs, declarations, permission, playing
from judge.games.arkairos.protection import combined
from judge.games.arkairos.state import ArkGame
from judge.kernel.decisions import Declaration, Priority
from judge.kernel.naming import distinct, label
from judge.kernel.refusal import Refusal
from judge.script.model import Action

_BEFORE_BATTLE = ("upkeep phase", "draw phase", "primary intervention")


def runs_on_to(game: ArkGame, decision: Priority | Declaration, action: Action) -> bool:
    if isinstance(decision, Declaration):
        return False
    if action.verb == "attacks":
        return action.player == game.turn_player and game.point in _BEFORE_BATTLE
    return action.verb == "blocks" and action.player == game.defender and game.point == "attack step"


def out_of_turn(game: ArkGame, decision: Priority | Declaration, action: Action) -> Refusal:
    if action.verb in ("attacks", "blocks"):
        return declarations.untimely(game, action)
    result = f"{game.stack[-1]} resolves" if game.stack else "the game moves on"
    reason = (
        f"{action.player} has passed, so {decision.player} has priority; if {decision.player} passes too, "
        f"{result}."
    )
    return Refusal(reason, "5.8", "5.7")


def legal_actions(game: ArkGame, decision: Priority | Declaration) -> Iterator[str]:
    """A declaration is listed one creature at a time; a line may join several."""
    player = decision.player
    if isinstance(decision, Priority):
        yield from _from_hand(game, player)
        yield from _activations(game, player)
    verb = decision.verb if isinstance(decision, Declaration) else ""
    is_free = not game.stack and not verb
    if verb == "attacks" or (is_free and player == game.turn_player and game.point == "primary intervention"):
        yield from _attacks(game)
    if verb == "blocks" or (is_free and player == game.defender and game.point == "attack step"):
        yield from _blocks(game)
    yield f"{player} passes"


def _from_hand(game: ArkGame, player: str) -> Iterator[str]:
    for card in distinct(game, game.zone(player, "hand").cards):
        if card.definition.unread:
            continue
        announced = playing.spell(game, player, card)
        if not combined(permission.play_objections(game, player, card)) and playing.is_possible(
            game, announced
        ):
            yield f"{player} plays {label(game, card)}"
        faults = (
            *permission.setting_objections(game, player, card),
            *costs.objections(game, announced.play, announced.costs(game)),
        )
        if not faults:
            yield f"{player} sets {label(game, card)}"


def _activations(game: ArkGame, player: str) -> Iterator[str]:
    for card in distinct(game, [*game.zone(player, "board").cards, *game.zone(player, "traps").cards]):
        line = f"{player} activates {label(game, card)}"
        if permission.is_set(card):
            is_allowed = not (
                card.definition.unread or combined(permission.text_objections(game, player, card))
            )
            if is_allowed and playing.is_possible(game, playing.spell(game, player, card)):
                yield line
            continue
        abilities = card.definition.activated
        for number, ability in enumerate(abilities, 1):
            is_allowed = not combined(permission.ability_objections(game, card, ability))
            if is_allowed and playing.is_possible(game, playing.activation(game, player, card, ability)):
                yield line + f" ability {number}" * (len(abilities) > 1)


def _attacks(game: ArkGame) -> Iterator[str]:
    able = [
        card for card in game.creatures(game.turn_player) if not declarations.attack_objection(game, card)
    ]
    for card in distinct(game, able):
        yield f"{game.turn_player} attacks with {label(game, card)}"


def _blocks(game: ArkGame) -> Iterator[str]:
    for attacker in distinct(game, declarations.attackers(game)):
        for blocker in distinct(game, game.creatures(game.defender)):
            if not declarations.block_objection(game, attacker, blocker):
                yield f"{game.defender} blocks {label(game, attacker)} with {label(game, blocker)}"
