"""What an ARKAIROS game holds beyond the shared table."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import field, replace
from typing import TYPE_CHECKING, Any

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.arkairos.vocabulary import BOUND_TO
from judge.kernel.context import Context, Item
from judge.kernel.continuous import Continuous
from judge.kernel.engine import Engine
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject
from judge.kernel.values import Derived
from judge.quick_classes import dataclass
from judge.script.model import Scenario

if TYPE_CHECKING:
    from judge.games.arkairos.events import Destroy

TURNED = frozenset(("turned",))
IN_COMBAT = frozenset(("attacking", "blocking"))
LOCKED = "death-locked"
ALERT_TURN = "attacked with ALERT in turn"
TRAP_SLOTS = 5

Recipient = Card | str
"""A card or a player."""


@dataclass(eq=False)
class Play(Context):
    """What was settled as a spell or ability was announced, and what its sentences have named so far."""

    is_spell: bool = False
    slots: list[tree.Target] = field(default_factory=list)
    target_players: dict[int, list[str]] = field(default_factory=dict)
    that: GameObject | None = None
    """The other card in what set the trigger off."""
    player: str = ""
    """What "that player" means."""
    amount: int = 0
    rules: tuple[str, ...] = ()
    """The keyword that this ability stands for, which its steps cite."""

    def copy(self) -> Play:
        return replace(
            self,
            targets=dict(self.targets),
            target_players=dict(self.target_players),
            slots=list(self.slots),
            followed=set(self.followed),
        )


@dataclass(eq=False)
class PlayerEffect(Continuous):
    player: str = ""


@dataclass(eq=False)
class Ward(Continuous):
    """Prevents the next so much damage to its object or player."""

    player: str = ""
    left: int = 0


@dataclass
class Combat:
    """Who was declared. A creature is still in combat only while it has the state for it."""

    attackers: list[GameObject] = field(default_factory=list)
    blocks: dict[GameObject, GameObject] = field(default_factory=dict)
    """Each blocker with its attacker."""
    killers: set[GameObject] = field(default_factory=set)
    """Those that destroyed a creature in the Resolution Step."""
    is_dealing: bool = False
    """From the first combat damage until LAST STRIKE damage has been dealt."""

    def blockers_of(self, attacker: GameObject) -> list[GameObject]:
        return [blocker for blocker, blocked in self.blocks.items() if blocked is attacker]


def is_fighting(held: GameObject) -> bool:
    return held.exists and not IN_COMBAT.isdisjoint(held.card.states)


class ArkGame(Game):
    def __init__(
        self, engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]
    ) -> None:
        super().__init__(engine, scenario)
        self.definitions = definitions
        self.pools = dict.fromkeys(self.players, 0)
        self.player_counters: dict[str, dict[str, int]] = {player: {} for player in self.players}
        self.combat = Combat()
        self.has_attacked = False
        self.fallen: dict[GameObject, Destroy] = {}
        """Destroyed in combat and not yet gone, each with where it will go."""
        self.delayed: list[Item] = []
        """Effects that wait for the end of the turn."""
        self.deactivating: list[GameObject] = []
        self.last_affinities: dict[GameObject, frozenset[str]] = {}
        self.plain_facts: dict[GameObject, dict[tuple[GameObject, str], Derived]] = {}
        self.last_counters: dict[GameObject, dict[str, int]] = {}
        self.chosen_affinities: dict[GameObject, str] = {}
        self.first_controllers: dict[GameObject, str] = {}
        """For permanents whose control an effect has changed."""

    @property
    def defender(self) -> str:
        return self.opponent(self.turn_player)

    @property
    def board(self) -> list[Card]:
        return list(self.in_zones("board"))

    def creatures(self, player: str = "") -> list[Card]:
        return [card for card in self.board if card.is_a("creature") and player in ("", card.controller)]

    def fields(self, player: str) -> list[Card]:
        return [card for card in self.zone(player, "board").cards if card.is_a("field")]

    def slots_taken(self, player: str) -> list[Card]:
        """A flipped Persistent TRAP keeps its slot while it is on the Stack."""
        flipped = (each for each in self.stack_zone.cards if each.is_a("persistent"))
        return [*self.zone(player, "traps").cards, *(each for each in flipped if each.controller == player)]

    def is_new(self, card: Card) -> bool:
        return card.in_play and card.arrived_turn == self.turn

    def bound_player(self, held: GameObject) -> str:
        return next((each for each in self.players if bound_state(each) in held.seen.states), "")

    def call(self, recipient: Recipient) -> str:
        return recipient if isinstance(recipient, str) else self.name(recipient)

    def context_for(self, source: GameObject, controller: str) -> Play:
        """For standing text, in which "it" is the card itself, or what a BOON is on."""
        return Play(self, source, controller, it=None if source.card.is_a("boon") else [source])

    def contexts(self) -> Iterator[Context]:
        return (item.context for item in self.delayed)

    def counters_on(self, player: str) -> dict[str, int]:
        return self.player_counters[player]

    def player_facts(self, player: str) -> dict[str, str]:
        counters = {f"{kind} counters": n for kind, n in self.player_counters[player].items()}
        return {name: str(n) for name, n in {"ENERGY pool": self.pools[player], **counters}.items() if n}

    def lasting(self) -> Hashable:
        return (
            tuple((each.player, each.modifiers) for each in self.effects if isinstance(each, PlayerEffect)),
            tuple((each.player, each.left) for each in self.effects if isinstance(each, Ward)),
            tuple((held.card.name, word) for held, word in self.chosen_affinities.items() if held.exists),
            tuple(
                (item.effects, tuple(held.card.name for held in item.context.it or ()))
                for item in self.delayed
            ),
        )


def bound_state(player: str) -> str:
    return f"{BOUND_TO} {player}"


def play_of(context: Context) -> Play:
    assert isinstance(context, Play)
    return context


def ark(game: Game) -> ArkGame:
    assert isinstance(game, ArkGame)
    return game
