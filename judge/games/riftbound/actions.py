"""The actions open to a player, and why a line's action is out of turn."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from judge.games.riftbound import (
    abilities,
    announcing,
    arriving,
    board,
    moving,
    playing,
    readings,
    resources,
    timing,
)
from judge.games.riftbound.extras import extras_for, optional_costs
from judge.games.riftbound.state import Location, RiftGame
from judge.kernel.decisions import Declaration, Priority
from judge.kernel.naming import distinct, label
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.model import Action


def out_of_turn(game: RiftGame, decision: Priority | Declaration, action: Action) -> Refusal:
    player, holder = action.player, decision.player
    if player in game.removed:
        return Refusal(f"{player} has left the game.", "651.3")
    if action.verb == "moves" and (refusal := timing.move_objection(game, player)):
        return refusal
    if game.stack:
        reason = (
            f"{player} has passed, so {holder} has priority; "
            f"if {holder} passes too, {game.stack[-1]} resolves."
        )
        return Refusal(reason, "312.1", "335.1")
    if game.showdown:
        return Refusal(
            f"{player} has passed, so {holder} has focus; if {holder} passes too, the showdown closes.",
            "313.1",
            "345",
        )
    after_a_move = bool(game.history) and game.history[-1].event == "move"
    return Refusal(
        "A move does not use the chain, so nobody can react to it. "
        * after_a_move
        + f"It is {holder}'s turn with no chain and no showdown, "
        f"so only {holder} has priority, even for a Reaction.",
        *("420.3.c",) * after_a_move,
        "310.1.a",
        "312.2.a",
        "316.2.b",
        readings=(readings.REACTION_NEEDS_PRIORITY,),
        unstated=timing.whose_turn(game, player),
    )


def legal_actions(game: RiftGame, decision: Priority | Declaration) -> Iterator[str]:
    for player in (decision.player, *(decision.also if isinstance(decision, Priority) else ())):
        places: list[Location] = [game.zone(player, "base"), *game.battlefields]
        cards = distinct(
            game, [card for zone in playing.PLAYABLE_FROM for card in game.zone(player, zone).cards]
        )
        for card in cards:
            yield from _plays(game, player, card, places)
            hides = (
                each for each in game.battlefields if not moving.hide_objection(game, player, card, each)
            )
            yield from (
                f"{player} hides {label(game, card)} at {each.name} from {card.zone.name}" for each in hides
            )
        yield from _activations(game, player)
        for unit in distinct(game, board.units(game)) if not timing.move_objection(game, player) else ():
            reachable = (place for place in places if not moving.move_objection(game, player, unit, place))
            yield from (f"{player} moves {label(game, unit)} to {place.name}" for place in reachable)
    yield f"{decision.player} passes"


def _plays(game: RiftGame, player: str, card: Card, places: list[Location]) -> Iterator[str]:
    if isinstance(playing.permission(game, player, card), Refusal):
        return
    item = playing.new_play(game, player, card)
    line = f"{player} plays {label(game, card)}" + f" from {card.zone.name}" * (card.zone.name != "hand")
    offered = list(optional_costs(game, card))
    for optional in (each for size in range(len(offered) + 1) for each in combinations(offered, size)):
        extras = extras_for(card, optional)
        if announcing.objection(item, partial(extras.objection, item)):
            continue
        paying = f" with {'; '.join(optional)}" * bool(optional)
        if not card.is_a("unit"):
            yield line + paying
            continue
        for place in places:
            if not (
                arriving.place_objection(item, place) or playing.certain_to_strand(game, item, place, extras)
            ):
                yield f"{line} to {place.name}{paying}"


def _activations(game: RiftGame, player: str) -> Iterator[str]:
    for card in distinct(game, [card for card in game.with_text if card.controller == player]):
        usable = abilities.usable(game, card)
        for number, ability in enumerate(usable, 1):
            item = abilities.new_activation(game, player, card, ability)
            if isinstance(abilities.permission(item, ability), Refusal):
                continue
            if announcing.objection(item, partial(abilities.cost_objection, item, ability)):
                continue
            if resources.is_basic(card):
                yield f"{player} {('exhausts', 'recycles')[number - 1]} {label(game, card)}"
            else:
                yield f"{player} activates {label(game, card)}" + f" ability {number}" * (len(usable) > 1)
