"""The decisions made while a card or ability is played: options, X and targets (9.4.3 to 9.4.6)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from judge.cards import tree
from judge.games.argent_saga import costs, targeting, values
from judge.games.argent_saga.costs import Bill
from judge.games.argent_saga.state import ArgentGame
from judge.kernel.choices import ask, number_choice
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Procedure
from judge.kernel.refusal import Refusal
from judge.kernel.table import GameObject
from judge.kernel.values import Sum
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

    @property
    def modal(self) -> tree.Modal | None:
        return next((part for part in self.parts if isinstance(part, tree.Modal)), None)

    @property
    def has_x_cost(self) -> bool:
        return self.item.ability is None and self.item.card.definition.stats.get("cost") == "X"

    @property
    def has_x(self) -> bool:
        return self.has_x_cost or any(cost.has(tree.X) for cost in self.costs)

    def chosen_parts(self, modes: tuple[int, ...]) -> list[tree.Node]:
        modal = self.modal
        return [
            each
            for part in self.parts
            for each in ([modal.modes[n - 1] for n in modes] if modal and part is modal else [part])
        ]

    def bill(self) -> Bill:
        context = self.item.context
        shardlight = costs.cost_to_play(self.game, context) if self.item.ability is None else None
        return Bill(context, shardlight, self.costs, isinstance(self.item.ability, tree.Activated))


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
    if modal := announcement.modal:
        if announcement.modes is None:
            open_modes = sorted({mode for modes, _ in ways for mode in modes})
            choice = number_choice(
                item.controller,
                f"an option of {item} that can be played",
                open_modes,
                ("9.4.3", "9.4.5"),
                modal.count,
            )
            modes = tuple(sorted((yield from ask(game, choice))))
        words.append(f"picking option {listed([str(mode) for mode in modes])}")
        rules.append("9.4.3")
    open_x = [x for each, x in ways if each == modes] or [ways[0][1]]
    context.x = open_x[0]
    if announcement.has_x:
        if announcement.x is None:
            (context.x,) = yield from ask(
                game, number_choice(item.controller, f"X for {item}", open_x, ("9.4.4", "9.4.8.4"))
            )
        words.append(f"with X = {context.x}")
        rules.append("9.4.4.1" if _is_x_forced_to_zero(announcement) else "9.4.4")
    parts = announcement.chosen_parts(modes)
    item.effects = tuple(part for part in parts if isinstance(part, tree.Effect))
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
    yield from values.position_rules(slot)
    for limit in slot.find(tree.Compared):
        yield from (rule for held in targets for rule in game.value_of(held, limit.value).rules)


def _ways(announcement: Announcement, open_x_limit: int | None = None) -> list[tuple[tuple[int, ...], int]]:
    """Each set of options and value of X with which it can be played. Raises the refusal if there is none."""
    game, context = announcement.game, announcement.item.context
    ways, refusals = [], []
    for modes in _mode_sets(announcement):
        for context.x in _x_values(announcement, open_x_limit):
            parts, bill = announcement.chosen_parts(modes), announcement.bill()
            try:
                targeting.check_targets(context, parts, announcement.targets, TARGET_RULES)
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


def _mode_sets(announcement: Announcement) -> Iterator[tuple[int, ...]]:
    modal, written = announcement.modal, announcement.modes
    if modal is None:
        yield ()
        return
    numbers = range(1, len(modal.modes) + 1)
    count = min(modal.count, len(numbers))
    if written is None:
        yield from combinations(numbers, count)
    elif len(written) != count or len(set(written).intersection(numbers)) != count:
        different = "different " * (count > 1)
        raise Refusal(
            f"{announcement.item} asks for {count} {different}of its options 1 to {len(numbers)}.", "9.4.3"
        )
    else:
        yield written


def _is_x_forced_to_zero(announcement: Announcement) -> bool:
    return announcement.has_x_cost and bool(costs.cost_remover(announcement.game, announcement.item.context))


def _x_values(announcement: Announcement, open_limit: int | None) -> Sequence[int]:
    game, item, written = announcement.game, announcement.item, announcement.x
    if not announcement.has_x:
        return (0,)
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
    if game.costs_ignored and open_limit is None:
        raise Unsupported(
            f"With `costs: ignored`, X for {item} could be any number. Add `choosing N` to the line."
        )
    # No X beyond all that the player has, discounts included, could be paid.
    item.context.x = 0
    discounts = sum(-amount for amount, _ in (announcement.bill().shardlight or Sum(0)).parts if amount < 0)
    piles = (len(game.zone(item.controller, zone).cards) for zone in ("shards", "discard", "hand", "units"))
    return range(least, min(max(*piles, *item.card.counters.values(), 10) + discounts, 5000) + 1)


def choose_modes(game: ArgentGame, context: Context, effect: tree.Effect) -> Procedure[list[tree.Effect]]:
    """The options of an effect that is not played, such as a tower's."""
    if not isinstance(effect, tree.Modal):
        return [effect]
    numbers = range(1, len(effect.modes) + 1)
    choice = number_choice(
        context.controller, f"an option of {context.source_name}", numbers, ("9.4.3",), effect.count
    )
    modes = sorted((yield from ask(game, choice)))
    game.note(f"{context.controller} picks option {listed([str(mode) for mode in modes])}.", "9.4.3")
    return [effect.modes[mode - 1] for mode in modes]
