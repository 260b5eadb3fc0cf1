"""What an edition changes, rule by rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules_src.editions.prints import Print, prints_of
from rules_src.editions.tracing import trace
from rules_src.model import Book

SAME, MOVED, CHANGED, REMOVED, ADDED = "same", "moved", "changed", "removed", "added"


@dataclass(frozen=True)
class Change:
    kind: str
    old: str | None
    new: str | None
    references_only: bool = False
    """Of a changed rule: only the numbers that it cites differ, and they follow the rules that moved."""

    @property
    def apparent_kind(self) -> str:
        """To a reader, references that only follow their rules are no rewording."""
        return MOVED if self.references_only else self.kind

    @property
    def needs_review(self) -> bool:
        return self.kind in (CHANGED, REMOVED) and not self.references_only


@dataclass(frozen=True)
class Comparison:
    fates: tuple[Change, ...]
    """Of every rule of both editions, in the new one's order. A removed rule follows what it followed."""

    @property
    def changes(self) -> list[Change]:
        return [fate for fate in self.fates if fate.kind != SAME]

    @cached_property
    def by_old(self) -> Mapping[str, Change]:
        return {fate.old: fate for fate in self.fates if fate.old}

    @cached_property
    def by_new(self) -> Mapping[str, Change]:
        return {fate.new: fate for fate in self.fates if fate.new}

    def of(self, ids: Iterable[str]) -> list[Change]:
        """What became of these rules of the old edition."""
        return [self.by_old[id] for id in ids if id in self.by_old]


def compare(old: Book, new: Book) -> Comparison:
    return compare_prints(prints_of(old), prints_of(new))


def compare_prints(old: Sequence[Print], new: Sequence[Print]) -> Comparison:
    """Where one is a single chapter of a book, only that chapter is compared."""
    became = trace(old, new)
    was = {later: earlier for earlier, later in became.items()}
    old, new = _in_common(old, new, became), _in_common(new, old, was)
    earlier = {rule.id: rule for rule in old}
    removed: dict[str | None, list[Change]] = defaultdict(list)
    last_kept = None
    for rule in old:
        last_kept = became.get(rule.id, last_kept)
        if rule.id not in became:
            removed[last_kept].append(Change(REMOVED, rule.id, None))
    fates = removed.pop(None, [])
    for rule in new:
        fates.append(
            _fate(earlier[was[rule.id]], rule, became) if rule.id in was else Change(ADDED, None, rule.id)
        )
        fates += removed.get(rule.id, [])
    return Comparison(tuple(fates))


def _fate(old: Print, new: Print, became: Mapping[str, str]) -> Change:
    if old.wording != new.wording or len(old.refs) != len(new.refs):
        return Change(CHANGED, old.id, new.id)
    if old.refs == new.refs:
        return Change(SAME if old.id == new.id else MOVED, old.id, new.id)
    follows = all(
        after in (before, became.get(before)) for before, after in zip(old.refs, new.refs, strict=True)
    )
    return Change(CHANGED, old.id, new.id, references_only=follows)


def _in_common(book: Sequence[Print], other: Sequence[Print], partners: Mapping[str, str]) -> Sequence[Print]:
    chapter: dict[str | None, str] = {}
    for rule in book:
        chapter[rule.id] = chapter.get(rule.parent, rule.id)
    tops = [rule.id for rule in other if rule.parent is None and rule.id[0].isdigit()]
    counterpart = next((id for id, partner in partners.items() if [partner] == tops), None)
    if counterpart is None or len(other) * 2 > len(book):
        return book
    return [rule for rule in book if chapter[rule.id] == chapter[counterpart] or rule.id in partners]
