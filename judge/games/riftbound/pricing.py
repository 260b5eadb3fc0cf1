"""The total cost of a card (353)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations

from judge.cards import tree
from judge.games.riftbound import passives, readings, resources
from judge.games.riftbound.resources import Amounts
from judge.games.riftbound.state import ChainItem, Scene
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.nodes import Ignoring
from judge.kernel import naming, selecting
from judge.kernel.choices import ask
from judge.kernel.decisions import Choice, Option, Procedure
from judge.kernel.refusal import Refusal
from judge.quick_classes import dataclass
from judge.script.text import listed

_MOST_TO_ORDER = 6

Addition = tuple[str, Amounts, tuple[str, ...]]
"""What it is for, how much, and its rules."""


@dataclass(frozen=True, eq=False)
class Discount:
    source: Scene
    by: Amounts
    minimum: int = 0
    rules: tuple[str, ...] = ()

    def taken_from(self, cost: Amounts) -> list[Amounts]:
        """Each cost that it could leave: a discount of any domain can come off any Power."""
        powers = [cost.power]
        for domain in self.by.power:
            powers = list(dict.fromkeys(less for power in powers for less in _one_less(power, domain)))
        energy = max(cost.energy - self.by.energy, min(self.minimum, cost.energy))
        return [Amounts(energy, power) for power in powers]


def _one_less(power: tuple[str, ...], domain: str) -> list[tuple[str, ...]]:
    """Power of a named domain is harder to pay, so it comes off first."""
    named = [each for each in power if each != phrases.ANY_DOMAIN and domain in (each, phrases.ANY_DOMAIN)]
    fitting = named or [each for each in power if each == phrases.ANY_DOMAIN]
    places = dict.fromkeys(power.index(each) for each in fitting)
    return [power[:at] + power[at + 1 :] for at in places] or [power]


@dataclass(frozen=True)
class Bill:
    item: ChainItem
    base: Amounts
    additions: tuple[Addition, ...]
    discounts: tuple[Discount, ...]
    sources: tuple[Scene, ...]
    base_rules: tuple[str, ...]

    @property
    def before_discounts(self) -> Amounts:
        return sum((amounts for _, amounts, _ in self.additions), self.base)

    def total(self, order: Sequence[Discount] | None = None) -> Amounts:
        """In the order given, or else the cheapest, which takes those with a minimum first."""
        item, totals = self.item, [self.before_discounts]
        for discount in sorted(self.discounts, key=lambda each: -each.minimum) if order is None else order:
            totals = list(dict.fromkeys(less for cost in totals for less in discount.taken_from(cost)))
        payable = (
            each for each in totals if resources.can_pay(item.context.game, item.controller, each, item.card)
        )
        return next(payable, totals[0]) if totals[1:] else totals[0]

    def _limits(self) -> Iterator[str]:
        """The rules on how far these discounts reach."""
        off, full = sum((each.by for each in self.discounts), Amounts()), self.before_discounts
        total = self.total()
        if full.energy - total.energy > self.base.energy or len(full.power) - len(total.power) > len(
            self.base.power
        ):
            yield from ["353.4.d"] * any("353.3" not in rules for *_, rules in self.additions)
        if (off.energy > full.energy and not total.energy) or len(off.power) > len(full.power):
            yield "353.5"

    @property
    def rules(self) -> tuple[str, ...]:
        added = (rule for *_, rules in self.additions for rule in rules)
        return (
            *self.base_rules,
            *added,
            *(rule for each in self.discounts for rule in ("353.4.a", *each.rules)),
            *self._limits(),
        )

    def objection(self, order: Sequence[Discount] | None = None) -> Refusal | None:
        item = self.item
        reasons = listed(list(dict.fromkeys(what for what, *_ in self.additions)))
        subject = f"With {reasons}, {item}" if reasons else str(item)
        return resources.shortfall(
            item.context.game, item.controller, self.total(order), subject, item.card, *self.rules
        )


def bill_for(
    item: ChainItem,
    additions: Sequence[Addition],
    earned: Sequence[nodes.Reduce],
    spent: int,
) -> Bill:
    """`earned` is what the card's own additional costs bring, and `spent` how many things went on them."""
    scene, card, terms = item.context, item.card, item.terms
    base = resources.printed_cost(card)
    ignoring = Ignoring.ALL if any(each.by is None for each in earned) else terms.ignoring
    base_rules: tuple[str, ...] = ()
    if terms.price:
        base, base_rules = resources.amounts(terms.price, card), ("406.3.b",)
    elif ignoring:
        base = Amounts(base.energy * (ignoring is Ignoring.POWER), base.power * (ignoring is Ignoring.ENERGY))
        base_rules = ("353.1.a" if ignoring is Ignoring.ALL else "353.1.b",)
        base_rules += ("727.1.b",) * (terms.granted_by == "Hidden")
    reductions = [each.by for each in earned if each.by for _ in range(spent if each.for_each_spent else 1)]
    discounts = [Discount(scene, resources.amounts(by, card)) for by in (*reductions, terms.discount) if by]
    increases, sources = list(additions), []
    for price, source in _prices(scene):
        sources.append(source)
        by = _size(price, source)
        if not price.less:
            increases.append((source.source_name, by, ("353.3",)))
        elif by:
            is_legion = any(
                isinstance(each, nodes.LegionAbility) and each.ability is price
                for each in source.source.card.definition.abilities
            )
            rules = ("353.4.c",) * (price.minimum is not None) + ("728.1.c.2",) * is_legion
            rules += ("363.2.a",) * (source is scene and not rules)
            discounts.append(Discount(source, by, price.minimum or 0, rules))
    base_rules += ("353.1.c",) * bool(ignoring and increases and not terms.price)
    return Bill(item, base, tuple(increases), tuple(discounts), tuple(sources), base_rules)


