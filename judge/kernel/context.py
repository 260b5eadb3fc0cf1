"""A card or ability that is being played, waiting, or resolving."""

from __future__ import annotations

from dataclasses import field
from typing import TYPE_CHECKING

from judge.cards.tree import Ability, Computed, Effect
from judge.kernel.table import Card, GameObject, Zone
from judge.kernel.trace import Reading
from judge.quick_classes import dataclass

if TYPE_CHECKING:
    from judge.kernel.game import Game


@dataclass(eq=False)
class Context:
    """What the words of one ability refer to."""

    game: Game
    source: GameObject
    controller: str
    x: int = 0
    x_definition: Computed | None = None
    targets: dict[int, list[GameObject]] = field(default_factory=dict)
    """By the identity of the Target node, since two equal phrases are two targets."""
    it: list[GameObject] | None = None
    followed: set[GameObject] = field(default_factory=set)
    """Objects that this ability may still find after the move that it made or saw."""
    did: bool = False
    """What "if you do" asks."""
    took_branch: bool = False
    cannot_target: bool = False

    def holds(self, held: GameObject) -> bool:
        return held is self.source or any(held in group for group in (self.it or (), *self.targets.values()))

    def is_other(self, held: GameObject) -> bool:
        """What "other" and "another" let through."""
        return held.card is not self.source.card

    def locate(self, held: GameObject) -> Card | None:
        while not held.exists and held in self.followed and held.successor:
            held = held.successor
        return held.card if held.exists else None

    @property
    def source_name(self) -> str:
        return self.game.name(self.source.card)


@dataclass(eq=False)
class Item:
    context: Context
    ability: Ability | None
    """None when the item is the card itself."""
    effects: tuple[Effect, ...] = ()
    keyword: str = ""
    """The keyword that a script may name it by."""
    rules: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    origin: Zone | None = None
    slot: int | None = None
    is_ordered: bool = False
    resolved_on_line: int = 0

    @property
    def card(self) -> Card:
        return self.context.source.card

    @property
    def controller(self) -> str:
        return self.context.controller

    def __str__(self) -> str:
        if self.ability is None:
            return self.context.source_name
        return " ".join(filter(None, (f"{self.context.source_name}'s", self.keyword, "ability")))
