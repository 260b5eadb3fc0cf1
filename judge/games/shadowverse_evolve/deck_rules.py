"""Deck construction (6.1)."""

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex, has
from judge.decks.entries import Entry
from judge.decks.inspection import UNSORTED, Inspection, Slot, grouped, named
from judge.decks.own_limits import own_limit
from judge.decks.rules import MAIN, SIDEBOARD, UNPLAYED, DeckRules
from judge.games.shadowverse_evolve.vocabulary import CLASSES

LEADER, EVOLVE = "leader", "evolve deck"
_COPIES = 3
_PLACES = {
    LEADER: ("is no leader", "6.1.1.1"),
    MAIN: ("cannot be in the main deck, which takes no leaders, evolved cards or tokens", "6.1.1.2"),
    EVOLVE: ("is no evolved card, so it cannot be in the evolve deck", "6.1.1.3"),
    UNPLAYED: ("is a token, which no deck may hold", "6.1.1.2"),
}


class ShadowverseDeckRules(DeckRules):
    headings = {  # noqa: RUF012
        LEADER: ("leader", "leaders", "leader card"),
        MAIN: ("main", "main deck", "mainboard", "followers", "spells", "amulets"),
        EVOLVE: (
            "evolve",
            "evolve deck",
            "evolves",
            "evolved",
            "evolved deck",
            "evolution deck",
            "evo",
            "evo deck",
        ),
    }
    singles = (LEADER,)
    marks = dict.fromkeys(("evolved", "evolve", "evo"), "evolved")
    needs_card_data = ("6.1.1.2", "6.1.1.5.1")

    def find(self, entry: Entry, index: CardIndex) -> Printing | None:
        """An evolved card has its follower's printed name, and a leader may share a follower's."""
        cards, evolved = index.named(entry.name), index.named(f"Evolved {entry.name}")
        if "evolved" in entry.marks:
            return next((card for card in (*evolved, *cards) if has(card, "evolved")), None)
        if entry.section == EVOLVE and evolved:
            return evolved[0]
        if entry.section == EVOLVE and any(
            "[evolve]" in line.casefold() for card in cards for line in card.text
        ):
            return None
        wanted = LEADER if entry.section == LEADER else MAIN
        return min(cards, key=lambda card: self.part_of(card) != wanted, default=None)

    def part_of(self, card: Printing) -> str:
        parts = {"token": UNPLAYED, "leader": LEADER, "evolved": EVOLVE}
        return next((part for trait, part in parts.items() if has(card, trait)), MAIN)

    def inspect(self, deck: Inspection) -> None:
        _find_unheaded_evolve_deck(deck)
        deck.check_places(_PLACES)
        deck.check_single(LEADER, "6.1.1.1")
        deck.check_size("The main deck", deck.part(MAIN), 40, 50, "6.1.1.2")
        deck.check_size("The evolve deck", deck.part(EVOLVE), 0, 10, "6.1.1.3")
        _check_copies(deck)
        _check_classes(deck)
        if deck.part(SIDEBOARD):
            deck.cannot_check("The rules provide for no sideboard, so its cards were not checked.", "6.1.1")


def _find_unheaded_evolve_deck(deck: Inspection) -> None:
    """With no headings and only printed names, a follower's second line is probably its evolved card."""
    if deck.part(EVOLVE):
        return
    for _, *repeats in grouped(deck.part(MAIN)):
        for slot in repeats:
            entry, evolved = slot.entry, deck.index.named(f"Evolved {slot.name}")
            if evolved and entry.is_counted and not (entry.section or entry.code):
                deck.slots[deck.slots.index(slot)] = Slot(entry, evolved[0], EVOLVE, EVOLVE)
    if guessed := deck.part(EVOLVE):
        message = (
            f"The second line of {named(guessed)} was taken as evolved. Put the evolve deck under a heading."
        )
        deck.cannot_check(message.replace("Evolved ", ""), "6.1.1.3", at=guessed)


def _check_copies(deck: Inspection) -> None:
    for part in (MAIN, EVOLVE):
        for slots in grouped(deck.part(part)):
            if limit := slots[0].card and own_limit(slots[0].card):
                deck.check_copies(slots, limit, "6.1.2", why="its text says how many")
            else:
                deck.check_copies(slots, _COPIES, "6.1.1.4", name=f"{slots[0].name} in the {part}")
    for slots in grouped(deck.part(UNSORTED)):
        deck.check_copies(slots, 2 * _COPIES, "6.1.1.4", why=f"each of the two decks takes {_COPIES}")


def _class(card: Printing) -> str:
    return next((name.title() for name in CLASSES if has(card, name)), "")


def _check_classes(deck: Inspection) -> None:
    leader = deck.only(LEADER)
    own = _class(leader) if leader else ""
    classless = [slots[0] for slots, card in deck.cards(LEADER, MAIN, EVOLVE) if not _class(card)]
    if classless:
        deck.cannot_check(
            f"The imported cards give no class for {named(classless)}.", "6.1.1.5.1", at=classless
        )
    classed = [(slots, _class(card)) for slots, card in deck.cards(MAIN, EVOLVE)]
    classed = [(slots, name) for slots, name in classed if name not in ("", "Neutral")]
    for slots, name in classed:
        if own and name != own:
            message = f"{slots[0].name} is {name}; under this leader, cards must be {own} or Neutral."
            deck.fault(message, "6.1.1.5.1", at=slots)
    examples = {name: slots[0] for slots, name in reversed(classed)}
    if not own and len(examples) > 1:
        mixed = "; ".join(f"{slot.name} is {name}" for name, slot in sorted(examples.items()))
        deck.fault(f"The deck mixes classes: {mixed}.", "6.1.1.5", at=examples.values())


DECK_RULES = ShadowverseDeckRules()
