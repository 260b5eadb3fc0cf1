"""What the state of the turn allows (308 to 310)."""

from collections.abc import Collection

from judge.games.riftbound.state import RiftGame
from judge.kernel.refusal import Refusal, Unstated


def whose_turn(game: RiftGame, player: str) -> Unstated | None:
    """The default that a refusal for acting out of turn rests on, if it does."""
    is_default = game.turn == 1 and not {"turn", "turn number"} & game.stated
    return Unstated(f"it is {game.turn_player}'s turn", f"turn: {player}") if is_default else None


def permission(
    game: RiftGame, name: str, keywords: Collection[str], is_ability: bool
) -> tuple[str, ...] | Refusal:
    """The rules that let a player with priority play or activate this now, or the refusal."""
    verb = "activated" if is_ability else "played"
    if game.stack:
        if "Reaction" in keywords:
            return ("729.1.c.3" if is_ability else "729.1.c.1", "334.1.b" if is_ability else "334.1.a.2")
        reason = f"{game.stack[-1]} is on the chain, and {name} lacks Reaction, so it cannot be {verb} now."
        return Refusal(reason, "309.1.a", "330.1.b" if is_ability else "330.1.a")
    if game.showdown:
        if "Action" in keywords or "Reaction" in keywords:
            return ("722.1.b" if "Action" in keywords else "729.1.b", "344.2" if is_ability else "344.1")
        reason = (
            f"A showdown is open, and {name} has neither Action nor Reaction, so it cannot be {verb} now."
        )
        return Refusal(reason, "308.1.a", "339.1.b" if is_ability else "339.1.a")
    return ("310.1.a",)


def _own_open_turn(
    game: RiftGame, player: str, deed: str, turn_rule: str, closed_rule: str
) -> Refusal | None:
    if player != game.turn_player:
        return Refusal(
            f"{player} can {deed} only on their own turn.", turn_rule, unstated=whose_turn(game, player)
        )
    if game.stack:
        return Refusal(f"{game.stack[-1]} is on the chain, so nobody can {deed}.", closed_rule, "309.1")
    return None


def move_objection(game: RiftGame, player: str) -> Refusal | None:
    if refusal := _own_open_turn(game, player, "make a Standard Move", "141.1.a", "141.1.b"):
        return refusal
    return (
        Refusal("A showdown is open, so nobody can make a Standard Move.", "141.1.c")
        if game.showdown
        else None
    )


def hide_objection(game: RiftGame, player: str) -> Refusal | None:
    return _own_open_turn(game, player, "hide a card", "727.1.b", "727.1.b")
