"""What a player may know (107, 108, 127), and the actions that nobody takes at will (398.2)."""

from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.vocabulary import LIMITED_ACTIONS, SHOWS
from judge.kernel.naming import identify
from judge.kernel.refusal import Refusal
from judge.kernel.requests import COUNTS, LOOKS_AT, REORDERS, zone_asked_about
from judge.kernel.table import Card, Zone
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Action
from judge.script.text import counted

_SECRET = {"deck": ("107.3.c", "103.2.e.1"), "rune deck": ("107.4.c",)}
_PUBLIC_PILES = {"trash": "107.1.f", "banishment": "107.5.f"}
_UNORDERED = {"trash": "107.1.e", "banishment": "107.5.e"}


def rule_on_request(game: RiftGame, action: Action) -> None:
    player, verb = action.player, action.verb
    if verb in LIMITED_ACTIONS:
        raise _limited(game, player, verb)
    if verb == SHOWS:
        _show(game, player, identify(game, action.subject[0], game.zone(player, "hand").cards))
    elif verb == LOOKS_AT:
        card = identify(game, action.subject[0])
        _look(game, player, card.zone, card)
    elif verb == COUNTS:
        _count(game, player, zone_asked_about(game, action))
    elif verb == REORDERS:
        _reorder(game, player, zone_asked_about(game, action))
    else:
        _look(game, player, zone_asked_about(game, action))


def _limited(game: RiftGame, player: str, verb: str) -> Refusal:
    deed = verb.removeprefix("tries to ")
    reason = f"{player} can {deed} only when a card, a cost or the turn calls for it: it is a Limited Action."
    among_partners = ("462.8.e.1.b",) * (game.has_teams and deed == "reveal")
    return Refusal(reason, LIMITED_ACTIONS[verb], "398.2.b", *among_partners)


def _look(game: RiftGame, player: str, zone: Zone, card: Card | None = None) -> None:
    if card and zone is game.gone:
        raise ScriptError(game.line, f"{game.name(card)} is gone, so there is nothing to look at.")
    what = f"at {game.name(card)}" if card else f"through {zone}"
    if zone.name in _SECRET:
        raise Refusal(f"{zone} is Secret, so nobody may look {what}.", *_SECRET[zone.name], "127.3")
    if zone.name not in ("hand", "facedown"):
        game.note(f"{player} may look {what}, which is Public.", *_why_public(zone, card))
        return
    rules: tuple[str, ...] = ("107.6.c" if zone.name == "hand" else "128.4", "127.4")
    if player == zone.player:
        game.note(f"{player} may look {what}, which is Private to them.", *rules)
        return
    rules += ("462.8.e",) * (zone.name == "hand" and zone.player == game.partner(player))
    raise Refusal(f"Only {zone.player} may look {what}, which is Private.", *rules)


def _why_public(zone: Zone, card: Card | None) -> tuple[str, ...]:
    if zone.name in _PUBLIC_PILES:
        return _PUBLIC_PILES[zone.name], "129.6" if card else "127.5"
    if card is None:
        return "108.1", "108.2"
    on_the_board = {"unit": "138.1.a.2", "gear": "143.1.a.2"} if card.in_play else {}
    return (*(rule for kind, rule in on_the_board.items() if card.is_a(kind)), "108.1")


def _count(game: RiftGame, player: str, zone: Zone) -> None:
    if zone.name in _SECRET:
        raise Unsupported(f"No rule of this edition says whether the size of {zone} is Public.")
    rule = "107.6.d" if zone.name == "hand" else _PUBLIC_PILES.get(zone.name, "108.2")
    game.note(f"{player} may know the size of {zone}: {counted(len(zone.cards), 'card')}.", rule)


def _reorder(game: RiftGame, player: str, zone: Zone) -> None:
    if zone.name in _SECRET:
        raise Refusal(f"The order of {zone} is Secret, so {player} cannot arrange it.", _SECRET[zone.name][0])
    if zone.name not in _UNORDERED:
        raise Unsupported(f"No rule speaks of the order of the cards in {zone}.")
    game.note(f"The order of {zone} means nothing, so it may be rearranged.", _UNORDERED[zone.name])


def _show(game: RiftGame, player: str, card: Card) -> None:
    if card.zone.name in _SECRET or (card.zone.name in ("hand", "facedown") and card.zone.player != player):
        _look(game, player, card.zone, card)
    text = f"{player} may show {game.name(card)}. That is not revealing it, and triggers nothing."
    game.note(text, "411.2.b")
