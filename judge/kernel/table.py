"""Cards, zones, and the object that a card is during one stay in a zone."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field

from judge.cards.definition import CardDefinition
from judge.kernel.values import Sum
from judge.quick_classes import dataclass
from judge.script.vocabulary import ZoneKind


@dataclass(eq=False)
class Zone:
    kind: ZoneKind
    player: str = ""
    """Empty for a zone that the players share."""
    cards: list[Card] = field(default_factory=list)
    """Top first."""
    shuffled: dict[Card, int] = field(default_factory=dict)
    """Cards whose order is unknown, each with a number that it shares with those mixed in with it."""

    def __post_init__(self) -> None:
        self.name = self.kind.name
        self.label = f"{self.player} {self.name}".strip()

    def __str__(self) -> str:
        if self.kind.is_place:
            return self.name
        noun = self.kind.prose or self.name
        return f"{self.player}'s {noun}" if self.player else f"the {noun}"


GONE = ZoneKind("gone")


@dataclass(frozen=True)
class Snapshot:
    """Last known information: an object as it was just before it left its zone."""

    zone: Zone
    controller: str
    states: frozenset[str]
    damage: int
    slot: int | None
    host: GameObject | None
    values: Mapping[str, Sum]
    keywords: Mapping[str, int]


@dataclass(eq=False)
class GameObject:
    """A card that changes zone becomes a new object; effects and targets keep hold of the old one."""

    card: Card
    since: int
    """When it arrived, on the game's clock."""
    last_known: Snapshot | None = None
    successor: GameObject | None = None

    @property
    def exists(self) -> bool:
        return self.card.now is self

    @property
    def seen(self) -> Card | Snapshot:
        """Where its zone, controller, states, slot and host are read."""
        return self.card if self.exists or self.last_known is None else self.last_known


class Card:
    """A physical card or a token, through every zone."""

    def __init__(self, definition: CardDefinition, owner: str, copy: int, zone: Zone) -> None:
        self.definition, self.owner, self.copy, self.zone = definition, owner, copy, zone
        self.name = definition.name
        self.controller = owner
        self.now = GameObject(self, 0)
        self.arrived_turn = 0
        self.states: set[str] = set()
        self.damage = 0
        self.counters: dict[str, int] = {}
        self.slot: int | None = None
        self.host: GameObject | None = None
        self.marks: dict[str, int] = {}
        """What a game remembers about this object, such as the turn in which an ability was last used."""

    def __repr__(self) -> str:
        return f"<{self.name} #{self.copy} in {self.zone.label}>"

    @property
    def in_play(self) -> bool:
        return self.zone.kind.in_play

    def is_a(self, card_type: str) -> bool:
        return card_type in self.definition.types

    def become_new_object(self, since: int) -> None:
        self.now.successor = GameObject(self, since)
        self.now = self.now.successor
        self.states, self.counters, self.marks = set(), {}, {}
        self.damage, self.slot, self.host = 0, None, None

    def facts(self) -> dict[str, str]:
        """What is stored about the card, as a step reports it."""
        facts = {"zone": self.zone.label}
        if self.states:
            facts |= dict.fromkeys(sorted(self.states), "yes")
        if self.counters:
            facts |= {f"{kind} counters": str(n) for kind, n in sorted(self.counters.items()) if n}
        if not self.zone.player and self.in_play and self.controller:
            facts["controller"] = self.controller
        if self.damage:
            facts["damage"] = str(self.damage)
        if self.slot is not None:
            facts["slot"] = str(self.slot)
        if self.host is not None:
            facts["host"] = self.host.card.name
        return facts


@contextmanager
def set_aside(cards: Collection[Card]) -> Iterator[None]:
    """For weighing a play: by the time it asks anything, these cards will have left their zones."""
    before = {card.zone: card.zone.cards for card in cards}
    for zone, held in before.items():
        zone.cards = [card for card in held if card not in cards]
    try:
        yield
    finally:
        for zone, held in before.items():
            zone.cards = held
