"""Which cards an effect acts on as it resolves (9.4.10.3)."""

from judge.cards import tree
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import choose, note_nothing_fits
from judge.kernel.naming import whereabouts
from judge.kernel.table import Card, GameObject


def pick(
    what: tree.What, context: Context, *, player: str = "", follow: bool = False
) -> Procedure[list[Card]]:
    """The cards that an effect acts on. With `follow`, it finds a card that it has seen change zone."""
    game = context.game
    if isinstance(what, tree.Target) and not context.cannot_target:
        held = [each for each in context.targets.get(id(what), ()) if _is_still_valid(what, each, context)]
    elif isinstance(what, tree.Selected):
        held = [card.now for card in (yield from choose(what, context, player or context.controller))]
    else:
        held = selecting.objects(what, context)
        if not held:
            note_nothing_fits(what, context)
    if not isinstance(what, tree.It):
        context.it = held
    cards = []
    for each in held:
        card = context.locate(each) if follow else each.card if each.exists else None
        if card is not None and (not isinstance(what, tree.This) or what.zone in ("", card.zone.name)):
            cards.append(card)
        else:
            text = f"{game.name(each.card)} is {whereabouts(each.card)}, out of this effect's reach."
            game.note(text, game.engine.new_object_rule, game.engine.impossible_effect_rule)
    return cards


def _is_still_valid(target: tree.Target, held: GameObject, context: Context) -> bool:
    game, engine = context.game, context.game.engine
    if held.exists:
        objection = engine.selection_objection(game, target, held.card, context)
        if objection is None:
            return True
        reason, rules = objection.reason, objection.rules
    else:
        reason = f"{game.name(held.card)} has changed zones since it was targeted."
        rules = (engine.new_object_rule,)
    text = f"{reason} It is no longer a valid target, so that part of {context.source_name} does nothing."
    game.note(text, "9.4.10.3", "12.8.2.2", *rules)
    return False
