"""The decisions made while a card or ability is played: options, X and targets (9.4.3 to 9.4.6)."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from itertools import combinations

from judge.cards import tree
from judge.games.argent_saga import costs, pricing, spending, targeting, values
from judge.games.argent_saga.cards import lacks_cost
from judge.games.argent_saga.costs import Bill
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.selectors import phrase_rules
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.kernel import selecting
from judge.kernel.choices import ask, number_choice
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Choice, Procedure
from judge.kernel.enumerating import distinct_answers
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card, GameObject
from judge.kernel.values import Sum
from judge.quick_classes import dataclass
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Action, Term
from judge.script.text import listed

TARGET_RULES = ("9.4.5",)


@dataclass(frozen=True)
class Announcement:
    """A card or ability about to be played, with whatever its line has already decided."""

    game: ArgentGame
    item: Item
    parts: tuple[tree.Node, ...]
    """Its effects in the order of the text, and its Equip ability."""
    costs: tuple[tree.Cost, ...]
    modes: tuple[int, ...] | None = None
    x: int | None = None
    targets: Sequence[Term] | None = None
    paying: Sequence[Term] = ()
    replaces_shardlight: bool = False
    spent: dict[int, list[Card]] = field(default_factory=dict)
    """The cards of a cost that had to be picked before the targets, by the cost's place."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "costs", spending.itemised(self.costs))

    @property
    def modal(self) -> tree.Modal | None:
        return next((part for part in self.parts if isinstance(part, tree.Modal)), None)

    @property
    def has_x_cost(self) -> bool:
        card = self.item.card.definition
        if self.item.ability is None and lacks_cost(card):
            # The list gives no cost, but only a cost of X could give the text's own X a value.
            is_defined = any(
                part.has(nodes.Where) or any(text.x for text in part.find(tree.Text)) for part in self.parts
            )
            return any(part.has(tree.X) for part in self.parts) and not (is_defined or self.has_x_in_costs)
        return self.item.ability is None and card.stats.get("cost") == "X"

    @property
    def removes_x_counters(self) -> bool:
        taken = (each for cost in self.costs for each in cost.find(nodes.TakeCounters))
        return any(isinstance(each.count, nodes.AnyNumber) for each in taken)

    @property
    def has_x_in_costs(self) -> bool:
        return self.removes_x_counters or any(cost.has(tree.X) for cost in self.costs)

    @property
    def has_x(self) -> bool:
        return self.has_x_cost or self.has_x_in_costs

    def set_x(self, x: int) -> None:
        self.item.context.x = x
        if self.removes_x_counters:
            memory_of(self.item.context).counters_removed = x

    def chosen_parts(self, modes: tuple[int, ...]) -> list[tree.Node]:
        modal = self.modal
        return [
            each
            for part in self.parts
            for each in ([modal.modes[n - 1] for n in modes] if modal and part is modal else [part])
        ]

    def bill(self) -> Bill:
        context = self.item.context
        shardlight = (
            pricing.cost_to_play(self.game, context, self.replaces_shardlight)
            if self.item.ability is None
            else None
        )
        return Bill(context, shardlight, self.costs, isinstance(self.item.ability, tree.Activated))

    def pay(self) -> Procedure[None]:
        bill = self.bill()
        return costs.pay(self.game, bill, costs.allot(self.game, bill, self.paying) | self.spent)


def as_written(announcement: Announcement, action: Action) -> Announcement:
    """Take in the clauses of the line. `choosing` is X if there is one, and otherwise the option."""
    game, name = announcement.game, announcement.item.context.source_name
    choosing, options = action.clauses.get("choosing"), action.clauses.get("option")
    if not announcement.has_x and options is None:
        choosing, options = None, choosing
    if choosing and (not announcement.has_x or len(choosing) > 1):
        raise ScriptError(
            game.line, f"`choosing` sets X, and {name} has {'only one' if announcement.has_x else 'none'}."
        )
    if options and announcement.modal is None:
        raise Refusal(f"{name} has no options and no X to choose.", "9.4.3", "9.4.4")
    return replace(
        announcement,
        modes=tuple(sorted(term for term in options if isinstance(term, int))) if options else None,
        x=action.number("choosing") if choosing else None,
        targets=action.clauses.get("targeting"),
        paying=action.clauses.get("paying", ()),
    )


def objection(announcement: Announcement) -> Refusal | None:
    """Why it cannot be played in any way that its line leaves open."""
    try:
        _ways(announcement, open_x_limit=0)
    except Refusal as refusal:
        return refusal
    return None


