"""Paying for a card or an ability (9.4.8)."""

from collections.abc import Sequence
from functools import partial

from judge.cards import tree
from judge.games.argent_saga import moves, noticing, readings, spending
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.memory import Occurrence, memory_of
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.kernel import interpreter, payments, selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Choice, Procedure
from judge.kernel.enumerating import distinct_answers
from judge.kernel.events import Event, Move, SetStates
from judge.kernel.payments import CardCost
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.values import Sum
from judge.quick_classes import dataclass
from judge.script.model import Term
from judge.script.text import counted, listed

CANNOT_PAY = "9.4.8.4"


def _producers(game: ArgentGame, player: str, spared: Sequence[Card]) -> list[Card]:
    return [shard for shard in game.active_shards(player) if shard not in spared]


def shardlight_objection(
    game: ArgentGame, player: str, due: int, reason: str, *rules: str, spared: Sequence[Card] = ()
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
    game: ArgentGame, player: str, due: int, purpose: str, *rules: str, spared: Sequence[Card] = ()
) -> Procedure[None]:
    if due and game.costs_ignored:
        game.note(f"The {due} shardlight {purpose} counts as paid.", *rules, bookkeeping=True)
    elif due:
        text = f"{player} exhausts {counted(due, 'shard')} {purpose}."
        yield from game.do(
            SetStates(_producers(game, player, spared)[:due], moves.EXHAUSTED, text=text, rules=rules)
        )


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
    def exhausts(self) -> list[Card]:
        """The card that an Exhaust cost takes. If it is a shard, it cannot produce shardlight as well."""
        return [self.context.source.card] * (nodes.Exhaust() in self.costs)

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
    for cost in bill.costs:
        if (
            cost.has(nodes.GroupLimit)
            and next(distinct_answers(choice := choice_for(game, cost, context)), None) is None
        ):
            return Refusal(
                f"{player} has no cards that together make up {choice.what}.", "9.4.8.3", CANNOT_PAY
            )
    card_cost = bill.shardlight or Sum(0)
    due = card_cost.total + bill.further_shardlight
    price = str(card_cost) if due == card_cost.total else f"{due} in all"
    reason = f"{context.source_name if bill.shardlight else 'The ability'} costs {price}"
    return shardlight_objection(
        game, player, due, reason, bill.rule, CANNOT_PAY, *card_cost.rules, spared=bill.exhausts
    ) or _overlap_objection(game, bill, 0 if game.costs_ignored else due)


def _overlap_objection(game: ArgentGame, bill: Bill, shardlight: int) -> Refusal | None:
    player = bill.context.controller
    needs: dict[str, list[tuple[Sequence[Card], int]]] = {
        "exhausted": [(game.active_shards(player), shardlight), (bill.exhausts, len(bill.exhausts))],
        "moved": [],
    }
    for index, cost in _card_costs(game, bill).items():
        needs.get(spending.use_of(bill.costs[index]), []).append((cost.pool, cost.least))
    if all(map(spending.can_pay_all, needs.values())):
        return None
    return Refusal(
        f"No card can pay two costs, and {player} has too few for all of them.", "9.4.8.3", CANNOT_PAY
    )


def _spoken_for(
    game: ArgentGame, bill: Bill, allotted: dict[int, list[Card]], use: str, after: int = -1
) -> list[Card]:
    """The cards that later costs will use up in this way: those named, and those that leave no choice."""
    cards = bill.exhausts if use == "exhausted" else []
    for index, cost in _card_costs(game, bill).items():
        if index > after and use and spending.use_of(bill.costs[index]) == use:
            cards += allotted.get(index, cost.pool if len(cost.pool) == cost.least else [])
    return cards


def _own_cost_objection(game: ArgentGame, cost: tree.Cost, bill: Bill) -> Refusal | None:
    source, name = bill.context.source, bill.context.source_name
    card = source.card
    for top in cost.find(nodes.TopCards):
        if len(game.zone(bill.context.controller, top.deck).cards) < selecting.amount(
            top.count, bill.context
        ):
            return Refusal(f"The {top.deck} has too few cards to pay the cost.", "9.4.8.3")
    if not isinstance(cost, nodes.Exhaust | nodes.Soulburst):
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
    return None


def _must_wait(game: ArgentGame, bill: Bill) -> bool:
    card = bill.context.source.card
    return bill.is_activation and card.is_a("unit") and game.is_new(card)


def _card_costs(game: ArgentGame, bill: Bill) -> dict[int, CardCost]:
    found = {index: spending.card_cost(game, cost, bill.context) for index, cost in enumerate(bill.costs)}
    return {index: each for index, each in found.items() if each}


