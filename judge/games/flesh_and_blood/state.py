"""What a Flesh and Blood game holds beyond the shared table."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import KW_ONLY, field, replace
from typing import TYPE_CHECKING, Any

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.vocabulary import ACTION_PHASE, CLOSE_STEP, COMBAT_STEPS
from judge.kernel.context import Context, Item
from judge.kernel.continuous import Continuous
from judge.kernel.engine import Engine
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject, Zone
from judge.kernel.trace import Change, Reading
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported
from judge.script.model import Scenario, Term

if TYPE_CHECKING:
    from judge.games.flesh_and_blood.history import Deed
    from judge.games.flesh_and_blood.looks import Look

ON_THE_CHAIN = frozenset({"attacking", "defending"})
_WAITS = (n.Until.YOUR_NEXT_TURN, n.Until.THEIR_NEXT_TURN, n.Until.THEIR_NEXT_ACTION_PHASE)


@dataclass(eq=False, kw_only=True)
class Layer(GameObject):
    """An activated or triggered layer, or an attack-proxy. `card` is its source."""

    origin: GameObject
    controller: str
    timing: str = ""
    """The type of the activated ability; a triggered layer has none."""
    is_proxy: bool = False
    go_again: bool = False
    has_ended: bool = False

    @property
    def exists(self) -> bool:
        return not self.has_ended and (self.origin.exists or not self.is_proxy)


def source_of(held: GameObject) -> GameObject:
    return held.origin if isinstance(held, Layer) else held


@dataclass(eq=False)
class Play(Context):
    """One ability at work: what was declared for it, and what its words have come to mean."""

    game: FabGame
    layer: GameObject | None = None
    actor: str = ""
    rules: tuple[str, ...] = ()
    """Of the keyword, label or token that the ability belongs to."""
    readings: tuple[Reading, ...] = ()
    ability: n.Ability | None = None
    named: dict[n.Node, list[GameObject]] = field(default_factory=dict)
    modes: dict[int, list[tuple[n.Text, dict[int, list[GameObject]]]]] = field(default_factory=dict)
    """For each `Modes` node, the modes picked, each with its own targets."""
    aims: list[tuple[n.Target, GameObject]] = field(default_factory=list)
    deed: Deed | None = None
    """What triggered it, or what it replaces."""
    candidate: Look | None = None
    paying: list[Term] | None = None
    """While costs are paid: what the line names for them and no cost has taken yet."""
    set_up_by: GameObject | None = None
    """Of a delayed trigger: the layer that made it, whose deeds are `this way` too."""
    chosen_name: str = ""
    word: str = ""
    """The effect keyword by which a script may name what it sets up."""
    repeats: bool = False
    is_random: bool = False
    """Chance picked what the instruction acts on."""
    attacker: GameObject | None = None
    """What an attack-layer attacks with (8.5.38b)."""

    def copy(self, **changes: Any) -> Play:
        fresh = {"named": dict(self.named), "followed": set(self.followed), "paying": None}
        return replace(self, **{**fresh, **changes})

    @property
    def source_name(self) -> str:
        card = self.source.card
        return card.name if self.game.is_hero(card) else self.game.name(card)

    def holds(self, held: GameObject) -> bool:
        return super().holds(held) or any(held in group for group in self.named.values())

    def current(self, held: GameObject) -> GameObject:
        """The object, or the new one that it became in a move that this ability made or saw (3.0.9a, b)."""
        while not held.exists and held in self.followed and held.successor:
            held = held.successor
        return held


@dataclass(eq=False)
class Waiting(Item):
    """A layer on the stack, or a triggered one that is about to be."""

    context: Play
    _: KW_ONLY
    layer: GameObject
    first_half: tuple[n.Effect, ...] | None = None
    """The right side of a melded card, until that has resolved."""

    def __str__(self) -> str:
        is_attack = isinstance(self.layer, Layer) and self.layer.is_proxy
        return f"{self.context.source_name}'s attack" if is_attack else super().__str__()


@dataclass(eq=False)
class Link:
    number: int
    attack: GameObject
    target: GameObject
    player: str
    defenders: list[GameObject] = field(default_factory=list)
    has_hit: bool = False
    is_damage_done: bool = False


@dataclass(eq=False)
class Lasting(Continuous):
    """A continuous effect or a delayed trigger."""

    context: Play
    _: KW_ONLY
    rule: n.Rule | n.Later
    until: n.Until = n.Until.UNSTATED
    whose: str = ""
    """The player whose next turn its duration speaks of."""
    made_on: int = 0
    left: int | None = None
    """Uses, points of a shield, or objects still to come; None for no limit."""
    waits_for: n.Next | None = None
    always: n.Always | None = None

    @property
    def identity(self) -> Hashable:
        """A static ability's effect is the same one while its source moves from the stack to the chain."""
        return (id(self.always), self.context.source) if self.always else self

    def is_on(self) -> bool:
        game = self.context.game
        if self.until not in _WAITS:
            return True
        is_their_turn = game.turn_player == self.whose and game.turn > self.made_on
        return is_their_turn and (
            self.until is not n.Until.THEIR_NEXT_ACTION_PHASE or game.is_at(ACTION_PHASE)
        )


