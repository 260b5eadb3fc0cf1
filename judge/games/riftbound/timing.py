"""What the state of the turn allows (308 to 310)."""

from collections.abc import Collection

from judge.games.riftbound.citing import by_type
from judge.games.riftbound.state import RiftGame
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card

_USUAL_TIME_TO_ACTIVATE = {"unit": "142.2", "gear": "145.2", "legend": "167.8"}


def whose_turn(game: RiftGame, player: str) -> Unstated | None:
    """The default that a refusal for acting out of turn rests on, if it does."""
    is_default = game.turn == 1 and not {"turn", "turn number"} & game.stated
    return Unstated(f"it is {game.turn_player}'s turn", f"turn: {player}") if is_default else None


def permission(
    game: RiftGame, card: Card, name: str, keywords: Collection[str], is_ability: bool
) -> tuple[str, ...] | Refusal:
    """The rules that let a player with priority play or activate this now, or the refusal."""
    verb = "activated" if is_ability else "played"
    if game.stack:
        if "Reaction" in keywords:
            if is_ability:
                return ("729.1.c.3", "334.1.b.1")
            return ("729.1.c.2" if card.is_a("unit") else "729.1.c.1", "334.1.a.2")
        reason = f"{game.stack[-1]} is on the chain, and {name} lacks Reaction, so it cannot be {verb} now."
        return Refusal(reason, "309.1.a", *(("330.1.b", "374") if is_ability else ("330.1.a",)))
    if game.showdown:
        if "Action" in keywords or "Reaction" in keywords:
            return (*_showdown_rules(keywords, is_ability), "344.2" if is_ability else "344.1")
        reason = (
            f"A showdown is open, and {name} has neither Action nor Reaction, so it cannot be {verb} now."
        )
        return Refusal(reason, "308.1.a", "339.1.b" if is_ability else "339.1.a", "313.1.a")
    if "Action" in keywords or "Reaction" in keywords:
        return ("310.1.a", "729.2" if "Reaction" in keywords else "722.2")
    return ("310.1.a", *by_type(card, _USUAL_TIME_TO_ACTIVATE if is_ability else {"spell": "148"}))


def _showdown_rules(keywords: Collection[str], is_ability: bool) -> tuple[str, ...]:
    if "Action" not in keywords:
        return ("729.1.b",)
    return ("722.1.b", "722.1.c.2" if is_ability else "722.1.c.1")


def effect_on_the_chain(game: RiftGame, player: str, is_ability: bool) -> tuple[str, str]:
    """What a new pending item does to the chain, as the end of a sentence, with its rule."""
    if not game.stack:
        if game.showdown and not is_ability:
            return "which starts a chain in the showdown", "344.1.a"
        return "which closes the state", "370.2.a.1" if is_ability else "351.1"
    if is_ability:
        return "above what is there", "334.1.b.2"
    if game.stack[-1].controller == player:
        return f"above {player}'s own item", "334.1.a.5"
    return "above what is there", "334.1.a.4"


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
