"""Cards changing place: destruction, sacrifice, arrival, drawing, and what goes along with each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.argent_saga import readings, values
from judge.games.argent_saga.keywords import Power, granted
from judge.games.argent_saga.selectors import equipment
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import ask, card_choice, end_card
from judge.kernel.context import Context
from judge.kernel.decisions import Procedure
from judge.kernel.events import DRAW, AddCounters, CardEvent, Damage, EndGame, Event, Move, Note, SetStates
from judge.kernel.game import Game
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported
from judge.script.text import counted, listed

DESTROY, SACRIFICE, COVER, DRAWING = "destroy", "sacrifice", "cover", "draw"
EXHAUSTED, FACE_DOWN = frozenset(("exhausted",)), frozenset(("face-down",))
HOME = {
    "unit": "units",
    "augment": "augments",
    "shard": "shards",
    "tower": "towers",
    "champion": "champion",
    "spirit": "spirit",
}


@dataclass(eq=False)
class Destroy(Move):
    by: str = "effect"
    """`damage`, `effect` or `mechanic`."""
    why: str = ""
    """Opens a sentence that "is destroyed" or "would be destroyed" goes on with."""
    cause: Context | None = None


@dataclass(eq=False)
class Discarding(Move):
    by_effect_of: str = ""


class ComesExhausted(SetStates):
    """The card is never active, so it does not become exhausted."""


@dataclass(eq=False)
class DestroyTower(CardEvent):
    by: str
    why: str
    cause: Context | None = None
    is_silent: bool = False
    """The tower's effect is ignored."""

    def apply(self, game: Game) -> None:
        self.card.states.add("destroyed")
        self.card.counters.clear()


def home_of(card: Card) -> str | None:
    """The field zone for this type of card."""
    return next((zone for card_type, zone in HOME.items() if card.is_a(card_type)), None)


def destroy(
    game: ArgentGame, card: Card, why: str, by: str, rules: tuple[str, ...], cause: Context | None = None
) -> Destroy | DestroyTower:
    if card.is_a("tower"):
        text = f"{why} is destroyed."
        if any(card.counters.values()):
            text += " Its counters are removed."
            rules += ("10.2.1.3", *(("10.2.2.2",) if card.counters.get("ice wall") else ()))
        return DestroyTower(card, by, why, cause, text=text, rules=(*rules, "2.4.3"))
    discard = game.zone(card.owner, "discard")
    text = f"{why} is destroyed and"
    return Destroy(
        card,
        discard,
        DESTROY,
        by=by,
        why=why,
        cause=cause,
        tells_where=True,
        text=text,
        rules=(*rules, "4.11.2"),
    )


def sacrifice(game: ArgentGame, card: Card, why: str = "", rules: tuple[str, ...] = ()) -> Move:
    text = f"{why}{card.controller} sacrifices {game.name(card)}, which"
    rules = ("12.6.1", *rules)
    return Move(card, game.zone(card.owner, "discard"), SACRIFICE, tells_where=True, text=text, rules=rules)


def discard(
    game: ArgentGame, card: Card, why: str = "", rules: tuple[str, ...] = (), by_effect_of: str = ""
) -> Move:
    text = f"{why}{card.owner} discards {card.name}."
    return Discarding(
        card, game.zone(card.owner, "discard"), by_effect_of=by_effect_of, text=text, rules=(*rules, "4.11.3")
    )


def arrive(
    game: ArgentGame,
    card: Card,
    player: str,
    opening: str,
    rules: tuple[str, ...],
    slot: int | None = None,
    alongside: Sequence[Event] = (),
) -> Move | Note:
    """The card enters the field; a unit takes `slot`, or else the first that `alongside` leaves free."""
    home = home_of(card)
    if home not in ("units", "augments", "shards"):
        raise Unsupported(f"No rule says how {card.name} would be put into play.")
    zone = game.zone(player, home)
    if home != "units":
        rule = "4.9.4" if home == "augments" else "4.10.3"
        return Move(card, zone, text=f"{opening} enters the field.", rules=(*rules, rule))
    claimed = {each.slot for each in alongside if isinstance(each, Move) and each.to is zone}
    free = [each for each in game.free_slots(player) if each not in claimed]
    if not free:
        text = f"{player} has no free unit zone, so {game.name(card)} does not enter the field."
        return Note(text=text, rules=("1.1.3", "4.8.1"), readings=(readings.FULL_ROW,))
    taken = slot if slot in free else None
    text = f"{opening} enters {player}'s unit zone {taken or leftmost_slot(game, free)}."
    return Move(card, zone, slot=taken or free[0], text=text, rules=(*rules, "4.8.3"))


