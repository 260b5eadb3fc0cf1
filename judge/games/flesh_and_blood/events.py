"""This game's own events."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import looks
from judge.games.flesh_and_blood.history import Report
from judge.games.flesh_and_blood.state import FabGame, Layer, Link, Waiting
from judge.kernel.events import CardEvent, Event
from judge.kernel.game import Game, unreadable
from judge.kernel.table import Card, GameObject, Zone
from judge.quick_classes import dataclass

_STATES_OF_A_PLACE = frozenset({"face-up", "face-down", "attacking", "defending"})
FLIPPED = "flipped"


def _own(game: Game) -> FabGame:
    assert isinstance(game, FabGame)
    return game


def show_face(game: FabGame, card: Card, face: CardDefinition) -> None:
    game.fronts.setdefault(card, card.definition)
    game.rewrite(card, face)
    if face.unread and game.engine.unread_text_matters(card):
        raise unreadable(face, game.line)


@dataclass(eq=False)
class Travel(CardEvent):
    """A card changes zone. It stays the same object on its way to the stack or the arena (3.0.9)."""

    to: Zone
    end: str = "top"
    states: frozenset[str] = frozenset()
    controller: str = ""
    host: Card | None = None
    slot: int | None = None
    counters: dict[str, int] = field(default_factory=dict)
    face: CardDefinition | None = None
    """The face or side that it shows from now on."""
    keeps_face: bool = False
    """Even as a new object, as a card that has transcended does (9.1.5b)."""

    def resets(self, game: Game) -> bool:
        return not self.to.kind.in_play and self.to is not game.stack_zone

    def prepare(self, game: Game) -> None:
        game = _own(game)
        if self.resets(game):
            for held in {self.subject, game.as_attack(self.subject)}:
                looks.remember(game, held)

    def apply(self, game: Game) -> None:
        game, card = _own(game), self.card
        game.stack[:] = [item for item in game.layers if item.layer is not self.subject]
        if self.resets(game):
            card.become_new_object(game.tick())
            if card in game.fronts:
                card.definition = game.fronts.pop(card)
            card.states |= {FLIPPED} & {FLIPPED * (card in game.transcended)}
        else:
            if card.zone is not game.stack_zone:
                game.came_from[card.now] = card.zone.name
            card.states -= _STATES_OF_A_PLACE
            card.now.since = game.tick()
        card.states |= self.states
        if self.face:
            game.fronts.setdefault(card, card.definition)
            card.definition = self.face
        game.place(card, self.to, self.end)
        if self.face:
            show_face(game, card, self.face)
        if self.keeps_face:
            del game.fronts[card]
            game.transcended.add(card)
        card.controller = self.controller or card.controller
        card.arrived_turn, card.slot, card.host = game.turn, self.slot, self.host.now if self.host else None
        for kind, count in self.counters.items():
            card.counters[kind] = card.counters.get(kind, 0) + count


@dataclass(eq=False)
class EndLayer(Event):
    """A layer that is no card ceases to exist."""

    layer: Layer

    def prepare(self, game: Game) -> None:
        if self.layer.exists:
            looks.remember(_own(game), self.layer)

    def apply(self, game: Game) -> None:
        self.layer.has_ended = True
        game.stack[:] = [
            item for item in game.stack if not isinstance(item, Waiting) or item.layer is not self.layer
        ]


@dataclass(eq=False, kw_only=True)
class Quantity(Event):
    """An event whose amount a replacement can change. On its own, it is only ever proposed."""

    amount: int

    def apply(self, game: Game) -> None:
        pass


@dataclass(eq=False)
class ChangeAsset(Quantity):
    player: str
    asset: str
    sign: int

    def apply(self, game: Game) -> None:
        assets = _own(game).assets[self.player]
        self.left = assets[self.asset] = max(assets[self.asset] + self.sign * self.amount, 0)

    def sentence(self) -> str:
        noun = (
            {"resources": "resource", "action points": "action point"}.get(self.asset)
            if self.amount == 1
            else ""
        )
        return f"{self.text.replace('{}', f'{self.amount} {noun or self.asset}')}, and has {self.left}."


@dataclass(eq=False)
class ChangeLife(Quantity):
    """Of a living object that is no hero."""

    card: Card
    sign: int

    def touches(self) -> Sequence[Card]:
        return (self.card,)

    def apply(self, game: Game) -> None:
        self.card.damage -= self.sign * self.amount

    def sentence(self) -> str:
        return self.text.replace("{}", f"{self.amount} life") + "."


@dataclass(eq=False)
class Harm(Quantity):
    """`text` names the source."""

    source: GameObject
    target: GameObject
    type: str
    link: Link | None = None
    """For the damage of the damage step, which is a hit."""
    removes_mark: bool = False
    unpreventable_by: str = ""
    """What says that it cannot be prevented."""

    def touches(self) -> Sequence[Card]:
        return (self.target.card,)

    def prepare(self, game: Game) -> None:
        before = looks.look(_own(game), self.target).frozen()
        for each in self.news:
            assert isinstance(each, Report)
            each.before[self.target] = before
        self.left = max((before.number("life") or 0) - self.amount, 0)
        self.name = game.name(self.target.card)

    def apply(self, game: Game) -> None:
        game, card = _own(game), self.target.card
        if game.is_hero(card):
            game.assets[card.controller]["life"] = self.left
        else:
            card.damage += self.amount
        if self.link:
            self.link.has_hit = True
        if self.removes_mark:
            card.states.discard("marked")

    def sentence(self) -> str:
        kind = f"{self.type} " * (self.type == "arcane")
        deed = (
            f"hits {self.name} for {self.amount} damage"
            if self.link
            else f"deals {self.amount} {kind}damage to {self.name}"
        )
        return (
            f"{self.text} {deed}, leaving {self.left} life."
            + f" {self.name} is no longer marked." * self.removes_mark
        )
