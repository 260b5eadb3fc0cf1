"""A game's editions side by side, and one rule followed through them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from rules_src.editions.changes import Change, Comparison, compare_prints
from rules_src.editions.order import engines_release, oldest_first, release_of, successors
from rules_src.editions.prints import Print, engines_prints, prints_of
from rules_src.editions.renumbering import Renumbering
from rules_src.model import CORE
from rules_src.volume import Volume

if TYPE_CHECKING:
    from rules_src.catalog import Game


@dataclass(frozen=True, eq=False)
class Update:
    old: Volume
    new: Volume
    comparison: Comparison


class History:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._updates: dict[tuple[str, str, str], Update] = {}

    def editions(self, volume: Volume) -> list[Volume]:
        """Of the same book, oldest first."""
        return self._books.get(volume.book, [volume])

    def steps(self, volume: Volume) -> list[Update]:
        """From each edition of that book to the next."""
        return [self._update(old, new) for old, new in pairwise(self.editions(volume))]

    @cached_property
    def since_engine(self) -> Update | None:
        """Straight from the engine's edition to the newest."""
        editions = {volume.edition: volume for volume in self._books.get(CORE, ())}
        own = editions.get(self._game.profile.edition)
        for record, _ in successors(self._game.records, self._game.profile)[:1]:
            if own and record.edition in editions:
                return self._update(own, editions[record.edition])
        return None

    @cached_property
    def renumbering(self) -> Renumbering | None:
        if (update := self.since_engine) is None:
            return None
        is_newer = update.new.edition in self._game.newer_editions
        return Renumbering(update.old.edition, update.new.edition, is_newer, update.comparison.by_old)

    def follow(self, volume: Volume, id: str) -> list[tuple[Update, Change]]:
        """What each update did to a rule, oldest first, back to when it was added and on to its removal."""
        steps = self.steps(volume)
        place = next((at + 1 for at, step in enumerate(steps) if step.new is volume), 0)
        earlier = list(_walk(reversed(steps[:place]), id, forwards=False))
        return [*reversed(earlier), *_walk(iter(steps[place:]), id, forwards=True)]

    def numbers(self, volume: Volume, id: str) -> dict[str, str]:
        """A rule's number in each edition that has it."""
        sides = (
            side
            for step, change in self.follow(volume, id)
            for side in ((step.old.edition, change.old), (step.new.edition, change.new))
        )
        return {edition: number for edition, number in sides if number} | {volume.edition: id}

    @cached_property
    def _books(self) -> dict[str, list[Volume]]:
        """The books that have two editions or more to compare."""
        profile = self._game.profile
        releases = {(record.book, record.edition): release_of(record) for record in self._game.records}
        releases[CORE, profile.edition] = engines_release(profile)
        books: dict[str, list[Volume]] = {}
        for volume in self._game.volumes:
            if (volume.book, volume.edition) in releases and (
                volume.official or profile.prints_file.is_file()
            ):
                books.setdefault(volume.book, []).append(volume)
        return {
            book: sorted(volumes, key=lambda each: oldest_first(releases[each.book, each.edition]))
            for book, volumes in books.items()
            if len(volumes) > 1
        }

    def _update(self, old: Volume, new: Volume) -> Update:
        key = (old.book, old.edition, new.edition)
        if key not in self._updates:
            self._updates[key] = Update(old, new, compare_prints(self._prints_of(old), self._prints_of(new)))
        return self._updates[key]

    def _prints_of(self, volume: Volume) -> list[Print]:
        if volume.official and not volume.is_engines:
            return prints_of(volume.official)
        return engines_prints(self._game.profile, volume.official)


def _walk(steps: Iterator[Update], id: str, *, forwards: bool) -> Iterator[tuple[Update, Change]]:
    for step in steps:
        change = (step.comparison.by_old if forwards else step.comparison.by_new).get(id)
        if change is None:
            return
        yield step, change
        id = (change.new if forwards else change.old) or ""
