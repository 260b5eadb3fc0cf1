"""Looks up what an expectation or a `show` line asks about."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from judge.kernel import naming
from judge.kernel.choices import end_card
from judge.kernel.decisions import Declaration, Priority, Procedure
from judge.kernel.game import Game
from judge.kernel.table import Card, Zone
from judge.kernel.values import Sum
from judge.quick_classes import dataclass
from judge.script import model
from judge.script.model import CardRef

Value = Sum | Card | str
NONE = "none"


class NoSuchCard(Exception):
    """A token that this path has not made."""


@dataclass(frozen=True)
class Table:
    game: Game
    complete: Callable[[Procedure[Any]], Any]
    """Runs a procedure that may need chance to choose."""
    decision: Callable[[], Priority | Declaration | None]

    def card(self, ref: CardRef) -> Card:
        copies = naming.copies_of(self.game, ref)
        if len(copies) > 1:
            raise naming.ambiguous(self.game, ref, copies)
        if copies:
            return copies[0]
        if ref.name in self.game.token_names:
            raise NoSuchCard(f"No {ref} has been made")
        raise naming.missing(self.game, ref)

    def zone(self, ref: model.ZoneRef) -> Zone:
        return self.game.zone(ref.player, ref.zone)

    def look_up(self, query: model.Query) -> tuple[str, Value]:
        """What is asked for, in words, and its value."""
        game = self.game
        match query:
            case model.CardValue(ref, name):
                card = self.card(ref)
                return f"{naming.label(game, card)} {name}", self._card_value(card, name)
            case model.CounterCount(holder, kind):
                counters = (
                    self.card(holder).counters if isinstance(holder, CardRef) else game.counters_on(holder)
                )
                return f"{holder} {kind} counters", Sum(counters.get(kind, 0))
            case model.PlayerValue(player, name):
                return f"{player} {name}", Sum(game.engine.player_value(game, player, name))
            case model.ZoneRef():
                return self.zone(query).label, Sum(len(game.cards_in(self.zone(query))))
            case model.ZoneEnd(ref, end):
                zone = self.zone(ref)
                rules = (game.engine.effect_rule,)
                return f"{zone.label} {end}", self.complete(
                    end_card(game, zone, end, rules)
                ) if zone.cards else NONE
            case model.GameValue(name):
                return name, self._game_value(name)

    def _card_value(self, card: Card, name: str) -> Value:
        if name in self.game.vocabulary.naming_values:
            return self.game.engine.named_value(self.game, card, name) or NONE
        match name:
            case "controller":
                is_controlled = card.in_play or card.zone is self.game.stack_zone or card.host is not None
                return (is_controlled and card.controller) or NONE
            case "owner":
                return card.owner or NONE
            case "damage":
                return Sum(card.damage)
            case "slot":
                slot = (card.host.card if card.host and card.host.exists else card).slot
                return NONE if slot is None else str(slot) if isinstance(slot, Enum) else Sum(slot)
            case "host":
                return card.host.card if card.host and card.host.exists else NONE
        value: Sum = self.game.engine.value(self.game, card, name)
        return value

    def _game_value(self, name: str) -> Value:
        if name == "priority":
            decision = self.decision()
            return decision.player if isinstance(decision, Priority) else NONE
        if name == "stack":
            return Sum(len(self.game.stack))
        if name in self.game.vocabulary.game_numbers:
            return Sum(int(self.game.game_value(name)))
        return self.game.game_value(name) or NONE

    def in_words(self, value: Value) -> str:
        return naming.label(self.game, value) if isinstance(value, Card) else str(value)
