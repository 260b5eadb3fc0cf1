"""The actions open to a player, and why a line's action is out of turn."""

from collections.abc import Iterator

from judge.cards import tree
from judge.games.shadowverse_evolve import (
    abilities,
    announcing,
    attacking,
    costs,
    moves,
    playing,
    pricing,
    values,
)
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, Play, ShadowGame, game_of
from judge.games.shadowverse_evolve.text import frames, nodes, passives
from judge.games.shadowverse_evolve.vocabulary import EARTH_RITE, EVOLUTION_POINT
from judge.kernel import naming
from judge.kernel.decisions import Declaration, Priority
from judge.kernel.refusal import Refusal, Unstated
from judge.kernel.table import Card, set_aside
from judge.script.model import Action


def _window(game: ShadowGame) -> str:
    return "8.4.7" if game.attack else "7.4.4" if game.point == "end phase" else ""


def out_of_turn(game: ShadowGame, decision: Priority | Declaration, action: Action) -> Refusal:
    if window := _window(game):
        when = "Between an attack and its damage" if game.attack else "In the end phase"
        advice = " To act after the damage, write `finish combat` first." * bool(game.attack)
        reason = f"{when}, only {decision.player}, the non-active player, may act.{advice}"
        return Refusal(reason, window, "12.3.4")
    reason = (
        f"It is {game.turn_player}'s main phase, in which only {game.turn_player} acts. "
        "Quick can be played after an attack is declared, or in the end phase."
    )
    is_stated = (
        "turn" in game.stated
        or game.turn > 1
        or any(not step.bookkeeping and step.changes for step in game.steps)
    )
    unstated = Unstated(f"it is {game.turn_player}'s turn", f"turn: {action.player}")
    return Refusal(reason, "7.3.3", "12.3.4", unstated=None if is_stated else unstated)


def legal_actions(game: ShadowGame, decision: Priority | Declaration) -> Iterator[str]:
    player, window = decision.player, _window(game)
    held = [card for zone in ("hand", EX_AREA) for card in game.zone(player, zone).cards]
    for card in naming.distinct(game, held):
        for ending in _ways_to_play(game, card) if not playing.card_objection(game, card, window) else ():
            yield f"{player} plays {naming.label(game, card)}{ending}"
    for card in naming.distinct(game, game.field(player)):
        name = naming.label(game, card)
        yield from (f"{player} {line}" for line in _activations(game, card, window))
        if not window and not attacking.attacker_objection(game, card):
            enemy = game.opponent(player)
            for target in (game.leaders[enemy], *naming.distinct(game, game.field(enemy))):
                if not attacking.target_objection(game, card, target):
                    yield f"{player} attacks {naming.label(game, target)} with {name}"
    for card in naming.distinct(game, abilities.off_the_field(game, player)):
        yield from (f"{player} {line}" for line in _activations(game, card, window))
    yield f"{player} passes"


def _ways_to_play(game: ShadowGame, card: Card) -> Iterator[str]:
    player = card.controller
    play = game.contemplating(card, player)
    with set_aside([card]):
        if any(announcing.missing_target(effect, play) for effect in playing.spell_effects(card)):
            return
    for option in (None, *values.abilities(game, card, passives.OptionalCost)[:1]):
        due = [*playing.extra_costs(game, card, option), frames.PlayPoints(pricing.price(play, option).total)]
        has_room = card.is_a("spell") or moves.room(game.zone(player, FIELD))
        if has_room and not costs.objection(due, play):
            yield " with additional cost" * bool(option)


def _activations(game: ShadowGame, card: Card, window: str) -> Iterator[str]:
    play = game.context_for(card.now, card.controller)
    for verb in ("activates", "evolves"):
        found = abilities.of(game, card, verb == "evolves")
        for number, ability in enumerate(found, 1):
            line = f"{verb} {naming.label(game, card)}" + f" ability {number}" * (len(found) > 1)
            line += f" with {EARTH_RITE}" * (frames.EarthRite() in ability.costs)
            for uses_point in (False, True)[: 1 + ability.evolves]:
                refusal = abilities.objection(game, card, ability, window, uses_point)
                if not refusal and not announcing.missing_target(ability.effect, play):
                    whole = line + f" with {EVOLUTION_POINT}" * uses_point
                    yield from (whole + ending for ending in _untried(ability, play))


def _untried(ability: frames.Act, play: Play) -> Iterator[str]:
    """Once a use has changed nothing, only another target or option is open (14.2.1.2)."""
    game = game_of(play)
    idle = [each for each in game.idle if each.card is play.source.card and each.ability == ability]
    targets, choices = list(ability.find(tree.Target)), list(ability.find(nodes.Choose))
    if not idle:
        yield ""
    elif len(choices) == 1 and choices[0].count == 1:
        for number, option in enumerate(choices[0].options, 1):
            if all(number not in each.options for each in idle) and not announcing.missing_target(
                option, play
            ):
                yield f" choosing {number}"
    elif not choices and len(targets) == 1 and all(len(each.targets) == 1 for each in idle):
        slot = announcing.slot(targets[0], play)
        for each in slot.options if slot.least <= 1 else ():
            if all(each.value not in deed.targets for deed in idle):
                yield f" targeting {naming.label(game, each.value)}"
