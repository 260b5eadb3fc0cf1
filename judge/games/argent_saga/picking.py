"""Which cards an effect acts on as it resolves (9.4.10.3)."""

from dataclasses import replace
from functools import partial

from judge.cards import tree
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.selectors import DESTROYED, group_objection
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, end_card, top_cards
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.interpreter import choose, note_nothing_fits
from judge.kernel.naming import whereabouts
from judge.kernel.table import Card, GameObject


def pick(
    what: tree.What, context: Context, *, player: str = "", follow: bool = False
) -> Procedure[list[Card]]:
    """The cards that an effect acts on. With `follow`, it finds a card that it has seen change zone."""
    game, memory = context.game, memory_of(context)
    if isinstance(what, nodes.Both) and id(what) not in memory.settled:
        first = yield from pick(what.first, context, player=player, follow=follow)
        second = yield from pick(what.second, context, player=player, follow=follow)
        cards = list(dict.fromkeys((*first, *second)))
        context.it = [card.now for card in cards]
        return cards
    held = yield from _find(what, context, player or memory.chooser or context.controller)
    if isinstance(what, tree.This):
        context.it = memory.itself = held
    elif not isinstance(what, tree.It):
        context.it = held
        memory.named.append(held)
    cards = []
    for each in held:
        card = context.locate(each) if follow else each.card if each.exists else None
        if card is not None and (not isinstance(what, tree.This) or what.zone in ("", card.zone.name)):
            cards.append(card)
        else:
            text = f"{game.name(each.card)} is {whereabouts(each.card)}, out of this effect's reach."
            game.note(text, game.engine.new_object_rule, game.engine.impossible_effect_rule)
    return cards


def _find(what: tree.What, context: Context, player: str) -> Procedure[list[GameObject]]:
    settled = memory_of(context).settled
    if id(what) in settled:
        return settled.pop(id(what))
    if isinstance(what, tree.Target) and not context.cannot_target:
        return [each for each in context.targets.get(id(what), ()) if _is_still_valid(what, each, context)]
    if isinstance(what, tree.Selected):
        is_limited = what.has(nodes.GroupLimit) or isinstance(what.count, nodes.AnyNumber)
        check = partial(group_objection, what, context) if is_limited else None
        cards = yield from choose(_standing(what), context, player, check)
        memory_of(context).fell_short |= not what.up_to and len(cards) < selecting.amount(what.count, context)
        return [card.now for card in cards]
    if isinstance(what, nodes.TopCards):
        held = yield from _off_a_deck(what, context)
    else:
        held = selecting.objects(what, context)
    if isinstance(what, tree.Each) and DESTROYED not in what.kind.filters:
        held = [each for each in held if "destroyed" not in each.seen.states]
    if not held:
        note_nothing_fits(what, context)
    return held


def _off_a_deck(what: nodes.TopCards, context: Context) -> Procedure[list[GameObject]]:
    game, memory = context.game, memory_of(context)
    owners = selecting.players(what.who, context)
    if isinstance(what, nodes.PickedDeck):
        if not what.is_the_other:
            options = [Option(player, player) for player in game.turn_order]
            choice = Choice(context.controller, "chooses", "whose deck", ("9.3.1",), options)
            (memory.picked_player,) = yield from ask(game, choice)
        owners = [game.opponent(memory.picked_player) if what.is_the_other else memory.picked_player]
    cards: list[Card] = []
    for deck in (game.zone(owner, what.deck) for owner in owners):
        if what.end == "top":
            cards += yield from top_cards(game, deck, selecting.amount(what.count, context), ("12.3.1",))
        elif deck.cards:
            cards.append((yield from end_card(game, deck, what.end, ("12.3.1",))))
    return [card.now for card in cards]


def _standing(what: tree.Selected) -> tree.Selected:
    """A destroyed tower is face-up, but no effect touches it unless it says so (2.4.3.1)."""
    filters = what.kind.filters
    if tree.InState("face-up") not in filters or DESTROYED in filters or what.kind.type != "tower":
        return what
    return replace(what, kind=replace(what.kind, before=(tree.Not(DESTROYED), *what.kind.before)))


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
