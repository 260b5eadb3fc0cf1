"""What a Riftbound game holds beyond the shared table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import field, replace
from typing import Any

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.riftbound.modes import MODES, TEAMS, usual_mode
from judge.games.riftbound.text.nodes import Ignoring
from judge.games.riftbound.text.phrases import Place, Resources
from judge.games.riftbound.vocabulary import BATTLEFIELDS
from judge.kernel.context import Context, Item
from judge.kernel.engine import Engine
from judge.kernel.events import Happening
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject, Zone
from judge.kernel.values import Derived
from judge.quick_classes import dataclass
from judge.script.model import Scenario

Location = Card | Zone
"""A battlefield, or a player's base."""

ENERGY = "energy"
Pool = Counter[tuple[str, str]]
"""Amounts by Energy or domain, and by the card type that they may only be spent on, if any."""


@dataclass(eq=False)
class Scene(Context):
    """What Riftbound's words can refer back to."""

    game: RiftGame
    earlier: list[list[GameObject]] = field(default_factory=list)
    """Each choice of objects so far, for "another" and "they"."""
    group: list[GameObject] = field(default_factory=list)
    pile: list[GameObject] = field(default_factory=list)
    """The cards looked at or revealed."""
    place: Location | None = None
    player: str = ""
    number: int = 0
    decided: dict[int, Any] = field(default_factory=dict)
    """Destinations, battlefields and players picked on finalizing, by the identity of their node."""
    paid: bool = False
    hidden_at: Card | None = None
    here_instead: Location | None = None
    """The base to which a unit was diverted from a combat, which "here" then means (436.2.b)."""
    bonus_damage: int = 0
    has_no_you: bool = False
    """It is the ability of a battlefield that nobody controls (181.6.c)."""
    has_mistargeted: bool = False
    lapsed: frozenset[GameObject] = frozenset()
    """Targets that at some time stopped fitting while it was on the chain."""
    is_triggered: bool = False
    is_obliged: bool = False
    """The instruction in progress says "you must"."""
    could_pick_itself: bool = False
    """An earlier choice could have been its own card, so "another" is said against that choice."""
    it_is_me: bool = False
    """Only its trigger has named anything so far, and that was its own card."""

    def is_other(self, held: GameObject) -> bool:
        """Nothing that the ability has already named, and as a rule not its own card."""
        named = [*(self.it or ()), *(each for group in self.earlier for each in group)]
        named += [self.source] * (not self.could_pick_itself)
        return all(held.card is not each.card for each in named)

    def copy(self) -> Scene:
        return replace(
            self,
            targets=dict(self.targets),
            followed=set(self.followed),
            earlier=list(self.earlier),
            decided=dict(self.decided),
        )


def scene_of(context: Context) -> Scene:
    assert isinstance(context, Scene)
    return context


@dataclass(frozen=True)
class Terms:
    """How an effect, or having been hidden, changes the playing of a card (406.3.b)."""

    place: Location | None = None
    ignoring: Ignoring = Ignoring.NOTHING
    discount: Resources | None = None
    price: Resources | None = None
    ready: bool = False
    granted_by: str = ""
    only_at: Place = Place.ANYWHERE
    """A limit on the place, where that is left to the player."""


@dataclass(eq=False)
class ChainItem(Item):
    context: Scene
    terms: Terms = field(default_factory=Terms)
    batch: int = 0
    """Abilities that triggered together share it."""
    turn_order: tuple[str, ...] = ()
    is_recycled_after: bool = False
    riders: tuple[tuple[tree.Effect, Scene], ...] = ()
    """What the effect that is playing this permanent goes on to do to it."""
    instances: tuple[GameObject, ...] = ()
    """The subjects of simultaneous events, any one of which could be "the first time" (376.1.b)."""


@dataclass(eq=False)
class Floating:
    """An ability that an effect has left behind for this turn."""

    ability: tree.Ability
    scene: Scene
    once: bool
    ends_with_cleanup: bool = False


@dataclass(frozen=True, eq=False)
class Copy:
    held: GameObject
    traits: CardDefinition
    duration: tree.Duration


@dataclass
class Showdown:
    battlefield: Card
    focus: str
    attacker: str = ""
    defender: str = ""
    passes: int = 0
    chain: str = ""
    """`initial` or `played` while a chain that it waits on exists."""
    designated: set[tuple[GameObject, str]] = field(default_factory=set)


@dataclass(frozen=True)
class Blame:
    """Who answers for a death (415.5)."""

    player: str = ""
    by_spell: bool = False
    cause: Scene | None = None
    in_combat: bool = False
    is_reflexive: bool = False