class FabGame(Game):
    def __init__(
        self, engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]
    ) -> None:
        super().__init__(engine, scenario)
        self.definitions = definitions
        self.positional_zones = frozenset({"arena"})
        self.assets = {
            player: {"life": 20, "resources": 0, "chi": 0, "action points": 0} for player in self.players
        }
        self.heroes: dict[str, Card] = {}
        self.out: set[str] = set()
        """Players who have lost a game that goes on."""
        self.is_first_turn = False

        self.links: list[Link] = []
        self.coming: Link | None = None
        """The link that the attack on the stack will be."""
        self.chain_number = 0
        self.closing: tuple[str, tuple[str, ...]] | None = None
        """Why the combat chain is about to close, with the rules."""
        self.proxies: dict[GameObject, Layer] = {}
        self.came_from: dict[GameObject, str] = {}
        self.plays: dict[GameObject, Play] = {}
        self.fronts: dict[Card, CardDefinition] = {}
        """What a card is when it shows another face, one side only, or a copy."""

        self.transcended: set[Card] = set()

        self.history: list[Deed] = []
        self.states_met: set[tuple[GameObject, n.When]] = set()
        self.gains: dict[tuple[Hashable, GameObject], tuple[int, int]] = {}
        """For a bonus that comes and goes: the power that it gives an attack, and what replacements added."""
        self.replacing: list[Lasting] = []
        """Replacements that are being carried out, and so do not apply to their own events."""
        self.last_looks: dict[GameObject, Look] = {}
        self.static_effects: dict[tuple[GameObject, int], Lasting] = {}
        self.memo: dict[Hashable, Any] = {}
        """What has been worked out since the table last changed."""
        self.testing: list[tuple[Lasting, GameObject]] = []
        self.cycles = 0

    def record(
        self,
        text: str,
        rules: tuple[str, ...],
        changes: tuple[Change, ...] = (),
        readings: tuple[Reading, ...] = (),
        bookkeeping: bool = False,
    ) -> None:
        self.memo.clear()
        super().record(text, rules, changes, readings, bookkeeping)

    def note_a_pass(self, player: str, is_implied: bool) -> None:
        """It changes nothing, so what has been worked out still stands."""
        super().record(f"{player} passes.", ("1.11.4a",), bookkeeping=is_implied)

    @property
    def turn_order(self) -> tuple[str, ...]:
        return self.clockwise(self.turn_player)

    def clockwise(self, first: str) -> tuple[str, ...]:
        start = self.players.index(first)
        seated = self.players[start:] + self.players[:start]
        return tuple(each for each in seated if each not in self.out) if self.out else seated

    def opponent(self, player: str) -> str:
        return next((other for other in self.clockwise(player) if other != player), player)

    def cards_of(self, player: str, zone: str) -> list[Card]:
        return self.zones[player, zone].cards

    def cards_in(self, zone: Zone) -> list[Card]:
        if zone.name != "chain":
            return zone.cards
        return zone.cards + [
            card for card in self.cards_of(zone.player, "arena") if card.states & ON_THE_CHAIN
        ]

    @property
    def layers(self) -> list[Waiting]:
        return [item for item in self.stack if isinstance(item, Waiting)]

    @property
    def lasting_effects(self) -> list[Lasting]:
        return [effect for effect in self.effects if isinstance(effect, Lasting)]

    @property
    def is_chain_open(self) -> bool:
        return self.point in COMBAT_STEPS or self.point == CLOSE_STEP

    def is_at(self, point: str) -> bool:
        return point == self.point or (point == ACTION_PHASE and self.is_chain_open)

    def link_of(self, held: GameObject) -> Link | None:
        """The link on which an object attacks, is about to attack, or defends."""
        for link in filter(None, (self.coming, *reversed(self.links))):
            if held in (link.attack, source_of(link.attack), *link.defenders):
                return link
        return None

    def as_attack(self, held: GameObject) -> GameObject:
        """A weapon or ally's attack, while it has one; any other object is itself."""
        proxy = self.proxies.get(held)
        return proxy if proxy and proxy.exists else held

    def is_hero(self, card: Card) -> bool:
        return card.zone.name == "hero"

    def name(self, card: Card) -> str:
        return card.controller if self.is_hero(card) else super().name(card)

    def whose(self, card: Card) -> str:
        """Players call a Frostbite after the hero who has it, though whoever created it owns it."""
        return card.controller if card.is_a("token") else card.owner

    def context_for(self, source: GameObject, controller: str) -> Play:
        """It knows what was declared and named as the card was played."""
        play = Play(self, source, controller, layer=source, actor=controller)
        if played := self.plays.get(source):
            play.x, play.named, play.followed = played.x, dict(played.named), set(played.followed)
            play.chosen_name = played.chosen_name
        return play

    def contexts(self) -> Iterator[Context]:
        yield from (effect.context for effect in self.lasting_effects if not effect.objects)
        for link in filter(None, (*self.links, self.coming)):
            held = [source_of(link.attack), link.target, *link.defenders]
            yield from (_Role(self, each, link.player, x=link.number) for each in held)

    def definition(self, name: str) -> CardDefinition:
        """Of a token, a back face or a card that an effect creates."""
        names = (each for each in self.definitions if each.casefold() == name.casefold())
        if (known := name if name in self.definitions else next(names, None)) is None:
            raise Unsupported(f"{name} is not defined. Import the card list, or give it a `card:` line.")
        return self.definitions[known]

    def game_value(self, name: str) -> str:
        return str(len(self.links)) if name == "chain links" else super().game_value(name)

    def player_facts(self, player: str) -> dict[str, str]:
        return {name: str(value) for name, value in self.assets[player].items()}

    def lasting(self) -> Hashable:
        effects = (each for each in self.lasting_effects if not each.objects)
        return tuple((each.rule, each.context.controller, each.until, each.left) for each in effects)


class _Role(Context):
    """Tells apart two like cards that stand on different chain links."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Role) and self.x == other.x

    def __hash__(self) -> int:
        return self.x
