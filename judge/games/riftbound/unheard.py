"""Says why an ability that a player might expect to trigger does not."""

from collections.abc import Sequence

from judge.cards import tree
from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.text.phrases import happenings_in
from judge.kernel.events import Event, Move, Shift
from judge.kernel.table import Card


def watches(card: Card, event: str, *, itself: bool = True) -> bool:
    """Whether one of its triggers is this event, as it befalls the card itself or else another."""
    for triggered in (each for ability in card.definition.abilities for each in ability.find(tree.Triggered)):
        parts = happenings_in(triggered.trigger)
        if any(event in part.events and isinstance(part.what, tree.This) == itself for part in parts):
            return True
    return False


def explain(game: RiftGame, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Shift) and "430" in event.rules and watches(event.card, "move"):
            game.note(f"A recall does not trigger the move ability of {game.name(event.card)}.", "430.1")
        elif isinstance(event, Move) and event.subject.last_known and event.card.definition.abilities:
            _explain_departure(game, event, event.subject.last_known.zone.name)


def _explain_departure(game: RiftGame, event: Move, origin: str) -> None:
    card, name, news = event.card, game.name(event.card), {each.event for each in event.news}
    if "leave" in news and watches(card, "move"):
        game.note(
            f"{name} has not moved, so its move ability does not trigger.",
            "415.2.b" if "die" in news else "420.2",
        )
    if "die" not in news and watches(card, "die"):
        if "leave" in news and event.to.name == "banishment":
            game.note(
                f"To be banished is not to die, so the death ability of {name} does not trigger.", "414.2.a"
            )
        elif event.to.name == "trash" and origin in ("hand", "deck"):
            game.note(f"{name} was not on the board, so its death ability does not trigger.", "415.2.a")
    if origin == "hand" and event.to.name == "banishment" and watches(card, "discard"):
        game.note(f"To be banished is not to be discarded, so {name} does not trigger.", "414.2.b")
