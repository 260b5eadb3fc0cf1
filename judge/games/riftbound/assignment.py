"""Assigning combat damage (439.1.d, 731)."""

from collections.abc import Iterator, Mapping
from itertools import product

from judge.games.riftbound import readings, values
from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.text.nodes import Deed
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.quick_classes import dataclass

FIRST, MIDDLE, LAST = 0, 1, 2
Shares = Mapping[Card, int]


@dataclass(frozen=True)
class Assignment:
    """One side's damage, to be shared among the other side's units."""

    game: RiftGame
    total: int
    lethal: dict[Card, int]
    """For each unit that can be dealt damage."""
    ranks: dict[Card, tuple[int, ...]]
    """The places in the order that each may take."""
    exempt: list[Card]

    @classmethod
    def among(cls, game: RiftGame, total: int, units: list[Card]) -> "Assignment":
        exempt = [
            unit for unit in units if values.forbidden(game, unit, Deed.TAKE_DAMAGE, Deed.TAKE_COMBAT_DAMAGE)
        ]
        lethal = {
            unit: max(1, values.value(game, unit, "might").total - unit.damage)
            for unit in units
            if unit not in exempt
        }
        return cls(game, total, lethal, {unit: _ranks(game, unit) for unit in lethal}, exempt)

    @property
    def rules(self) -> tuple[str, ...]:
        several = ("439.1.d.3", *self._order_rules) * (len(self.lethal) > 1)
        return ("439.1.d", *several, *("439.1.d.9",) * bool(self.exempt))

    @property
    def _order_rules(self) -> tuple[str, ...]:
        ranks = list(self.ranks.values())
        applies = {
            "439.1.d.5": any(MIDDLE not in each for each in ranks),
            "731.1.c.2": any("Tank" in values.keywords(self.game, unit) for unit in self.ranks),
            "439.1.d.6": ranks.count((FIRST,)) > 1 or ranks.count((LAST,)) > 1,
            "439.1.d.7": (FIRST, LAST) in ranks,
            "439.1.d.8": ranks.count((FIRST, LAST)) > 1,
        }
        return tuple(rule for rule, is_so in applies.items() if is_so)

    @property
    def surplus(self) -> int:
        return max(0, self.total - sum(self.lethal.values())) if self.lethal else 0

    def ways(self, likeness: Mapping[Card, object]) -> Iterator[Shares]:
        """Every legal assignment that could end differently."""
        if self.total >= sum(self.lethal.values()):
            last = max(reversed(self.lethal), key=lambda unit: max(self.ranks[unit]))
            yield {**self.lethal, last: self.lethal[last] + self.surplus}
            return
        groups: dict[object, list[Card]] = {}
        for unit in self.lethal:
            groups.setdefault(likeness[unit], []).append(unit)
        for killed in self._killable(list(groups.values()), self.total):
            shares = {unit: self.lethal[unit] for unit in killed}
            left = self.total - sum(shares.values())
            spare = [next((unit for unit in group if unit not in shares), None) for group in groups.values()]
            for way in (
                [{**shares, unit: left} for unit in spare if unit and self.lethal[unit] > left]
                if left
                else [shares]
            ):
                if self.fault(way) is None:
                    yield way

    def _killable(self, groups: list[list[Card]], budget: int) -> Iterator[list[Card]]:
        if not groups:
            yield []
            return
        group, each = groups[0], self.lethal[groups[0][0]]
        for count in range(min(len(group), budget // each), -1, -1):
            yield from (group[:count] + rest for rest in self._killable(groups[1:], budget - count * each))

    def fault(self, shares: Shares) -> Refusal | None:
        name = self.game.name
        for unit in self.exempt:
            if shares.get(unit):
                return Refusal(
                    f"{name(unit)} cannot be dealt damage, so it is left out of the assignment.", "439.1.d.9"
                )
        if (given := sum(shares.values())) != self.total:
            return Refusal(f"There is {self.total} damage to assign, not {given}.", "439.1.d")
        short = [unit for unit, needed in self.lethal.items() if shares.get(unit, 0) < needed]
        over = [unit for unit, needed in self.lethal.items() if shares.get(unit, 0) > needed]
        unclear = (readings.MARKED_DAMAGE,) * any(unit.damage for unit in self.lethal)
        if over and (short or over[1:]):
            reason = (
                f"{self.lethal[over[0]]} is lethal for {name(over[0])}, "
                "and only the last unit can be assigned more than lethal."
            )
            return Refusal(reason, "439.1.d.4", readings=unclear)
        if over and (
            later := [unit for unit, ranks in self.ranks.items() if min(ranks) > max(self.ranks[over[0]])]
        ):
            reason = (
                f"{name(over[0])} comes before {name(later[0])}, "
                f"so it cannot be assigned more than its lethal {self.lethal[over[0]]}."
            )
            return Refusal(reason, "439.1.d.4", *self._order_rules, readings=unclear)
        if len(wounded := [unit for unit in short if shares.get(unit)]) > 1:
            reason = (
                f"{name(wounded[0])} needs its lethal {self.lethal[wounded[0]]} "
                f"before any goes to {name(wounded[1])}."
            )
            has_tank = any("Tank" in values.keywords(self.game, unit) for unit in wounded)
            return Refusal(reason, "439.1.d.3", *("731.1.c.1",) * has_tank, readings=unclear)
        return self._order_fault(shares, short)

    def _order_fault(self, shares: Shares, short: list[Card]) -> Refusal | None:
        """A unit that must be both first and last may be either, so any one way of ranking them will do."""
        breach = None
        for choice in product(*self.ranks.values()):
            rank = dict(zip(self.ranks, choice, strict=True))
            pairs = (
                (hit, spared)
                for hit in rank
                if shares.get(hit)
                for spared in short
                if rank[spared] < rank[hit]
            )
            if (breach := next(pairs, None)) is None:
                return None
        assert breach is not None
        hit, spared = breach
        name = self.game.name
        why = f"{name(spared)} comes first" if FIRST in self.ranks[spared] else f"{name(hit)} comes last"
        return Refusal(
            f"{why}, so {name(spared)} needs its lethal "
            f"{self.lethal[spared]} before any goes to {name(hit)}.",
            "731.1.b" if "Tank" in values.keywords(self.game, spared) else "439.1.d.2",
            *self._order_rules,
        )


def _ranks(game: RiftGame, unit: Card) -> tuple[int, ...]:
    is_first = "Tank" in values.keywords(game, unit) or values.is_bound(game, unit, Deed.BE_ASSIGNED_FIRST)
    return (FIRST,) * is_first + (LAST,) * values.is_bound(game, unit, Deed.BE_ASSIGNED_LAST) or (MIDDLE,)
