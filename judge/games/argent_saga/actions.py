"""The actions open to a player, and when a line's action has to wait or is refused."""

from collections.abc import Iterator

from judge.cards.tree import AdditionalCost
from judge.games.argent_saga import announcing, declarations, playing
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text.nodes import PlayableFrom
from judge.kernel.decisions import Declaration, Priority
from judge.kernel.naming import distinct, label
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card
from judge.script.model import Action
from judge.script.terms import ADDITIONAL_COST


def runs_on_to(game: ArgentGame, decision: Priority | Declaration, action: Action) -> bool:
    if isinstance(decision, Declaration):
        return False
    if action.verb == "attacks":
        return game.is_attempting_combat and action.player == game.turn_player
    return action.verb == "blocks" and game.point == "attack step" and action.player == game.defender


def out_of_turn(game: ArgentGame, decision: Priority | Declaration, action: Action) -> Refusal:
    if action.verb == "blocks":
        return declarations.untimely_block(game, action)
    if isinstance(decision, Declaration):
        return Refusal(f"{decision.player} must first declare the attack.", "8.2.1")
    result = f"{game.stack[-1]} resolves" if game.stack else "the game moves on"
    reason = (
        f"{action.player} has passed, so {decision.player} has priority; "
        f"if {decision.player} passes too, {result}."
    )
    return Refusal(reason, "6.1.1", "6.1.2", "6.4.1.2")


def legal_actions(game: ArgentGame, decision: Priority | Declaration) -> Iterator[str]:
    player = decision.player
    if isinstance(decision, Declaration):
        yield from _attacks(game) if decision.verb == "attacks" else _blocks(game)
        return
    yield from _plays(game, player)
    yield from _activations(game, player)
    is_own_main_phase = playing.main_phase_objection(game, player, "") is None
    if is_own_main_phase and (attacks := list(_attacks(game))):
        yield from (f"{player} attempts combat", *attacks)
    if not (is_own_main_phase and declarations.duty_objection(game)):
        yield f"{player} passes"


def _plays(game: ArgentGame, player: str) -> Iterator[str]:
    for card in distinct(game, [*game.zone(player, "hand").cards, *_playable_elsewhere(game)]):
        if playing.card_objection(game, player, card):
            continue
        has_option = any(
            isinstance(each, AdditionalCost) and each.optional for each in card.definition.abilities
        )
        for optional in ((), (ADDITIONAL_COST,))[: 1 + has_option]:
            try:
                announcement = playing.card_announcement(game, player, card, optional)
            except Refusal:
                continue
            if not (playing.room_objection(game, announcement) or announcing.objection(announcement)):
                yield " with ".join((f"{player} plays {label(game, card)}", *optional))


def _playable_elsewhere(game: ArgentGame) -> list[Card]:
    cards = game.in_zones("discard", "expel")
    return [
        card for card in cards if any(isinstance(each, PlayableFrom) for each in card.definition.abilities)
    ]


def _activations(game: ArgentGame, player: str) -> Iterator[str]:
    for card in distinct(game, game.with_text):
        abilities = card.definition.activated
        for number, ability in enumerate(abilities, 1):
            if playing.ability_objection(game, player, card, ability):
                continue
            if not announcing.objection(playing.ability_announcement(game, player, card, ability)):
                yield f"{player} activates {label(game, card)}" + f" ability {number}" * (len(abilities) > 1)


def _attacks(game: ArgentGame) -> Iterator[str]:
    named = [None, *distinct(game, list(game.in_zones("units")))]
    for attacker, target in declarations.legal_attacks(game):
        if attacker in named and target in named:
            aim = label(game, target) if target else "towers"
            yield f"{game.turn_player} attacks {aim} with {label(game, attacker)}"


def _blocks(game: ArgentGame) -> Iterator[str]:
    for unit in distinct(game, game.units(game.defender)):
        if declarations.block_objection(game, unit) is None:
            yield f"{game.defender} blocks with {label(game, unit)}"