def announce(announcement: Announcement) -> Procedure[tuple[str, tuple[str, ...]]]:
    """Make the decisions that are still open. Gives them in words, with their rules."""
    game, item, context = announcement.game, announcement.item, announcement.item.context
    ways = _ways(announcement)
    words: list[str] = []
    rules: list[str] = []
    modes = ways[0][0]
    if announcement.modal:
        if announcement.modes is None:
            modes = yield from _ask_for_modes(context, list(dict.fromkeys(modes for modes, _ in ways)))
        words.append(f"picking option {listed([str(mode) for mode in modes])}")
        rules.append("9.4.3")
    open_x = [x for each, x in ways if each == modes] or [ways[0][1]]
    announcement.set_x(open_x[0])
    if announcement.has_x:
        if announcement.x is None:
            choice = number_choice(item.controller, f"X for {item}", open_x, ("9.4.4", "9.4.8.4"))
            announcement.set_x(*(yield from ask(game, choice)))
        words.append(f"with X = {context.x}")
        rules.append("9.4.4.1" if _is_x_forced_to_zero(announcement) else "9.4.4")
    parts = announcement.chosen_parts(modes)
    item.effects = tuple(part for part in parts if isinstance(part, tree.Effect))
    if (index := _cost_that_targets_rest_on(announcement, parts)) is not None:
        choice = _early_choice(announcement, parts, index)
        named = costs.allot(game, announcement.bill(), announcement.paying)
        announcement.spent[index] = named[index] if index in named else (yield from ask(game, choice))
        _suppose_spent(announcement, index, announcement.spent[index])
    yield from targeting.choose_targets(context, parts, announcement.targets, TARGET_RULES)
    if targets := [held.card for group in context.targets.values() for held in group]:
        words.append(f"targeting {listed([game.name(card) for card in dict.fromkeys(targets)])}")
        rules += [*TARGET_RULES, *["12.8.1"] * (len(set(targets)) < len(targets))]
        rules += ["9.4.6"] * (sum(map(bool, context.targets.values())) > 1)
        rules += ["1.1.1"] * any(not card.in_play for card in targets)
        for slot, _ in targeting.target_slots(parts):
            rules += _why_they_fit(game, slot, context.targets[id(slot)])
    elif any(optional for _, optional in targeting.target_slots(parts)):
        words.append("with no target for its optional effect")
        rules.append("9.4.5.1")
    return "".join(f", {phrase}" for phrase in words), tuple(rules)


def _why_they_fit(game: ArgentGame, slot: tree.Target, targets: list[GameObject]) -> Iterator[str]:
    yield from phrase_rules(slot) if targets else ()
    cards = [held.card for held in targets]
    yield from ["2.6.2"] * (slot.kind.type == "unit" and any(card.is_a("omega") for card in cards))
    yield from ["2.5.5.2"] * (slot.has(nodes.Basic) and any(card.is_a("token") for card in cards))
    yield from ["3.2.2.3"] * (slot.has(tree.Tagged) and any(len(card.definition.tags) > 1 for card in cards))
    for limit in (each for each in slot.kind.filters if isinstance(each, tree.Compared)):
        yield from (rule for held in targets for rule in game.value_of(held, limit.value).rules)


def _ways(announcement: Announcement, open_x_limit: int | None = None) -> list[tuple[tuple[int, ...], int]]:
    """Each set of options and value of X with which it can be played. Raises the refusal if there is none."""
    game, context = announcement.game, announcement.item.context
    ways, refusals = [], []
    for modes in _mode_sets(announcement):
        for x in _x_values(announcement, open_x_limit):
            announcement.set_x(x)
            parts, bill = announcement.chosen_parts(modes), announcement.bill()
            try:
                _check_targets(announcement, parts)
                costs.allot(game, bill, announcement.paying)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if unpaid := costs.bill_objection(game, bill):
                refusals.append(unpaid)
            else:
                ways.append((modes, context.x))
    if not ways:
        raise next((refusal for refusal in refusals if refusal.unstated), refusals[0])
    return ways


def _cost_that_targets_rest_on(announcement: Announcement, parts: Sequence[tree.Node]) -> int | None:
    """Targets come before payment (9.4.5), so a cost that they speak of has its cards picked first."""
    if not any(part.has(tree.Target) for part in parts):
        return None
    phrases: list[tree.Node] = [target for part in parts for target in part.find(tree.Target)]
    if any(phrase.has(tree.X) for phrase in phrases) and (x := targeting.x_for_targets(parts)):
        phrases.append(x)
    verbs = {done.verb for phrase in phrases for done in phrase.find(nodes.Done)}
    spent = (shapes.participle(getattr(cost, "deed", cost)) for cost in announcement.costs)
    return next((index for index, verb in enumerate(spent) if verb in verbs), None)


def _suppose_spent(announcement: Announcement, index: int, cards: Sequence[Card]) -> None:
    cost = announcement.costs[index]
    verb = shapes.participle(getattr(cost, "deed", cost))
    memory_of(announcement.item.context).done[verb] = [card.now for card in cards]


