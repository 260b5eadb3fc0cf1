"""Costs other than a card's own: what they take, whether they can be paid, and paying them (354.2)."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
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
from judge.kernel.naming import identify
from judge.kernel.payments import CardCost
from judge.kernel.refusal import Refusal, Unstated, refuse_if
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.model import Term

Picks = dict[int, list[Card]]
"""The cards that pay each cost, by its place in the list."""
Veto = Callable[[str, Card], Refusal | None]
"""Why a verb must not be done to a card as a cost."""

LEAVE_IN_PLACE = ("exhaust", "spend the buff of")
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


def _named_for(verb: str, costs: Sequence[tree.Cost], scene: Scene) -> list[Card]:
    """The cards that a cost of this kind takes with no choice, as [E] does."""
    return [
        held.card
        for cost in costs
        if isinstance(cost, nodes.Spend) and cost.verb == verb and not isinstance(cost.what, tree.Selected)
        for held in selecting.objects(cost.what, scene)
    ]


def _unfit(verb: str, card: Card, scene: Scene) -> Refusal | None:
    """Why the state of a card on the board keeps it from paying."""
    name, player = scene.game.name(card), scene.controller
    if not card.in_play or _can_spend(verb, card, scene):
        return None
    if verb == "exhaust":
        return Refusal(f"{name} is already exhausted, so it cannot be exhausted as a cost.", "401.4", "354.2")
    if verb == "spend the buff of" and card.controller != player:
        return Refusal(f"{name} is {card.controller}'s, so {player} cannot spend its buff.", "702.2.b.2")
    return Refusal(f"{name} has no buff to spend.", "702.2.b.1") if verb == "spend the buff of" else None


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
            cards = [card for card in cards if card not in _named_for(cost.verb, costs, scene)]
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


def _verbs(costs: Sequence[tree.Cost]) -> dict[int, str]:
    return {index: cost.verb for index, cost in enumerate(costs) if isinstance(cost, nodes.Spend)}


def _clash(verb: str, other: str) -> bool:
    """One card may pay two costs, as when it is exhausted and killed, but it leaves its zone only once."""
    return verb == other or not {verb, other} & set(LEAVE_IN_PLACE)


def _too_few(needed: Mapping[int, CardCost], verbs: Mapping[int, str], picks: Picks) -> Refusal | None:
    """Why the costs that are still open cannot all be paid with what `picks` leaves."""
    still_open = {index: cost for index, cost in needed.items() if index not in picks}
    for index, cost in still_open.items():
        rivals = [each for at, each in still_open.items() if _clash(verbs[at], verbs[index])]
        taken = {card for at, cards in picks.items() if _clash(verbs[at], verbs[index]) for card in cards}
        for group in ([cost], rivals):
            if len({card for each in group for card in each.pool} - taken) < sum(
                each.least for each in group
            ):
                return Refusal(f"No card can pay twice, which leaves too few for {cost.words}.", *cost.rules)
    return None


def cards_objection(costs: Sequence[tree.Cost], scene: Scene) -> Refusal | None:
    """Why there are not the cards to pay with."""
    for verb in LEAVE_IN_PLACE:
        for card in _named_for(verb, costs, scene):
            if refusal := _unfit(verb, card, scene):
                return refusal
    needed = card_costs(costs, scene)
    return payments.objection(scene.controller, needed) or _too_few(needed, _verbs(costs), {})


def objection(costs: Sequence[tree.Cost], scene: Scene) -> Refusal | None:
    """Why the costs of an ability, resources included, cannot be paid."""
    what = f"The ability of {scene.source_name}"
    unpaid = cards_objection(costs, scene)
    return unpaid or resources.shortfall(scene.game, scene.controller, resources_in(costs, scene), what, None)


def pick(
    costs: Sequence[tree.Cost],
    scene: Scene,
    paying: Sequence[Term] = (),
    check: payments.Check | None = None,
    veto: Veto | None = None,
) -> Procedure[Picks]:
    """`check` weighs all the cards that are spent, and `veto` each one."""
    needed = card_costs(costs, scene)
    verbs = _verbs(costs)
    pooled = [card for cost in needed.values() for card in cost.pool]
    for card in (identify(scene.game, term, pooled) for term in paying):
        for verb in verbs.values() if card not in pooled else ():
            refuse_if(_unfit(verb, card, scene))
    picks = payments.allot(scene.game, needed, paying, "354.2")

    def weigh(index: int, cards: Sequence[Card]) -> Refusal | None:
        vetoes = (veto(verbs[index], card) for card in cards) if veto else ()
        others = [card for at, group in picks.items() if at != index for card in group]
        return (
            next(filter(None, vetoes), None)
            or _too_few(needed, verbs, {**picks, index: list(cards)})
            or (check([*others, *cards]) if check else None)
        )

    named = list(picks)
    for index, cost in needed.items():
        if index not in picks:
            taken = {at: cards for at, cards in picks.items() if _clash(verbs[at], verbs[index])}
            picks[index] = yield from payments.choose(
                scene.game, scene.controller, cost, taken, partial(weigh, index)
            )
    for index, cost in needed.items():
        if verbs[index] == "spend the buff of":
            picks[index] = yield from _further_buffs(picks[index], cost, scene, partial(weigh, index))
    for index in named:
        refuse_if(weigh(index, picks[index]))
    return picks


def _further_buffs(
    units: list[Card], cost: CardCost, scene: Scene, check: payments.Check
) -> Procedure[list[Card]]:
    """A unit that holds several buffs is listed once for each that it spends."""
    spent = list(units)
    for unit in units:
        if (spare := min(values.buffs_on(unit) - 1, cost.most - len(spent))) > 0:
            what = f"how many more buffs to spend from {scene.game.name(unit)}"
            enough = [more for more in range(spare + 1) if not check([*spent, *[unit] * more])] or [spare]
            (more,) = yield from ask(scene.game, number_choice(scene.controller, what, enough, ("702.2.b",)))
            spent += [unit] * more
    return spent


def most_spent(costs: Sequence[tree.Cost], scene: Scene) -> int:
    """How many cards and buffs could go on these costs."""
    total = 0
    for index, needed in card_costs(costs, scene).items():
        cost = costs[index]
        takes_buffs = isinstance(cost, nodes.Spend) and cost.verb == "spend the buff of"
        total += min(needed.most, sum(map(values.buffs_on, needed.pool)) if takes_buffs else len(needed.pool))
    return total


def spend(costs: Sequence[tree.Cost], picks: Picks, scene: Scene, *rules: str) -> Procedure[None]:
    """Pay the costs that take cards. One that is replaced still counts as paid (354.2.a)."""
    spends = [(cost, picks[index]) for index, cost in enumerate(costs) if isinstance(cost, nodes.Spend)]
    for cost, cards in sorted(spends, key=lambda each: each[0].verb not in LEAVE_IN_PLACE):
        if any(
            card.is_a("rune") and not (card.in_play and _can_spend(cost.verb, card, scene)) for card in cards
        ):
            raise Unsupported(
                f"The runes taken by default for {scene.source_name} include one that its other cost needs. "
                "Fill the pool first, with `exhausts` and `recycles` lines."
            )
        held, left = [card.now for card in cards], Counter(cards)
        while left:
            doer = deeds.Doer(scene, "As a cost, ", rules, is_cost=True)
            yield from deeds.act(scene.game, cost.verb, list(left), doer)
            left -= Counter(set(left))
        if cost.verb == "kill" and any(each.exists for each in held):
            scene.game.note("The kill was replaced, but the cost counts as paid.", "354.2.a")
        if isinstance(cost.what, tree.Selected):
            scene.number = len(held)
            # A unit calls itself "me" (053.1), so its "it" is what was just spent.
            is_free = scene.it_is_me and scene.it == [scene.source] and scene.source.card.is_a("unit")
            scene.it = held if is_free and cost.verb != "spend the buff of" else scene.it or held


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
