"""What a Shadowverse: Evolve game holds beyond the shared table."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import Any

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.shadowverse_evolve.text import frames, nodes, passives
from judge.kernel.context import Context, Item
from judge.kernel.continuous import Continuous
from judge.kernel.engine import Engine
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject, Zone
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported
from judge.script.model import Scenario, Term
from judge.script.vocabulary import ZoneKind

FIELD, EX_AREA = "field", "EX area"
ZONE_LIMIT, HAND_LIMIT, MOST_PLAY_POINTS = 5, 7, 10
STARTING_DEFENSE = 20
ENGAGED = frozenset({"engaged"})
EVOLVED = "Evolved "
EVOLVED_ON, PLAYED_ON = "evolved on turn", "played on turn"


@dataclass(eq=False)
class Play(Context):
    """The choices made as a card or ability is played, and what its sentences have named so far."""

    selected: list[GameObject] | None = None
    subject: GameObject | None = None
    """What set off the trigger."""
    pair: list[list[GameObject]] = field(default_factory=list)
    """The two targets of one "select"."""
    arrives_engaged: bool = False
    looked_at: list[GameObject] = field(default_factory=list)
    options: dict[int, list[int]] = field(default_factory=dict)
    agreed: dict[int, bool] = field(default_factory=dict)
    """Optional costs that had to be settled before targets were."""
    shares: dict[int, dict[Card, int]] = field(default_factory=dict)
    began: int = 0
    """When an automatic ability was played, on the game's clock."""
    fell_short: bool = False
    """The deed under way found fewer cards than it asks for."""
    rite_paid: bool = False
    is_contemplated: bool = False
    """The card is only being tried, so the count of cards played does not hold it yet."""
    counts: dict[str, int] | None = None
    """Spellchain and Necrocharge, once they are fixed."""
    tallies: dict[str, int] = field(default_factory=dict)
    remaining: list[CardDefinition] = field(default_factory=list)
    """Tokens that found no room."""
    sides: tuple[Play, ...] = ()
    """For what each player does: the ability as each carries it out, the active player's first."""

    behind: str = ""
    """The effect's controller, where another player carries it out."""
    written_picks: Sequence[Term] | None = None
    """What `targeting` named for text that picks cards only as it resolves."""

    def for_player(self, player: str) -> Play:
        return replace(self, controller=player, tallies=dict(self.tallies), behind=self.author)

    def is_other(self, held: GameObject) -> bool:
        """This card is another once it has come back to the field, unless this ability brought it (4.1.4)."""
        has_come_back = held is not self.source and held.seen.zone.name == self.source.seen.zone.name == FIELD
        return super().is_other(held) or (has_come_back and held.since < self.began)

    @property
    def author(self) -> str:
        return self.behind or self.controller


def play_of(context: Context) -> Play:
    assert isinstance(context, Play)
    return context


def game_of(context: Context) -> ShadowGame:
    assert isinstance(context.game, ShadowGame)
    return context.game


@dataclass(frozen=True)
class Attack:
    attacker: GameObject
    target: GameObject


@dataclass(frozen=True)
class Departure:
    """What a card was as it left the field, beyond the kernel's snapshot (10.7.4.1.2, 10.11.1)."""

    traits: frozenset[str]
    was_new: bool
    used: list[tree.Ability]
    """Its once-a-turn abilities that have been used."""


@dataclass(frozen=True)
class Expiry:
    """An effect ends at the start or the end of a player's first turn after `since`."""

    effect: Continuous
    player: str
    at_start: bool
    since: int


@dataclass(frozen=True)
class Deed:
    """An activation or an attack, however the script words it."""

    card: Card
    ability: frames.Act | None
    targets: frozenset[Card]
    options: tuple[int, ...] = ()


