"""The ways in which a card changes zone (sections 4 and 5)."""

from collections.abc import Sequence

from judge.games.arkairos import readings, values
from judge.games.arkairos.events import Destroy, Go, MoveCards, News, news
from judge.games.arkairos.state import LOCKED, ArkGame, Play, Recipient, bound_state
from judge.games.arkairos.text import nodes
from judge.kernel import selecting
from judge.kernel.choices import end_card, top_cards
from judge.kernel.continuous import modifiers_on
from judge.kernel.decisions import Procedure
from judge.kernel.events import EndGame, Event
from judge.kernel.table import Card, GameObject, Zone
from judge.kernel.trace import Reading
from judge.script.errors import Unsupported
from judge.script.text import counted, listed


def to_lost(game: ArkGame, card: Card, text: str, *rules: str, unclear: tuple[Reading, ...] = ()) -> Go:
    return Go(card, game.zone(card.owner, "lost"), tells_where=True, text=text, rules=rules, readings=unclear)


def destroy(
    game: ArkGame, card: Card, text: str, rules: tuple[str, ...], killers: Sequence[GameObject] = ()
) -> Destroy:
    """Only a creature is credited with destroying, and only another creature."""
    is_creature = card.is_a("creature") and card.zone.name == "board"
    credited = tuple(
        each for each in killers if is_creature and each.card is not card and is_a_creature(each)
    )
    return Destroy(card, game.zone(card.owner, "lost"), "destroy", killers=credited, text=text, rules=rules)


def is_a_creature(held: GameObject) -> bool:
    return held.card.is_a("creature") and held.seen.zone.name == "board"


def leave_as_destroyed(game: ArkGame, held: GameObject, why: str, *rules: str) -> Go:
    """A creature that was destroyed in combat goes where it was bound."""
    fate, card = game.fallen.pop(held), held.card
    if modifiers_on(game, card, nodes.Restored) and not fate.by_toxin:
        game.note(
            f"RESTORE came too late for {game.name(card)}, which was already destroyed.", "8.2.restore", "7.4"
        )
    text = f"{why}{game.name(held.card)}, destroyed in combat, leaves the BOARD and"
    return Go(
        held.card,
        fate.to,
        end=fate.end,
        tells_where=True,
        text=text,
        rules=rules,
        readings=(readings.LINGERING,),
    )


def sacrifice(game: ArkGame, card: Card, purpose: str = "") -> Go:
    idle = {"its DEATH lock": "8.2.death"} if LOCKED in card.states else {}
    idle |= {"RESTORE": "8.2.restore"} if modifiers_on(game, card, nodes.Restored) else {}
    despite = f", so in spite of {listed(list(idle))}" if idle else ", and"
    text = f"{card.controller} sacrifices {game.name(card)}{purpose}. That is not destruction{despite} it"
    is_watched = any(
        each.event == "dies"
        for other in values.working(game)
        for ability in other.definition.abilities
        for each in ability.find(nodes.Happens)
    )
    unclear = (readings.LOCKED_SACRIFICE,) * (LOCKED in card.states) + (readings.NOT_DYING,) * is_watched
    unclear += (readings.MOVING_THE_DESTROYED,) * (card.now in game.fallen)
    lost = game.zone(card.controller, "lost")
    return Go(
        card,
        lost,
        tells_where=True,
        text=text,
        rules=("5.9", *idle.values()),
        readings=unclear,
        news=news("sacrificed", card),
    )


def discard(game: ArkGame, card: Card, for_hand_size: bool = False) -> Go:
    zone, rules = ("used", ("5.2.hand-size-discard", "6.7")) if for_hand_size else ("lost", ("5.2",))
    text = f"{card.owner} discards {game.name(card)}{' for the hand limit' * for_hand_size}, and it"
    return Go(
        card,
        game.zone(card.owner, zone),
        "discards",
        tells_where=True,
        text=text,
        rules=rules,
        news=news("discards", card),
    )


