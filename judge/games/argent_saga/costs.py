"""Working out a cost (9.4.7) and paying it (9.4.8)."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.cards import tree
from judge.games.argent_saga import moves, nodes, readings, values
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.state import ArgentGame
from judge.kernel import payments, selecting
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, Event, Move, Note, SetStates
from judge.kernel.interpreter import quote
from judge.kernel.payments import CardCost
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.kernel.values import Sum
from judge.script.model import Term
from judge.script.text import counted

CANNOT_PAY = "9.4.8.4"


def cost_to_play(game: ArgentGame, context: Context) -> Sum:
    """The shardlight cost of the card being played: increased, then decreased, then removed."""
    card = context.source.card
    printed = card.definition.stats.get("cost", 0)
    parts = [(printed, "printed") if isinstance(printed, int) else (context.x, "for X")]
    changes = [
        (-each.amount if each.down else each.amount, source.source.card.name)
        for each, source in values.working(game, nodes.CostChange)
        if context.controller in selecting.players(each.who, source)
        and selecting.fits(card.now, each.kind, source)
    ]
    for own in _own_discounts(context):
        if own.amount is not None:
            times = len(selecting.matching(own.for_each, context)) if own.for_each else 1
            changes += [(-own.amount * times, "its own text")] * bool(times)
    parts += sorted(changes, key=lambda change: change[0] < 0)
    total = max(0, sum(amount for amount, _ in parts))
    rules = ["9.4.7.2" if amount > 0 else "9.4.7.3" for amount, _ in parts[1:]]
    if remover := cost_remover(game, context):
        parts.append((-total, f"removed by {remover}"))
        total = 0
        rules.append("9.4.7.4")
    return Sum(total, tuple(parts), tuple(dict.fromkeys(rules)))


def _own_discounts(context: Context) -> list[nodes.OwnDiscount]:
    own = [each for each in context.source.card.definition.abilities if isinstance(each, nodes.OwnDiscount)]
    return [each for each in own if each.condition is None or selecting.holds(each.condition, context)]


def cost_remover(game: ArgentGame, context: Context) -> str:
    for each, source in values.working(game, nodes.CostRemoved):
        if source.controller == context.controller and selecting.fits(context.source, each.kind, source):
            return source.source.card.name
    return "its own text" if any(own.amount is None for own in _own_discounts(context)) else ""


def _producers(game: ArgentGame, player: str, spared: Card | None) -> list[Card]:
    return [shard for shard in game.active_shards(player) if shard is not spared]


def shardlight_objection(
    game: ArgentGame, player: str, due: int, reason: str, *rules: str, spared: Card | None = None
) -> Refusal | None:
    active = len(_producers(game, player, spared))
    if game.costs_ignored or due <= active:
        return None
    unstated = game.unless_stated(f"{player} shards", f"{player} starts with no shards", str(due - active))
    return Refusal(
        f"{reason}, and {player} has {counted(active, 'active shard')} to pay with.",
        *rules,
        unstated=unstated,
    )


def pay_shardlight(
    game: ArgentGame, player: str, due: int, purpose: str, *rules: str, spared: Card | None = None
) -> Procedure[None]:
    if due and game.costs_ignored:
        game.note(f"The {due} shardlight {purpose} counts as paid.", *rules, bookkeeping=True)
    elif due:
        text = f"{player} exhausts {counted(due, 'shard')} {purpose}."
        yield from game.do(
            SetStates(_producers(game, player, spared)[:due], moves.EXHAUSTED, text=text, rules=rules)
        )


def _card_cost(game: ArgentGame, cost: tree.Cost, context: Context) -> CardCost | None:
    player, words = context.controller, f'"{quote(context, "cost", cost)}"'

    def taking(rule: str, zone: str, pool: list[Card], count: int) -> CardCost:
        example = str(count) if zone in ("shards", "hand") else "CARD; CARD"
        unstated = game.unless_stated(f"{player} {zone}", f"{game.zone(player, zone)} starts empty", example)
        return CardCost(words, (rule,), pool, count, count, game.zone(player, zone).cards, unstated)

    match cost:
        case nodes.Offering(count):
            units = [card for card in game.zone(player, "discard").cards if card.is_a("unit")]
            return taking("11.9.2", "discard", units, selecting.amount(count, context))
        case nodes.ShardDrain(count):
            shards = list(game.zone(player, "shards").cards)
            return taking("11.13.2", "shards", shards, selecting.amount(count, context))
        case nodes.SacrificeCost(what) | nodes.DiscardCost(what):
            is_discard = isinstance(cost, nodes.DiscardCost)
            rule, zone = ("4.11.3", "hand") if is_discard else ("12.6.1", "units")
            if not isinstance(what, tree.Chosen):
                return taking(rule, zone, [context.source.card] * context.source.exists, 1)
            if is_discard:
                cards = [card for card in game.zone(player, "hand").cards if card is not context.source.card]
                pool = [card for card in cards if selecting.fits(card.now, what.kind, context)]
            else:
                pool = [card for card in selecting.matching(what.kind, context) if card.controller == player]
                zone = moves.HOME.get(what.kind.type, zone)
            return taking(rule, zone, pool, selecting.amount(what.count, context))
    return None


@dataclass(frozen=True)
class Bill:
    """All that a card or ability costs. `shardlight` is None for an ability."""

    context: Context
    shardlight: Sum | None
    costs: tuple[tree.Cost, ...]
    is_activation: bool = False

    @property
    def further_shardlight(self) -> int:
        return sum(
            selecting.amount(cost.amount, self.context) for cost in self.costs if isinstance(cost, nodes.Pay)
        )

    @property
    def exhausts(self) -> Card | None:
        """The card that an Exhaust cost takes. If it is a shard, it cannot produce shardlight as well."""
        return self.context.source.card if nodes.Exhaust() in self.costs else None

    @property
    def rule(self) -> str:
        return "9.4.8.2" if self.shardlight is None else "9.4.8.1"


def bill_objection(game: ArgentGame, bill: Bill) -> Refusal | None:
    """Shardlight is tested last, so that a refusal for want of shards is never the lesser fault."""
    context, player = bill.context, bill.context.controller
    for cost in bill.costs:
        if refusal := _own_cost_objection(game, cost, bill):
            return refusal.citing(CANNOT_PAY)
    if refusal := payments.objection(player, _card_costs(game, bill)):
        return refusal.citing("9.4.8.3", CANNOT_PAY)
    card_cost = bill.shardlight or Sum(0)
    due = card_cost.total + bill.further_shardlight
    price = str(card_cost) if due == card_cost.total else f"{due} in all"
    reason = f"{context.source_name if bill.shardlight else 'The ability'} costs {price}"
    return shardlight_objection(
        game, player, due, reason, bill.rule, CANNOT_PAY, *card_cost.rules, spared=bill.exhausts
    )


def _own_cost_objection(game: ArgentGame, cost: tree.Cost, bill: Bill) -> Refusal | None:
    source, name = bill.context.source, bill.context.source_name
    card = source.card
    if not isinstance(cost, nodes.Exhaust | nodes.Soulburst | nodes.RemoveCounters):
        return None
    if not (source.exists and card.in_play):
        return Refusal(f"{name} is not on the field to pay the cost.")
    match cost:
        case nodes.Exhaust() if "exhausted" in card.states:
            return Refusal(
                f"{name} is already exhausted, so it cannot be exhausted as a cost.",
                "11.5.3.1" if card.is_a("unit") else "11.5.3",
            )
        case nodes.Exhaust() if _must_wait(game, bill) and not granted(game, card, Power.ACT_WHEN_NEW):
            return Refusal(
                f"{name} came onto the field this turn, so it cannot use an Exhaust ability.",
                "11.5.4",
                "9.2.2.4",
            )
        case nodes.Soulburst() if "face-down" in card.states:
            return Refusal(f"{name} is already face-down, and stays so.", "11.14.4")
        case nodes.RemoveCounters(count, kind) if card.counters.get(kind.lower(), 0) < selecting.amount(
            count, bill.context
        ):
            return Refusal(f"{name} has too few {kind.lower()} counters to pay the cost.", "9.4.8.3")
    return None


def _must_wait(game: ArgentGame, bill: Bill) -> bool:
    card = bill.context.source.card
    return bill.is_activation and card.is_a("unit") and game.is_new(card)


def _card_costs(game: ArgentGame, bill: Bill) -> dict[int, CardCost]:
    return {
        index: each for index, cost in enumerate(bill.costs) if (each := _card_cost(game, cost, bill.context))
    }


def allot(game: ArgentGame, bill: Bill, paying: Sequence[Term]) -> dict[int, list[Card]]:
    try:
        return payments.allot(game, _card_costs(game, bill), paying, "9.4.8.3")
    except Refusal as refusal:
        raise refusal.citing(CANNOT_PAY) from None


def pay(game: ArgentGame, bill: Bill, allotted: dict[int, list[Card]]) -> Procedure[None]:
    context, player = bill.context, bill.context.controller
    if bill.shardlight is not None:
        if bill.shardlight.is_modified:
            amounts = [amount for amount, _ in bill.shardlight.parts]
            is_unclear = sum(amounts) < 0 or ("9.4.7.4" in bill.shardlight.rules and len(amounts) > 2)
            is_unclear |= context.source.card.definition.stats.get("cost") == "X"
            text = f"{context.source_name} costs {bill.shardlight} to play."
            game.note(text, *bill.shardlight.rules, readings=(readings.COSTS,) * is_unclear)
        yield from pay_shardlight(game, player, bill.shardlight.total, "to pay for it", bill.rule)
    rule = "9.4.8.2" if bill.shardlight is None else "9.4.8.3"
    yield from pay_shardlight(game, player, bill.further_shardlight, "as a cost", rule, spared=bill.exhausts)
    for index, cost in enumerate(bill.costs):
        cards = allotted.get(index, [])
        if (spent := _card_cost(game, cost, context)) and not cards:
            cards = yield from payments.choose(game, player, spent, allotted)
        if events := _payment(game, cost, cards, bill):
            yield from game.do(*events)


def _payment(game: ArgentGame, cost: tree.Cost, cards: list[Card], bill: Bill) -> list[Event]:
    context, player = bill.context, bill.context.controller
    card, name, rule = context.source.card, context.source_name, "9.4.8.3"
    match cost:
        case nodes.Exhaust():
            waiver = granted(game, card, Power.ACT_WHEN_NEW) if _must_wait(game, bill) else None
            text = f"{player} exhausts {name} as a cost" + (
                f"; it is new, but {waiver.by} allows it." if waiver else "."
            )
            return [
                SetStates(
                    [card], moves.EXHAUSTED, text=text, rules=("11.5.2", waiver.rule if waiver else rule)
                )
            ]
        case nodes.Soulburst():
            return _soulburst(game, card)
        case nodes.RemoveCounters(count, kind):
            number = selecting.amount(count, context)
            text = f"{player} removes {counted(number, f'{kind.lower()} counter')} from {name} as a cost."
            return [AddCounters(card, {kind.lower(): -number}, text=text, rules=(rule,))]
        case nodes.Offering():
            return [
                Move(
                    each,
                    game.zone(each.owner, "expel"),
                    text=f"{player} expels {game.name(each)} as an Offering.",
                    rules=("11.9.2", rule),
                )
                for each in cards
            ]
        case nodes.ShardDrain():
            return [_drain(game, each) for each in cards]
        case nodes.SacrificeCost():
            return [moves.sacrifice(game, each, "As a cost, ", (rule,)) for each in cards]
    return [moves.discard(game, each, "As a cost, ", (rule,)) for each in cards]


def _drain(game: ArgentGame, shard: Card) -> Move:
    return Move(
        shard,
        game.zone(shard.owner, "shard deck"),
        end="bottom",
        tells_where=True,
        text=f"For Shard Drain, {game.name(shard)}",
        rules=("11.13.2", "9.4.8.3"),
        readings=(readings.DRAINING_EXHAUSTED,) * ("exhausted" in shard.states),
    )


def _soulburst(game: ArgentGame, card: Card) -> list[Event]:
    name = game.name(card)
    text = f"For Soulburst, {name} is flipped face-down for the rest of the game."
    events: list[Event] = [SetStates([card], moves.FACE_DOWN, text=text, rules=("11.14.2", "11.14.4"))]
    if rule := {"champion": "2.1.3", "spirit": "2.2.4"}.get(card.zone.name):
        text = f"Being flipped recovers {name}."
        is_active = "exhausted" not in card.states
        events.append(
            SetStates([card], lose=moves.EXHAUSTED, text=text, rules=(rule,), bookkeeping=is_active)
        )
    if rule and not all(ability.has(nodes.Soulburst) for ability in card.definition.abilities):
        text = f"Face-down, {name} has none of its other abilities."
        events.append(Note(text=text, rules=("11.14.4",), readings=(readings.FACE_DOWN_LEADER,)))
    if any(card.counters.values()):
        removed = {kind: -count for kind, count in card.counters.items()}
        events.append(AddCounters(card, removed, text=f"{name} loses its counters.", rules=("10.2.1.4",)))
    return events
