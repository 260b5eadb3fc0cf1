"""The order in which triggered abilities are taken."""

from collections.abc import Hashable, Sequence

from judge.cards import tree
from judge.kernel import naming
from judge.kernel.choices import in_order
from judge.kernel.context import Item
from judge.kernel.decisions import Option, Procedure
from judge.kernel.game import Game


def next_to_add(
    game: Game, rules: tuple[str, ...], together: Sequence[Item] = (), players: Sequence[str] = ()
) -> Procedure[Item]:
    """Take the next for the stack, of those that triggered together. Each player in turn orders their own."""
    return _take(game, rules, together or game.waiting, players or game.turn_order, is_stacked=True)


def next_to_resolve(game: Game, rules: tuple[str, ...]) -> Procedure[Item]:
    """For a game with no stack. A player orders what waits, and orders again when more joins it."""
    return _take(game, rules, game.waiting, game.turn_order, is_stacked=False)


def _take(
    game: Game, rules: tuple[str, ...], together: Sequence[Item], players: Sequence[str], is_stacked: bool
) -> Procedure[Item]:
    player = next(each for each in players if any(item.controller == each for item in together))
    own = [item for item in together if item.controller == player]
    if not all(item.is_ordered for item in own):
        options = [_option(game, item, own) for item in own]
        resolving_order = yield from in_order(player, "the order of the triggered abilities", rules, options)
        own = resolving_order[::-1] if is_stacked else resolving_order
        for item in own:
            item.is_ordered = True
        adding_order = iter(own)
        game.waiting = [next(adding_order) if item in own else item for item in game.waiting]
    game.waiting.remove(own[0])
    return own[0]


def _option(game: Game, item: Item, together: Sequence[Item]) -> Option:
    """Different abilities of one card are numbered, so that an answer can tell them apart."""
    card, label, aliases = item.card, naming.label(game, item.card), [item.keyword]
    abilities = list(dict.fromkeys(each.ability for each in together if each.card is card))
    if len(abilities) > 1:
        which = f" ability {abilities.index(item.ability) + 1}"
        names = (card.name, f"{card.owner}'s {card.name}", f"{card.name} #{card.copy}")
        label, aliases = label + which, [*aliases, *(name + which for name in names)]
    return Option(item, label, card, _likeness(game, item), tuple(aliases))


def _likeness(game: Game, item: Item) -> Hashable:
    assert item.ability is not None
    card, context = item.card, item.context
    effect = getattr(item.ability, "effect", item.ability)
    speaks_of_itself = effect.has(tree.This) or effect.has(tree.Other) or getattr(item.ability, "costs", ())
    is_singled_out = speaks_of_itself or (card.name, card.copy) in game.numbered
    it = tuple(context.it or ()) if game.engine.looks_back(effect) else ()
    return (
        card.definition,
        item.ability,
        context.source if is_singled_out else None,
        context.source.seen.zone,
        it,
        context.x,
    )
