"""What card text does. Each deed says whether it was done, for "if you do"."""

from judge.cards import tree
from judge.games.arkairos import costs
from judge.games.arkairos.effects import in_place, lasting, players, tokens, zones  # noqa: F401
from judge.games.arkairos.effects.picking import deed, options_for
from judge.games.arkairos.state import ArkGame, play_of
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure


def perform(game: ArkGame, effect: tree.Effect, context: Context) -> Procedure[bool]:
    return deed(effect, game, play_of(context))


def impossibility(game: ArkGame, effect: tree.Effect, context: Context) -> tuple[str, tuple[str, ...]] | None:
    """An optional payment is offered only if it can be made in full."""
    player = context.controller
    match effect:
        case tree.Then(first):
            return impossibility(game, first, context)
        case nodes.Pay(amount) if refusal := costs.energy_objection(
            game, player, selecting.amount(amount, context)
        ):
            return refusal.reason, refusal.rules
        case nodes.Discard(count, nodes.YOU) if len(game.zone(player, "hand").cards) < selecting.amount(
            count, context
        ):
            return f"{player} has too few cards to discard.", ("5.2",)
        case nodes.Sacrifice(tree.Chosen() as what, nodes.YOU) if len(
            options_for(what, context, player)
        ) < selecting.amount(what.count, context):
            return f"{player} has too little to sacrifice.", ("5.9",)
    return None
