"""Which rule of a new edition each rule of the old one became.

Rules with the same words, found once in each edition, come first. Each pair then vouches for the rules
around it, which settles repeated sentences and recognises reworded ones. No rule is compared with more than
a few dozen others, so the work grows in step with the books.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rules_src import progress
from rules_src.editions.prints import Print

_NEAR = 8  # How many unmatched rules to try on each side of where a rule would be.
_COMMON = 40  # A word that more unmatched rules have than this suggests none of them.
_SHORT = 8  # With no more features than this, a rule's words alone do not say which rule it is.
# A pair's score is its likeness, up to 1, and the support of its surroundings, up to 1.
_BARS = (1.5, 1.3, 1.1, 0.95, 0.8, 0.7, 0.6)
_LEAST_LIKENESS = 0.2


def trace(old: Sequence[Print], new: Sequence[Print]) -> dict[str, str]:
    """New ids by old ones. A rule that is gone has no entry."""
    tracer = _Tracer(_Side(old), _Side(new))
    tracer.pair_unique()
    for bar in _BARS:
        progress.report(f"{len(tracer.old.partner):,} of {len(old):,} rules traced")
        for _ in range(4):
            if not tracer.pair_best(bar):
                break
    tracer.pair_leftover_twins()
    return {old[one].id: new[other].id for one, other in sorted(tracer.old.partner.items())}


class _Side:
    """One edition. Rules go by their positions in it."""

    def __init__(self, rules: Sequence[Print]) -> None:
        self.rules = rules
        self.partner: dict[int, int] = {}
        self.position = {rule.id: place for place, rule in enumerate(rules)}
        self.parent = [self.position.get(rule.parent or "", -1) for rule in rules]
        self.children: dict[int, list[int]] = defaultdict(list)
        for place, parent in enumerate(self.parent):
            self.children[parent].append(place)

    def free(self) -> list[int]:
        return [place for place in range(len(self.rules)) if place not in self.partner]

    def free_by_wording(self) -> dict[str, list[int]]:
        groups = defaultdict(list)
        for place in self.free():
            groups[self.rules[place].wording].append(place)
        return groups

    def anchors(self) -> tuple[list[int], list[int]]:
        """For each rule, the nearest matched one before it and after it; -1 and the length at the ends."""
        count = len(self.rules)
        before, after = [-1] * count, [count] * count
        for place in range(1, count):
            before[place] = place - 1 if place - 1 in self.partner else before[place - 1]
        for place in range(count - 2, -1, -1):
            after[place] = place + 1 if place + 1 in self.partner else after[place + 1]
        return before, after


class _Tracer:
    def __init__(self, old: _Side, new: _Side) -> None:
        self.old, self.new = old, new
        self._likenesses: dict[tuple[int, int], float] = {}
        self._alike: dict[int, list[int]] | None = None
        self._around: tuple[list[int], ...] = ()

    def pair_unique(self) -> None:
        twins = self.new.free_by_wording()
        for wording, places in self.old.free_by_wording().items():
            if len(places) == len(twins.get(wording, ())) == 1 and self.old.rules[places[0]].size > _SHORT:
                self._pair(places[0], twins[wording][0])

    def pair_leftover_twins(self) -> None:
        """The same words with nothing else to go by: in the books' order."""
        twins = self.new.free_by_wording()
        for wording, places in self.old.free_by_wording().items():
            for one, other in zip(places, twins.get(wording, ()), strict=False):
                self._pair(one, other)

    def pair_best(self, bar: float) -> bool:
        """Pair the rules that score at least this, best first. Says whether there were any."""
        self._around = (*self.old.anchors(), *self.new.anchors())
        twins = self.new.free_by_wording()
        waiting = self.old.free_by_wording()
        scored = []
        for one in self.old.free():
            wording = self.old.rules[one].wording
            same = twins.get(wording, [])
            for other in {*same[:_COMMON], *self._near(one), *self._similar(one)}:
                if other in self.new.partner:
                    continue
                # A rule is not taken as reworded while its own words are still to be had.
                theirs = self.new.rules[other].wording
                spoken_for = len(same) >= len(waiting[wording]) or len(waiting.get(theirs, ())) >= len(
                    twins[theirs]
                )
                if (wording == theirs or not spoken_for) and (score := self._score(one, other)) >= bar:
                    scored.append((-score, abs(one - other), one, other))
        before = len(self.old.partner)
        for *_, one, other in sorted(scored):
            if one not in self.old.partner and other not in self.new.partner:
                self._pair(one, other)
        return len(self.old.partner) > before

    def _pair(self, one: int, other: int) -> None:
        self.old.partner[one], self.new.partner[other] = other, one

    def _image(self, place: int) -> int | None:
        """An old rule's place in the new edition. The two ends of the book stay its ends."""
        if place == len(self.old.rules):
            return len(self.new.rules)
        return -1 if place < 0 else self.old.partner.get(place)

    def _near(self, one: int) -> Iterator[int]:
        """Where a rule would be if it had kept its neighbours, its parent, its children or its number."""
        for anchor, step in ((self._around[0][one], 1), (self._around[1][one], -1)):
            start = self._image(anchor)
            assert start is not None
            yield from self._within([start + one - anchor, *range(start + step, start + step * _NEAR, step)])
        if (parent := self._image(self.old.parent[one])) is not None:
            yield from self.new.children.get(parent, [])[:_COMMON]
        for child in self.old.children.get(one, [])[:_NEAR]:
            yield from self._within(
                [self.new.parent[self.old.partner[child]]] if child in self.old.partner else []
            )
        yield from self._within([self.new.position.get(self.old.rules[one].id, -1)])

    def _within(self, places: Iterable[int]) -> Iterator[int]:
        return (place for place in places if 0 <= place < len(self.new.rules))

    def _similar(self, one: int) -> list[int]:
        """The few rules, anywhere in the book, that share most of a rule's rare words."""
        if self._alike is None:
            holders = defaultdict(list)
            for other in self.new.free():
                for feature in self.new.rules[other].sample:
                    holders[feature].append(other)
            self._alike = {}
            for place in self.old.free():
                lists = (holders.get(feature, []) for feature in sorted(self.old.rules[place].sample))
                votes = Counter(other for each in lists if len(each) <= _COMMON for other in each)
                self._alike[place] = [other for other, _ in votes.most_common(5)]
        return self._alike[one]

    def _score(self, one: int, other: int) -> float:
        likeness = self._likeness(one, other)
        has_family = one in self.old.children and other in self.new.children
        if likeness < _LEAST_LIKENESS and not has_family:
            return 0
        children = self._shared_children(one, other)
        if likeness < _LEAST_LIKENESS and children < 0.5:
            return 0
        old_before, old_after, new_before, new_after = self._around
        support = 0.25 * (self._image(self.old.parent[one]) == self.new.parent[other])
        support += 0.12 * (self._image(old_before[one]) == new_before[other])
        support += 0.12 * (self._image(old_after[one]) == new_after[other])
        support += 0.05 * ((self._image(one - 1) == other - 1) + (self._image(one + 1) == other + 1))
        support += 0.4 * children
        if not support and (likeness < 0.7 or self.old.rules[one].size <= _SHORT) and likeness < 1:
            return min(likeness, 0.6) if self.old.rules[one].size > 4 * _SHORT else 0
        return likeness + support + 0.01 * (self.old.rules[one].id == self.new.rules[other].id)

    def _shared_children(self, one: int, other: int) -> float:
        ours, theirs = self.old.children.get(one, [])[:_COMMON], self.new.children.get(other, [])[:_COMMON]
        moved_along = sum(
            self.new.parent[self.old.partner[c]] == other for c in ours if c in self.old.partner
        )
        return 2 * moved_along / (len(ours) + len(theirs)) if ours else 0

    def _likeness(self, one: int, other: int) -> float:
        """1 for the same words; else the share that they have in common. One may also hold the other."""
        if (one, other) not in self._likenesses:
            ours, theirs = self.old.rules[one], self.new.rules[other]
            shared = min(len(ours.sample & theirs.sample) / max(len(ours.sample), 1) * ours.size, theirs.size)
            both = 2 * shared / max(ours.size + theirs.size, 1)
            smaller = min(ours.size, theirs.size)
            held = 0.65 * shared / smaller if smaller > _SHORT else 0
            self._likenesses[one, other] = 1 if ours.wording == theirs.wording else min(max(both, held), 0.95)
        return self._likenesses[one, other]
