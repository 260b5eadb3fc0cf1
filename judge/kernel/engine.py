"""What a game's package provides."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.tree import Effect, Kind, Selected, What
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Declaration, Priority, Procedure
from judge.kernel.events import Event, Note, Replacement
from judge.kernel.game import Game
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.kernel.trace import Reading
from judge.kernel.values import Derived, Sum
from judge.script.model import Action, Scenario
from judge.script.outline import CardLine
from judge.script.vocabulary import Vocabulary

G = TypeVar("G", bound=Game)


class Engine(ABC, Generic[G]):
    vocabulary: Vocabulary
    dialect: Dialect
    built_in: Mapping[str, CardDefinition]
    readings: tuple[Reading, ...]
    main_phase: str
    stack_name: str
    attachment_zones: tuple[str, ...] = ()
    """Zones whose cards can have a host."""

    # The rules that the kernel's own steps cite.
    game_over_rule: str
    replacement_order_rule: str
    optional_effect_rule: str
    effect_rule: str
    impossible_effect_rule: str
    lost_target_rules: tuple[str, ...]
    new_object_rule: str

    # Cards

    @abstractmethod
    def define(self, line: CardLine) -> CardDefinition:
        """A card's traits, without its text."""

    @abstractmethod
    def unread_text_matters(self, card: Card) -> bool:
        """Whether text that could not be read might apply from where the card is."""

    @abstractmethod
    def counts_counters(self, game: G) -> bool:
        """Whether any card's text could make something of counters that pile up."""

    @abstractmethod
    def filler_name(self, card: Card) -> str:
        """What to call a filler, whose copy number would mean nothing to a reader; else ""."""

    # Playing

    @abstractmethod
    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> G: ...

    @abstractmethod
    def play(self, game: G) -> Procedure[None]:
        """The game from the table as set, for ever."""

    @abstractmethod
    def runs_on_to(self, game: G, decision: Priority | Declaration, action: Action) -> bool:
        """Whether everybody passes now, to bring the game to the step of this declaration."""

    @abstractmethod
    def out_of_turn(self, game: G, decision: Priority | Declaration, action: Action) -> Refusal:
        """Why an action cannot be taken at this decision, when no pass may be implied."""

    @abstractmethod
    def concede(self, game: G, player: str) -> Procedure[None]: ...

    @abstractmethod
    def legal_actions(self, game: G, decision: Priority | Declaration) -> Iterable[str]:
        """The script lines open to the deciding player. It changes nothing; targets are left as choices."""

    @abstractmethod
    def in_combat(self, game: G) -> bool: ...

    # Current values

    @abstractmethod
    def value(self, game: G, card: Card, name: str) -> Sum:
        """A numeric value. Raises Unsupported if the script does not give what it is worked out from."""

    @abstractmethod
    def values_to_remember(self, game: G, card: Card) -> Mapping[str, Sum]: ...

    @abstractmethod
    def keywords(self, game: G, card: Card) -> dict[str, int]:
        """Each keyword with its total value, or 0 if it has none."""

    @abstractmethod
    def has_state(self, game: G, held: GameObject, state: str) -> bool: ...

    @abstractmethod
    def abilities_work(self, game: G, card: Card) -> bool:
        """Whether the abilities of a card in play are working."""

    @abstractmethod
    def player_value(self, game: G, player: str, name: str) -> int: ...

    @abstractmethod
    def derived(self, game: G) -> dict[tuple[GameObject, str], Derived]: ...

    # Events

    @abstractmethod
    def obstacle(self, game: G, event: Event) -> Note | None:
        """Why the event cannot happen at all, if it cannot."""

    @abstractmethod
    def replacements(self, game: G, event: Event) -> Iterable[Replacement]: ...

    @abstractmethod
    def with_consequences(self, game: G, event: Event) -> Procedure[list[Event]]:
        """The event, with those that the rules tie to it."""

    @abstractmethod
    def listeners(self, game: G) -> list[Item]:
        """The triggered abilities that are working now."""

    @abstractmethod
    def notice(self, game: G, events: Sequence[Event], earlier: list[Item]) -> None:
        """Add to `game.waiting` what these events trigger. `earlier` were listening before them."""

    @abstractmethod
    def follow_up(self, game: G, events: Sequence[Event]) -> Procedure[None]:
        """Whatever happens straight after these events, with no priority."""

    # Card text

    @abstractmethod
    def perform(self, game: G, effect: Effect, context: Context) -> Procedure[bool]:
        """Carry out one of the game's own effects. Says whether it was done."""

    @abstractmethod
    def selection_objection(self, game: G, what: Selected, card: Card, context: Context) -> Refusal | None:
        """Why a card cannot be targeted or chosen for this phrase, if it cannot."""

    def optional_effect_rules(self, game: G, context: Context) -> tuple[str, ...]:
        """The rules for a "may" in this ability, for a game whose rule depends on the kind of ability."""
        return (self.optional_effect_rule,)

    def phrase_rules(self, what: What) -> tuple[str, ...]:
        """The rules, if any, that say which cards a phrase takes in, such as those for positions."""
        return ()

    @abstractmethod
    def search_rules(self, kind: Kind) -> tuple[str, ...]:
        """The rules, if any, that let a player find nothing of this kind though it is there."""

    @abstractmethod
    def is_selectable(self, held: GameObject, zone: str) -> bool:
        """Whether text can reach an object, when it names this zone, or none."""
