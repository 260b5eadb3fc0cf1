"""Deck construction: a hero and a card-pool (1.1.3)."""

from dataclasses import replace

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex, has
from judge.decks.entries import Entry
from judge.decks.inspection import UNSORTED, Inspection, Slot
from judge.decks.rules import SIDEBOARD, UNPLAYED, DeckRules
from judge.games.flesh_and_blood.card_pool import (
    ARENA,
    DECK,
    HERO,
    check_cards,
    colour_of,
    is_arena_card,
    type_words,
)
from judge.games.flesh_and_blood.formats import FORMATS, check_format
from judge.games.flesh_and_blood.traits import DECK_TYPES
from judge.games.flesh_and_blood.vocabulary import COLOURS

_COLOUR_WORDS = {
    word: colour
    for pitch, colour in enumerate(COLOURS, 1)
    for word in (colour, f"{colour}s", f"{colour} pitch", f"pitch {pitch}", f"{pitch} pitch")
}


class FleshAndBloodDeckRules(DeckRules):
    headings = {  # noqa: RUF012
        HERO: ("hero", "heroes"),
        ARENA: (
            "arena",
            "arena cards",
            "weapon",
            "weapons",
            "equipment",
            "weapons and equipment",
            "hero / weapon / equipment",
        ),
        DECK: ("deck cards", "main", "main deck", "mainboard", *_COLOUR_WORDS),
        SIDEBOARD: ("inventory",),
    }
    singles = (HERO,)
    marks = _COLOUR_WORDS | {
        word: colour
        for pitch, colour in enumerate(COLOURS, 1)
        for word in (colour[0], colour[:3], str(pitch))
    }
    formats = {name: each.spellings for name, each in FORMATS.items()}  # noqa: RUF012
    needs_card_data = ("1.1.3", "8.3.6", "8.3.7")

    def find(self, entry: Entry, index: CardIndex) -> Printing | None:
        """A double-faced card may be written with both of its names."""
        cards = index.named(entry.name) or index.named(entry.name.partition("//")[0])
        cards = sorted(cards, key=lambda card: has(card, "token"))
        if colour := next(iter(entry.marks), ""):
            return next((card for card in cards if colour_of(card) in (colour, "")), None)
        return next(iter(cards), None)

    def part_of(self, card: Printing) -> str:
        words = type_words(card)
        if words & {"token", "macro"}:
            return UNPLAYED
        return (
            HERO if "hero" in words else DECK if words & {kind.split()[-1] for kind in DECK_TYPES} else ARENA
        )

    def inspect(self, deck: Inspection) -> None:
        _sort(deck)
        deck.check_places({HERO: ("is no hero", "1.1.2")})
        deck.check_single(HERO, "1.1.2")
        check_cards(deck)
        check_format(deck)


def _sort(deck: Inspection) -> None:
    """A card-pool is registered whole, so its cards count by their type, whatever their heading."""
    for slots, card in deck.cards(DECK):
        if slots[0].home == ARENA and is_arena_card(card) and not slots[0].entry.is_set_apart:
            deck.fault(f"{card.name} is an arena-card, so it cannot be in the deck.", "4.1.5a", at=slots)
    deck.slots = [replace(slot, part=_part(slot)) for slot in deck.slots]


def _part(slot: Slot) -> str:
    if slot.part == HERO or not slot.card:
        return DECK if slot.entry.marks else UNSORTED if slot.part == SIDEBOARD else slot.part
    return slot.home


DECK_RULES = FleshAndBloodDeckRules()
