"""This game's own events."""

from dataclasses import replace

from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve import values
from judge.games.shadowverse_evolve.state import EVOLVED_ON, EX_AREA, FIELD, Departure, ShadowGame
from judge.games.shadowverse_evolve.text import passives
from judge.kernel.events import CardEvent, Damage, Event, Move
from judge.kernel.game import Game
from judge.kernel.setup import used_mark
from judge.kernel.table import Card, GameObject, Zone
from judge.quick_classes import dataclass


def _own(game: Game) -> ShadowGame:
    assert isinstance(game, ShadowGame)
    return game


def keeps_effects(origin: Zone, to: Zone, game: Game) -> bool:
    """From the EX area to the field, directly or by being played (4.8.3.3, 10.6.2.1.2, 10.6.2.7.1.1)."""
    is_onward = to.name == FIELD or to is game.stack_zone
    return is_onward and (origin.name == EX_AREA or origin is game.stack_zone)


@dataclass(eq=False)
class Travel(Move):
    """`reason` is "destroyed" (by rules handling), "destroyed by ability", "discarded", "drawn" or none."""

    counters: dict[str, int] | None = None
    marks: dict[str, int] | None = None
    aside: str = ""

    def sentence(self) -> str:
        return super().sentence() + self.aside

    def prepare(self, game: Game) -> None:
        super().prepare(game)
        if (card := self.card).in_play:
            own, abilities = _own(game), card.definition.abilities
            used = [each for each in abilities if card.marks.get(used_mark(card, each)) == game.turn]
            own.departures[card.now] = Departure(values.tags(own, card), card.arrived_turn == game.turn, used)

    def apply(self, game: Game) -> None:
        card, own, origin = self.card, _own(game), self.card.zone
        card.definition = own.unevolved.pop(card, card.definition)
        super().apply(game)
        own.arrived_from[card.now] = (
            own.arrived_from[self.subject] if origin is game.stack_zone else origin.name
        )
        card.counters, card.marks = dict(self.counters or {}), dict(self.marks or {})
        if keeps_effects(origin, self.to, game):
            for effect in game.effects:
                effect.objects += (card.now,) * (self.subject in effect.objects)
        elif self.to is game.stack_zone:
            _keep_its_price(game, self.subject, card.now)
        if origin.name == FIELD and self.to.name == "cemetery" and card.is_a("follower"):
            own.tally(origin.player, "followers buried")
        if self.reason == "discarded":
            own.tally(card.owner, "cards discarded")


def _keep_its_price(game: Game, in_hand: GameObject, played: GameObject) -> None:
    """A change to what a card costs is made for this very move (10.2.1.3.3)."""
    for effect in [each for each in game.effects if in_hand in each.objects]:
        if prices := tuple(filter(passives.changes_play_cost, effect.modifiers)):
            game.effects.append(replace(effect, modifiers=prices, objects=(played,)))


@dataclass(eq=False)
class Hit(Damage):
    is_attack: bool = False
    """Dealt by the attacker to its target (5.13.2)."""
    by_ability: bool = True

    def apply(self, game: Game) -> None:
        if self.card.is_a("leader"):
            _own(game).numbers[self.card.owner]["defense"] -= self.amount
            _own(game).tally(self.card.owner, "defense lost", self.amount)
        else:
            super().apply(game)

    def sentence(self) -> str:
        return self.text.replace("{amount}", str(self.amount))


@dataclass(eq=False)
class ChangeNumber(Event):
    player: str
    name: str
    by: int

    def apply(self, game: Game) -> None:
        _own(game).numbers[self.player][self.name] += self.by
        if self.name == "defense" and self.by:
            _own(game).tally(self.player, "defense lost" if self.by < 0 else "defense gained", abs(self.by))


@dataclass(eq=False)
class Evolve(CardEvent):
    evolved: Card
    reads_as: CardDefinition

    def touches(self) -> tuple[Card, ...]:
        return self.card, self.evolved

    def apply(self, game: Game) -> None:
        link(_own(game), self.card, self.evolved, self.reads_as)
        self.card.marks[EVOLVED_ON] = game.turn
        _own(game).tally(self.card.controller, "followers evolved")


def link(game: ShadowGame, follower: Card, evolved: Card, reads_as: CardDefinition) -> None:
    evolved.become_new_object(game.tick())
    game.place(evolved, game.zone(follower.controller, "evolve zone"))
    evolved.host = follower.now
    game.unevolved[follower] = follower.definition
    game.rewrite(follower, reads_as)
    follower.states.add("evolved")
    follower.marks = {mark: turn for mark, turn in follower.marks.items() if not mark.startswith("used")}
    follower.now.since = game.tick()
