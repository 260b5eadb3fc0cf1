"""Which activated ability a line means, and whether it can be played now (8.3, 12.2)."""

from judge.cards import tree
from judge.games.shadowverse_evolve import costs, evolving, readings, values
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ShadowGame
from judge.games.shadowverse_evolve.text import frames, nodes, passives
from judge.games.shadowverse_evolve.vocabulary import EVOLVE_ABILITIES
from judge.kernel import selecting
from judge.kernel.continuous import modifiers_on
from judge.kernel.interpreter import quote
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.setup import used_mark
from judge.kernel.table import Card
from judge.script.errors import ScriptError
from judge.script.model import Action

_ANOTHER_STACK = tree.Kind("amulet", (tree.Other(),), (tree.WithKeyword("Stack"), tree.InZone(FIELD)))
_OF_STACK = frames.Act(
    (frames.EngageThis(),), tree.Then(nodes.Select(tree.Target(_ANOTHER_STACK)), nodes.TransferStack())
)


def of(game: ShadowGame, card: Card, evolves: bool) -> list[frames.Act]:
    own = [each for each in values.abilities(game, card, frames.Act) if each.evolves == evolves]
    return own + [_OF_STACK] * (not evolves and card.in_play and "Stack" in values.keywords(game, card))


def off_the_field(game: ShadowGame, player: str) -> list[Card]:
    """The player's cards with an ability that works where they are (10.3.4)."""
    return [
        card
        for zone in ("hand", "cemetery", EX_AREA)
        for card in game.zone(player, zone).cards
        if any(isinstance(each, frames.Act) and each.zone == zone for each in card.definition.abilities)
    ]


def named(game: ShadowGame, action: Action, window: str) -> tuple[Card, frames.Act]:
    evolves = action.verb == "evolves"
    field = [*game.field(action.player), *off_the_field(game, action.player)]
    ready = [
        card
        for card in field
        if any(not objection(game, card, each, window) for each in of(game, card, evolves))
    ]
    card = identify(game, action.subject[0], ready or field)
    name, number = game.name(card), action.number("ability")
    if card not in field:
        raise Refusal(f"{name} is {whereabouts(card)}, not on {action.player}'s field.", "8.3.1", "10.3.5")
    sort = "evolve" if evolves else "activated"
    if not (found := of(game, card, evolves)):
        why = " It has already evolved." * (evolves and "evolved" in card.states)
        raise Refusal(f"{name} has no {sort} ability.{why}", "8.3.1")
    if number is not None and not 1 <= number <= len(found):
        raise ScriptError(
            game.line, f"{name} has {len(found)} {sort} abilities, so there is no `ability {number}`."
        )
    here = next((each for each in found if each.zone == card.zone.name), found[0])
    return card, found[number - 1] if number else here


def costs_of(game: ShadowGame, card: Card, ability: frames.Act, uses_point: bool) -> list[tree.Cost]:
    settings = [
        selecting.amount(each.to, effect.context)
        for each, effect in modifiers_on(game, card, passives.SetValue)
        if each.value == "evolve cost" and ability.evolves
    ]
    return [
        frames.PlayPoints((settings[-1] if settings else each.count) - uses_point)
        if isinstance(each, frames.PlayPoints)
        else each
        for each in ability.costs
    ]


def objection(
    game: ShadowGame, card: Card, ability: frames.Act, window: str, uses_point: bool = False
) -> Refusal | None:
    name, player = game.name(card), card.controller
    play = game.context_for(card.now, player)
    if ability.zone != card.zone.name:
        reason = f"That ability works from the {ability.zone}, and {name} is {whereabouts(card)}."
        return Refusal(reason, "10.3.5" if ability.zone == FIELD else "10.3.4")
    if window and not ability.quick:
        return Refusal(
            f"That ability of {name} has no Quick, and it is {game.turn_player}'s turn.", window, "12.3.3"
        )
    if ability.once_per_turn and card.marks.get(used_mark(card, ability)) == game.turn:
        return Refusal(f"That ability of {name} works once a turn, and has been used.", "1.3.1")
    if ability.condition and not selecting.holds(ability.condition, play):
        rules = game.engine.phrase_rules(ability.condition)
        return Refusal(
            f'The condition "{quote(play, "condition", ability.condition)}" is not met.', "10.3.3", *rules
        )
    if ability.evolves:
        if game.count(player, EVOLVE_ABILITIES):
            return Refusal(f"{player} has already played an evolve ability this turn.", "8.3.2")
        if refusal := evolving.objection(game, card, "12.2.2"):
            return refusal
    due = costs_of(game, card, ability, uses_point)
    if uses_point and (refusal := _point_objection(game, player, due)):
        return refusal
    refusal = costs.objection(due, play)
    if refusal and uses_point and "10.4.4" in refusal.rules:
        reason = (
            f"An evolution point stands for only one play point. {refusal.reason.replace('That', 'The rest')}"
        )
        return Refusal(
            reason, "12.2.3", *refusal.rules, readings=(readings.ONE_POINT,), unstated=refusal.unstated
        )
    return refusal


def _point_objection(game: ShadowGame, player: str, due: list[tree.Cost]) -> Refusal | None:
    if not any(isinstance(each, frames.PlayPoints) and each.count >= 0 for each in due):
        return Refusal("The cost has no play point for an evolution point to stand for.", "12.2.3")
    if game.numbers[player]["evolution points"] or game.costs_ignored:
        return None
    unstated = Unstated(f"{player} has no evolution points", f"{player} evolution points: 1")
    is_stated = f"{player} evolution points" in game.stated or game.is_first_turn
    return Refusal(
        f"{player} has no evolution point.", "12.2.3", "3.2.5", unstated=None if is_stated else unstated
    )
