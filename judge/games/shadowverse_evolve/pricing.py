"""The play points that a card costs: set first, then raised or lowered (10.10.2.4)."""

from collections.abc import Iterator

from judge.cards import tree
from judge.games.shadowverse_evolve import selectors, values
from judge.games.shadowverse_evolve.state import FIELD, Play, game_of
from judge.games.shadowverse_evolve.text import nodes, passives
from judge.kernel import selecting
from judge.kernel.continuous import modifiers_on
from judge.kernel.table import Card
from judge.kernel.values import Sum


def price(play: Play, option: passives.OptionalCost | None = None, set_to: int | None = None) -> Sum:
    game, card = game_of(play), play.source.card
    total = values.value(game, card, "cost").total
    parts, rules = [(total, "printed")], []
    settings = [
        (selecting.amount(each.to, effect.context), effect.origin)
        for each, effect in modifiers_on(game, card, passives.SetValue)
        if each.value == "play cost"
    ]
    settings += [(each.to, game.name(source)) for each, source in _discounts(play) if each.to is not None]
    if len({number for number, _ in settings}) > 1:
        game.remarks[
            f"Several effects set what {card.name} costs, and {play.controller} may order them (10.10.2). "
            "This ruling takes the cheapest order."
        ] = None
    settings.sort(reverse=True)
    settings += [(option.to, "its optional cost")] if option and option.to is not None else []
    settings += [] if set_to is None else [(set_to, "the effect that plays it")]
    for number, origin in settings:
        parts.append((number - total, f"{origin}, which set it to {number}"))
        total = number
    for by, origin, cited in _changes(play, option):
        parts.append((by, origin))
        total += by
        rules += [*cited, *["10.10.2.4"] * bool(settings)]
    rules = [*["10.2.1.3.3"] * (len(parts) > 1), *rules, *["1.3.2.2.1"] * (total < 0)]
    return Sum(max(total, 0), tuple(parts), tuple(rules))


def _changes(play: Play, option: passives.OptionalCost | None) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    game, card = game_of(play), play.source.card
    if option and option.less:
        yield -option.less, "its optional cost", ()
    for ability in values.abilities(game, card, passives.OwnDiscount):
        met = [
            each for each in ability.reductions if not each.condition or selecting.holds(each.condition, play)
        ]
        if met:
            yield -selecting.amount(met[-1].by, play), "its own text", selectors.phrase_rules(met[-1])
    for each, effect in modifiers_on(game, card, tree.Adjust):
        if each.value == "play cost":
            yield selecting.amount(each.by, effect.context) * (-1 if each.down else 1), effect.origin, ()
    for discount, source in _discounts(play):
        if discount.to is None:
            yield discount.by * (1 if discount.is_increase else -1), game.name(source), ("4.4.3.1",)
    for offer, maker in offers(play):
        yield -offer.by, maker.source_name, ()


def _discounts(play: Play) -> Iterator[tuple[passives.Discount, Card]]:
    game = game_of(play)
    for source in game.in_zones(FIELD):
        for discount in values.abilities(game, source, passives.Discount):
            context = game.context_for(source.now, source.controller)
            is_theirs = play.controller in selecting.players(discount.who, context)
            if is_theirs and selecting.fits(play.source, discount.kind, context):
                yield discount, source


def offers(play: Play) -> list[tuple[nodes.DiscountThisTurn, Play]]:
    """What effects from earlier in the turn take off this card's cost."""
    return [
        (offer, maker)
        for offer, maker in game_of(play).discounts
        if maker.controller == play.controller and selecting.fits(play.source, offer.kind, maker)
    ]
