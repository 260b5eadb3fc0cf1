"""A game in progress."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any

from judge.cards.definition import CardDefinition
from judge.kernel import door, naming
from judge.kernel.context import Context, Item
from judge.kernel.decisions import Declaration, Priority, Procedure
from judge.kernel.events import Event
from judge.kernel.loops import LoopWatch
from judge.kernel.table import GONE, Card, GameObject, Snapshot, Zone
from judge.kernel.trace import Change, Reading, Step
from judge.kernel.values import Derived, Sum
from judge.script.errors import MAX_STEPS, Unsupported
from judge.script.model import Scenario
from judge.script.parser import check_card_limit
from judge.script.vocabulary import ZoneKind

if TYPE_CHECKING:
    from judge.kernel.continuous import Continuous, Weighing
    from judge.kernel.engine import Engine


class TooManySteps(Unsupported):
    pass


class Game:
    def __init__(self, engine: Engine[Any], scenario: Scenario) -> None:
        self.engine = engine
        self.players = scenario.players
        self.vocabulary = vocabulary = scenario.vocabulary
        self.zones = {
            (player, kind.name): Zone(kind, player) for player in self.players for kind in vocabulary.zones
        }
        if vocabulary.places:
            self.zones["", vocabulary.places.zone] = Zone(ZoneKind(vocabulary.places.zone, in_play=True))
        self.stack_zone = Zone(ZoneKind(engine.stack_name))
        self.gone = Zone(GONE)
        self.copies: dict[str, list[Card]] = {}
        self.cards: list[Card] = []
        self.with_text: list[Card] = []
        self.with_statics: list[Card] = []

        self.turn = 1
        self.turn_player = self.players[0]
        self.point = ""
        self.points_reached: list[str] = []
        self.winner = ""
        self.stack: list[Item] = []
        self.waiting: list[Item] = []
        """Abilities that have triggered and are not yet on the stack."""
        self.under_way: list[Item] = []
        """What is being played or is resolving."""
        self.resolved: list[Item] = []
        self.played_this_turn: dict[str, list[CardDefinition]] = {player: [] for player in self.players}
        self.effects: list[Continuous] = []
        self.statics: dict[GameObject, list[Continuous]] = {}
        self.weighing: list[Weighing] = []
        self.derived: dict[tuple[GameObject, str], Derived] = {}
        self.loops = LoopWatch()
        self._clock = 0

        self.costs_ignored = False
        self.stated: set[str] = set()
        """What `given:` spoke of, such as "turn" and "Alice hand". The rest is by default."""
        self.numbered = {(ref.name, ref.copy) for ref in scenario.mentioned if ref.copy is not None}
        self.token_names: frozenset[str] = frozenset()
        self.positional_zones: frozenset[str] = frozenset()
        """Zones in which some card's text makes slots matter."""
        self.script_asks_slots = scenario.speaks_of_slots

        self.line = scenario.line
        self.steps: list[Step] = []
        self.remarks: dict[str, None] = {}
        """Defaults that were taken, for the ruling to own up to."""
        self.explained: set[object] = set()
        """What a step has said once, and need not say again."""
        self.after_step: Callable[[], None] | None = None

    def zone(self, player: str, name: str) -> Zone:
        return self.zones[player, name]

    def cards_in(self, zone: Zone) -> list[Card]:
        """What a script finds there, for a game in which a card can be in two zones at once."""
        return zone.cards

    def is_at(self, point: str) -> bool:
        """For a game in which one point of the turn lies within another."""
        return point == self.point

    def in_zones(self, *names: str) -> Iterator[Card]:
        """The turn player's cards first."""
        return (
            card for player in self.turn_order for name in names for card in self.zones[player, name].cards
        )

    @property
    def turn_order(self) -> tuple[str, ...]:
        first = self.players.index(self.turn_player)
        return self.players[first:] + self.players[:first]

    def opponent(self, player: str) -> str:
        """The next player in turn order."""
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def opponents(self, player: str) -> list[str]:
        return [other for other in self.turn_order if other != player]

    def is_winner(self, name: str) -> bool:
        """`name` is a player, or the word for a draw."""
        return name == self.winner

    def context_for(self, source: GameObject, controller: str) -> Context:
        return Context(self, source, controller)

    def contexts(self) -> Iterator[Context]:
        """Whatever, beside items and continuous effects, still has hold of some objects."""
        return iter(())

    def attached_to(self, card: Card) -> list[Card]:
        zones = (self.zones[player, name] for player in self.players for name in self.engine.attachment_zones)
        return [other for zone in zones for other in zone.cards if other.host is card.now]

    def tick(self) -> int:
        self._clock += 1
        return self._clock

    def create(self, definition: CardDefinition, owner: str) -> Card:
        """A card that is nowhere yet."""
        check_card_limit(len(self.cards) + 1)
        copies = self.copies.setdefault(definition.name, [])
        card = Card(definition, owner, len(copies) + 1, self.gone)
        copies.append(card)
        self.cards.append(card)
        if definition.abilities:
            self.with_text.append(card)
            self.with_statics += [card] * bool(definition.statics)
        return card

    def rewrite(self, card: Card, definition: CardDefinition) -> None:
        """From now on the card reads as this."""
        card.definition = definition
        self.statics.pop(card.now, None)
        if definition.abilities and card not in self.with_text:
            self.with_text.append(card)
        if definition.statics and card not in self.with_statics:
            self.with_statics.append(card)

    def whose(self, card: Card) -> str:
        """The player in a name such as `Bob's Sentry`."""
        return card.owner

    def place(self, card: Card, zone: Zone, end: str = "bottom") -> None:
        """For events and for setting the table; a procedure makes a Move."""
        if card.zone is not self.gone:
            card.zone.cards.remove(card)
            card.zone.shuffled.pop(card, None)
        card.zone, card.controller = zone, zone.player or card.controller
        if zone is not self.gone:
            zone.cards.insert(0 if zone.kind.ordered and end == "top" else len(zone.cards), card)
        if card.definition.unread and self.engine.unread_text_matters(card):
            raise unreadable(card.definition, self.line)

    def do(self, *events: Event) -> Procedure[list[Event]]:
        """Make these events happen at once."""
        return door.happen(self, events)

    def open_actions(self, decision: Priority | Declaration) -> list[str]:
        """As script lines. Whatever is explained in weighing them is left out of the ruling."""
        kept = self.steps, self.explained, self.after_step
        self.steps, self.explained, self.after_step = list(self.steps), set(self.explained), None
        try:
            return list(self.engine.legal_actions(self, decision))
        finally:
            self.steps, self.explained, self.after_step = kept

    def note(
        self, text: str, *rules: str, readings: tuple[Reading, ...] = (), bookkeeping: bool = False
    ) -> None:
        """A step that changes nothing."""
        self.record(text, rules, (), readings, bookkeeping)

    def record(
        self,
        text: str,
        rules: tuple[str, ...],
        changes: tuple[Change, ...] = (),
        readings: tuple[Reading, ...] = (),
        bookkeeping: bool = False,
    ) -> None:
        if len(self.steps) >= MAX_STEPS:
            raise TooManySteps(f"The game ran past the limit of {MAX_STEPS:,} steps.")
        self.steps.append(
            Step(text, tuple(dict.fromkeys(rules)), changes, readings, bookkeeping, line=self.line)
        )
        if self.after_step:
            self.after_step()

    def name(self, card: Card) -> str:
        """What a sentence calls the card."""
        is_numbered = (card.name, card.copy) in self.numbered
        return (not is_numbered and self.engine.filler_name(card)) or naming.label(self, card)

    def facts(self) -> dict[str, str]:
        stack = str(len(self.stack))
        return {"turn": self.turn_player, "phase": self.point, "stack": stack, "winner": self.winner}

    def game_value(self, name: str) -> str:
        return self.facts()[name]

    def player_facts(self, player: str) -> dict[str, str]:
        """A player's own numbers, as a step reports them."""
        return {}

    def counters_on(self, player: str) -> dict[str, int]:
        """For a game in which players have counters."""
        return {}

    def lasting(self) -> Hashable:
        """Whatever else of this game's own would make two equal tables play out differently."""
        return None

    def snapshot(self, card: Card) -> Snapshot:
        values = self.engine.values_to_remember(self, card)
        keywords = self.engine.keywords(self, card) if card.in_play else {}
        return Snapshot(
            card.zone,
            card.controller,
            frozenset(card.states),
            card.damage,
            card.slot,
            card.host,
            values,
            keywords,
        )

    def value_of(self, held: GameObject, name: str) -> Sum:
        """The object's current value, or its last known one."""
        if isinstance(seen := held.seen, Snapshot) and name in seen.values:
            return seen.values[name]
        return self.engine.value(self, held.card, name)

    def keywords_of(self, held: GameObject) -> dict[str, int]:
        if isinstance(seen := held.seen, Snapshot) and seen.zone.kind.in_play:
            return dict(seen.keywords)
        return self.engine.keywords(self, held.card)


def unreadable(definition: CardDefinition, line: int = 0) -> Unsupported:
    """An imported card's text is on no line of the script, so `line` stands in for it."""
    problems = " ".join(f'In "{unread.marked}", {unread.reason}.' for unread in definition.unread)
    written_at = definition.unread[0].line
    remedy = "Reword it" if written_at else "Give it a `card:` line with other wording"
    advice = f"{remedy}, or mark the card `(text ignored)` under `given:` if its text plays no part."
    return Unsupported(f"Cannot read {definition.name}. {problems} {advice}", written_at or line)
