"""The Standard Move (141), moves by effects (420 to 427), and hiding a card (408)."""

from collections.abc import Sequence
from dataclasses import replace

from judge.games.riftbound import board, deeds, passives, readings, resources, timing, values
from judge.games.riftbound.citing import by_type
from judge.games.riftbound.resources import Amounts
from judge.games.riftbound.state import Location, RiftGame
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.text.nodes import Deed
from judge.kernel.choices import accepts
from judge.kernel.decisions import Procedure
from judge.kernel.events import Event, Happening, Move, Note, SetStates, Shift
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Action, CardRef, Term
from judge.script.text import listed


def named_place(game: RiftGame, player: str, term: Term) -> Location:
    if term == "base":
        return game.zone(player, "base")
    name = term.name if isinstance(term, CardRef) else term
    for battlefield in game.battlefields:
        if battlefield.name == name:
            return battlefield
    places = "; ".join(("base", *(each.name for each in game.battlefields)))
    raise ScriptError(game.line, f"`{term}` is not a place. Try one of: {places}.")


def _barred(game: RiftGame, unit: Card, place: Location, mover: str) -> Refusal | None:
    deeds_barred = [Deed.MOVE, Deed.MOVE_TO_BATTLEFIELDS if isinstance(place, Card) else Deed.MOVE_TO_BASE]
    deeds_barred += [Deed.BE_MOVED_BY_ENEMIES] * (mover in game.opponents(unit.controller))
    if effect := values.forbidden(game, unit, *deeds_barred):
        return Refusal(
            f"{game.name(unit)} cannot move to {board.place_name(place)}, because of {effect.origin}.",
            "054.1",
        )
    return None


def move_events(
    game: RiftGame, moves: Sequence[tuple[Card, Location]], player: str, rules: tuple[str, ...]
) -> list[Event]:
    """The moves of one action. A unit that may not be at its destination is recalled in place of moving."""
    events: list[Event] = []
    for unit, place in moves:
        zone, name = board.zone_at(game, place, unit.controller), game.name(unit)
        if not (unit.is_a("unit") and unit.in_play):
            events.append(
                Note(text=f"{name} is not a unit on the board, so it cannot move.", rules=("421.3",))
            )
        elif zone is unit.zone:
            events.append(
                Note(
                    text=f"{name} is already {whereabouts(unit)}, so it does not move.",
                    rules=("420.1", "055"),
                )
            )
        elif refusal := _barred(game, unit, place, player):
            events.append(Note(text=refusal.reason, rules=refusal.rules))
        elif refusal := board.crowding(game, unit.controller, place):
            if any(board.location(game, other.now) is place for other, _ in moves):
                raise Unsupported(
                    f"No rule says whether {name} may enter "
                    f"{board.place_name(place)} as another unit leaves it."
                )
            recall = deeds.recall(game, unit, f"{refusal.reason} Instead, ", ("421.2.b",))
            events.append(replace(recall, readings=refusal.readings))
        else:
            destination = place if isinstance(place, Card) else zone
            news: tuple[Happening, ...] = (
                Happening("move", unit.now, player, destination, board.location(game, unit.now)),
            )
            if not any(event.news for event in events) and unit.controller == player:
                news += (Happening("move", None, player, destination),)
            events.append(
                Shift(
                    unit,
                    zone,
                    text=f"{name} moves to {board.place_name(destination)}.",
                    rules=rules,
                    news=news,
                )
            )
    return events


def move_objection(game: RiftGame, player: str, unit: Card, place: Location) -> Refusal | None:
    name = game.name(unit)
    if not (unit.in_play and unit.is_a("unit")):
        return Refusal(
            f"{name} is not a unit on the board, and only those can move.",
            "421.3",
            "141",
            *by_type(unit, {"legend": "167.4", "battlefield": "163.4"}),
        )
    if unit.controller != player:
        partner = ("462.8.c.2",) * (unit.controller == game.partner(player))
        return Refusal(f"{name} is {unit.controller}'s to move, not {player}'s.", *partner, "182.3.a", "422")
    if "exhausted" in unit.states:
        reason, rules = f"{name} is exhausted, and exhausting it is the cost of moving.", ("141.2", "401.1.b")
        if "Ganking" in values.keywords(game, unit):
            return Refusal(f"{reason} Ganking gives no extra move.", *rules, "726.1.c.3")
        return Refusal(reason, *rules)
    if unit.zone is board.zone_at(game, place, player):
        return Refusal(f"{name} is already {whereabouts(unit)}.", "141.4")
    if unit.zone.name != "base" and isinstance(place, Card) and "Ganking" not in values.keywords(game, unit):
        return Refusal(
            f"{name} lacks Ganking, so from a battlefield it can move only to its base.",
            "141.4.b",
            "141.4.c.1",
        )
    crowded = board.crowding(game, player, place)
    return _barred(game, unit, place, player) or (crowded and crowded.citing("141.4.a.1"))


