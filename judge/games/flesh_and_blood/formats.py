"""A card-pool's hero, size and copies, which the tournament rules set for each format."""

from dataclasses import replace

from judge.cards.lists import Printing
from judge.decks.cards import has, values
from judge.decks.entries import MOST_COPIES
from judge.decks.inspection import Inspection, Slot, grouped, named, total
from judge.decks.own_limits import own_limit
from judge.games.flesh_and_blood.card_pool import (
    ARENA,
    DECK,
    HERO,
    POOL,
    colour_of,
    lower_lines,
    type_words,
)
from judge.games.flesh_and_blood.vocabulary import COLOURS
from judge.quick_classes import dataclass


@dataclass(frozen=True)
class Format:
    name: str
    spellings: tuple[str, ...]
    source: str
    deck: int
    pool: int | None
    copies: int
    is_young: bool = True
    column: str = ""
    """What the card list calls it, where that says which cards are legal."""
    beyond_us: str = ""
    """What the format also asks, and no card list tells."""


CLASSIC = Format("Classic Constructed", ("cc", "classic"), "Tournament Rules 7.1", 60, 80, 3, False, "cc")
LIVING_LEGEND = replace(
    CLASSIC, name="Living Legend", spellings=("ll",), source="Tournament Rules 7.2", column="ll"
)
BLITZ = Format("Blitz", (), "Tournament Rules 7.3", 40, 52, 1, column="blitz")
PIT_FIGHT = Format("Ultimate Pit Fight", ("upf",), "Tournament Rules 9.3", 40, 52, 2)
SILVER_AGE = Format(
    "Silver Age", ("sage",), "Tournament Rules 7.4", 40, 55, 2, beyond_us="every card is common or rare"
)
LIMITED = Format(
    "Limited",
    ("sealed", "sealed deck", "draft", "booster draft"),
    "Tournament Rules 8.1 and 8.2",
    30,
    None,
    MOST_COPIES,
    beyond_us="every card comes from the event's product",
)
FORMATS = {each.name: each for each in (CLASSIC, LIVING_LEGEND, BLITZ, SILVER_AGE, PIT_FIGHT, LIMITED)}


def check_format(deck: Inspection) -> None:
    if format := _format(deck):
        deck.report.format = format.name
        _check_limits(deck, format)
        _check_legality(deck, format)
    _check_copies(deck, format)


def _format(deck: Inspection) -> Format | None:
    """The stated one, else the one in the list's title, else the one that the hero and the cards suggest."""
    if deck.report.format or deck.decklist.format:
        return FORMATS.get(deck.report.format)
    title = f" {' '.join(text for _, text in deck.decklist.titles).casefold()} "
    hero = deck.only(HERO)
    is_young = has(hero, "young") if hero else total(deck.part(*POOL)) <= (SILVER_AGE.pool or 0)
    for format in FORMATS.values():
        if format.is_young == is_young and any(
            f" {name.casefold()} " in title for name in (format.name, *format.spellings)
        ):
            deck.note(f"The format, {format.name}, is taken from the list's title.")
            return format
    format = CLASSIC if not is_young else _young_format(deck)
    deck.note(f"The list names no format, so {format.name} is assumed.")
    return format


def _young_format(deck: Inspection) -> Format:
    most = max(map(total, grouped(deck.part(*POOL), _unique_card)), default=0)
    return BLITZ if most <= BLITZ.copies and total(deck.part(*POOL)) <= (BLITZ.pool or 0) else SILVER_AGE


def _check_limits(deck: Inspection, format: Format) -> None:
    source = format.source
    deck.note("Sizes and copies follow the tournament rules of June 2026; an older list may predate them.")
    deck.check_size("The deck", deck.part(DECK), format.deck, None, "4.1.5", source=source)
    if format.pool:
        what = "The card-pool, without the hero,"
        held = deck.part(*POOL) if deck.part(HERO) else deck.part(ARENA, DECK)
        maybe = () if deck.part(HERO) else None
        deck.check_size(what, held, 0, format.pool, "1.1.3", source=source, maybe=maybe)
    if format.is_young and total(deck.part(DECK)) > format.deck:
        deck.note(f"Each game must start with exactly {format.deck} of these cards in the deck.")
    if format.beyond_us:
        deck.cannot_check(f"{format.name} also requires that {format.beyond_us}.", "1.1.3", source=source)


def _check_legality(deck: Inspection, format: Format) -> None:
    """A hero of the wrong age is not reported again for the card list's mark."""
    source, hero, parts = format.source, deck.only(HERO), [ARENA, DECK]
    if hero and "pit-fighter" in type_words(hero) and format is PIT_FIGHT:
        deck.cannot_check(
            "The format's rules do not say if a pit-fighter counts as young.", "1.1.2", source=source
        )
    elif hero and has(hero, "young") != format.is_young:
        message = f"{hero.name} is {'not ' * format.is_young}young, and {format.name} needs a hero who is"
        deck.fault(f"{message}{' not' * (not format.is_young)}.", "1.1.2", at=deck.part(HERO), source=source)
    else:
        parts.append(HERO)
    for slots, card in deck.cards(*parts):
        if format.column in values(card, "not legal"):
            message = f"The imported card list marks {card.name} as not legal in {format.name}."
            deck.fault(message, "1.1.3", at=slots, source=source)


def _unique_card(slot: Slot) -> tuple[str, str]:
    """Its name and its colour (1.3.4)."""
    return slot.key, colour_of(slot.card) if slot.card else next(iter(slot.entry.marks), "")


def _check_copies(deck: Inspection, format: Format | None) -> None:
    colourless = [slot for slot in deck.part(*POOL) if not slot.entry.marks and len(_colours(deck, slot)) > 1]
    if colourless:
        message = f"Write the colour, as in `(red)`, after {named(colourless)}: each colour is another card."
        deck.cannot_check(message, "1.3.4", at=colourless)
    for slots in grouped((slot for slot in deck.part(*POOL) if slot not in colourless), _unique_card):
        card, colour = slots[0].card, _unique_card(slots[0])[1]
        name = f"{slots[0].name} ({colour})" if colour else slots[0].name
        lines = lower_lines(card) if card else []
        if any(
            line.startswith("legendary") and line.endswith(("legendary", "specialization")) for line in lines
        ):
            deck.check_copies(slots, 1, "8.3.6", why="it is legendary", name=name)
        elif card and (limit := _own_limit(card)):
            deck.check_copies(slots, limit, "5.4.3", why="its text says how many", name=name)
        elif format and (card or colour or slots[0].part == ARENA):
            deck.check_copies(slots, format.copies, "1.3.4", name=name, source=format.source)
    if format:
        _check_copies_of_any_colour(deck, format, colourless)


def _check_copies_of_any_colour(deck: Inspection, format: Format, colourless: list[Slot]) -> None:
    """Whichever colours are meant, a name has only so many."""
    for slots in grouped(deck.part(*POOL)):
        card = slots[0].card
        is_unsure = any(
            slot in colourless or not (slot.card or slot.entry.marks or slot.part == ARENA) for slot in slots
        )
        if is_unsure and not (card and _own_limit(card)):
            most = format.copies * (len(_colours(deck, slots[0])) or len(COLOURS))
            why = f"each colour allows {format.copies}"
            deck.check_copies(slots, most, "1.3.4", why=why, source=format.source)


def _own_limit(card: Printing) -> int | None:
    return MOST_COPIES if "unlimited" in lower_lines(card) else own_limit(card)


def _colours(deck: Inspection, slot: Slot) -> set[str]:
    return {colour_of(card) for card in deck.index.named(slot.name)} - {""} if slot.card else set()
