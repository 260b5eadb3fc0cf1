"""Paying ENERGY (2.2) and the other costs of spells and abilities."""

from collections.abc import Iterator, Sequence

from judge.cards import tree
from judge.cards.english import narrowed
from judge.games.arkairos import moves, readings, values
from judge.games.arkairos.events import ChangePool, news
from judge.games.arkairos.state import ALERT_TURN, TURNED, ArkGame, Play
from judge.games.arkairos.text import nodes
from judge.kernel import payments, selecting
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, SetStates
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.model import Term
from judge.script.text import counted

Costs = Sequence[tree.Cost]


def available(game: ArkGame, player: str) -> int:
    return game.pools[player] + len(game.zone(player, "book").cards)


def energy_objection(game: ArkGame, player: str, amount: int) -> Refusal | None:
    if game.costs_ignored or amount <= available(game, player):
        return None
    has = (
        f"{game.pools[player]} in the pool and {counted(len(game.zone(player, 'book').cards), 'card')} in "
        "the BOOK"
    )
    return Refusal(
        f"The cost is {amount} ENERGY, and {player} has only {has}.",
        "2.2",
        readings=(readings.PAYING_IN_FULL,),
    )


def pay_energy(game: ArkGame, player: str, amount: int, purpose: str) -> Procedure[None]:
    """From the pool first, and then from the BOOK."""
    if game.costs_ignored or not amount:
        return
    why = f"To pay {amount} ENERGY for {purpose}"
    if pooled := min(amount, game.pools[player]):
        yield from game.do(
            ChangePool(
                player, -pooled, text=f"{why}, {player} spends {pooled} from the pool.", rules=("2.2",)
            )
        )
        why = "For the rest"
    yield from moves.move_top(
        game, game.zone(player, "book"), amount - pooled, game.zone(player, "used"), why, "2.2", "4.6"
    )
    if amount > pooled and not game.zone(player, "book").cards:
        game.note(f"{player}'s BOOK is now empty. That is not a loss: only a failed draw is.", "10")


def card_costs(game: ArkGame, play: Play) -> list[tree.Cost]:
    """What it takes to play or set a card."""
    card = play.source.card
    printed = card.definition.stats.get("energy", 0)
    total = printed if isinstance(printed, int) else play.x
    for source in values.working(game):
        context = game.context_for(source.now, source.controller)
        for each in source.definition.abilities:
            if isinstance(each, nodes.CostChange) and play.controller in selecting.players(
                tree.Who(each.whose), context
            ):
                kind = tree.Kind(each.kind.type.replace("spell", "card"), each.kind.before)
                total += (-each.by if each.down else each.by) * selecting.fits(card.now, kind, context)
    extra = (
        cost
        for each in card.definition.abilities
        if isinstance(each, tree.AdditionalCost)
        for cost in each.costs
    )
    return [nodes.Energy(max(total, 0)), *extra]


def _energy(play: Play, costs: Costs) -> int:
    return sum(selecting.amount(cost.amount, play) for cost in costs if isinstance(cost, nodes.Energy))


def _in_cards(game: ArkGame, play: Play, costs: Costs) -> dict[int, payments.CardCost]:
    found = {}
    for index, cost in enumerate(costs):
        if not isinstance(cost, nodes.SacrificeCost | nodes.DiscardCost):
            continue
        words, is_discard = f'"{quote(play, "cost", cost)}"', isinstance(cost, nodes.DiscardCost)
        rules = ("5.2",) if is_discard else ("5.9",)
        if isinstance(cost.what, tree.Chosen):
            where = tree.InZone("hand") if is_discard else tree.ControlledBy(tree.Who.YOU)
            pool = selecting.matching(narrowed(cost.what.kind, where), play)
            pool = [card for card in pool if card.in_play or card is not play.source.card]
            count = selecting.amount(cost.what.count, play)
            found[index] = payments.CardCost(words, rules, pool, 0 if cost.what.up_to else count, count)
        else:
            found[index] = payments.CardCost(words, rules, [play.source.card], 1, 1)
    return found