def standard_move(game: RiftGame, action: Action) -> Procedure[None]:
    player = action.player
    place = named_place(game, player, action.clauses["to"][0])
    refuse_if(timing.move_objection(game, player))
    own = [unit for unit in board.units(game) if unit.controller == player]
    units: list[Card] = []
    for term in action.subject:
        unit = identify(game, term, own, units)
        if unit in units:
            raise ScriptError(game.line, f"{game.name(unit)} is named twice in one move.")
        refuse_if(move_objection(game, player, unit, place))
        units.append(unit)
    if not units:
        raise ScriptError(game.line, "Name the units that move.")
    text = f"{player} exhausts {listed([game.name(unit) for unit in units])} for a Standard Move."
    yield from game.do(
        SetStates(units, deeds.EXHAUSTED, text=text, rules=("141.2", "141.3.c" if units[1:] else "407.3.a"))
    )
    if len({unit.zone for unit in units}) > 1:
        game.note("They come from different places, and go to the same one.", "141.3.a", "141.3.b")
    ganking = {unit for unit in units if unit.zone.name != "base" and isinstance(place, Card)}
    events = move_events(
        game,
        [(unit, place) for unit in units],
        player,
        ("141.4.a" if isinstance(place, Card) else "141.4.b",),
    )
    for event in events:
        if isinstance(event, Shift) and event.card in ganking:
            event.text, event.rules = f"By Ganking, {event.text}", ("141.4.c.1", "726.1.b")
        elif isinstance(event, Shift) and "Ganking" in values.keywords(game, event.card):
            event.rules += ("726.1.c.1",)
    yield from game.do(*events)


def _hiding_prices(game: RiftGame, player: str) -> list[tuple[Amounts, Card | None]]:
    """The usual price last."""
    offers = [
        (each.price, source)
        for each, source in passives.working(game, nodes.HidingCosts)
        if source.controller == player
    ]
    prices = [
        (resources.amounts(price, source.source.card) if price else Amounts(), source.source.card)
        for price, source in offers
    ]
    return [*sorted(prices, key=lambda offer: bool(offer[0])), (Amounts(0, (phrases.ANY_DOMAIN,)), None)]


def has_room_to_hide(game: RiftGame, battlefield: Card) -> bool:
    extra = passives.working(game, nodes.RoomToHide)
    room = 1 + sum(each.count for each, source in extra if board.here(source) is battlefield)
    return len(board.facedown_at(game, battlefield)) < room


def hide_objection(game: RiftGame, player: str, card: Card, place: Location) -> Refusal | None:
    name = game.name(card)
    if card.zone.player != player or card.zone.name not in ("hand", "champion zone"):
        return Refusal(
            f"{name} is {whereabouts(card)}; a card is hidden from its player's hand or Champion Zone.",
            "727.1.b",
        )
    if "Hidden" not in values.keywords(game, card):
        return Refusal(f"{name} lacks Hidden, so it cannot be hidden.", "727.1", "408.2.a")
    if refusal := timing.hide_objection(game, player):
        return refusal
    if not isinstance(place, Card) or not board.controls(game, player, place):
        partner = ("462.8.c.1",) * (isinstance(place, Card) and place.controller == game.partner(player))
        return Refusal(
            f"{player} can hide a card only at a battlefield that they control.",
            "408.1",
            "727.1.b",
            "106.4.c",
            *partner,
        )
    if not has_room_to_hide(game, place):
        return Refusal(f"There is no room for another facedown card at {place.name}.", "106.4.b", "727.1.b")
    prices = _hiding_prices(game, player)
    if any(resources.can_pay(game, player, price) for price, _ in prices):
        return None
    return resources.shortfall(game, player, prices[-1][0], "Hiding a card", None, "727.1.b")


def hide(game: RiftGame, action: Action) -> Procedure[None]:
    player = action.player
    zones = [str(zone) for zone in action.clauses.get("from", ("hand", "champion zone"))]
    card = identify(
        game, action.subject[0], [card for zone in zones for card in game.zone(player, zone).cards]
    )
    place = named_place(game, player, action.clauses["at"][0])
    refuse_if(hide_objection(game, player, card, place))
    assert isinstance(place, Card)
    *offers, (price, _) = [
        offer for offer in _hiding_prices(game, player) if resources.can_pay(game, player, offer[0])
    ]
    for offered, source in offers if not game.costs_ignored else ():
        if source and (
            not offered
            or (yield from accepts(game, player, f"whether to pay {offered} to hide", ("002",), source))
        ):
            price = offered
            break
    yield from resources.pay(game, player, price, "to hide a card", None, "727.1.b")
    hidden = Move(
        card,
        game.zone(player, "facedown"),
        host=place,
        text=f"{player} hides {game.name(card)} at {place.name}. That is not playing it, and opens no chain.",
        rules=("408.1", "727.1.c.1", "727.1.c.2"),
        readings=(readings.HIDING_IN_SHOWDOWNS,) * bool(game.showdown),
        news=(Happening("hide", card.now, player, place),),
    )
    yield from game.do(hidden)