def arrival(
    game: ArkGame,
    card: Card,
    player: str,
    text: str,
    rules: tuple[str, ...],
    host: Recipient | None = None,
    turned: bool = False,
    x: int = 0,
) -> Go:
    """`text` opens a sentence that ends with the card's entering the BOARD."""
    abilities = card.definition.abilities
    turned = (turned or nodes.EntersTurned() in abilities) and not card.is_a("field")
    context = Play(game, card.now, player, x)
    counters = tuple(
        (each.kind.casefold(), selecting.amount(each.count, context))
        for each in abilities
        if isinstance(each, nodes.EntersWith)
    )
    states = {"turned"} if turned else set()
    if isinstance(host, str):
        states.add(bound_state(host))
    details = [" turned"] * turned + [
        f" with {counted(n, f'{kind.upper()} counter')}" for kind, n in counters
    ]
    binding = f", bound to {game.call(host)}" if host else ""
    return Go(
        card,
        game.zone(player, "board"),
        host=host if isinstance(host, Card) else None,
        states=frozenset(states),
        counters=counters,
        text=f"{text} enters {player}'s BOARD{''.join(details)}{binding}.",
        rules=rules,
    )


def enter(game: ArkGame, *arrivals: Go) -> Procedure[list[Event]]:
    for each in arrivals:
        if each.card.is_a("field"):
            yield from make_room_for_field(game, each.to.player, each.card)
    return (yield from game.do(*arrivals))


def make_room_for_field(game: ArkGame, player: str, new: Card) -> Procedure[None]:
    if not (fields := game.fields(player)):
        return
    if len(fields) < (limit := values.field_limit(game, player, new)):
        game.note(f"A card lets {player} have {limit} FIELDs, so none has to leave.", "4.4")
        return
    if fields[1:]:
        raise too_many_fields(player)
    creatures = [card.now for card in game.creatures()]
    text = f"{player} can have only one FIELD, so {game.name(fields[0])}, which is not destroyed,"
    unclear = (readings.NOT_DYING, *(readings.FIELD_NOT_PLAYED,) * new.in_play)
    yield from game.do(to_lost(game, fields[0], text, "4.4", unclear=unclear))
    if not all(held.exists for held in creatures):
        text = f"All that happens before {game.name(new)} arrives."
        game.note(text, "4.4", readings=(readings.BETWEEN_FIELDS,))


def too_many_fields(player: str) -> Unsupported:
    return Unsupported(
        f"{player} has several FIELDs and cannot keep them all. The manual does not say which one leaves."
    )


def move_top(
    game: ArkGame,
    origin: Zone,
    count: int,
    to: Zone,
    why: str,
    *rules: str,
    unclear: tuple[Reading, ...] = (),
) -> Procedure[int]:
    """As many as there are, one at a time. Gives how many."""
    cards = yield from top_cards(game, origin, count, rules)
    if cards:
        text = (
            f"{why}, {counted(len(cards), 'card')} from the top of {origin} {'go' if cards[1:] else 'goes'} "
            f"to {to}."
        )
        yield from game.do(MoveCards(cards, to, text=text, rules=rules, readings=unclear))
    return len(cards)


def draw(game: ArkGame, player: str, *rules: str) -> Procedure[bool]:
    book = game.zone(player, "book")
    if not book.cards:
        yield from lose(
            game, player, f"{player} must draw and has no card in the BOOK", "10", "5.1", "4.1", *rules
        )
        return False
    card = yield from end_card(game, book, "top", ("5.4",))
    drawn = (News("draws", None, player),)
    name = "a Blank" if game.engine.filler_name(card) else game.name(card)
    yield from game.do(
        MoveCards(
            [card],
            game.zone(player, "hand"),
            text=f"{player} draws {name}.",
            rules=(*rules, "5.1"),
            news=drawn,
        )
    )
    return True


def lose(game: ArkGame, player: str, why: str, *rules: str) -> Procedure[bool]:
    if origin := values.on_player(game, player, nodes.CannotLose()):
        game.note(f"{why}, but because of {origin} cannot lose the game.", "10")
        return False
    yield from game.do(
        EndGame(game.opponent(player), text=f"{why}, so {player} loses the game.", rules=rules)
    )
    return True
