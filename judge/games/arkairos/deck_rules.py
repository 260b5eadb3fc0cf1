"""Compiling a BOOK (9)."""

from dataclasses import replace

from judge.cards.lists import Printing
from judge.decks.cards import has, values
from judge.decks.inspection import UNSORTED, Inspection, Slot, grouped, named, total
from judge.decks.own_limits import own_limit
from judge.decks.rules import SIDEBOARD, UNPLAYED, DeckRules

BOOK, GAME_CHANGER, LESSER = "book", "game changer", "lesser"
_SIZE, _COPIES, _GAME_CHANGERS = 54, 4, 2
_GRADES = {
    **dict.fromkeys(("gc", GAME_CHANGER), GAME_CHANGER),
    **dict.fromkeys(("c", "common", "u", "uncommon", "r", "rare"), LESSER),
}
_TYPE_HEADINGS = ("creatures", "invocations", "instants", "boons", "tools", "fields", "traps")


class ArkairosDeckRules(DeckRules):
    headings = {BOOK: ("book", "main", "main deck", *_TYPE_HEADINGS), GAME_CHANGER: (("game changers"), "gc")}  # noqa: RUF012
    marks = _GRADES
    needs_card_data = ()  # Only the grade matters, and the list itself may give that.

    def part_of(self, card: Printing) -> str:
        return UNPLAYED if has(card, "token") else BOOK

    def inspect(self, deck: Inspection) -> None:
        deck.slots = [_in_book(slot) for slot in deck.slots]
        token = ("is a token, which no BOOK may hold", "9")
        deck.check_places({BOOK: token, UNPLAYED: token})
        deck.check_size("The BOOK", deck.part(BOOK), _SIZE, _SIZE, "9")
        copies = grouped(deck.part(BOOK))
        for slots in copies:
            deck.check_copies(slots, (slots[0].card and own_limit(slots[0].card)) or _COPIES, "9")
        _check_grades(deck, copies)
        if deck.part(SIDEBOARD):
            deck.cannot_check("The rules provide for no sideboard, so its cards were not checked.", "9")


def _in_book(slot: Slot) -> Slot:
    return replace(slot, part=BOOK) if slot.part in (UNSORTED, GAME_CHANGER) else slot


def _grade(slots: list[Slot]) -> str:
    """The imported card's, else the one that the list gives; empty if neither does."""
    if card := slots[0].card:
        if has(card, "gc", GAME_CHANGER):
            return GAME_CHANGER
        if grade := next((_GRADES[each] for each in values(card, "grade") if each in _GRADES), ""):
            return grade
    stated = {word for slot in slots for word in (*slot.entry.marks, slot.entry.section)}
    return next((grade for grade in (GAME_CHANGER, LESSER) if grade in stated), "")


def _check_grades(deck: Inspection, copies: list[list[Slot]]) -> None:
    changers = [slot for slots in copies if _grade(slots) == GAME_CHANGER for slot in slots]
    ungraded = [slot for slots in copies if not _grade(slots) for slot in slots]
    if total(changers) > _GAME_CHANGERS:
        held = f"There are {total(changers)} Game Changer cards ({named(changers)})"
        deck.fault(f"{held}; the limit is {_GAME_CHANGERS}.", "9", at=changers)
    elif total(changers) + total(ungraded) > _GAME_CHANGERS:
        deck.cannot_check(
            f"At most {_GAME_CHANGERS} cards may be Game Changers. No grade is known for {named(ungraded)}. "
            "Write (C), (U), (R) or (GC) after each name, or import a spreadsheet with a grade column.",
            "9",
        )


DECK_RULES = ArkairosDeckRules()
