"""What an Argent Saga game holds beyond the shared table, and the events that change it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from judge.cards.definition import CardDefinition
from judge.games.argent_saga.vocabulary import ROW
from judge.kernel.engine import Engine
from judge.kernel.events import Event
from judge.kernel.game import Game
from judge.kernel.refusal import Unstated
from judge.kernel.table import Card, GameObject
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


class ArgentGame(Game):
    def __init__(self, engine: Engine[Any], scenario: Scenario) -> None:
        super().__init__(engine, scenario)
        self.is_first_turn = False
        self.is_additional_turn = False
        self.stunned_at_start: set[GameObject] = set()
        self.unplayed: set[GameObject] = set()
        """Cards that an effect put onto the field."""
        self.is_attempting_combat = False
        self.battle: Battle | None = None
        self.earned_turns: list[str] = []
        """Players who gained an additional turn during this one."""
        self.additional_turns: list[str] = []
        self.last_regular_player = self.turn_player
        self.token_definitions: dict[object, CardDefinition] = {}
        """One for all tokens of a kind, so that they count as copies."""
        self.explained: set[object] = set()
        """Standing facts that a step has already reported."""

    def lasting(self) -> Hashable:
        return tuple(self.earned_turns), tuple(self.additional_turns)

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
