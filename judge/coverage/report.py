"""The status of each rule of the engine's edition."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from judge.coverage.declarations import AND_BENEATH, Declarations
from rules_src.volume import Entry, Volume


class Status(StrEnum):
    MODELLED = "modelled"
    NO_EFFECT = "no-effect"
    MISSING = "missing"


@dataclass(frozen=True)
class RuleCoverage:
    id: str
    status: Status
    reason: str = ""
    """Why it has no effect, or what is known of its absence."""
    rulings: int = 0
    """How many confirmed rulings cite it or a rule beneath it."""
    in_scope: bool = True


@dataclass(frozen=True)
class Tally:
    modelled: int
    no_effect: int
    missing: int

    @property
    def affecting_play(self) -> int:
        return self.modelled + self.missing

    @property
    def percent(self) -> float:
        """Rounded down, so that 100% means every rule."""
        return self.modelled * 1000 // self.affecting_play / 10 if self.affecting_play else 0


def tally(rules: Iterable[RuleCoverage]) -> Tally:
    counts = Counter(rule.status for rule in rules)
    return Tally(counts[Status.MODELLED], counts[Status.NO_EFFECT], counts[Status.MISSING])


@dataclass(frozen=True)
class Coverage:
    rules: Mapping[str, RuleCoverage]
    """In the book's order."""
    scope: tuple[str, ...] = ()
    stale: tuple[str, ...] = ()
    """A sentence for each declaration that the book or the runs contradict. The runs prevail."""

    @property
    def measured(self) -> Tally:
        return tally(rule for rule in self.rules.values() if rule.in_scope)

    @property
    def headline(self) -> str:
        counts = self.measured
        where = f" in chapter{'s' * (len(self.scope) > 1)} {', '.join(self.scope)}" if self.scope else ""
        return (
            f"The engine models {counts.modelled:,} of the {counts.affecting_play:,} rules{where} that "
            f"affect play ({counts.percent:g}%). Missing: {counts.missing:,}. "
            f"With no effect on play: {counts.no_effect:,}."
        )


def measure(volume: Volume, cited: Iterable[Iterable[str]], declared: Declarations) -> Coverage:
    """`cited` holds, for each confirmed ruling, the rules that its steps cite."""
    rulings = Counter(id for rules in cited for id in _with_ancestors(volume, rules))
    no_effect, notes = _spread(volume, declared.no_effect), _spread(volume, declared.missing)
    rules = {}
    for id in _numbered(volume):
        in_scope = not declared.scope or not _with_ancestors(volume, [id]).isdisjoint(declared.scope)
        if rulings[id]:
            rules[id] = RuleCoverage(id, Status.MODELLED, "", rulings[id], in_scope)
        elif id in no_effect:
            rules[id] = RuleCoverage(id, Status.NO_EFFECT, no_effect[id], 0, in_scope)
        else:
            rules[id] = RuleCoverage(id, Status.MISSING, notes.get(id, ""), 0, in_scope)
    return Coverage(rules, declared.scope, tuple(_stale(volume, declared, rules)))


def by_chapter(volume: Volume, coverage: Coverage) -> list[tuple[Entry, list[RuleCoverage]]]:
    chapters: dict[str, list[RuleCoverage]] = {}
    for id, rule in coverage.rules.items():
        above = volume.ancestors(id)
        chapters.setdefault(above[0].id if above else id, []).append(rule)
    return [(volume.entries[id], rules) for id, rules in chapters.items()]


def _numbered(volume: Volume) -> list[str]:
    appendices = {rule.id for book in (volume.official, volume.summary) if book for rule in book.appendices}
    return [id for id in volume.entries if id not in appendices]


def _with_ancestors(volume: Volume, ids: Iterable[str]) -> set[str]:
    known = {id for id in ids if id in volume.entries}
    return known | {above.id for id in known for above in volume.ancestors(id)}


def _spread(volume: Volume, declared: Mapping[str, str]) -> dict[str, str]:
    """Each rule's reason. Its own line outranks one that covers a whole section."""
    sections = {id.removesuffix(AND_BENEATH): why for id, why in declared.items() if id.endswith(AND_BENEATH)}
    beneath = {below.id: why for id, why in sections.items() for below in volume.descendants(id)}
    return beneath | sections | dict(declared)


def _stale(volume: Volume, declared: Declarations, rules: Mapping[str, RuleCoverage]) -> Iterator[str]:
    for id in declared.scope:
        if id not in rules:
            yield f"The scope names {id}, which is not a rule."
    for status, lines in ((Status.NO_EFFECT, declared.no_effect), (Status.MISSING, declared.missing)):
        for id in (written.removesuffix(AND_BENEATH) for written in lines):
            if id not in rules:
                yield f"{id} is declared {status}, but is not a rule."
            elif rules[id].status is not status:
                yield f"{id} is declared {status}, but is {rules[id].status}."
    for id, rule in rules.items():
        if rule.status is Status.NO_EFFECT:
            for child in volume.children(id):
                if rules[child.id].status is Status.MISSING:
                    yield f"{id} is declared no-effect, but {child.id} beneath it affects play."
                    break
