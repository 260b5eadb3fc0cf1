"""The events that ARKAIROS adds to the kernel's."""

from collections.abc import Sequence

from judge.games.arkairos import values
from judge.games.arkairos.state import ark
from judge.kernel.events import Event, Happening, Move
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject, Zone
from judge.quick_classes import dataclass


@dataclass(frozen=True, eq=False)
class News(Happening):
    other: GameObject | None = None
    player: str = ""
    """What a trigger's "that player" means, if not the actor."""
    amount: int = 0


def news(event: str, card: Card) -> tuple[News, ...]:
    return (News(event, card.now, card.controller),)


def turning(card: Card) -> tuple[News, ...]:
    """A card that is already turned does not become turned."""
    return () if "turned" in card.states else news("turned", card)


@dataclass(eq=False)
class Go(Move):
    """A move that remembers the Affinities and counters that the card had."""

    counters: tuple[tuple[str, int], ...] = ()
    """Those that it arrives with."""

    def prepare(self, game: Game) -> None:
        super().prepare(game)
        ark(game).last_affinities[self.subject] = values.affinities(ark(game), self.subject)
        ark(game).last_counters[self.subject] = dict(self.card.counters)

    def apply(self, game: Game) -> None:
        super().apply(game)
        self.card.counters.update(self.counters)
        if self.subject.seen.zone is game.stack_zone and self.card.in_play:
            # A spell's changed Affinity is for good, so it stays with the permanent (8.1).
            for effect in game.effects:
                if self.subject in effect.objects:
                    effect.objects = (*effect.objects, self.card.now)


@dataclass(eq=False)
class Destroy(Go):
    killers: tuple[GameObject, ...] = ()
    by_toxin: bool = False
    lingers: bool = False
    """It was beaten in combat, so it stays on the BOARD for now."""

    def apply(self, game: Game) -> None:
        if self.lingers:
            self.card.states.add("destroyed")
            ark(game).fallen[self.subject] = self
            ark(game).combat.killers.update(self.killers)
        else:
            super().apply(game)

    def sentence(self) -> str:
        place = f"the {self.end} of {self.to}" if self.to.kind.ordered else str(self.to)
        if self.lingers:
            return f"{self.text}. It stays on the BOARD for now, and will go to {place} in the Tally Step."
        return f"{self.text} and goes to {place}."


@dataclass(eq=False)
class MoveCards(Event):
    """Cards that are out of play move one at a time, as a single step."""

    cards: Sequence[Card]
    to: Zone
    end: str = "top"

    def touches(self) -> Sequence[Card]:
        return self.cards

    def apply(self, game: Game) -> None:
        for card in self.cards:
            card.become_new_object(game.tick())
            game.place(card, self.to, self.end)


@dataclass(eq=False)
class HurtPlayer(Event):
    """The cards that it costs are moved once all simultaneous damage is dealt."""

    player: str
    amount: int

    def apply(self, game: Game) -> None:
        pass


@dataclass(eq=False)
class Poison(Event):
    """TOXIN counters go on a creature in place of damage."""

    card: Card
    amount: int
    in_combat: bool
    power_before: int = 0

    def prepare(self, game: Game) -> None:
        self.power_before = values.power(ark(game), self.card).total

    def touches(self) -> Sequence[Card]:
        return (self.card,)

    def apply(self, game: Game) -> None:
        self.card.counters["toxin"] = self.card.counters.get("toxin", 0) + self.amount


@dataclass(eq=False)
class PlayerCounters(Event):
    player: str
    kind: str
    count: int

    def apply(self, game: Game) -> None:
        counters = game.counters_on(self.player)
        counters[self.kind] = counters.get(self.kind, 0) + self.count


@dataclass(eq=False)
class ChangePool(Event):
    player: str
    by: int

    def apply(self, game: Game) -> None:
        ark(game).pools[self.player] += self.by
