"""The choice of one phrase's targets."""

from judge.cards import tree
from judge.kernel import selecting
from judge.kernel.choices import card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Choice
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card


def target_choice(context: Context, target: tree.Target, optional: bool, rules: tuple[str, ...]) -> Choice:
    game, kind = context.game, target.kind

    def objection(card: Card) -> Refusal | None:
        refusal = game.engine.selection_objection(game, target, card, context)
        return refusal and refusal.citing(*rules)

    in_view = selecting.in_view(kind, context)
    count = selecting.amount(target.count, context)
    return card_choice(
        game,
        context.controller,
        f'"{quote(context, "what", target)}" for {context.source_name}',
        [card for card in in_view if objection(card) is None],
        rules,
        verb="targets",
        least=0 if optional or target.up_to else count,
        most=count,
        shuns_none=optional and not target.up_to,
        in_view=in_view,
        concerns=lambda card: selecting.is_of_type(card, kind, context),
        objection=objection,
    )
