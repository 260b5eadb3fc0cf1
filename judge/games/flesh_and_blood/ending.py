"""Winning, losing and drawing (4.5)."""

from judge.games.flesh_and_blood import moves, readings
from judge.games.flesh_and_blood.events import EndLayer, Travel
from judge.games.flesh_and_blood.state import FabGame, Layer
from judge.kernel.decisions import Procedure
from judge.kernel.events import DRAW, Alter, EndGame, Event
from judge.script.text import listed


def lose(game: FabGame, losers: list[str], why: str, *rules: str) -> Procedure[None]:
    left = [player for player in game.turn_order if player not in losers]
    if not left:
        text = f"{why}, so the game is a draw."
        yield from game.do(
            EndGame(DRAW, text=text, rules=("1.10.2a", "4.5.4a"), readings=(readings.EACH_HERO,))
        )
    text = f"{why}, so {listed(losers)} {'lose' if losers[1:] else 'loses'}"
    if len(left) == 1:
        yield from game.do(EndGame(left[0], text=f"{text}, and {left[0]} wins.", rules=(*rules, "4.5.2a")))
    game.note(f"{text}. The others play on.", *rules)
    for player in losers:
        yield from _leave(game, player)


def _leave(game: FabGame, player: str) -> Procedure[None]:
    text = f"What {player} controls is cleared, and what {player} owns leaves the game."
    events: list[Event] = [Alter(lambda: game.out.add(player), text=text, rules=("4.5.1a",))]
    for item in game.layers:
        if isinstance(item.layer, Layer) and item.controller == player:
            events.append(
                EndLayer(item.layer, text=f"{item} ceases to exist.", rules=("4.5.1a",), bookkeeping=True)
            )
    for card in game.cards:
        is_controlled = card.controller == player and (card.in_play or card.zone is game.stack_zone)
        if card.owner == player and card.zone is not game.gone:
            events.append(
                Travel(
                    card,
                    game.gone,
                    text=f"{game.name(card)} leaves the game.",
                    rules=("4.5.1a",),
                    bookkeeping=True,
                )
            )
        elif is_controlled:
            events.append(moves.clear(game, card.now, f"{game.name(card)} is cleared.", "4.5.1a"))
    yield from game.do(*events)


def check_heroes(game: FabGame) -> Procedure[None]:
    reasons = {
        player: f"{player} has no life left" for player in game.turn_order if game.assets[player]["life"] <= 0
    }
    reasons |= {
        player: f"{player} has no hero" for player in game.turn_order if not game.cards_of(player, "hero")
    }
    if reasons:
        yield from lose(game, list(reasons), listed(list(reasons.values())), "1.10.2a", "4.5.3a")


def concede(game: FabGame, player: str) -> Procedure[None]:
    return lose(game, [player], f"{player} concedes", "4.5.3c")
