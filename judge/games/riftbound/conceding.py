"""A player concedes, and is removed if the game goes on (650 to 652)."""

from dataclasses import replace
from functools import partial

from judge.games.riftbound import scoring
from judge.games.riftbound.state import RiftGame
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Move
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card


def concede(game: RiftGame, player: str) -> Procedure[None]:
    if player in game.removed:
        raise Refusal(f"{player} has already left the game.", "651.3")
    opponents = game.opponents(player)
    if game.has_teams:
        yield from game.do(
            scoring.win(
                game, opponents[0], f"{player} concedes, and their team loses", ("650", "651.4", "462.6.a.1")
            )
        )
    if len(opponents) == 1:
        yield from game.do(scoring.win(game, opponents[0], f"{player} concedes", ("650", "651.1")))
    game.note(f"{player} concedes, and is removed from the game.", "650", "651.2")
    if own := [item for item in game.stack if item.controller == player]:
        text = f"What {player} controls on the chain is countered: {', '.join(map(str, own))}."
        kept = [
            item for item in game.stack if item not in own and (item.ability or item.card.owner != player)
        ]
        yield from game.do(Alter(partial(setattr, game, "stack", kept), text=text, rules=("652.4",)))
    game.stack = [item for item in game.stack if item.ability or item.card.owner != player]
    departures = [
        _departure(game, player, card)
        for card in game.cards
        if card.zone is not game.gone and not card.is_a("battlefield")
    ]
    yield from game.do(*filter(None, departures), *_battlefields(game, player))
    game.waiting = [item for item in game.waiting if item.controller != player]
    game.floating = [each for each in game.floating if each.scene.controller != player]
    _pass_on(game, player)
    game.removed.add(player)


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
        battlefield.definition = replace(battlefield.definition, abilities=())
        game.statics.pop(battlefield.now, None)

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

    following = game.next_player(player)
    if game.stack:
        game.passes -= has_passed(game.priority, game.passes)
        if game.priority == player:
            game.priority = following
            game.note(f"Priority passes to {following}.", "652.5.c.1")
    if showdown := game.showdown:
        showdown.passes -= has_passed(showdown.focus, showdown.passes)
        if showdown.focus == player:
            showdown.focus = following
            game.note(f"Focus passes to {following}.", "652.5.b.1")
