"""What a player may look at, count and rearrange (4)."""

from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ShadowGame
from judge.kernel.naming import identify
from judge.kernel.refusal import Refusal
from judge.kernel.requests import COUNTS, LOOKS_AT, REORDERS, zone_asked_about
from judge.kernel.table import Card, Zone
from judge.script.errors import ScriptError
from judge.script.model import Action
from judge.script.text import counted

_ZONE_RULES = {
    FIELD: "4.4.2",
    "deck": "4.5.2",
    "evolve deck": "4.6.2",
    "hand": "4.7.2",
    EX_AREA: "4.8.2",
    "cemetery": "4.9.2",
    "banished zone": "4.10.2",
    "evolve zone": "4.12.2",
}


def rule_on_request(game: ShadowGame, action: Action) -> None:
    player = action.player
    if action.verb == LOOKS_AT:
        card = identify(game, action.subject[0])
        if card.zone is game.gone:
            raise ScriptError(game.line, f"{game.name(card)} is gone, so there is nothing to look at.")
        _look(game, player, card.zone, card)
        return
    zone = zone_asked_about(game, action)
    if action.verb == COUNTS:
        game.note(f"{player} may count {zone}: {counted(len(zone.cards), 'card')}.", "4.1.2.1")
    elif action.verb != REORDERS:
        _look(game, player, zone)
    elif zone.kind.ordered:
        raise Refusal(
            f"The order of {zone} is tracked, so only an effect or a rule changes it.", "4.1.3", "4.5.2"
        )
    else:
        game.note(f"The order of {zone} is not tracked, so it may be rearranged.", _ZONE_RULES[zone.name])


def _look(game: ShadowGame, player: str, zone: Zone, card: Card | None = None) -> None:
    what, rule = f"at {game.name(card)}" if card else f"through {zone}", _ZONE_RULES[zone.name]
    if zone.name == "deck":
        raise Refusal(f"Nobody may look {what} unless an effect or a rule says so.", rule)
    if card and "facedown" in card.states:
        raise Refusal(f"{game.name(card)} is facedown, so its information is not visible.", "4.2.3.2", rule)
    if card and "faceup" in card.states:
        game.note(f"{game.name(card)} is faceup, so {player} can see it.", "4.2.3.1")
    elif zone.name not in ("hand", "evolve deck"):
        but = ", but not at its facedown cards" * (
            not card and any("facedown" in each.states for each in zone.cards)
        )
        game.note(f"{player} may look {what}, in a public zone{but}.", rule)
    elif zone.player == player:
        game.note(f"{player} may look {what} at any time.", rule)
    else:
        raise Refusal(f"Only {zone.player} may look {what}.", rule)
