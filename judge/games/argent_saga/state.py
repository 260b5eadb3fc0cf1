"""What an Argent Saga game holds beyond the shared table, and the events that change it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga.memory import ArgentContext, Occurrence
from judge.games.argent_saga.text.nodes import Moment, NoResponse, Span
from judge.games.argent_saga.vocabulary import ROW
from judge.kernel.context import Context, Item
from judge.kernel.engine import Engine
from judge.kernel.events import Event
from judge.kernel.game import Game
from judge.kernel.refusal import Unstated
from judge.kernel.table import Card, GameObject
from judge.quick_classes import dataclass
from judge.script.model import Scenario

STUN_ENDS = "stunned until turn"


@dataclass
class Battle:
    attacker: GameObject | None = None
    target: GameObject | None = None
    """None when the attack is on the towers."""
    blocker: GameObject | None = None
    allowed_by: tuple[str, ...] = ()
    """The keywords without which the attack could not have been declared."""


@dataclass(eq=False)
class TurnRule:
    """An ability that an effect has set up for the rest of the turn."""

    ability: tree.Ability
    context: Context
    once: bool


@dataclass(eq=False)
class Timed:
    span: Span
    context: Context
    then: Callable[[], Sequence[Event]]
    """What happens when its moment comes."""

    def __post_init__(self) -> None:
        self.began = self.context.game.turn


class ArgentGame(Game):
    def __init__(self, engine: Engine[Any], scenario: Scenario) -> None:
        super().__init__(engine, scenario)
        self.is_first_turn = False
        self.is_additional_turn = False
        self.stunned_at_start: set[GameObject] = set()
        self.unplayed: set[GameObject] = set()
        """Cards that an effect put onto the field."""
        self.fallen: set[Card] = set()
        """Cards whose latest move was their destruction."""
        self.is_attempting_combat = False
        self.battle: Battle | None = None
        self.earned_turns: list[str] = []
        """Players who gained an additional turn during this one."""
        self.additional_turns: list[str] = []
        self.last_regular_player = self.turn_player
        self.token_definitions: dict[object, CardDefinition] = {}
        """One for all tokens of a kind, so that they count as copies."""
        self.history: list[Occurrence] = []
        """Of this turn."""
        self.turn_rules: list[TurnRule] = []
        self.used_triggers: set[tuple[GameObject, int, int]] = set()
        """Each once-per-turn ability that was queued, with its card and the turn."""
        self.timed: list[Timed] = []
        self.loans: dict[GameObject, tuple[str, list[Context]]] = {}
        """For a card taken for a time: who had it first, and the effects that have taken it since."""
        self.delayed: list[tuple[Moment, Item]] = []
        self.last_equipment: dict[GameObject, list[GameObject]] = {}
        self.extra_paid: dict[GameObject, int] = {}
        """The cards that were queued with an optional cost paid, each with its X."""
        self.replacing: set[object] = set()
        """The replacement effects that are being carried out."""

    def lasting(self) -> Hashable:
        rules = frozenset(rule.ability for rule in self.turn_rules)
        return tuple(self.earned_turns), tuple(self.additional_turns), rules, len(self.used_triggers)

    def context_for(self, source: GameObject, controller: str) -> Context:
        return ArgentContext(self, source, controller)

    def contexts(self) -> Iterator[Context]:
        yield from (item.context for _, item in self.delayed)
        yield from (each.context for each in self.timed)

    def use_up(self, ability: tree.Ability, context: Context) -> None:
        """An ability that was set up for "the next" something has now applied."""
        self.turn_rules = [
            rule
            for rule in self.turn_rules
            if not (rule.once and rule.ability is ability and rule.context is context)
        ]

    def unanswerable(self) -> Context | None:
        """What is on top of the queue, if it lets nothing be added above it."""
        top = self.stack[-1:]
        return next(
            (item.context for item in top if any(each.has(NoResponse) for each in item.effects)), None
        )

    def assume_a_quiet_turn(self) -> None:
        if self.turn == 1:
            self.remarks["By default nothing happened this turn before the first line under `when:`."] = None

    @property
    def defender(self) -> str:
        return self.opponent(self.turn_player)

    def units(self, player: str) -> list[Card]:
        return self.zone(player, "units").cards

    def free_slots(self, player: str) -> list[int]:
        taken = {unit.slot for unit in self.units(player)}
        return [slot for slot in range(1, ROW + 1) if slot not in taken]

    def standing_towers(self, player: str) -> list[Card]:
        return [tower for tower in self.zone(player, "towers").cards if "destroyed" not in tower.states]

    def active_shards(self, player: str) -> list[Card]:
        return [shard for shard in self.zone(player, "shards").cards if "exhausted" not in shard.states]

    def is_new(self, card: Card) -> bool:
        return card.in_play and card.arrived_turn == self.turn

    def unless_stated(self, subject: str, assumption: str, value: str) -> Unstated | None:
        return None if subject in self.stated else Unstated(assumption, f"{subject}: {value}")


def game_of(context: Context) -> ArgentGame:
    assert isinstance(context.game, ArgentGame)
    return context.game


@dataclass(eq=False)
class AttemptCombat(Event):
    is_attempting: bool

    def apply(self, game: Game) -> None:
        assert isinstance(game, ArgentGame)
        game.is_attempting_combat = self.is_attempting


@dataclass(eq=False)
class EarnTurn(Event):
    player: str

    def apply(self, game: Game) -> None:
        assert isinstance(game, ArgentGame)
        game.earned_turns.append(self.player)
