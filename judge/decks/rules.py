"""What a game's `deck_rules` module provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex
from judge.decks.entries import Entry

if TYPE_CHECKING:
    from judge.decks.inspection import Inspection

MAIN, SIDEBOARD, UNPLAYED = "main deck", "sideboard", "not in the deck"


class DeckRules(ABC):
    headings: Mapping[str, tuple[str, ...]]
    """Each part of a deck, with the headings that lists give it."""
    singles: tuple[str, ...] = ()
    """The parts that are one card, such as a leader."""
    marks: Mapping[str, str] = MappingProxyType({})
    """What each word that may stand beside a name means: {"r": "red"}."""
    formats: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """Each format's name, with its other spellings."""
    built_in: tuple[Printing, ...] = ()
    """Basic cards that the rules themselves define, and allow in any number."""
    needs_card_data: tuple[str, ...]
    """The rules that cannot be checked for a card which is not imported."""

    def find(self, entry: Entry, index: CardIndex) -> Printing | None:
        """The card that an entry's name means."""
        return next(iter(index.named(entry.name)), None)

    @abstractmethod
    def part_of(self, card: Printing) -> str:
        """Where a card of its type belongs; UNPLAYED if in no deck."""

    @abstractmethod
    def inspect(self, deck: "Inspection") -> None:
        """Report each fault, and each thing that cannot be checked."""