def objections(game: ArkGame, play: Play, costs: Costs) -> Iterator[Refusal]:
    card = play.source.card
    yield from filter(None, [energy_objection(game, play.controller, _energy(play, costs))])
    yield from filter(None, [payments.objection(play.controller, _in_cards(game, play, costs))])
    for cost in costs:
        if isinstance(cost, nodes.Turn):
            yield from _turning_objections(game, card)
        elif isinstance(cost, nodes.CounterCost) and (
            has := card.counters.get(cost.kind.casefold(), 0)
        ) < selecting.amount(cost.count, play):
            reason = f'The cost is "{quote(play, "cost", cost)}", and {game.name(card)} has {has}.'
            yield Refusal(reason, "8.1.activated-abilities", counter_rule(cost.kind))


def counter_rule(kind: str) -> str:
    rules = {
        "toxin": "8.2.toxin",
        "stun": "8.2.stun",
        "time": "8.4",
        "+power": "8.1.power-counters",
        "-power": "8.1.power-counters",
    }
    return rules.get(kind.casefold(), "8.5.8")


def _turning_objections(game: ArkGame, card: Card) -> Iterator[Refusal]:
    name = game.name(card)
    if "turned" in card.states:
        yield Refusal(f"{name} is already turned, so it cannot pay {{T}}.", "8.1.activated-abilities")
    if card.marks.get(ALERT_TURN) == game.turn:
        yield Refusal(f"{name} attacked with ALERT, so it cannot use {{T}} abilities this turn.", "8.2.alert")
    yield from summoning_delay(game, card, "use a {T} ability")


def summoning_delay(game: ArkGame, card: Card, deed: str) -> Iterator[Refusal]:
    if card.is_a("creature") and game.is_new(card) and "QUICK STRIKE" not in values.keywords(game, card):
        rules = ["8.2.summoning-delay", *["8.5.2"] * card.is_a("token"), *["3.2.2"] * card.is_a("trap")]
        yield Refusal(
            f"{game.name(card)} entered play this turn, so Summoning Delay means that it cannot {deed}.",
            *rules,
        )


def pay(game: ArkGame, play: Play, costs: Costs, paying: Sequence[Term], purpose: str) -> Procedure[None]:
    card, player = play.source.card, play.controller
    in_cards = _in_cards(game, play, costs)
    allotted = payments.allot(game, in_cards, paying, "3.1")
    for index, owed in in_cards.items():
        if index not in allotted:
            allotted[index] = yield from payments.choose(game, player, owed, allotted)
    yield from pay_energy(game, player, _energy(play, costs), purpose)
    for cost in costs:
        if isinstance(cost, nodes.Turn):
            rules = [
                "8.1.activated-abilities",
                "8.2.turn-unturn",
                *["8.2.quick-strike"] * (card.is_a("creature") and game.is_new(card)),
            ]
            text = f"{player} turns {game.name(card)} as a cost."
            yield from game.do(
                SetStates([card], TURNED, text=text, rules=tuple(rules), news=news("turned", card))
            )
        elif isinstance(cost, nodes.CounterCost):
            count = selecting.amount(cost.count, play)
            text = (
                f"{player} removes {counted(count, f'{cost.kind.upper()} counter')} from {game.name(card)} "
                "as a cost."
            )
            yield from game.do(
                AddCounters(card, {cost.kind.casefold(): -count}, text=text, rules=(counter_rule(cost.kind),))
            )
    for index, cards in allotted.items():
        if isinstance(costs[index], nodes.DiscardCost):
            yield from game.do(*(moves.discard(game, each) for each in cards))
        else:
            play.it = [each.now for each in cards]
            yield from game.do(*(moves.sacrifice(game, each, " as a cost") for each in cards if each.in_play))
