"""Reads the table for card text: which cards a phrase means, what a number is, whether a condition holds.

A dialect registers its own nodes with these functions.
"""

from functools import singledispatch

from judge.cards import tree
from judge.cards.tree import Who
from judge.kernel.context import Context
from judge.kernel.table import Card, GameObject
from judge.script.errors import Unsupported


def players(who: Who, context: Context) -> list[str]:
    game = context.game
    if who is Who.OPPONENT:
        return game.opponents(context.controller)
    return [player for player in game.turn_order if who is Who.EACH or player == context.controller]


def zone_named(kind: tree.Kind) -> str:
    return next((each.zone for each in kind.filters if isinstance(each, tree.InZone)), "")


def is_of_type(card: Card, kind: tree.Kind, context: Context) -> bool:
    return context.game.engine.is_of_type(card, kind.type)


def is_within_reach(held: GameObject, kind: tree.Kind, context: Context) -> bool:
    return context.game.engine.is_selectable(held, kind)


def failed_filter(held: GameObject, kind: tree.Kind, context: Context) -> tree.Filter | None:
    """A filter that needs a value which the script does not give matters only if all the others pass."""
    unknown = None
    for each in kind.filters:
        try:
            if not passes(each, held, context):
                return each
        except Unsupported as error:
            unknown = unknown or error
    if unknown:
        raise unknown
    return None


def fits(held: GameObject, kind: tree.Kind, context: Context) -> bool:
    """Whether the object has the type and passes the filters, wherever it is."""
    return is_of_type(held.card, kind, context) and failed_filter(held, kind, context) is None


def matches(held: GameObject, kind: tree.Kind, context: Context) -> bool:
    return (
        is_of_type(held.card, kind, context)
        and is_within_reach(held, kind, context)
        and fits(held, kind, context)
    )


def matching(kind: tree.Kind, context: Context) -> list[Card]:
    return [
        card
        for card in context.game.engine.candidates(context.game, kind)
        if matches(card.now, kind, context)
    ]


def in_view(kind: tree.Kind, context: Context) -> list[Card]:
    """Cards of the right type, place and player, whatever else the phrase asks of them."""
    place = tuple(each for each in kind.filters if isinstance(each, tree.InZone | tree.ControlledBy))
    return matching(tree.Kind(kind.type, after=place), context)


@singledispatch
def passes(test: tree.Filter, held: GameObject, context: Context) -> bool:
    game, card = context.game, held.card
    match test:
        case tree.Tagged(tag):
            return tag.casefold() in game.engine.tags(game, card)
        case tree.InState(state):
            return game.engine.has_state(game, held, state)
        case tree.Not(inner):
            return not passes(inner, held, context)
        case tree.Other():
            return context.is_other(held)
        case tree.ControlledBy(who):
            return held.seen.controller in players(who, context)
        case tree.InZone(zone, who):
            return held.seen.zone.name == zone and held.seen.zone.player in players(who, context)
        case tree.Compared(value, limit, bound):
            return bound.admits(game.value_of(held, value).total, amount(limit, context))
        case tree.WithKeyword(keyword):
            return keyword in game.keywords_of(held)
        case tree.Named(words):
            return words.casefold() in card.name.casefold()
    raise NotImplementedError(test)


@singledispatch
def objects(what: tree.What, context: Context) -> list[GameObject]:
    """What a phrase means when nobody has to pick. An object may have left its zone."""
    match what:
        case tree.This():
            return [context.source]
        case tree.It():
            host = context.source.seen.host
            return context.it if context.it is not None else [host] if host else []
        case tree.Each(kind):
            return [card.now for card in matching(kind, context)]
    raise NotImplementedError(what)


def covers(what: tree.What, held: GameObject, context: Context) -> bool:
    """Whether a phrase takes in this object; `a unit` in a trigger takes in any."""
    if isinstance(what, tree.Each | tree.Selected):
        return matches(held, what.kind, context)
    return held in objects(what, context)


@singledispatch
def amount(number: tree.Amount, context: Context) -> int:
    match number:
        case int():
            return number
        case tree.X(times):
            return times * (amount(context.x_definition, context) if context.x_definition else context.x)
        case tree.CountOf(kind, times):
            return times * len(matching(kind, context))
        case tree.ValueOf(what, value):
            return sum(context.game.value_of(held, value).total for held in objects(what, context))
    raise NotImplementedError(number)


@singledispatch
def holds(condition: tree.Condition, context: Context) -> bool:
    match condition:
        case tree.Controls(who, kind, count, bound):
            found = [card for card in matching(kind, context) if card.controller in players(who, context)]
            return bound.admits(len(found), amount(count, context))
        case tree.YourTurn():
            return context.game.turn_player == context.controller
    raise NotImplementedError(condition)