class ShadowGame(Game):
    def __init__(
        self, engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]
    ) -> None:
        super().__init__(engine, scenario)
        self.definitions = definitions
        self.gives_abilities = False
        """Some card's text quotes an ability. Most games need not look for given ones."""
        self.numbers = {
            player: {
                "defense": STARTING_DEFENSE,
                "play points": 0,
                "max play points": 0,
                "evolution points": 0,
            }
            for player in self.players
        }
        self.this_turn: dict[tuple[str, str], int] = {}
        """By player: cards played, cards discarded, defense lost, evolve abilities played, and the like."""
        self.leaders: dict[str, Card] = {}
        for player in self.players:
            area = self.zones[player, "leader area"] = Zone(ZoneKind("leader area"), player)
            self.leaders[player] = self.create(CardDefinition(player, frozenset({"leader"})), player)
            self.place(self.leaders[player], area)
        self.unevolved: dict[Card, CardDefinition] = {}
        """What each evolved follower's own card says."""
        self.is_first_turn = False
        self.attack: Attack | None = None
        self.idle: set[Deed] = set()
        """What has left the game as it stands now."""
        self.survivors: set[GameObject] = set()
        """Followers of which a step has said that they outlive their defense."""
        self.drew_from_nothing: set[str] = set()
        self.delayed: list[tuple[nodes.Later, Play]] = []
        self.watching: list[tuple[tree.Triggered, Play]] = []
        """Delayed triggers that last for the turn, and so can trigger many times (10.7.5.1)."""
        self.arrived_from: dict[GameObject, str] = {}
        """The zone that each card on the field, or being played, came from (5.4.3)."""
        self.departures: dict[GameObject, Departure] = {}
        self.next_turn_effects: list[tuple[Continuous, str]] = []
        """Each waits for that player's next turn."""
        self.expiring: list[Expiry] = []
        self.discounts: list[tuple[nodes.DiscountThisTurn, Play]] = []
        self.extra_turns: list[str] = []
        self.regular_player = ""
        """Whose turn the last one was that was no extra turn."""

    def create(self, definition: CardDefinition, owner: str) -> Card:
        self.gives_abilities |= any(each.has(passives.GainAbility) for each in definition.abilities)
        return super().create(definition, owner)

    def context_for(self, source: GameObject, controller: str) -> Play:
        return Play(self, source, controller)

    def contemplating(self, card: Card, player: str) -> Play:
        return Play(self, card.now, player, is_contemplated=True)

    def contexts(self) -> Iterator[Context]:
        yield from (play for _, play in (*self.delayed, *self.watching))
        if self.attack:
            yield Context(self, self.attack.attacker, self.turn_player, it=[self.attack.target])

    def field(self, player: str) -> list[Card]:
        return self.zone(player, FIELD).cards

    def count(self, player: str, what: str) -> int:
        return self.this_turn.get((player, what), 0)

    def tally(self, player: str, what: str, by: int = 1) -> None:
        self.this_turn[player, what] = self.count(player, what) + by

    def token(self, name: str) -> CardDefinition:
        names = (each for each in self.definitions if each.casefold() == name.casefold())
        if (known := name if name in self.definitions else next(names, None)) is None:
            advice = "Import the card list, or give it a `card:` line with the trait `token`."
            raise Unsupported(f"The token {name} is not defined. {advice}")
        found = self.definitions[known]
        return found if "token" in found.types else replace(found, types=found.types | {"token"})

    def player_facts(self, player: str) -> dict[str, str]:
        return {name: str(value) for name, value in self.numbers[player].items()}

    def lasting(self) -> Hashable:
        delayed = tuple((later, play.controller) for later, play in (*self.delayed, *self.watching))
        discounts = tuple((discount, play.controller) for discount, play in self.discounts)
        return delayed, discounts, tuple(self.next_turn_effects), tuple(self.extra_turns), self.attack is None

    def pending(self, context: Context, ability: tree.Triggered, *rules: str) -> Item:
        return Item(context, ability, (ability.effect,), ability.keyword, rules)
