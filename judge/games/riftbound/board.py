"""Where things are on the board, and who may go where (106, 181, 421)."""

from collections.abc import Iterator

from judge.games.riftbound import readings
from judge.games.riftbound.state import Location, RiftGame, Scene
from judge.games.riftbound.vocabulary import BATTLEFIELDS
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject, Zone


def location(game: RiftGame, held: GameObject) -> Location | None:
    """Where an object is, or last was. A battlefield is its own location."""
    zone = held.seen.zone
    if zone.name == BATTLEFIELDS:
        return held.card
    if zone.kind.is_place:
        return next(each for each in game.battlefields if each.name == zone.name)
    return game.zone(zone.player, "base") if zone.name in ("base", "runes") else None


def known_location(scene: Scene, held: GameObject) -> Location | None:
    """What has left the board has no location, unless this ability saw it go (356.3.e.12)."""
    return location(scene.game, held) if held.exists or held in scene.followed else None


def here(scene: Scene) -> Location | None:
    if scene.here_instead is not None:
        return scene.here_instead
    return scene.hidden_at if scene.source.card.is_a("spell") else known_location(scene, scene.source)


def there(scene: Scene) -> Location | None:
    return scene.place or next((known_location(scene, held) for held in scene.it or ()), None)


def zone_at(game: RiftGame, place: Location, player: str) -> Zone:
    """A player's side of a location; any base stands for their own."""
    return game.zone(player, place.name if isinstance(place, Card) else "base")


def place_name(place: Location) -> str:
    return place.name if isinstance(place, Card) else str(place)


def units_at(game: RiftGame, battlefield: Card, player: str = "") -> list[Card]:
    cards = game.zone(player, battlefield.name).cards if player else game.in_zones(battlefield.name)
    return [card for card in cards if card.is_a("unit")]


def players_at(game: RiftGame, battlefield: Card) -> list[str]:
    here = (player for player in game.turn_order if game.zones[player, battlefield.name].cards)
    return [player for player in here if units_at(game, battlefield, player)]


def permanents(game: RiftGame) -> Iterator[Card]:
    return game.in_zones("base", *(battlefield.name for battlefield in game.battlefields))


def units(game: RiftGame) -> list[Card]:
    return [card for card in permanents(game) if card.is_a("unit")]


def facedown_at(game: RiftGame, battlefield: Card) -> list[Card]:
    return [card for card in game.in_zones("facedown") if card.host and card.host.card is battlefield]


def controls(game: RiftGame, player: str, battlefield: Card) -> bool:
    """An empty battlefield is lost at once unless it is contested (181.4.c)."""
    return battlefield.controller == player and bool(
        battlefield in game.contested or units_at(game, battlefield, player)
    )


def is_alone(game: RiftGame, held: GameObject) -> bool:
    place, controller = location(game, held), held.seen.controller
    if place is None:
        return False
    others = (card for card in zone_at(game, place, controller).cards if card is not held.card)
    return not any(card.is_a("unit") for card in others)


def crowding(game: RiftGame, player: str, place: Location) -> Refusal | None:
    """Why a player's unit cannot come to be at this place, by any means."""
    if not isinstance(place, Card) or units_at(game, place, player):
        return None
    others = players_at(game, place)
    showdown = game.showdown
    fighters = (
        {showdown.attacker, showdown.defender} - {""} if showdown and showdown.battlefield is place else set()
    )
    if player not in fighters and (len(others) > 1 or fighters):
        reason = f"Two other players are fighting over {place.name}, so {player}'s units cannot go there."
        return Refusal(reason, "421.2.a", "423.2", "436.1")
    if game.partner(player) in others:
        reason = f"{game.partner(player)} has units at {place.name}, and partners never share a battlefield."
        return Refusal(reason, "462.8.c", readings=(readings.PARTNERS,))
    return None
