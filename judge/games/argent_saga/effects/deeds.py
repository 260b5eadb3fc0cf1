"""What every effect shares: doing one deed to several cards, and saying whether it was done."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from judge.cards import tree
from judge.games.argent_saga import readings, values
from judge.games.argent_saga.memory import memory_of
from judge.games.argent_saga.picking import pick
from judge.games.argent_saga.replacements import note_turn_order
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes, shapes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Move, Shuffle
from judge.kernel.table import Card, Zone
from judge.script.errors import Unsupported

ONE_SHOT = "9.3.3.1"
T = TypeVar("T")


def together(
    game: ArgentGame, deeds: list[Event], what: tree.What, context: Context, verb: str = ""
) -> Procedure[bool]:
    """Do one thing to several cards at once, citing the positions, costs and old values that picked them."""
    positions = values.position_rules(what)
    remembered = ("9.5.1",) if positions and what.has(tree.This) and not context.source.exists else ()
    limits = what.kind.filters if isinstance(what, tree.Each | tree.Chosen) else ()
    by_cost = any(isinstance(each, tree.Compared | nodes.Beyond) and each.value == "cost" for each in limits)
    for deed in deeds:
        deed.rules += (*positions, *remembered)
        if by_cost:
            deed.rules += tuple(
                rule for card in deed.touches() for rule in values.value(game, card, "cost").rules
            )
        deed.readings += (readings.POSITIONS,) * bool(positions)
    note_turn_order(game, deeds)
    named = {card: card.now for deed in deeds for card in deed.touches()}
    done = (yield from game.do(*deeds)) if deeds else []
    context.followed.update(event.subject for event in done if isinstance(event, Move))
    # What replaced a deed, such as spending a Protection counter, is not the deed (9.3.5.1).
    kinds = {type(deed) for deed in deeds}
    touched = [card for event in done if type(event) in kinds for card in event.touches() if card in named]
    memory_of(context).note(verb, (named[card] for card in touched))
    return bool(touched)


def sized(
    deed: tree.Effect, what: tree.What, size: Callable[[], T], context: Context
) -> Procedure[list[tuple[Card, T]]]:
    """The deed's cards, each with its size. That is worked out first, unless it is taken from the card."""
    if not shapes.measures_its_object(deed, context.x_definition):
        shared = size()
        return [(card, shared) for card in (yield from pick(what, context))]
    cards, sizes = (yield from pick(what, context)), []
    it = context.it
    for card in cards:
        context.it = [card.now]
        sizes.append((card, size()))
    context.it = it
    return sizes


def shuffle_after_search(
    game: ArgentGame, what: tree.What, origins: Sequence[Zone], context: Context
) -> Procedure[None]:
    """A player who could look in several zones has searched the deck unless they found the card elsewhere."""
    for place in what.find(tree.InZone):
        if "deck" not in place.zone.split(" or ") or isinstance(place, nodes.Among):
            continue
        if place.zone == "deck" or not origins or any(zone.name == "deck" for zone in origins):
            for player in selecting.players(place.who, context):
                yield from game.do(
                    Shuffle(
                        game.zone(player, "deck"), text=f"{player} shuffles their deck.", rules=("12.3.1",)
                    )
                )
        return


def fitting_first(
    game: ArgentGame, cards: list[Card], context: Context, receiver: Callable[[Card], str]
) -> Procedure[list[Card]]:
    """For deeds that each take one of `receiver`'s unit zones. If not all fit, the controller picks."""
    for player in game.turn_order:
        room, row = len(game.free_slots(player)), game.units(player)
        units = [card for card in cards if card.is_a("unit") and receiver(card) == player and card not in row]
        if 0 < room < len(units):
            choice = card_choice(
                game, context.controller, "the units that fit", units, ("1.1.3",), least=room, most=room
            )
            fitting = yield from ask(game, choice)
            cards = fitting + [card for card in cards if card not in fitting]
    return cards


def require_in_play(game: ArgentGame, card: Card, verb: str) -> None:
    if not card.in_play:
        raise Unsupported(f"No rule says what it means to {verb} {game.name(card)} off the field.")
