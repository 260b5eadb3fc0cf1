"""What a game's package provides."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, TypeVar

from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.tree import Condition, Effect, InZone, It, Kind, Node, Selected
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Declaration, Priority, Procedure, at_no_ones_choice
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
    exclusive_traits: tuple[tuple[str, ...], ...] = ()
    """Groups of trait words; a `card:` line that states one of a group drops the imported others."""
    bare_keyword_values: Mapping[str, int] = MappingProxyType({})
    """What a keyword is worth when it is written without a number."""

    # The rules that the kernel's own steps cite.
    game_over_rule: str
    replacement_order_rule: str
    optional_effect_rule: str
    effect_rule: str
    impossible_effect_rule: str
    new_object_rule: str

    # Cards

    @abstractmethod
    def define(self, line: CardLine) -> CardDefinition:
        """A card's traits, without its text."""

    def vocabulary_for(self, cards: Sequence[CardLine]) -> Vocabulary:
        """For a game in which a question's cards bring words of their own."""
        return self.vocabulary

    def built_in_tokens(self) -> Iterable[str]:
        return (name for name, card in self.built_in.items() if "token" in card.types)

    def trait_kind(self, trait: str) -> object:
        """Equal for two traits of which a card has only one, such as `might 3` and `might 4`."""
        key, _, value = trait.casefold().partition(" ")
        if value:
            return trait.casefold() if f"{key} " == self.dialect.tag_trait else key
        return next((group for group in self.exclusive_traits if key in group), key)

    @abstractmethod
    def keyword_rules(self, card: CardDefinition) -> dict[str, str]:
        """Each keyword that a card's text has or names, with its rule."""

    @abstractmethod
    def unread_text_matters(self, card: Card) -> bool:
        """Whether text that could not be read might apply from where the card is."""

    def counts_counters(self, game: G) -> bool:
        """Whether any card's text could make something of counters that pile up."""
        return False

    @abstractmethod
    def filler_name(self, card: Card) -> str:
        """What to call a filler, whose copy number would mean nothing to a reader; else ""."""

    # Playing

    @abstractmethod
    def set_table(self, scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> G: ...

    @abstractmethod
    def play(self, game: G) -> Procedure[None]:
        """The game from the table as set, for ever."""

    def runs_on_to(self, game: G, decision: Priority | Declaration, action: Action) -> bool:
        """Whether everybody passes now, to bring the game to the step of this declaration."""
        return False

    @abstractmethod
    def out_of_turn(self, game: G, decision: Priority | Declaration, action: Action) -> Refusal:
        """Why an action cannot be taken at this decision, when no pass may be implied."""

    def rule_on_request(self, game: G, action: Action) -> None:
        """For a verb that `is_request`: note why it is allowed, or raise the refusal."""
        raise NotImplementedError(action.verb)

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

    def named_value(self, game: G, card: Card, name: str) -> Card | str | None:
        """One of the vocabulary's `naming_values`."""
        return None

    def values_to_remember(self, game: G, card: Card) -> Mapping[str, Sum]:
        return {}

    @abstractmethod
    def keywords(self, game: G, card: Card) -> dict[str, int]:
        """Each keyword with its total value, or 0 if it has none."""

    def tags(self, game: G, card: Card) -> frozenset[str]:
        return card.definition.tags

    @abstractmethod
    def has_state(self, game: G, held: GameObject, state: str) -> bool: ...

    def abilities_work(self, game: G, card: Card) -> bool:
        """Whether the abilities of a card in play are working."""
        return True

    @abstractmethod
    def player_value(self, game: G, player: str, name: str) -> int: ...

    @abstractmethod
    def derived(self, game: G) -> dict[tuple[GameObject, str], Derived]: ...

    # Events

    def arrange(self, game: G, events: Sequence[Event]) -> Procedure[Sequence[Event]]:
        """The order in which events that happen together meet their replacements."""
        return at_no_ones_choice(events)

    def obstacle(self, game: G, event: Event) -> Note | None:
        """Why the event cannot happen at all, if it cannot."""
        return None

    def replacements(self, game: G, event: Event) -> Iterable[Replacement]:
        return ()

    @abstractmethod
    def with_consequences(self, game: G, event: Event) -> Procedure[list[Event]]:
        """The event, with those that the rules tie to it."""

    def listeners(self, game: G) -> list[Item]:
        """The triggered abilities that are working now."""
        return []

    @abstractmethod
    def notice(self, game: G, events: Sequence[Event], earlier: list[Item]) -> None:
        """Add to `game.waiting` what these events trigger. `earlier` were listening before them."""

    def follow_up(self, game: G, events: Sequence[Event]) -> Procedure[None]:
        """Whatever happens straight after these events, with no priority."""
        return at_no_ones_choice(None)

    # Card text, for a game that runs it through the kernel's interpreter

    def perform(self, game: G, effect: Effect, context: Context) -> Procedure[bool]:
        """Carry out one of the game's own effects. Says whether it was done."""
        raise NotImplementedError(effect)

    def impossibility(self, game: G, effect: Effect, context: Context) -> tuple[str, tuple[str, ...]] | None:
        """Why an optional effect is not even offered, with the rules, if it is not."""
        return None

    def is_of_type(self, card: Card, name: str) -> bool:
        return name == "card" or card.is_a(name)

    def candidates(self, game: G, kind: Kind) -> Iterable[Card]:
        """The cards worth testing against a phrase."""
        named = [each.zone for each in kind.filters if isinstance(each, InZone)]
        return game.in_zones(*(named or [zone.name for zone in game.vocabulary.zones if zone.in_play]))

    def selection_objection(self, game: G, what: Selected, card: Card, context: Context) -> Refusal | None:
        """Why a card cannot be targeted or chosen for this phrase, if it cannot."""
        return None

    def optional_effect_rules(self, game: G, context: Context) -> tuple[str, ...]:
        """The rules for a "may" in this ability, for a game whose rule depends on the kind of ability."""
        return (self.optional_effect_rule,)

    def phrase_rules(self, phrase: Node) -> tuple[str, ...]:
        """The rules, if any, that give a phrase or a condition its meaning, such as those for positions."""
        return ()

    def looks_back(self, effect: Node) -> bool:
        """Whether a triggered effect may speak of what set it off."""
        return effect.has(It)

    def condition_detail(self, condition: Condition, context: Context) -> str:
        """A sentence with the number that a condition was judged by, if there is one."""
        return ""

    def search_rules(self, kind: Kind) -> tuple[str, ...]:
        """The rules, if any, that let a player find nothing of this kind though it is there."""
        return ()

    def is_selectable(self, held: GameObject, kind: Kind) -> bool:
        """Whether the object is in a zone that this phrase reaches."""
        return held.seen.zone.kind.in_play
