"""Events: the only way that the table changes. None can be made without its rule."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import field
from typing import TYPE_CHECKING

from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.table import Card, GameObject, Zone
from judge.kernel.trace import Reading
from judge.quick_classes import dataclass

if TYPE_CHECKING:
    from judge.kernel.context import Context, Item
    from judge.kernel.continuous import Continuous
    from judge.kernel.game import Game

DRAW = "draw"


@dataclass(frozen=True, eq=False)
class Happening:
    """What an event means to the abilities that watch, in a game's own words."""

    event: str
    subject: GameObject | None
    actor: str
    place: Card | Zone | None = None
    origin: Card | Zone | None = None
    tags: frozenset[str] = frozenset()
    cause: Context | None = None


@dataclass(kw_only=True, eq=False)
class Event(ABC):
    text: str
    rules: tuple[str, ...]
    readings: tuple[Reading, ...] = ()
    bookkeeping: bool = False
    news: tuple[Happening, ...] = ()

    @abstractmethod
    def apply(self, game: Game) -> None: ...

    def touches(self) -> Sequence[Card]:
        return ()

    def prepare(self, game: Game) -> None:  # noqa: B027
        """Look at the table before any of the events that happen together has changed it."""

    def sentence(self) -> str:
        return self.text


@dataclass(eq=False)
class Replacement:
    """One way to replace an event. `instead` gives what happens in its place."""

    player: str
    """Who puts it in order with the others."""
    label: str
    source: Card | None
    identity: Hashable
    """The same replacement applies to an event only once."""
    instead: Callable[[], Procedure[Sequence[Event] | None]]
    """It gives None if it is optional and is not taken."""


def plainly(build: Callable[[], Sequence[Event]]) -> Callable[[], Procedure[Sequence[Event] | None]]:
    """For a replacement that asks nobody anything."""
    return lambda: at_no_ones_choice(build())


@dataclass(eq=False)
class Note(Event):
    """Nothing changes, and a rule says why."""

    def apply(self, game: Game) -> None:
        pass


@dataclass(eq=False)
class Alter(Event):
    """A change to state of a game's own, which no card's text can replace."""

    change: Callable[[], object]
    cards: Sequence[Card] = ()

    def touches(self) -> Sequence[Card]:
        return self.cards

    def apply(self, game: Game) -> None:
        self.change()


@dataclass(eq=False)
class CardEvent(Event, ABC):
    card: Card
    subject: GameObject = field(init=False)
    """The card as the object that it was when the event was made."""

    def __post_init__(self) -> None:
        self.subject = self.card.now

    def touches(self) -> Sequence[Card]:
        return (self.card,)


@dataclass(eq=False)
class Move(CardEvent):
    """The card becomes a new object in another zone. `reason` is the game's word for why, if it has one."""

    to: Zone
    reason: str = ""
    end: str = "top"
    slot: int | None = None
    host: Card | None = None
    states: frozenset[str] = frozenset()
    controller: str = ""
    tells_where: bool = False
    """The text stops short of the destination, which a replacement may yet change."""

    def prepare(self, game: Game) -> None:
        self.subject = self.card.now
        self.subject.last_known = game.snapshot(self.card)

    def apply(self, game: Game) -> None:
        card = self.card
        card.become_new_object(game.tick())
        game.place(card, self.to, self.end)
        card.controller = self.controller or card.controller
        card.arrived_turn, card.slot, card.states = game.turn, self.slot, set(self.states)
        card.host = self.host.now if self.host else None

    def sentence(self) -> str:
        if not self.tells_where:
            return self.text
        return f"{self.text} goes to {f'the {self.end} of ' if self.to.kind.ordered else ''}{self.to}."


@dataclass(eq=False)
class Shift(CardEvent):
    """The card changes place but stays the same object."""

    to: Zone
    slot: int | None = None
    host: Card | None = None

    def apply(self, game: Game) -> None:
        game.place(self.card, self.to)
        self.card.slot, self.card.host = self.slot, self.host.now if self.host else None


@dataclass(eq=False)
class SetStates(Event):
    cards: Sequence[Card]
    gain: frozenset[str] = frozenset()
    lose: frozenset[str] = frozenset()
    marks: dict[str, int] = field(default_factory=dict)

    def touches(self) -> Sequence[Card]:
        return self.cards

    def apply(self, game: Game) -> None:
        for card in self.cards:
            card.states = (card.states - self.lose) | self.gain
            card.marks.update(self.marks)


@dataclass(eq=False)
class Damage(CardEvent):
    amount: int
    source: GameObject
    in_combat: bool = False

    def apply(self, game: Game) -> None:
        self.card.damage += self.amount


@dataclass(eq=False)
class Heal(Event):
    cards: Sequence[Card]

    def touches(self) -> Sequence[Card]:
        return self.cards

    def apply(self, game: Game) -> None:
        for card in self.cards:
            card.damage = 0


@dataclass(eq=False)
class AddCounters(CardEvent):
    """Takes them off if the counts are negative."""

    counts: dict[str, int]

    def apply(self, game: Game) -> None:
        for kind, count in self.counts.items():
            self.card.counters[kind] = self.card.counters.get(kind, 0) + count


@dataclass(eq=False)
class Shuffle(Event):
    zone: Zone
    cards: Sequence[Card] = ()
    """Only these, which lie together; by default the whole zone."""

    def apply(self, game: Game) -> None:
        self.zone.shuffled |= dict.fromkeys(self.cards or self.zone.cards, game.tick())


@dataclass(eq=False)
class BeginEffect(Event):
    effect: Continuous

    def apply(self, game: Game) -> None:
        self.effect.timestamp = game.tick()
        game.effects.append(self.effect)


@dataclass(eq=False)
class EndEffects(Event):
    effects: Sequence[Continuous]

    def apply(self, game: Game) -> None:
        game.effects = [effect for effect in game.effects if effect not in self.effects]


@dataclass(eq=False)
class Push(Event):
    item: Item

    def apply(self, game: Game) -> None:
        game.stack.append(self.item)


@dataclass(eq=False)
class Resolve(Event):
    item: Item

    def apply(self, game: Game) -> None:
        if game.stack[-1:] == [self.item]:
            game.stack.pop()
        self.item.resolved_on_line = game.line
        game.resolved.append(self.item)


@dataclass(eq=False)
class Reach(Event):
    """The turn reaches a point. `skipped` are the points that it went past on the way."""

    point: str
    skipped: tuple[str, ...] = ()

    def apply(self, game: Game) -> None:
        game.point = self.point
        game.points_reached += [*self.skipped, self.point]


@dataclass(eq=False)
class BeginTurn(Event):
    player: str

    def apply(self, game: Game) -> None:
        game.turn += 1
        game.turn_player = self.player
        game.played_this_turn = {player: [] for player in game.players}


@dataclass(eq=False)
class EndGame(Event):
    winner: str
    """A player, or DRAW."""

    def apply(self, game: Game) -> None:
        game.winner = self.winner