def _prices(scene: Scene) -> Iterator[tuple[nodes.Price, Scene]]:
    if scene.source.card.is_a("token"):
        return
    yield from ((price, scene) for price in passives.own(scene, nodes.Price) if price.kind is None)
    for price, source in passives.working(scene.game, nodes.Price):
        if price.kind is not None and selecting.fits(scene.source, price.kind, source):
            yield price, source


def ability_prices(scene: Scene) -> Iterator[tuple[nodes.AbilityPrice, Scene]]:
    """What changes the cost of activating the scene's ability (391.3)."""
    for price, source in passives.working(scene.game, nodes.AbilityPrice):
        if selecting.fits(scene.source, price.kind, source):
            yield price, source


def for_ability(due: Amounts, scene: Scene) -> Amounts:
    """Increases come before discounts, as they do for a card."""
    for price, source in sorted(ability_prices(scene), key=lambda each: each[0].less):
        by = resources.amounts(price.by, source.source.card)
        due = Discount(source, by).taken_from(due)[0] if price.less else due + by
    return due


def _size(price: nodes.Price, source: Scene) -> Amounts:
    by = price.by
    once = (
        resources.amounts(by, source.source.card)
        if isinstance(by, phrases.Resources)
        else Amounts(selecting.amount(by, source))
    )
    times = selecting.amount(tree.CountOf(price.for_each), source) if price.for_each else 1
    return Amounts(once.energy * times, once.power * times)


def settle(bill: Bill) -> Procedure[None]:
    """Order the discounts where that matters, say what the card costs, and pay it."""
    item, order = bill.item, None
    game, player = item.context.game, item.controller
    orders = (
        permutations(bill.discounts)
        if len(bill.discounts) <= _MOST_TO_ORDER and not game.costs_ignored
        else ()
    )
    if len({bill.total(each) for each in orders}) > 1:
        options = [
            Option(each, naming.label(game, each.source.source.card), each.source.source.card)
            for each in bill.discounts
        ]
        size = len(options)
        choice = Choice(
            player,
            "orders",
            "the order of the discounts",
            ("353.4",),
            options,
            size,
            size,
            ordered=True,
            check=bill.objection,
        )
        order = yield from ask(game, choice)
    total = bill.total(order)
    if bill.rules:
        printed = resources.printed_cost(item.card)
        parts = [f"{bill.base} as its base cost" + f" in place of {printed}" * (bill.base != printed)]
        parts += [f"plus {amounts} for {what}" for what, amounts, _ in bill.additions]
        cuts = Counter(
            f"less {each.by} for {each.source.source_name}"
            + f" (down to {each.minimum} at the least)" * bool(each.minimum)
            for each in order or bill.discounts
        )
        parts += [cut + f" {times} times over" * (times > 1) for cut, times in cuts.items()]
        unclear = (readings.PLAY_FOR_A_PRICE,) * bool(item.terms.price)
        game.note(
            f"{item} costs {total}: {', '.join(parts)}."
            if parts[1:]
            else f"{item} costs {total}" + f" in place of {printed}" * (total != printed) + ".",
            *bill.rules,
            readings=unclear,
            bookkeeping=game.costs_ignored,
        )
    for source in bill.sources:
        passives.use_up(game, source)
    yield from resources.pay(game, player, total, f"for {item}", item.card, "354.1")