def leftmost_slot(game: ArgentGame, free: Sequence[int]) -> str:
    if len(free) == 1:
        return str(free[0])
    if game.positional_zones:
        game.remarks[
            "By default a unit took the leftmost free slot; `to slot N` picks one for a unit played."
        ] = None
    return f"{free[0]} (by default, the leftmost free one)"


def draw(
    game: ArgentGame, players: Sequence[str], rules: tuple[str, ...], why: str = "", mid_effect: bool = False
) -> Procedure[None]:
    """Each of these players draws a card, at the same time."""
    events: list[Event] = []
    for player in players:
        if (deck := game.zone(player, "deck")).cards:
            card = yield from end_card(game, deck, "top", ("12.3.1",))
            events.append(
                Move(
                    card,
                    game.zone(player, "hand"),
                    DRAWING,
                    text=f"{player} draws {card.name}{why}.",
                    rules=rules,
                )
            )
    if losers := [player for player in players if not game.zone(player, "deck").cards]:
        reason = f"{listed(losers)} would draw from an empty deck"
        events.append(lose(game, losers, reason, ("5.3.2",), (readings.LOSING_AT_ONCE,) * mid_effect))
    yield from game.do(*events)


def lose(
    game: ArgentGame,
    losers: list[str],
    reason: str,
    rules: tuple[str, ...],
    unclear: tuple[Reading, ...] = (),
) -> EndGame:
    if len(losers) > 1:
        text = f"{reason}, so both lose at once. The game is a draw."
        return EndGame(DRAW, text=text, rules=(*rules, "5.3.3"), readings=unclear)
    winner = game.opponent(losers[0])
    text = f"{reason}, so {losers[0]} loses and {winner} wins."
    return EndGame(winner, text=text, rules=(*rules, "5.3.5"), readings=unclear)


def with_consequences(game: ArgentGame, event: Event) -> Procedure[list[Event]]:
    if (
        isinstance(event, Damage | DestroyTower)
        and event.card.is_a("tower")
        and "face-down" in event.card.states
    ):
        text = f"{game.name(event.card)} is turned face-up."
        reveal = SetStates(
            [event.card], lose=FACE_DOWN, text=text, rules=("4.5.4",), readings=(readings.FACE_DOWN_TOWERS,)
        )
        return [reveal, event]
    if isinstance(event, Move) and event.to.kind.in_play:
        return [event] if event.card.in_play else [event, *_on_entering(game, event)]
    if not isinstance(event, Move) or not event.card.in_play or event.reason == COVER:
        return [event]
    card = event.card
    game.last_equipment[card.now] = equipment(card.now, game.context_for(card.now, card.controller))
    if home_of(card) in ("towers", "champion", "spirit"):
        raise Unsupported(f"No rule says what happens when {card.name} leaves the field.")
    if any(card.counters.values()):
        event.rules += ("10.2.1.2",)
    if card.owner != card.controller:
        event.rules += ("4.1.4",)
    events = yield from _with_cards_beneath(game, event)
    if event.reason == SACRIFICE:
        events += _not_a_destruction(game, card)
    if card.is_a("token"):
        events.append(
            Move(
                card,
                game.gone,
                text=f"{game.name(card)} is a token, so it stops existing.",
                rules=("12.9.4",),
            )
        )
    return events


