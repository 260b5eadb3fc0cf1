"""Deck construction (5.1)."""

import re

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex, has, plain_lines, values
from judge.decks.entries import Entry
from judge.decks.inspection import UNSORTED, Inspection, Slot, grouped, named, total
from judge.decks.own_limits import own_limit
from judge.decks.rules import MAIN, SIDEBOARD, UNPLAYED, DeckRules

CHAMPION, SPIRIT, SHARDS, TOWERS = "champion", "spirit", "shard deck", "towers"
ARGENT = "Argent"
_ARGENT_SHARD = Printing("Argent Shard", ("shard", "element argent"), ())
_ARGENT_SHARD_NAME = re.compile(r"argent shards?(?:\W+set \d+\W*)?", re.IGNORECASE)
_CONDITION = re.compile(r"use only if your (?:spirit or champion|champion or spirit) is (\w+)", re.IGNORECASE)
_COPIES, _SHARDS, _TOWERS = 3, 10, 5
_PLACES = {
    CHAMPION: ("is no champion", "5.1.1"),
    SPIRIT: ("is no spirit", "5.1.1"),
    MAIN: ("cannot be in the main deck, which takes units, augments and spells that are not tokens", "5.1.6"),
    SHARDS: ("is no shard, so it cannot be in the shard deck", "5.1.7"),
    TOWERS: ("is no tower", "5.1.5"),
    UNPLAYED: ("is a token, which no deck may hold", "5.1.6"),
}


class ArgentSagaDeckRules(DeckRules):
    headings = {  # noqa: RUF012
        CHAMPION: ("champion", "champions"),
        SPIRIT: ("spirit", "spirits"),
        MAIN: ("main", "main deck", "mainboard", "units", "spells", "augments"),
        SHARDS: ("shards", "shard", "shard deck"),
        TOWERS: ("towers", "tower", "tower deck"),
    }
    singles = (CHAMPION, SPIRIT)
    built_in = (_ARGENT_SHARD,)
    needs_card_data = ("5.1.2", "5.1.6", "5.1.8.1")

    def find(self, entry: Entry, index: CardIndex) -> Printing | None:
        """The card list has the basic shard once for each set."""
        return _ARGENT_SHARD if _ARGENT_SHARD_NAME.fullmatch(entry.name) else super().find(entry, index)

    def part_of(self, card: Printing) -> str:
        parts = {"token": UNPLAYED, "champion": CHAMPION, "spirit": SPIRIT, "shard": SHARDS, "tower": TOWERS}
        return next((part for trait, part in parts.items() if has(card, trait)), MAIN)

    def inspect(self, deck: Inspection) -> None:
        deck.check_places(_PLACES)
        deck.check_single(CHAMPION, "5.1.1")
        deck.check_single(SPIRIT, "5.1.1")
        deck.check_size("The main deck", deck.part(MAIN), 40, 60, "5.1.6")
        deck.check_size("The shard deck", deck.part(SHARDS), _SHARDS, _SHARDS, "5.1.7")
        deck.check_size("The set of towers", deck.part(TOWERS), _TOWERS, _TOWERS, "5.1.5")
        _check_copies(deck)
        _check_towers(deck)
        _check_elements(deck)
        _report_missing_data(deck)
        if deck.part(SIDEBOARD):
            deck.cannot_check("The rules provide for no sideboard, so its cards were not checked.", "5.1.1")


def _element(card: Printing | None) -> str:
    return next(iter(values(card, "element")), "").title() if card else ""


def _check_copies(deck: Inspection) -> None:
    for slots in grouped(deck.part(MAIN, SHARDS, UNSORTED)):
        card = slots[0].card
        if card and _ARGENT_SHARD_NAME.fullmatch(card.name):
            continue  # 5.1.8.2
        if card and (limit := own_limit(card)):
            deck.check_copies(slots, limit, "5.1.8", "1.1.1", why="its text says how many")
        elif card and "legendary" in " ".join(values(card, "subtype")).casefold().split():
            deck.check_copies(slots, 1, "5.1.8.1", why="it is Legendary")
        else:
            deck.check_copies(slots, _COPIES, "5.1.8")


def _check_towers(deck: Inspection) -> None:
    for slots in grouped(deck.part(TOWERS), lambda slot: _element(slot.card) or slot.key):
        element = _element(slots[0].card)
        if element == ARGENT:
            deck.fault(
                f"{named(slots)} is Argent; the towers are of the five other elements.", "5.1.5", at=slots
            )
        elif total(slots) > 1:
            message = (
                f"{total(slots)} towers are of one element ({named(slots)}); each element needs its own."
            )
            deck.fault(message, "5.1.5", at=slots)
    leaders = [_element(deck.only(part)) for part in (CHAMPION, SPIRIT)]
    for slots, card in deck.cards(TOWERS):
        for line in plain_lines(card):
            needed = _CONDITION.fullmatch(line)
            if needed and all(leaders) and needed[1].title() not in leaders:
                message = f"{card.name} needs a {needed[1].title()} champion or spirit."
                deck.fault(message, "5.1.5.1", at=slots)
            elif not needed and line.casefold().startswith("use only if"):
                deck.cannot_check(f"{card.name} has a condition for its use: read it.", "5.1.5.1", at=slots)


def _check_elements(deck: Inspection) -> None:
    spirit = deck.only(SPIRIT)
    first, second = _element(deck.only(CHAMPION)), _element(spirit)
    if not (spirit and first and second):
        return
    for slots, card in deck.cards(MAIN):
        if (element := _element(card)) not in ("", first, second, ARGENT):
            message = f"{card.name} is {element}, but the champion is {first} and the spirit {second}."
            deck.fault(message, "5.1.2", "5.1.3", at=slots)
    borrowed = [slot for slot in deck.part(MAIN) if _element(slot.card) == second]
    if borrowed and second not in (first, ARGENT):
        _check_affinity(deck, spirit, borrowed)


def _check_affinity(deck: Inspection, spirit: Printing, borrowed: list[Slot]) -> None:
    affinity = next((int(value) for value in values(spirit, "affinity") if value.isdecimal()), None)
    if affinity is None:
        deck.cannot_check(f"The imported cards give no affinity for {spirit.name}.", "5.1.3")
        return
    unsure = sum(slot.entry.count for slot in deck.part(MAIN, UNSORTED) if not _element(slot.card))
    if not total(borrowed) <= affinity <= total(borrowed) + unsure:
        message = (
            f"The main deck has {total(borrowed)} {_element(spirit)} cards; "
            f"with this spirit's affinity it needs exactly {affinity}, or none."
        )
        deck.fault(message, "5.1.3", at=borrowed)


def _report_missing_data(deck: Inspection) -> None:
    """A list that gives no element for a card is taken to give no subtypes either."""
    bare = [slots for slots, card in deck.cards(CHAMPION, SPIRIT, MAIN, TOWERS) if not _element(card)]
    if bare:
        message = f"The imported cards give no element for {named(slots[0] for slots in bare)}."
        deck.cannot_check(message, "5.1.2", "5.1.3", "5.1.5")
    repeated = [
        slots[0]
        for slots, card in deck.cards(MAIN, SHARDS)
        if total(slots) > 1 and not (_element(card) or values(card, "subtype") or own_limit(card))
    ]
    if repeated:
        message = f"The imported cards do not say which of these are Legendary: {named(repeated)}."
        deck.cannot_check(message, "5.1.8.1")


DECK_RULES = ArgentSagaDeckRules()
