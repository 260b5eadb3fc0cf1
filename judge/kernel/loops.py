"""Notices when the game comes round to a position that it has already been in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import TYPE_CHECKING

from judge.kernel.context import Item
from judge.kernel.table import Card, Zone
from judge.quick_classes import dataclass

if TYPE_CHECKING:
    from judge.kernel.game import Game


@dataclass(frozen=True)
class _Visit:
    depth: int
    counters: Counter[Hashable]
    effects: int
    open_choices: int


class LoopWatch:
    """Looks at the game each time the top of the stack is about to resolve.

    If the same item is on top of the same table, and the stack has not been lower since, then what
    happened in between will happen again. Counters and effects may pile up meanwhile, as long as no
    card counts them and nobody had a choice.
    """

    def __init__(self) -> None:
        self.open_choices = 0
        """How many choices have been explored on this path."""
        self.entered_after: int | None = None
        """The same count where the loop began, once one is found."""
        self._sightings: Counter[Hashable] = Counter()
        self._visits: dict[Hashable, _Visit] = {}

    def forget(self) -> None:
        """The script has had its say, so what went before was no forced loop."""
        self._sightings.clear()
        self._visits.clear()

    def has_come_round(self, game: Game) -> bool:
        return self.has_come_round_to(game, game.stack[-1], len(game.stack))

    def has_come_round_to(self, game: Game, top: Item, depth: int) -> bool:
        """For a game with no stack: `top` is about to resolve, and `depth` counts what waits."""
        while self._visits and next(reversed(self._visits.values())).depth > depth:
            self._visits.popitem()
        item = (top.card.name, top.controller, top.ability)
        self._sightings[item] += 1
        if self._sightings[item] < 2:
            return False
        targets = tuple(
            (held.card.name, held.exists) for group in top.context.targets.values() for held in group
        )
        position = (item, targets, game.point, _table(game))
        counters = Counter[Hashable](
            {
                (card.name, card.zone, card.slot, kind): n
                for card in game.cards
                for kind, n in card.counters.items()
            }
        )
        effects = sum(
            not effect.objects or any(held.exists for held in effect.objects) for effect in game.effects
        )
        visit = _Visit(depth, counters, effects, self.open_choices)
        earlier = self._visits.pop(position, None)
        self._visits[position] = visit
        if earlier is None or not _repeats(game, earlier, visit):
            return False
        self.entered_after = earlier.open_choices
        return True


def _repeats(game: Game, earlier: _Visit, later: _Visit) -> bool:
    if (earlier.depth, earlier.counters, earlier.effects) == (later.depth, later.counters, later.effects):
        return True
    only_piles_up = earlier.counters <= later.counters
    return (
        only_piles_up and earlier.open_choices == later.open_choices and not game.engine.counts_counters(game)
    )


def position(game: Game) -> Hashable:
    """Equal for two moments at which the zones, values, states, counters and effects are all the same."""
    counters = frozenset((card, *item) for card in game.cards for item in card.counters.items() if item[1])
    return _table(game), counters, tuple(game.effects)


def _table(game: Game) -> Hashable:
    derived = frozenset(
        (held.card.name, held.card.slot, fact.value) for (held, _), fact in game.derived.items()
    )
    players = tuple(tuple(game.player_facts(player).items()) for player in game.players)
    return derived, players, game.lasting(), tuple(_zone(zone) for zone in game.zones.values())


def _zone(zone: Zone) -> Hashable:
    if zone.kind.ordered:
        return tuple(card.name for card in zone.cards)
    return frozenset(Counter(_card(card) for card in zone.cards).items())


def _card(card: Card) -> Hashable:
    return card.name, card.slot, card.damage, frozenset(card.states), frozenset(card.marks.items())