class RiftGame(Game):
    def __init__(self, engine: Engine[Any], scenario: Scenario) -> None:
        super().__init__(engine, scenario)
        self.mode = usual_mode(len(self.players))
        self.set_points: Counter[str] = Counter()
        self.chosen_champions: dict[str, str] = {}
        """Known only to a script that starts from the setup."""
        self.copying: list[Copy] = []
        self.plain_facts: dict[Hashable, dict[str, Derived]] = {}
        """While no effect changes any card, a card's values follow from its text and its states."""
        self.printed: dict[Card, CardDefinition] = {}
        """What each card that has been a copy really is."""
        self.lenders: dict[GameObject, str] = {}
        """Who gets back each permanent that has been taken for the turn."""
        self.cleanup_due: tuple[str, tuple[str, ...]] | None = None
        """Why the coming Cleanup happens. A ruling says so only if that Cleanup does something."""
        self.staged: set[tuple[Card, bool]] = set()
        """Each contested battlefield that has been marked, and whether for a combat."""
        self.deeds_done = 0
        """How many events have changed something, to tell whether a spell did anything."""
        self.removed: set[str] = set()
        self.turn_number: int | None = None
        """None in mid-game, where no first-turn rule applies."""
        self.extra_turns: list[str] = []
        self.last_regular_player = self.turn_player
        self.pools: dict[str, Pool] = {player: Counter() for player in self.players}
        self.points: Counter[str] = Counter()
        """By team."""
        self.contested: dict[Card, str] = {}
        self.arrivals: dict[Card, list[str]] = {}
        """The players at each battlefield, in the order in which they came."""
        self.had_showdown: set[Card] = set()
        self.being_settled: set[Card] = set()
        """No longer contested, and about to change hands."""
        self.spent_replacements: set[tuple[GameObject, tree.Ability]] = set()
        self.scored: set[tuple[str, Card]] = set()
        self.controlled_at_beginning: set[tuple[str, Card]] = set()
        """Each player with the battlefields that were theirs in this turn's Beginning Phase."""
        self.showdown: Showdown | None = None
        self.priority = self.turn_player
        self.passes = 0
        self.floating: list[Floating] = []
        self.history: list[Happening] = []
        """What has happened this turn."""
        self.blame: dict[GameObject, Blame] = {}
        self.excess_damage = 0
        self.was_mighty: dict[GameObject, bool] = {}

    def context_for(self, source: GameObject, controller: str) -> Scene:
        return Scene(self, source, controller)

    def contexts(self) -> Iterator[Context]:
        return (each.scene for each in self.floating)

    @property
    def has_teams(self) -> bool:
        return self.mode is MODES[TEAMS]

    @property
    def battlefields(self) -> list[Card]:
        return self.zone("", BATTLEFIELDS).cards

    def contest(self, battlefield: Card, player: str) -> None:
        """With no player, clear the status."""
        self.had_showdown.discard(battlefield)
        self.staged -= {(battlefield, False), (battlefield, True)}
        self.contested.pop(battlefield, None)
        battlefield.states.discard("contested")
        if player:
            self.contested[battlefield] = player
            battlefield.states.add("contested")

    @property
    def turn_order(self) -> tuple[str, ...]:
        seated = super().turn_order
        return tuple(player for player in seated if player not in self.removed) if self.removed else seated

    def next_player(self, player: str) -> str:
        following = self.opponent(player)
        return self.next_player(following) if following in self.removed else following

    def team(self, player: str) -> str:
        """Named by its first player."""
        return self.players[self.players.index(player) % 2] if self.has_teams else player

    def partner(self, player: str) -> str | None:
        return self.players[(self.players.index(player) + 2) % 4] if self.has_teams else None

    def are_friendly(self, one: str, other: str) -> bool:
        return bool(one and other) and self.team(one) == self.team(other)

    def opponents(self, player: str) -> list[str]:
        return [other for other in self.turn_order if player and not self.are_friendly(player, other)]

    def is_winner(self, name: str) -> bool:
        is_team = self.winner in self.players and name in self.players
        return self.are_friendly(self.winner, name) if is_team else super().is_winner(name)

    @property
    def is_closed(self) -> bool:
        return bool(self.stack or self.waiting or self.stack_zone.cards)

    @property
    def state(self) -> str:
        return f"{'showdown' if self.showdown else 'neutral'} {'closed' if self.is_closed else 'open'}"

    def game_value(self, name: str) -> str:
        if name == "focus":
            return self.showdown.focus if self.showdown else ""
        return self.state if name == "state" else super().game_value(name)

    def player_facts(self, player: str) -> dict[str, str]:
        facts = {"points": str(self.points[self.team(player)])}
        if self.set_points[player]:
            facts["set points"] = str(self.set_points[player])
        for (kind, only_for), amount in self.pools[player].items():
            name = kind if kind == ENERGY else f"{kind} power".removeprefix("any ")
            if amount:
                facts[name + f" for {only_for}s" * bool(only_for)] = str(amount)
        return facts

    def lasting(self) -> Hashable:
        floating = tuple(
            (each.ability, tuple(held.card.name for held in each.scene.it or ())) for each in self.floating
        )
        scored = frozenset((team, card.name) for team, card in self.scored)
        copies = tuple((each.held.card.name, each.traits.name) for each in self.copying)
        lent = frozenset((held.card.name, player) for held, player in self.lenders.items())
        return floating, tuple(self.extra_turns), scored, copies, lent