def _on_entering(game: ArgentGame, move: Move) -> Iterator[Event]:
    """What abilities say of how a card comes into play."""
    card, name = move.card, game.name(move.card)
    own = game.context_for(card.now, move.to.player)
    orders = [
        (each, own)
        for each in card.definition.abilities
        if isinstance(each, nodes.EntersExhausted) and each.what == tree.This()
    ]
    orders += [
        (each, context)
        for each, context in values.working(game, nodes.EntersExhausted)
        if _takes_in(each.what, move, context)
    ]
    for each, context in orders:
        if each.condition is None or selecting.holds(each.condition, context):
            because = "its own text" if context is own else context.source_name
            yield ComesExhausted(
                [card],
                EXHAUSTED,
                text=f"{name} comes into play exhausted, because of {because}.",
                rules=("1.1.1", "4.2.4"),
            )
            break
    for ability in card.definition.abilities:
        if isinstance(ability, nodes.EntersWith):
            text = f"{name} comes into play with {counted(ability.count, f'{ability.kind} counter')}."
            yield AddCounters(
                card, {ability.kind.lower(): ability.count}, text=text, rules=("10.2.1.1", "10.2.1.5")
            )


def _takes_in(what: tree.What, move: Move, context: Context) -> bool:
    """Whether a phrase will cover the card once it has arrived."""
    if not isinstance(what, tree.Each):
        return False
    sides = [each for each in what.kind.after if isinstance(each, tree.ControlledBy)]
    rest = replace(what.kind, after=tuple(each for each in what.kind.after if each not in sides))
    is_on_that_side = all(move.to.player in selecting.players(each.who, context) for each in sides)
    return is_on_that_side and selecting.fits(move.card.now, rest, context)


def flip_face_down(game: ArgentGame, card: Card, flip: SetStates) -> list[Event]:
    """The flip, with what the rules tie to it."""
    name, events = game.name(card), list[Event]([flip])
    if rule := {"champion": "2.1.3", "spirit": "2.2.4"}.get(card.zone.name):
        is_active = "exhausted" not in card.states
        text = f"Being flipped recovers {name}."
        events.append(SetStates([card], lose=EXHAUSTED, text=text, rules=(rule,), bookkeeping=is_active))
    if rule and not all(ability.has(nodes.Soulburst) for ability in card.definition.abilities):
        text = f"Face-down, {name} has none of its other abilities."
        events.append(Note(text=text, rules=("11.14.4",), readings=(readings.FACE_DOWN_LEADER,)))
    if any(card.counters.values()):
        removed = {kind: -count for kind, count in card.counters.items()}
        events.append(AddCounters(card, removed, text=f"{name} loses its counters.", rules=("10.2.1.4",)))
    return events


def _not_a_destruction(game: ArgentGame, card: Card) -> Iterator[Note]:
    """A step for all that would have answered a destruction, and does not answer this sacrifice."""
    idle: list[tuple[str, str]] = []
    if immortal := granted(game, card, Power.SURVIVE_DAMAGE_AND_EFFECTS):
        idle.append((immortal.by, immortal.rule))
    if card.counters.get("protection"):
        idle.append(("its Protection counter", "10.2.3.1"))
    watchers: list[tuple[tree.Triggered | tree.Instead, Context]] = [
        *values.working(game, tree.Triggered),
        *values.working(game, tree.Instead),
    ]
    for ability, context in watchers:
        match ability.trigger:
            case nodes.Happens("destroyed", what) if selecting.covers(what, card.now, context):
                idle.append((f"{context.source_name}'s ability", "12.6.2"))
    if idle:
        names, rules = zip(*dict.fromkeys(idle), strict=True)
        text = f"A sacrificed card is not destroyed, so nothing comes of {listed(list(names))}."
        yield Note(text=text, rules=("12.6.2", *rules))


def _with_cards_beneath(game: ArgentGame, move: Move) -> Procedure[list[Event]]:
    cards = [move.card, *(card for card in game.attached_to(move.card) if card.zone.name == "underneath")]
    if len(cards) > 1 and move.to.kind.ordered:
        what = f"the order, top first, of {move.card.name} and the cards beneath it"
        size = len(cards)
        cards = yield from ask(
            game,
            card_choice(
                game, move.card.controller, what, cards, ("2.6.5",), least=size, most=size, ordered=True
            ),
        )
        if move.end == "top":
            cards.reverse()
    return [
        move
        if card is move.card
        else Move(
            card,
            game.zone(card.owner, move.to.name),
            end=move.end,
            tells_where=True,
            text=f"{game.name(card)} was beneath {game.name(move.card)}, has no working abilities, and",
            rules=("2.6.5", "2.6.4.3"),
        )
        for card in cards
    ]
