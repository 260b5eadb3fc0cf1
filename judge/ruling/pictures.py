"""The table after each step of an outcome, taken while its path is played once more."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from judge.kernel import naming
from judge.kernel.context import Item
from judge.kernel.game import Game
from judge.kernel.table import Card, GameObject
from judge.kernel.trace import Step
from judge.kernel.values import Derived
from judge.quick_classes import dataclass
from judge.ruling.director import Director, play_path
from judge.ruling.exploring import Ending
from judge.ruling.model import Area, Frame, Picture
from judge.ruling.paths import MAX_PATHS, Case

MOST_PICTURED_OUTCOMES = 12
_MOST_CARDS_OVER_ALL_FRAMES = 200_000

Piece = Card | Item
Computed = Mapping[tuple[GameObject, str], Derived]
T = TypeVar("T")


@dataclass(frozen=True)
class _Shot:
    after: int
    """How many steps had been taken."""
    moment: str
    numbers: list[dict[str, str]]
    areas: list[tuple[Piece, ...]]
    shuffled: tuple[int, ...]
    objects: set[GameObject]
    stored: dict[Piece, dict[str, str]]
    """Only for the cards that have any such facts, which those in a deck seldom do."""
    computed: Computed


def picture(case: Case, ending: Ending) -> Picture | None:
    """None if the table is too large to draw."""
    steps = ending.game.steps
    stops = _stops(steps)
    if len(ending.game.cards) * len(stops) > _MOST_CARDS_OVER_ALL_FRAMES:
        return None
    shots: list[_Shot] = []
    of_slots = [step.text for step in steps if "slot" in step.text and not step.bookkeeping]

    def watch(director: Director) -> None:
        game = director.game
        shots[:] = [_shoot(game, case.engine.derived(game), of_slots)]

        def look() -> None:
            if len(game.steps) in stops:
                shots.append(_shoot(game, game.derived, of_slots))

        game.after_step = look

    game = play_path(case, ending.paths[0].route, [], MAX_PATHS, watch).game
    if steps:
        shots[-1] = _shoot(game, game.derived, of_slots)
    return _develop(game, shots)


def _stops(steps: Sequence[Step]) -> set[int]:
    """After each numbered step, and after each run of routine ones."""
    following = [*(step.bookkeeping for step in steps[1:]), False]
    return {at + 1 for at, step in enumerate(steps) if not (step.bookkeeping and following[at])}


def _shoot(game: Game, computed: Computed, of_slots: Sequence[str]) -> _Shot:
    zones = list(game.zones.values())
    moment = f"{game.turn_player}'s turn" + f", {game.vocabulary.point_name(game.point)}" * bool(game.point)
    return _Shot(
        len(game.steps),
        f"Winner: {game.winner}" if game.winner else moment,
        [dict(game.player_facts(player)) for player in game.players],
        [*(tuple(zone.cards) for zone in zones), _stack(game), tuple(game.waiting)],
        tuple(at for at, zone in enumerate(zones) if zone.shuffled),
        {card.now for card in game.cards},
        {card: facts for card in game.cards if (facts := _stored(game, card, of_slots))},
        computed,
    )


def _stack(game: Game) -> tuple[Piece, ...]:
    """Top first, with what is still being played or is resolving."""
    items = reversed([*game.stack, *(item for item in game.under_way if item not in game.stack)])
    pieces = [
        item if item.ability else item.card
        for item in items
        if item.ability or item.card.zone is game.stack_zone
    ]
    return tuple(dict.fromkeys([*(card for card in game.stack_zone.cards if card not in pieces), *pieces]))


def _stored(game: Game, card: Card, of_slots: Sequence[str]) -> dict[str, str]:
    """A slot is left out unless it matters or a step names it, so that like cards can be drawn as one."""
    facts = card.facts()
    del facts["zone"]
    if "slot" in facts and not (game.script_asks_slots or card.zone.name in game.positional_zones):
        is_named = any(card.name in text and f"slot {card.slot}" in text for text in of_slots)
        if not is_named:
            del facts["slot"]
    if card.owner != card.zone.player and card.zone.player and card.owner:
        facts["owner"] = card.owner
    return facts


def _develop(game: Game, shots: list[_Shot]) -> Picture:
    """Each frame keeps only what differs from the one before."""
    areas = [
        Area(zone.player, zone.name, zone.kind.ordered, zone.kind.in_play) for zone in game.zones.values()
    ]
    areas += [Area("", game.engine.stack_name, True), Area("", "triggered", False)]
    pieces = list(dict.fromkeys(piece for shot in shots for area in shot.areas for piece in area))
    place = {piece: at for at, piece in enumerate(pieces)}
    frames: list[Frame] = []
    last: tuple[list[dict[str, str]], list[tuple[Piece, ...]], list[dict[str, str]]] = ([], [], [])
    for shot, facts in zip(shots, _facts(shots, pieces), strict=True):
        numbers = _changed(last[0], shot.numbers)
        moved = {
            at: tuple(map(place.__getitem__, area)) for at, area in _changed(last[1], shot.areas).items()
        }
        altered = _changed(last[2], facts)
        is_routine = shot.after > 0 and game.steps[shot.after - 1].bookkeeping
        is_news = numbers or moved or altered or (shot is shots[-1] and shot.moment != frames[-1].moment)
        if is_news or not is_routine:
            frames.append(Frame(shot.after, shot.moment, numbers, moved, altered, shot.shuffled))
            last = shot.numbers, shot.areas, facts
    told = "\n".join(step.text for step in game.steps)
    names = tuple(_name(game, piece, told) for piece in pieces)
    return Picture(tuple(game.players), tuple(areas), names, tuple(frames))


def _facts(shots: list[_Shot], pieces: list[Piece]) -> Iterator[list[dict[str, str]]]:
    """A card's printed values are first computed a step after it arrives. They are shown from the start."""
    by_shot = [_by_object(shot.computed) for shot in shots]
    first = {held: facts for computed in reversed(by_shot) for held, facts in computed.items()}
    reported: set[GameObject] = set()
    for shot, computed in zip(shots, by_shot, strict=True):
        reported.update(computed)
        facts = dict(shot.stored)
        for held in first.keys() & shot.objects:
            current = computed.get(held, {}) if held in reported else first[held]
            values = {
                aspect: fact.value
                for aspect, fact in current.items()
                if fact.value and (fact.as_printed or held in reported)
            }
            facts[held.card] = values | facts.get(held.card, {})
        yield [facts.get(piece, {}) for piece in pieces]


def _by_object(computed: Computed) -> dict[GameObject, dict[str, Derived]]:
    grouped: dict[GameObject, dict[str, Derived]] = {}
    for (held, aspect), fact in computed.items():
        grouped.setdefault(held, {})[aspect] = fact
    return grouped


def _changed(before: Sequence[T], after: Sequence[T]) -> dict[int, T]:
    return {at: value for at, value in enumerate(after) if (value != before[at] if before else value)}


def _name(game: Game, piece: Piece, told: str) -> str:
    """A copy keeps its number only if some step uses it."""
    if isinstance(piece, Item):
        return str(piece)
    label = naming.label(game, piece)
    return label if label in told and game.name(piece) == label else piece.name
