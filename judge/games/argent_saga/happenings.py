"""What each event means to the abilities that watch, and to text about what has happened this turn."""

from collections.abc import Iterator

from judge.games.argent_saga import moves
from judge.games.argent_saga.memory import Occurrence
from judge.games.argent_saga.state import ArgentGame
from judge.kernel.context import Item
from judge.kernel.events import Damage, Event, Move, SetStates
from judge.kernel.table import GameObject
from judge.quick_classes import dataclass


@dataclass(eq=False, kw_only=True)
class Declare(SetStates):
    """An attack or a block. `roles` says who attacks, is attacked, blocks or is blocked."""

    roles: dict[str, GameObject]


def occurrences(game: ArgentGame, event: Event) -> Iterator[Occurrence]:
    match event:
        case Declare():
            for name, held in event.roles.items():
                other = next((each for each in event.roles.values() if each is not held), None)
                yield Occurrence(name, held, by=other)
        case Damage() if event.amount:
            yield Occurrence("damaged", event.subject, by=event.source, in_battle=event.in_combat)
            yield Occurrence("deals damage", event.source, by=event.subject, in_battle=event.in_combat)
            if event.in_combat:
                yield Occurrence("deals battle damage", event.source, by=event.subject, in_battle=True)
        case moves.Destroy() | moves.DestroyTower():
            yield from _destruction(game, event)
    if isinstance(event, SetStates) and not (event.bookkeeping or isinstance(event, moves.ComesExhausted)):
        names = [*sorted(event.gain & {"exhausted", "stunned"}), *["recovered"] * ("exhausted" in event.lose)]
        yield from (Occurrence(name, card.now) for name in names for card in event.cards)
    if isinstance(event, Move) and event.to is not game.gone and event.reason != moves.COVER:
        yield from _move(event)


def _destruction(game: ArgentGame, event: moves.Destroy | moves.DestroyTower) -> Iterator[Occurrence]:
    held, by, actor, in_battle = event.subject, None, "", False
    if event.cause:
        by, actor = event.cause.source, event.cause.controller
    elif event.by == "damage":
        hits = (each for each in reversed(game.history) if each.name == "damaged" and each.subject is held)
        if (hit := next(hits, None)) and hit.by:
            by, actor, in_battle = hit.by, hit.by.seen.controller, hit.in_battle and "8.4.3" in event.rules
    yield Occurrence("destroyed", held, actor, by, in_battle)
    yield Occurrence("ruined", held)
    if event.by == "effect":
        yield Occurrence("destroyed by an effect", held, actor, by)
    if in_battle:
        yield Occurrence("destroyed in battle", held, actor, by, in_battle)


def _move(event: Move) -> Iterator[Occurrence]:
    held, origin, to = event.subject, event.subject.seen.zone, event.to
    names = ["sacrificed", "ruined"] if event.reason == moves.SACRIFICE else []
    if to.kind.in_play and not origin.kind.in_play:
        yield Occurrence("arrives", event.card.now)
    if origin.kind.in_play and not to.kind.in_play:
        names += ["leaves", *{"hand": ["returned"], "discard": ["sent"]}.get(to.name, [])]
        names += ["returned to you"] * (to.name == "hand" and held.seen.controller == event.card.owner)
    if to.name != origin.name:
        names += {"expel": ["expelled"], "discard": ["buried"]}.get(to.name, [])
    if (origin.name, to.name) == ("deck", "discard"):
        names.append("milled")
    names += ["drawn"] * (event.reason == moves.DRAWING)
    yield from (Occurrence(name, held) for name in names)
    if isinstance(event, moves.Discarding):
        yield Occurrence("discarded", held, event.by_effect_of)


def targeted_by(item: Item) -> Iterator[Occurrence]:
    """A card that is targeted several times counts as targeted once (12.8.1)."""
    is_spell = item.ability is None and item.card.is_a("spell")
    for held in dict.fromkeys(held for group in item.context.targets.values() for held in group):
        yield from (
            Occurrence(name, held, item.controller)
            for name in ("targeted", *["targeted by a spell"] * is_spell)
        )
