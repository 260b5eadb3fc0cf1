"""Lays out what `given:` says in the same way for every game. It triggers nothing."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.kernel.continuous import Continuous
from judge.kernel.game import Game
from judge.kernel.table import Card
from judge.quick_classes import dataclass
from judge.script.given import PLAYED_THIS_TURN, TEXT_IGNORED, USED
from judge.script.model import Entry, Scenario, Setting, ValueLine, ZoneLine, printed_name

DECK_SIZE = 20


@dataclass(frozen=True)
class Placed:
    """A card that `given:` put on the table, for its game to finish and to check."""

    card: Card
    entry: Entry
    line: int


def apply_settings(game: Game, scenario: Scenario) -> None:
    for given in scenario.given:
        if isinstance(given, Setting):
            game.stated.add(given.name)
        else:
            game.stated.add(f"{given.player} {given.zone if isinstance(given, ZoneLine) else given.name}")
    if turn := scenario.setting("turn"):
        game.turn_player = turn.value
    costs = scenario.setting("costs")
    game.costs_ignored = costs is not None and costs.value == "ignored"
    phase = scenario.setting("phase")
    game.point = phase.value if phase else game.engine.main_phase


def lay_out(
    game: Game,
    scenario: Scenario,
    definitions: Mapping[str, CardDefinition],
    set_value: Callable[[ValueLine], None],
) -> list[Placed]:
    """The zones and values of `given:`, in the order of its lines."""
    placed: list[Placed] = []
    for given in scenario.given:
        game.line = given.line.number
        if isinstance(given, ZoneLine):
            placed += place_cards(game, given, definitions)
        elif isinstance(given, ValueLine):
            set_value(given)
    return placed


def place_cards(game: Game, given: ZoneLine, definitions: Mapping[str, CardDefinition]) -> Iterator[Placed]:
    if given.zone == PLAYED_THIS_TURN:
        game.played_this_turn[given.player] += [
            definitions[printed_name(entry.name, entry.printing)]
            for entry in given.entries
            for _ in range(entry.count)
        ]
        return
    for entry in given.entries:
        name = printed_name(entry.name, entry.printing)
        definition = definitions[name] if given.player else _place(game, name, definitions)
        if TEXT_IGNORED in entry.states:
            definition = replace(definition, abilities=(), unread=())
            game.remarks[f"The text of {entry.name} is ignored, as the script asks."] = None
        for _ in range(entry.count):
            card = game.create(definition, str(entry.values.get("owner", given.player)))
            _dress(game, card, entry)
            game.place(card, game.zone(given.player, given.zone))
            yield Placed(card, entry, given.line.number)


def _place(game: Game, name: str, definitions: Mapping[str, CardDefinition]) -> CardDefinition:
    """A place's name with no card behind it has no text."""
    assert game.vocabulary.places
    if (definition := definitions.get(name)) is not None:
        return definition
    is_default = any(name in names for names in game.vocabulary.places.by_players.values())
    if not is_default and (close := get_close_matches(name, list(definitions), n=1, cutoff=0.85)):
        game.remarks[f"No card is named {name}, so it has no text. Did you mean {close[0]}?"] = None
    return CardDefinition(name, frozenset((game.vocabulary.places.card_type,)))


def _dress(game: Game, card: Card, entry: Entry) -> None:
    card.now.since = game.tick()
    card.states = set(entry.states) - {"new", USED, TEXT_IGNORED}
    card.arrived_turn = game.turn if "new" in entry.states else 0
    card.counters = dict(entry.counters)
    if isinstance(damage := entry.values.get("damage"), int):
        card.damage = damage
    if USED in entry.states:
        card.marks = {used_mark(card, ability): game.turn for ability in card.definition.abilities}
    modifiers = (
        *(tree.Adjust(value, abs(by), by < 0) for value, by in entry.boosts),
        *(
            tree.Grant(
                tree.Keyword(name, game.engine.bare_keyword_values.get(name) if value is None else value)
            )
            for name, value in entry.keywords
        ),
    )
    if modifiers:
        context = game.context_for(card.now, card.owner)
        effect = Continuous(modifiers, context, "an earlier effect", (card.now,), duration=tree.Duration.TURN)
        effect.timestamp = game.tick()
        game.effects.append(effect)


def used_mark(card: Card, ability: tree.Ability) -> str:
    """The key in `card.marks` for the turn in which this ability was last used."""
    return f"used {next(i for i, each in enumerate(card.definition.abilities) if each is ability)}"


def fill(game: Game, player: str, zone: str, definition: CardDefinition, count: int) -> list[Card]:
    cards = [game.create(definition, player) for _ in range(count)]
    place = game.zone(player, zone)
    for card in cards:
        game.place(card, place)
    return cards
