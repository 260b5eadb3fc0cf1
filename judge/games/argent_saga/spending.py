"""The costs that are paid with cards: which cards could pay each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from judge.cards import tree
from judge.games.argent_saga import moves, values
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.selectors import group_objection
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.interpreter import quote
from judge.kernel.payments import CardCost
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card

_DEED_RULES = {"discarded": "4.11.3", "sacrificed": "12.6.1", "expelled": "4.14.3"}


def itemised(costs: Iterable[tree.Cost]) -> tuple[tree.Cost, ...]:
    """Each cost takes the cards of one phrase."""
    return tuple(item for cost in costs for item in _items(cost))


def _items(cost: tree.Cost) -> Iterator[tree.Cost]:
    if isinstance(cost, nodes.Paying) and isinstance(cost.deed, tree.Discard):
        any_card = shapes.narrowed(shapes.CARD, tree.InZone("hand"))
        yield nodes.Paying(tree.Do("discard", tree.Chosen(any_card, cost.deed.count)))
    elif isinstance(cost, nodes.Paying) and isinstance(both := shapes.object_of(cost.deed), nodes.Both):
        for what in (both.first, both.second):
            yield from _items(replace(cost, deed=shapes.with_object(cost.deed, what)))
    else:
        yield cost


def words_for(cost: tree.Cost, context: Context) -> str:
    match cost:
        case nodes.Paying(tree.Do("discard", tree.Chosen(kind, count, False))) if (
            kind.filters == (tree.InZone("hand"),) and kind.type == "card"
        ):
            return f'"{quote(context, "action", tree.Discard(count))}"'
    return f'"{quote(context, "cost", cost)}"'


def card_cost(game: ArgentGame, cost: tree.Cost, context: Context) -> CardCost | None:
    player = context.controller

    def taking(rule: str, zone: str, pool: list[Card], least: int, most: int) -> CardCost:
        example = (
            str(least) if zone == "shards" or (zone == "hand" and not cost.has(tree.Tagged)) else "CARD; CARD"
        )
        unstated = game.unless_stated(f"{player} {zone}", f"{game.zone(player, zone)} starts empty", example)
        return CardCost(
            words_for(cost, context), (rule,), pool, least, most, game.zone(player, zone).cards, unstated
        )

    match cost:
        case nodes.Offering(count):
            played = context.source.card if memory_of(context).is_play else None
            units = [
                card
                for card in game.zone(player, "discard").cards
                if card.is_a("unit") and card is not played
            ]
            return taking("11.9.2", "discard", units, *[selecting.amount(count, context)] * 2)
        case nodes.ShardDrain(count):
            stand_ins = (each.source.card for _, each in values.working(game, nodes.StandsInForShard))
            pool = [
                *game.zone(player, "shards").cards,
                *(card for card in stand_ins if card.controller == player),
            ]
            return taking("11.13.2", "shards", pool, *[selecting.amount(count, context)] * 2)
        case nodes.EitherCost(first, second):
            one, other = (card_cost(game, each, context) for each in (first, second))
            assert one and other
            return CardCost(
                words_for(cost, context),
                one.rules + other.rules,
                one.pool + other.pool,
                1,
                1,
                (*one.in_view, *other.in_view),
            )
        case nodes.Paying(deed) if (what := shapes.object_of(deed)) and not isinstance(
            what, tree.Each | nodes.TopCards
        ):
            rule = _DEED_RULES.get(shapes.participle(deed), "9.4.8.3")
            pool = [card for card in _candidates(what, context) if _can_be_spent(card, cost, context)]
            if not isinstance(what, tree.Chosen):
                zone = what.zones if isinstance(what, nodes.Leader) else ""
                return (
                    taking(rule, zone, pool, 1, 1)
                    if zone
                    else CardCost(words_for(cost, context), (rule,), pool, 1, 1)
                )
            zone = next(iter(shapes.zones_of(what.kind)), moves.HOME.get(what.kind.type, "units"))
            most = selecting.amount(what.count, context)
            least = what.count.least if isinstance(what.count, nodes.AnyNumber) else 0 if what.up_to else most
            return taking(rule, zone, pool, least, most)
    return None


def _candidates(what: tree.What, context: Context) -> list[Card]:
    if isinstance(what, tree.Chosen):
        # A card in a hand that is being played or used does not pay for itself.
        return [
            card
            for card in selecting.matching(what.kind, context)
            if card.in_play or card is not context.source.card
        ]
    cards = [card for held in selecting.objects(what, context) if (card := context.locate(held))]
    return [card for card in cards if not isinstance(what, tree.This) or what.zone in ("", card.zone.name)]


def _can_be_spent(card: Card, cost: nodes.Paying, context: Context) -> bool:
    if card.controller != context.controller or (
        cost.needs and not selecting.passes(cost.needs, card.now, context)
    ):
        return False
    match cost.deed:
        case tree.Do("exhaust"):
            return card.in_play and "exhausted" not in card.states and not card.is_a("tower")
        case tree.Do("flip face-down" | "flip face-up" as verb):
            return "destroyed" not in card.states and ("face-down" in card.states) is (verb == "flip face-up")
        case nodes.Sacrifice():
            return card.in_play
        case nodes.TakeCounters(count, _, kind) if not isinstance(count, nodes.AllOfThem):
            needed = context.x if isinstance(count, nodes.AnyNumber) else selecting.amount(count, context)
            held = sum(card.counters.values()) if kind == "plain" else card.counters.get(kind.lower(), 0)
            return held >= needed
    return True


def objection_together(cost: tree.Cost, context: Context, cards: Sequence[Card]) -> Refusal | None:
    """Why these cards, each of which could pay the cost, cannot do so together."""
    what = shapes.object_of(cost.deed) if isinstance(cost, nodes.Paying) else None
    refusal = group_objection(what, context, cards) if isinstance(what, tree.Chosen) else None
    return refusal and Refusal(refusal.reason, "9.4.8.3", "9.4.8.4")


def use_of(cost: tree.Cost) -> str:
    """What a cost uses up. One card cannot be `exhausted` for two costs, or `moved` for two."""
    deed = cost.first.deed if isinstance(cost, nodes.EitherCost) else getattr(cost, "deed", cost)
    if isinstance(deed, nodes.Exhaust) or shapes.participle(deed) == "exhausted":
        return "exhausted"
    is_move = isinstance(deed, tree.Send | nodes.ShardDrain) or shapes.participle(deed) in _DEED_RULES
    return "moved" if is_move else ""


def can_pay_all(needs: Sequence[tuple[Sequence[Card], int]]) -> bool:
    """Whether each pool can give its number of cards, with no card given twice (Hall's condition)."""
    groups = (group for size in range(2, min(len(needs), 6) + 1) for group in combinations(needs, size))
    return all(
        len({card for pool, _ in group for card in pool}) >= sum(least for _, least in group)
        for group in groups
    )
