"""A deck under inspection: its cards by part, and the checks that every game makes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex, code_key, name_key
from judge.decks.decklist import Decklist
from judge.decks.entries import Entry
from judge.decks.report import DeckReport, Finding
from judge.decks.rules import MAIN, SIDEBOARD, UNPLAYED
from judge.script.text import counted, listed

UNSORTED = "unsorted"
"""The part of an unknown card that stands under no heading."""
_MOST_NAMED = 8


@dataclass(frozen=True)
class Slot:
    """An entry, with the card that it means if that is known."""

    entry: Entry
    card: Printing | None
    part: str
    home: str = ""
    """The part where a card of its type belongs."""

    @property
    def name(self) -> str:
        return self.card.name if self.card else self.entry.written

    @property
    def key(self) -> str:
        """Equal for copies of one card."""
        name = self.card.name if self.card else self.entry.name
        return name_key(name) if name else code_key(self.entry.code)

    @property
    def count(self) -> int:
        """Of cards that are surely there."""
        return 0 if self.entry.is_doubtful else self.entry.count


def total(slots: Iterable[Slot]) -> int:
    return sum(slot.count for slot in slots)


def grouped(slots: Iterable[Slot], key: Callable[[Slot], object] = lambda slot: slot.key) -> list[list[Slot]]:
    groups: dict[object, list[Slot]] = {}
    for slot in slots:
        groups.setdefault(key(slot), []).append(slot)
    return list(groups.values())


def named(slots: Iterable[Slot]) -> str:
    """Their names for a sentence; the first few of many."""
    names = list(dict.fromkeys(slot.name for slot in slots))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return "; ".join(names) if names[1:] and any("," in name for name in names) else listed(names)


@dataclass
class Inspection:
    decklist: Decklist
    slots: list[Slot]
    index: CardIndex
    report: DeckReport
    unlimited: tuple[str, ...]
    """The names of cards of which the rules allow any number."""

    def part(self, *parts: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.part in parts]

    def cards(self, *parts: str) -> list[tuple[list[Slot], Printing]]:
        """Each known card of these parts, with its entries."""
        groups = grouped(self.part(*parts), lambda slot: (slot.key, slot.card))
        return [(slots, slots[0].card) for slots in groups if slots[0].card]

    def only(self, part: str) -> Printing | None:
        """The part's card, if it has just one, and that is known to belong there."""
        slots = self.part(part)
        return slots[0].card if len(grouped(slots)) == 1 and slots[0].home == part else None

    def fault(self, message: str, *rules: str, at: Iterable[Slot] = (), source: str = "") -> None:
        self.report.faults.append(Finding(message, rules, _lines(at), source))

    def cannot_check(self, message: str, *rules: str, at: Iterable[Slot] = (), source: str = "") -> None:
        self.report.unchecked.append(Finding(message, rules, _lines(at), source))

    def note(self, message: str) -> None:
        self.report.notes.append(message)

    def check_places(self, complaints: Mapping[str, tuple[str, str]]) -> None:
        """For each part, what to say of a card that does not belong in it, and the rule."""
        for part, (words, rule) in complaints.items():
            for slots, card in self.cards(part):
                if part == UNPLAYED or slots[0].home != (MAIN if part == SIDEBOARD else part):
                    self.fault(f"{card.name} {words}.", rule, at=slots)

    def check_size(
        self,
        what: str,
        slots: Sequence[Slot],
        least: int,
        most: int | None,
        *rules: str,
        source: str = "",
        maybe: Sequence[Slot] | None = None,
    ) -> None:
        """`maybe` are the cards that might belong too; by default, the unsorted ones."""
        maybe = self.part(UNSORTED) if maybe is None else maybe
        fewest, utmost = total(slots), sum(slot.entry.count for slot in (*slots, *maybe))
        needs = f"it needs {_bounds(least, most)}"
        if most is not None and fewest > most:
            has = f"{'at least ' * (utmost > fewest)}{counted(fewest, 'card')}"
            self.fault(
                f"{what} has {has}; {needs if least else f'the most is {most}'}.", *rules, source=source
            )
        elif utmost < least:
            has = f"{'at most ' * (utmost > fewest)}{counted(utmost, 'card')}"
            self.fault(f"{what} has {has}; {needs}.", *rules, source=source)
        elif fewest < least or (most is not None and fewest < most < utmost):
            message = f"{what} has {fewest} to {utmost} cards, depending on the unknown ones; {needs}."
            self.cannot_check(message, *rules, source=source)

    def check_single(self, part: str, *rules: str) -> None:
        slots = self.part(part)
        if total(slots) > 1:
            self.fault(f"There must be one {part}, not {total(slots)}: {named(slots)}.", *rules, at=slots)
        elif not slots and any(slot.entry.count == 1 for slot in self.part(UNSORTED)):
            self.cannot_check(
                f"The {part} is unknown. Name it on a line like `{part.title()}: NAME`.", *rules
            )
        elif not slots:
            self.fault(f"The list has no {part}.", *rules)

    def check_copies(
        self, slots: Sequence[Slot], most: int, *rules: str, why: str = "", name: str = "", source: str = ""
    ) -> None:
        """The slots are copies of one card. `why` is what sets its limit."""
        if (count := total(slots)) <= most:
            return
        first = slots[0]
        name = name or first.name
        if not first.card and self.may_be_basic(first):
            message = (
                f"There are {count} copies of {name}. Whether it may have over {most} depends on what it is."
            )
            self.cannot_check(message, *rules, at=slots, source=source)
        else:
            limit = f"{why}, so the limit is {most}" if why else f"the limit is {most}"
            limit += "" if first.card else ", unless its own text allows more"
            self.fault(f"There are {count} copies of {name}; {limit}.", *rules, at=slots, source=source)

    def may_be_basic(self, unknown: Slot) -> bool:
        """A bare code may be a basic card, which has no limit, and so may a slip for the name of one."""
        if not unknown.entry.name:
            return unknown.part == UNSORTED
        return self.index.nearest(unknown.entry.name) in self.unlimited


def _lines(slots: Iterable[Slot]) -> tuple[int, ...]:
    return tuple(sorted({slot.entry.line for slot in slots}))


def _bounds(least: int, most: int | None) -> str:
    if most is None:
        return f"at least {least}"
    return f"exactly {most}" if least == most else f"{least} to {most}" if least else f"at most {most}"