def allot(game: ArgentGame, bill: Bill, paying: Sequence[Term]) -> dict[int, list[Card]]:
    try:
        allotted = payments.allot(game, _card_costs(game, bill), paying, "9.4.8.3")
    except Refusal as refusal:
        raise refusal.citing(CANNOT_PAY) from None
    for index, cards in allotted.items():
        if spending.use_of(bill.costs[index]) == "exhausted" and set(cards) & set(bill.exhausts):
            raise Refusal(
                f"{bill.context.source_name} cannot be exhausted for two costs.", "11.5.3.1", CANNOT_PAY
            )
        refuse_if(spending.objection_together(bill.costs[index], bill.context, cards))
    return allotted


def choice_for(game: ArgentGame, cost: tree.Cost, context: Context, taken: Sequence[Card] = ()) -> Choice:
    """The choice of the cards that pay a cost. `taken` are promised to other costs."""
    spent = spending.card_cost(game, cost, context)
    assert spent is not None
    return card_choice(
        game,
        context.controller,
        f"what pays {spent.words}",
        [card for card in spent.pool if card not in taken],
        spent.rules,
        least=spent.least,
        most=spent.most,
        in_view=spent.in_view,
        check=partial(spending.objection_together, cost, context) if cost.has(nodes.GroupLimit) else None,
    )


def pay(game: ArgentGame, bill: Bill, allotted: dict[int, list[Card]]) -> Procedure[None]:
    context, player = bill.context, bill.context.controller
    spared = _spoken_for(game, bill, allotted, "exhausted")
    if bill.shardlight is not None:
        if bill.shardlight.is_modified:
            amounts = [amount for amount, _ in bill.shardlight.parts]
            is_unclear = sum(amounts) < 0 or ("9.4.7.4" in bill.shardlight.rules and len(amounts) > 2)
            is_unclear |= context.source.card.definition.stats.get("cost") == "X"
            text = f"{context.source_name} costs {bill.shardlight} to play."
            game.note(text, *bill.shardlight.rules, readings=(readings.COSTS,) * is_unclear)
        yield from pay_shardlight(
            game, player, bill.shardlight.total, "to pay for it", bill.rule, spared=spared
        )
    rule = "9.4.8.2" if bill.shardlight is None else "9.4.8.3"
    yield from pay_shardlight(game, player, bill.further_shardlight, "as a cost", rule, spared=spared)
    for index, cost in enumerate(bill.costs):
        cards = allotted.get(index)
        if cards is None and (spent := spending.card_cost(game, cost, context)):
            taken = [card for later, group in allotted.items() if later > index for card in group]
            taken += _spoken_for(game, bill, allotted, spending.use_of(cost), index)
            choice = choice_for(game, cost, context, taken)
            if len(choice.options) < spent.least:
                raise Refusal(f"No card is left to pay {spent.words}.", "9.4.8.3", CANNOT_PAY)
            cards = yield from ask(game, choice)
        if (
            isinstance(cost, nodes.EitherCost)
            and cards
            and (first := spending.card_cost(game, cost.first, context))
        ):
            cost = cost.first if cards[0] in first.pool else cost.second
        if isinstance(cost, nodes.Paying):
            yield from _do_as_a_cost(game, cost, cards, context)
        elif events := _payment(game, cost, cards or [], bill):
            memory_of(context).note(shapes.participle(cost), (card.now for card in cards or ()))
            yield from game.do(*events)
    if any(isinstance(cost, nodes.ShardDrain) for cost in bill.costs):
        noticing.report(game, [Occurrence("uses Shard Drain", context.source, player)])


def _do_as_a_cost(
    game: ArgentGame, cost: nodes.Paying, cards: list[Card] | None, context: Context
) -> Procedure[None]:
    what, it = shapes.object_of(cost.deed), context.it
    if what is not None and cards is not None:
        memory_of(context).settled[id(what)] = [card.now for card in cards]
    names = f" with {listed([game.name(card) for card in cards or ()]) or 'no card'}" * isinstance(
        what, tree.Chosen
    )
    game.note(f"{context.controller} pays the cost {spending.words_for(cost, context)}{names}.", "9.4.8.3")
    yield from interpreter.run(cost.deed, context)
    context.it = context.it if it is None else it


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
            text = f"For Soulburst, {name} is flipped face-down for the rest of the game."
            return moves.flip_face_down(
                game, card, SetStates([card], moves.FACE_DOWN, text=text, rules=("11.14.2", "11.14.4"))
            )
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
    return []


def _drain(game: ArgentGame, shard: Card) -> Move:
    if not shard.is_a("shard"):
        return moves.sacrifice(
            game, shard, "In place of a shard, and still paying Shard Drain, ", ("9.4.8", "9.3.5.1")
        )
    return Move(
        shard,
        game.zone(shard.owner, "shard deck"),
        end="bottom",
        tells_where=True,
        text=f"For Shard Drain, {game.name(shard)}",
        rules=("11.13.2", "9.4.8.3"),
        readings=(readings.DRAINING_EXHAUSTED,) * ("exhausted" in shard.states),
    )
