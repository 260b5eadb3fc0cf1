"""Moving cards between zones, with what each move tells the abilities that watch."""

from collections.abc import Sequence
from dataclasses import replace

from judge.games.flesh_and_blood import replacing
from judge.games.flesh_and_blood.events import EndLayer, Quantity, Travel
from judge.games.flesh_and_blood.history import report
from judge.games.flesh_and_blood.state import FabGame, Layer, Play
from judge.games.flesh_and_blood.traits import DECK_TYPES
from judge.kernel.choices import top_cards
from judge.kernel.decisions import Procedure, at_no_ones_choice
from judge.kernel.events import Event, Note
from judge.kernel.table import Card, GameObject
from judge.script.text import counted, listed

FACE_DOWN, FACE_UP = frozenset({"face-down"}), frozenset({"face-up"})
GONE = "gone"
_FOR_DECK_CARDS = {"arsenal": "3.3.2", "deck": "3.7.2", "hand": "3.9.2"}


def travel(
    game: FabGame,
    card: Card,
    zone: str,
    text: str,
    *rules: str,
    verb: str = "",
    by: str = "",
    details: Sequence[str] = (),
    states: frozenset[str] = frozenset(),
    play: Play | None = None,
) -> Travel:
    """To a zone of its owner's outside the arena. `verb` is the effect keyword that moves it."""
    held, by = card.now, by or (play.actor if play else card.owner)
    details = (*details, f"from {card.zone.name}", *states)
    news = [report(verb, by, held, play.source if play else None, *details, play=play)] if verb else []
    if zone != GONE:
        is_face_up = not states and zone not in ("hand", "deck")
        news.append(
            report(
                "put", card.owner, held, None, f"into {zone}", *details, *["face-up"] * is_face_up, play=play
            )
        )
    if card.in_play:
        news.append(report("leave", card.controller, held, play=play))
    if card.is_a("token") and zone not in ("under", "soul", GONE):
        zone, text, rules = GONE, f"{text} As a token, it ceases to exist.", (*rules, "8.1.8a")
    elif card.in_play and "ally" in card.definition.tags:
        text, rules = f"{text} The ally has died.", (*rules, "8.2.8a")
    if play:
        play.followed.add(held)
    to = game.gone if zone == GONE else game.zone(card.owner, zone)
    readings = play.readings if play else ()
    return Travel(card, to, states=states, text=text, rules=rules, news=tuple(news), readings=readings)


def cannot_hold(game: FabGame, card: Card, zone: str) -> Note | None:
    """Why an effect fails to move an arena-card to a zone that is for deck-cards (3.0.11)."""
    types = card.definition.types
    if zone not in _FOR_DECK_CARDS or not types or not types.isdisjoint((*DECK_TYPES, "token")):
        return None
    text = f"{game.name(card)} is no deck-card, so it cannot go to {game.zone(card.owner, zone)}, and stays."
    return Note(text=text, rules=("3.0.11", _FOR_DECK_CARDS[zone]))


def clear(game: FabGame, held: GameObject, text: str, *rules: str) -> Event:
    """To the graveyard, or out of existence if it is no card (3.0.12)."""
    if isinstance(held, Layer):
        return EndLayer(held, text=text, rules=rules)
    return travel(game, held.card, "graveyard", text, *rules)


def with_consequences(game: FabGame, event: Event) -> Procedure[list[Event]]:
    """The cards under an object are cleared as it ceases to exist, or follow it under another (3.0.14)."""
    events = [event]
    if isinstance(event, Travel) and event.resets(game):
        for card in game.attached_to(event.card):
            name, top = game.name(card), game.name(event.card)
            if event.host:
                following = travel(game, card, "under", f"{name} goes with {top}.", "3.0.14c")
                events.append(replace(following, host=event.host, news=()))
            else:
                events.append(clear(game, card.now, f"{name}, which was under {top}, is cleared.", "3.0.14e"))
    return at_no_ones_choice(events)


def together(events: Sequence[Event], text: str) -> list[Event]:
    """Moves of like cards, of which a ruling shows one sentence for all."""
    first, *others = events
    first.text = text
    for event in others:
        event.bookkeeping = True
    return list(events)


def draw(
    game: FabGame, player: str, count: int, *rules: str, play: Play | None = None
) -> Procedure[list[GameObject]]:
    if count <= 0:
        return []
    deck = game.zone(player, "deck")
    news = (report("draw", player, deck.cards[0].now if deck.cards else None, play=play),)
    count = yield from replacing.settled_amount(game, Quantity(amount=count, text="", rules=rules, news=news))
    cards = yield from top_cards(game, deck, count, ("8.5.6",))
    if cards:
        names = [game.name(card) for card in cards]
        draws = [
            travel(game, card, "hand", f"{player} draws {name}.", *rules, verb="draw", by=player, play=play)
            for card, name in zip(cards, names, strict=True)
        ]
        is_filler = all(card.name == "Blank" for card in cards)
        text = f"{player} draws {counted(len(cards), 'card') if is_filler else listed(names)}."
        drawn = [card.now for card in cards]
        with replacing.already_settled(game, "draw"):
            yield from game.do(*together(draws, text))
    if len(cards) < count:
        text = f"{player}'s deck is empty, so the draw fails. That loses nobody the game."
        yield from game.do(Note(text=text, rules=("8.5.6b",)))
    return drawn if cards else []
