"""Working out a card's shardlight cost (9.4.7)."""

from judge.games.argent_saga import values
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.values import Sum
from judge.script.errors import Unsupported


def cost_to_play(game: ArgentGame, context: Context, is_replaced: bool = False) -> Sum:
    """The shardlight cost of the card being played. It need not be known if it is not to be paid."""
    remover = "the cost that is paid instead" * is_replaced
    try:
        remover = remover or cost_remover(game, context)
        return _worked_out(game, context, remover)
    except Unsupported:
        if game.costs_ignored or remover:
            return Sum(0)
        raise


def _worked_out(game: ArgentGame, context: Context, remover: str) -> Sum:
    """Increased, then decreased, then removed."""
    printed = values.printed_cost(context.source.card)
    parts = [(printed, "printed") if isinstance(printed, int) else (context.x, "for X")]
    changes = [
        (
            (-each.amount if each.down else each.amount) * _times(each, source),
            source.source.card.name,
        )
        for each, source in changes_to(game, context)
    ]
    changes += [
        (-own.amount * _times(own, context), "its own text") for own in _own_discounts(context) if own.amount
    ]
    parts += sorted((change for change in changes if change[0]), key=lambda change: change[0] < 0)
    total = max(0, sum(amount for amount, _ in parts))
    rules = ["9.4.7.2" if amount > 0 else "9.4.7.3" for amount, _ in parts[1:]]
    if remover:
        parts.append((-total, f"removed by {remover}"))
        total = 0
        rules.append("9.4.7.4")
    return Sum(total, tuple(parts), tuple(dict.fromkeys(rules)))


def changes_to(game: ArgentGame, context: Context) -> list[tuple[nodes.CostChange, Context]]:
    return [
        (each, source)
        for each, source in values.working(game, nodes.CostChange)
        if context.controller in selecting.players(each.who, source)
        and selecting.fits(context.source, each.kind, source)
    ]


def _times(change: nodes.CostChange | nodes.OwnDiscount, context: Context) -> int:
    return selecting.amount(change.for_each, context) if change.for_each else 1


def _own_discounts(context: Context, removing: bool = False) -> list[nodes.OwnDiscount]:
    own = (each for each in context.source.card.definition.abilities if isinstance(each, nodes.OwnDiscount))
    return [
        each
        for each in own
        if (each.amount is None) is removing
        and (each.condition is None or selecting.holds(each.condition, context))
    ]


def removals_for(game: ArgentGame, context: Context) -> list[tuple[nodes.CostRemoved, Context]]:
    return [
        (each, source)
        for each, source in values.working(game, nodes.CostRemoved)
        if source.controller == context.controller and selecting.fits(context.source, each.kind, source)
    ]


def cost_remover(game: ArgentGame, context: Context) -> str:
    for _, source in removals_for(game, context):
        return source.source.card.name
    return "its own text" if _own_discounts(context, removing=True) else ""
