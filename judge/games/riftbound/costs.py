"""Costs other than a card's own: what they take, whether they can be paid, and paying them (354.2)."""

from collections.abc import Sequence
from functools import partial

from judge.cards import tree
from judge.games.riftbound import deeds, resources, values
from judge.games.riftbound.resources import Amounts
from judge.games.riftbound.state import Scene
from judge.games.riftbound.text import nodes, phrases
from judge.kernel import payments, selecting
from judge.kernel.choices import ask, number_choice
from judge.kernel.decisions import Procedure
from judge.kernel.interpreter import quote
from judge.kernel.payments import CardCost
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card
from judge.script.model import Term

Picks = dict[int, list[Card]]
"""The cards that pay each cost, by its place in the list."""

_RULES = {"exhaust": "401.4", "discard": "409.3", "recycle": "403.3", "spend the buff of": "702.2.b.1"}
_MOST_WHEN_IGNORED = 30


def resources_in(costs: Sequence[tree.Cost], scene: Scene) -> Amounts:
    paid = (
        resources.amounts(cost.resources, scene.source.card) for cost in costs if isinstance(cost, nodes.Pay)
    )
    return sum(paid, Amounts())


def _can_spend(verb: str, card: Card, scene: Scene) -> bool:
    match verb:
        case "exhaust":
            return card.in_play and "exhausted" not in card.states
        case "spend the buff of":
            return bool(values.buffs_on(card)) and card.controller == scene.controller
        case "kill" | "return":
            return card.in_play
        case "discard":
            return card.zone.name == "hand"
    return card.zone is not scene.game.gone


def card_costs(costs: Sequence[tree.Cost], scene: Scene) -> dict[int, CardCost]:
    found = {}
    for index, cost in enumerate(costs):
        if not isinstance(cost, nodes.Spend):
            continue
        what, least, most = cost.what, 1, 1
        if isinstance(what, tree.Selected):
            is_own = not what.kind.has(phrases.Friendly)
            cards = [
                card
                for card in selecting.matching(what.kind, scene)
                if card.controller == scene.controller or not is_own
            ]
            cards = [card for card in cards if card.in_play or card is not scene.source.card]
            most = selecting.amount(what.count, scene)
            least = 0 if what.up_to else most
        else:
            cards = [card for held in selecting.objects(what, scene) if (card := scene.locate(held))]
        pool = [card for card in cards if _can_spend(cost.verb, card, scene)]
        words = f'"{quote(scene, "payment", cost)}"'
        rules = (_RULES.get(cost.verb, "353.6"), "354.2")
        found[index] = CardCost(
            words, rules, pool, least, most, in_view=cards, unstated=_unstated(what, least, scene)
        )
    return found


def _unstated(what: tree.What, count: int, scene: Scene) -> Unstated | None:
    for zone in what.find(phrases.Within):
        if (subject := f"{scene.controller} {zone.zones}") not in scene.game.stated:
            return Unstated(f"{scene.controller}'s {zone.zones} starts empty", f"{subject}: {count} x Blank")
    return None


def objection(costs: Sequence[tree.Cost], scene: Scene) -> Refusal | None:
    """Why the costs of an ability, resources included, cannot be paid."""
    what = f"The ability of {scene.source_name}"
    unpaid = payments.objection(scene.controller, card_costs(costs, scene))
    return unpaid or resources.shortfall(scene.game, scene.controller, resources_in(costs, scene), what, None)


def pick(
    costs: Sequence[tree.Cost], scene: Scene, paying: Sequence[Term] = (), check: payments.Check | None = None
) -> Procedure[Picks]:
    """`check` weighs all the cards that are spent."""
    needed = card_costs(costs, scene)
    picks = payments.allot(scene.game, needed, paying, "354.2")
    for index, cost in needed.items():
        if index not in picks:
            spent = [card for cards in picks.values() for card in cards]
            # One card may pay two costs of different kinds, as when it is exhausted and its buff is spent.
            taken = {at: cards for at, cards in picks.items() if needed[at].rules == cost.rules}
            weigh = partial(_with_earlier, check, spent) if check else None
            picks[index] = yield from payments.choose(scene.game, scene.controller, cost, taken, weigh)
    return picks


def _with_earlier(check: payments.Check, earlier: list[Card], cards: Sequence[Card]) -> Refusal | None:
    return check([*earlier, *cards])


def spend(costs: Sequence[tree.Cost], picks: Picks, scene: Scene, rule: str) -> Procedure[None]:
    """Pay the costs that take cards. One that is replaced still counts as paid (354.2.a)."""
    for index, cost in enumerate(costs):
        if isinstance(cost, nodes.Spend):
            held = [card.now for card in picks[index]]
            yield from deeds.act(
                scene.game, cost.verb, picks[index], deeds.Doer(scene, "As a cost, ", (rule,), is_cost=True)
            )
            if cost.verb == "kill" and any(each.exists for each in held):
                scene.game.note("The kill was replaced, but the cost counts as paid.", "354.2.a")
            if isinstance(cost.what, tree.Selected):
                scene.number = len(held)
                scene.it = scene.it or held


def pay_in_effect(costs: Sequence[tree.Cost], scene: Scene) -> Procedure[None]:
    """A cost inside an instruction: "do X to do Y" (352.10.c.1)."""
    game, player = scene.game, scene.controller
    picks = yield from pick(costs, scene)
    due = resources_in(costs, scene)
    for cost in costs:
        if isinstance(cost, nodes.PayAnyAmount):
            unit = resources.amounts(cost.resources, scene.source.card)
            totals = [due]
            while len(totals) <= _MOST_WHEN_IGNORED and resources.can_pay(game, player, totals[-1] + unit):
                totals.append(totals[-1] + unit)
            (scene.number,) = yield from ask(
                game, number_choice(player, "how much to pay", range(len(totals)), ("354.1",))
            )
            due = totals[scene.number]
    yield from resources.pay(game, player, due, f"for {scene.source_name}", None, "352.10.c.1", "416.3")
    yield from spend(costs, picks, scene, "352.10.c.1")
