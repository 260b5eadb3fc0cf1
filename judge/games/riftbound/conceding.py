"""A player concedes, and is removed if the game goes on (650 to 652)."""

from dataclasses import replace
from functools import partial

from judge.games.riftbound import deeds, readings, scoring
from judge.games.riftbound.state import RiftGame
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Move
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.text import listed


def concede(game: RiftGame, player: str) -> Procedure[None]:
    if player in game.removed:
        raise Refusal(f"{player} has already left the game.", "651.3")
    opponents = game.opponents(player)
    if game.has_teams:
        why = f"{player} concedes, and their team loses"
        ending = scoring.win(game, opponents[0], why, ("650", "651.4", "462.6.a.1"))
        yield from game.do(*scoring.ending_with(game, ending))
    if len(opponents) == 1:
        ending = scoring.win(game, opponents[0], f"{player} concedes", ("650", "651.1"))
        yield from game.do(*scoring.ending_with(game, ending))
    game.note(
        f"{player} concedes, and is removed from the game.",
        "650",
        "651.2",
        readings=(readings.TURN_OF_A_LEAVER,) * (player == game.turn_player),
    )
    yield from _clear_chain(game, player)
    departures = [
        _departure(game, player, card)
        for card in game.cards
        if card.zone is not game.gone and not card.is_a("battlefield")
    ]
    _pass_on(game, player)
    game.removed.add(player)
    yield from game.do(*filter(None, departures), *_battlefields(game, player))
    game.waiting = [item for item in game.waiting if item.controller != player]


def _clear_chain(game: RiftGame, player: str) -> Procedure[None]:
    newest = game.stack[-1:]
    for item in reversed(list(game.stack)):
        remove = partial(game.stack.remove, item)
        if item.controller == player and item.ability is None:
            yield from game.do(*deeds.counter(game, item.card, rules=("652.4",)))
        elif item.controller == player:
            yield from game.do(Alter(remove, text=f"{item} is countered.", rules=("652.4",)))
        elif item.ability is None and item.card.owner == player:
            yield from game.do(
                Alter(remove, text=(f"{item} is {player}'s card, so it leaves the chain."), rules=("652.3",))
            )
    if game.stack and game.stack[-1:] != newest and game.passes:
        game.passes = 0
        text = f"{game.stack[-1]} is now the newest item, and nobody has passed on it since."
        game.note(text, "652.5.c.2", readings=(readings.CHAIN_OF_A_LEAVER,))
    if lapsing := [each for each in game.floating if each.scene.controller == player]:
        game.floating = [each for each in game.floating if each not in lapsing]
        sources = listed(list(dict.fromkeys(each.scene.source_name for each in lapsing)))
        game.note(f"What was left waiting by {sources} was {player}'s, so it lapses.", "652.4")


def _departure(game: RiftGame, player: str, card: Card) -> Event | None:
    name = game.name(card)
    if card.owner == player:
        rule = "652.1" if card.in_play else "652.3"
        return Move(
            card,
            game.gone,
            text=f"{name} leaves the game with {player}.",
            rules=(rule, "652.3"),
            bookkeeping=not card.in_play,
        )
    if card.controller == player:
        return Move(
            card,
            game.zone(card.owner, "banishment"),
            tells_where=True,
            text=f"{name} is banished and",
            rules=("652.1",),
        )
    return None


def _battlefields(game: RiftGame, player: str) -> list[Event]:
    def blank(battlefield: Card) -> None:
        game.rewrite(battlefield, replace(battlefield.definition, abilities=()))

    events: list[Event] = []
    for each in game.battlefields:
        if each.owner == player:
            text = f"{each.name} was {player}'s, so a token battlefield with no abilities takes its place."
            events.append(Alter(partial(blank, each), text=text, rules=("652.2.a", "652.2.b", "652.2.c")))
        if each.controller == player:
            text = f"{player} no longer controls {each.name}."
            events.append(
                Alter(partial(setattr, each, "controller", ""), [each], text=text, rules=("651.3",))
            )
    return events


def _pass_on(game: RiftGame, player: str) -> None:
    """Priority and focus go to the next player, and a pass of the leaver's no longer counts."""

    def has_passed(holder: str, passes: int) -> bool:
        order = game.turn_order
        return 0 < (order.index(holder) - order.index(player)) % len(order) <= passes

    following, remaining = game.next_player(player), len(game.turn_order) - 1
    if game.stack:
        game.passes -= has_passed(game.priority, game.passes)
        if game.passes >= remaining:
            game.note(f"Everybody who is left has passed, so {game.stack[-1]} will resolve.", "652.5.c.2")
        elif game.priority == player:
            game.note(f"Priority passes to {following}.", "652.5.c.1")
        if game.priority == player:
            game.priority = following
    if showdown := game.showdown:
        showdown.passes -= has_passed(showdown.focus, showdown.passes)
        if showdown.passes >= remaining:
            game.note("Everybody who is left has passed, so the showdown will close.", "652.5.b.2")
        elif showdown.focus == player:
            game.note(f"Focus passes to {following}.", "652.5.b.1")
        if showdown.focus == player:
            showdown.focus = following
