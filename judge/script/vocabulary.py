"""The words that one game adds to the scenario language."""

from collections.abc import Mapping
from dataclasses import field
from enum import Enum

from judge.quick_classes import dataclass


class Slot(Enum):
    """What may follow a verb, a clause's word, or a key in a card's brackets."""

    NOTHING = "nothing"
    NUMBER = "a number"
    NUMBERS = "a list of numbers"
    CARD = "a card"
    CARDS = "a list of cards"
    PAIRS = "a list of pairs, each `CARD with CARD`"
    PLAYER = "a player"
    PLAYER_OR_NONE = "a player, or `none`"
    ZONE = "a zone"
    TERM = "a card, a player or a place"
    TERMS = "a list of cards, players or places"
    OPTIONS = "a keyword, or `additional cost`"


@dataclass(frozen=True)
class Verb:
    form: str
    """An example for error messages, without the player."""
    subject: Slot = Slot.NOTHING
    clauses: Mapping[str, Slot] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    is_request: bool = False
    """It asks leave for what changes nothing, such as looking at a card, and needs no priority."""


@dataclass(frozen=True)
class ZoneKind:
    name: str
    in_play: bool = False
    ordered: bool = False
    filler: str = ""
    """The card that a bare number stands for in a `given:` line."""
    prose: str = ""
    """What a ruling calls the zone, if not its name."""
    is_place: bool = False
    """It is one player's side of a place."""


@dataclass(frozen=True)
class Places:
    """A shared zone of cards, such as battlefields, each of which gives every player a zone of its name."""

    zone: str
    card_type: str
    by_players: Mapping[int, tuple[str, ...]]
    """The default names, by the number of players."""


@dataclass(frozen=True)
class Vocabulary:
    zones: tuple[ZoneKind, ...]
    verbs: Mapping[str, Verb]
    points: tuple[str, ...]
    keywords: tuple[str, ...]
    states: tuple[str, ...]
    card_values: tuple[str, ...]
    player_values: tuple[str, ...]
    boostable_values: tuple[str, ...] = ()
    """Values that take `(power +500)` in a `given:` line."""
    naming_values: tuple[str, ...] = ()
    """Card values that are a card, a player or one of `words`: `Ward is bound to Bob`, `Imp color = red`."""
    given_card_values: Mapping[str, Slot] = field(default_factory=dict)
    given_player_values: tuple[str, ...] = ()
    settings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Further `given:` lines about the whole game, each with the words that it takes."""
    number_settings: tuple[str, ...] = ()
    places: Places | None = None
    game_values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Further expectations about the whole game, each with the words that it takes beside the players."""
    game_numbers: tuple[str, ...] = ()
    """Further numbers that the whole game has, as it has `stack`."""
    player_states: tuple[str, ...] = ()
    """Player values that are 1 or 0, and so can be claimed as `Bob is marked`."""
    printings: tuple[str, ...] = ()
    """Traits that tell apart cards of one name, written after it as in `Jab (red)`."""
    words: tuple[str, ...] = ()
    """What an action or an answer can name, other than cards, players, zones and keywords."""
    options: tuple[str, ...] = ()
    """What can follow `with`, other than keywords and `additional cost`."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Other spellings of zones, points, verbs, values and options."""
    player_card: str = ""
    """A card that a player's name stands for, so that `Bob's leader` can be written for `Bob`."""
    player_counts: tuple[int, ...] = (2,)
    instead_of_counters: str = ""
    """In a game with no counters, what to write for the things that players mark with them."""
    advice: Mapping[str, str] = field(default_factory=dict)
    """What to write in place of a verb that this game lacks, or of a bare number in a zone."""

    def point_name(self, point: str) -> str:
        return point if " " in point else f"{point} phase"

    def zone(self, name: str) -> ZoneKind:
        return next(zone for zone in self.zones if zone.name == name)