def _early_choice(announcement: Announcement, parts: Sequence[tree.Node], index: int) -> Choice:
    context, cost = announcement.item.context, announcement.costs[index]

    def check(cards: Sequence[Card]) -> Refusal | None:
        _suppose_spent(announcement, index, cards)
        try:
            targeting.check_targets(context, parts, announcement.targets, TARGET_RULES)
        except Refusal as refusal:
            return refusal
        return spending.objection_together(cost, context, cards)

    return replace(costs.choice_for(announcement.game, cost, context), check=check)


def _check_targets(announcement: Announcement, parts: Sequence[tree.Node]) -> None:
    if (index := _cost_that_targets_rest_on(announcement, parts)) is None:
        targeting.check_targets(announcement.item.context, parts, announcement.targets, TARGET_RULES)
        return
    choice = _early_choice(announcement, parts, index)
    named = costs.allot(announcement.game, announcement.bill(), announcement.paying)
    assert choice.check is not None
    if index in named:
        refuse_if(choice.check(named[index]))
    elif next(distinct_answers(choice), None) is None:
        refuse_if(choice.check([option.value for option in choice.options[: choice.most]]))


def _mode_sets(announcement: Announcement) -> list[tuple[int, ...]]:
    modal, written = announcement.modal, announcement.modes
    if modal is None:
        return [()]
    sets = _open_modes(modal, announcement.item.context)
    if written is not None and written not in sets:
        counts = listed([str(count) for count in dict.fromkeys(map(len, sets))], "or")
        different = "different " * (len(sets[-1]) > 1)
        raise Refusal(
            f"{announcement.item} asks for {counts} {different}of its options 1 to {len(modal.modes)}.",
            "9.4.3",
        )
    return sets if written is None else [written]


def _open_modes(modal: tree.Modal, context: Context) -> list[tuple[int, ...]]:
    counts = [min(modal.count, len(modal.modes))]
    if isinstance(modal, nodes.WiderModal) and (
        not modal.condition or selecting.holds(modal.condition, context)
    ):
        counts = [2] if modal.must else [1, 2]
    return [each for count in counts for each in combinations(range(1, len(modal.modes) + 1), count)]


def _ask_for_modes(context: Context, sets: list[tuple[int, ...]]) -> Procedure[tuple[int, ...]]:
    def check(modes: Sequence[int]) -> Refusal | None:
        is_open = tuple(sorted(modes)) in sets
        return None if is_open else Refusal("Those options cannot be played together.", "9.4.3", "9.4.5")

    numbers = sorted({mode for modes in sets for mode in modes})
    what = f"an option of {context.source_name} that can be played"
    choice = number_choice(context.controller, what, numbers, ("9.4.3", "9.4.5"), len(sets[0]))
    return tuple(sorted((yield from ask(context.game, replace(choice, most=len(sets[-1]), check=check)))))


def _is_x_forced_to_zero(announcement: Announcement) -> bool:
    return announcement.has_x_cost and bool(
        pricing.cost_remover(announcement.game, announcement.item.context)
    )


def _x_values(announcement: Announcement, open_limit: int | None) -> Sequence[int]:
    game, item, written = announcement.game, announcement.item, announcement.x
    if not announcement.has_x:
        return (item.context.x,)
    if _is_x_forced_to_zero(announcement):
        if written:
            raise Refusal(f"An effect sets the cost of {item}, so X is 0.", "9.4.4.1")
        return (0,)
    least = int(
        any(cost.has(tree.X) and values.cost_keyword(cost) == "Shard Drain" for cost in announcement.costs)
    )
    if written is not None:
        if written < least:
            raise Refusal(f"X must be at least {least} here.", "11.13.2" if least else "9.4.4")
        return (written,)
    is_shardlight = announcement.has_x_cost or any(
        isinstance(cost, nodes.Pay) and cost.has(tree.X) for cost in announcement.costs
    )
    if game.costs_ignored and is_shardlight and open_limit is None:
        raise Unsupported(
            f"With `costs: ignored`, X for {item} could be any number. Add `choosing N` to the line."
        )
    # No X beyond all that the player has, discounts included, could be paid.
    item.context.x = 0
    discounts = sum(-amount for amount, _ in (announcement.bill().shardlight or Sum(0)).parts if amount < 0)
    piles = (len(game.zone(item.controller, zone).cards) for zone in ("shards", "discard", "hand", "units"))
    return range(least, min(max(*piles, sum(item.card.counters.values()), 10) + discounts, 5000) + 1)


def choose_modes(game: ArgentGame, context: Context, effect: tree.Effect) -> Procedure[list[tree.Effect]]:
    """The options of an effect that is not played, such as a tower's."""
    if not isinstance(effect, tree.Modal):
        return [effect]
    modes = yield from _ask_for_modes(context, _open_modes(effect, context))
    game.note(f"{context.controller} picks option {listed([str(mode) for mode in modes])}.", "9.4.3")
    return [effect.modes[mode - 1] for mode in modes]
