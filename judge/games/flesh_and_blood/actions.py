"""The actions open to a player, as script lines."""

from collections.abc import Iterator, Sequence

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood import (
    activating,
    assets,
    costs,
    declaring,
    defending,
    permissions,
    playing,
    priority,
    sides,
)
from judge.games.flesh_and_blood.effects import possible
from judge.games.flesh_and_blood.state import FabGame, Play
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import X_COUNT
from judge.games.flesh_and_blood.vocabulary import ATTACK_STEP, DEFENDS, LAYER_STEP
from judge.kernel import naming
from judge.kernel.decisions import Declaration, Priority
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, set_aside
from judge.script.model import Action


def runs_on_to(game: FabGame, decision: Priority | Declaration, action: Action) -> bool:
    if action.verb != DEFENDS:
        return isinstance(decision, Declaration) and (action.verb, action.player) != (
            "passes",
            decision.player,
        )
    if isinstance(decision, Declaration):
        return action.player != decision.player
    return game.point in (LAYER_STEP, ATTACK_STEP)


def out_of_turn(game: FabGame, decision: Priority | Declaration, action: Action) -> Refusal:
    return priority.out_of_turn(game, action, decision.player)


def legal_actions(game: FabGame, decision: Priority | Declaration) -> Iterator[str]:
    player = decision.player
    if isinstance(decision, Declaration):
        yield from _defences(game, player)
    else:
        own = [
            card
            for (owner, zone), each in game.zones.items()
            if owner == player and zone != "deck"
            for card in each.cards
        ]
        for card in naming.distinct(game, [card for card in own if not card.definition.unread]):
            name = naming.label(game, card)
            yield from (f"{player} plays {name}{ending}" for ending in _ways_to_play(game, card, player))
            yield from (
                f"{player} activates {name}{ending}" for ending in _ways_to_activate(game, card, player)
            )
    yield f"{player} passes"


def _defences(game: FabGame, player: str) -> Iterator[str]:
    """Each card alone, and as many together as may be."""
    link, most = game.links[-1], list[Card]()
    cards = [
        card for card in defending.candidates(game, link, player) if not defending.bar(game, link, [card])
    ]
    for card in cards:
        most += [card] * (not defending.bar(game, link, [*most, card]))
    for group in (*([card] for card in naming.distinct(game, cards)), *[most] * (len(most) > 1)):
        yield f"{player} {DEFENDS} {'; '.join(naming.label(game, card) for card in group)}"


def _pitching(play: Play, due: dict[str, int], cost: int, deeds: Sequence[n.Effect]) -> str | None:
    """The clause that covers the cost, the largest cards first; None if something cannot be paid."""
    game, player = play.game, play.controller
    if due["chi"] > game.assets[player]["chi"] or assets.shortfall(play, "life", due["life"]):
        return None
    pitched: list[Card] = []
    short = 0 if game.costs_ignored else cost + due["chi"] - assets.floating(game, player, "resources")
    for card in reversed(assets.pitchable(play, "resources")):
        if short > 0:
            pitched.append(card)
            short -= assets.worth(game, card)
    with set_aside(pitched if play.ability else [*pitched, play.source.card]):
        if short > 0 or any(possible.obstacle(deed, play) for deed in deeds):
            return None
    return f" pitching {'; '.join(naming.label(game, card) for card in pitched)}" * bool(pitched)


def _faces(definition: CardDefinition) -> list[tuple[CardDefinition, str]]:
    if sides.is_split(definition):
        return [(sides.side(definition, at), f" choosing {at + 1}") for at in (0, 1)]
    return [
        (definition, " choosing 0" * bool(definition.stats.get(X_COUNT) or playing.has_open_x(definition)))
    ]


def _ways_to_play(game: FabGame, card: Card, player: str) -> Iterator[str]:
    if card.in_play or card.definition.types.isdisjoint(permissions.PLAY_RULES):
        return
    play = game.context_for(card.now, player)
    for face, side in _faces(card.definition):
        subject = playing.proposal(game, card, player, face)
        ways = [
            (False, False),
            *[(True, False)] * (not subject.is_attack),
            *[(False, True)] * ("rune gate" in subject.keywords),
        ]
        for as_instant, by_rune_gate in ways:
            if (as_instant and "action" not in subject.words) or playing.objection(
                subject, as_instant, by_rune_gate
            ):
                continue
            if declaring.missing_target([each.effect for each in playing.instructions(face)], play):
                continue
            for option in ("", *(each for each in costs.options_of(subject) if each != "fusion")):
                due, deeds = costs.split(
                    [cost for each in costs.additional(subject, play, [option]) for cost in each.costs], play
                )
                deeds += [costs.KEYWORD_COSTS[option].effect] if option in costs.KEYWORD_COSTS else []
                start = 0 if by_rune_gate else subject.number("cost") or 0
                pitching = _pitching(
                    play, due, costs.price(subject, start + due["resources"], "printed").total, deeds
                )
                if pitching is not None:
                    clauses = [
                        side,
                        " as instant" * as_instant,
                        " with rune gate" * by_rune_gate,
                        f" with {option}" * bool(option),
                    ]
                    yield "".join((*clauses, pitching))


def _ways_to_activate(game: FabGame, card: Card, player: str) -> Iterator[str]:
    abilities = activating.abilities_of(game, card) if card.in_play or card.definition.activated else []
    for number, ability in enumerate(abilities, 1):
        subject, play = activating.propose(game, card, ability, player)
        if activating.objection(subject, ability, play) or declaring.missing_target([ability.effect], play):
            continue
        due, deeds = costs.split(ability.costs, play)
        pitching = _pitching(
            play, due, activating.price(subject, ability, play, due["resources"]).total, deeds
        )
        if pitching is not None:
            has_x = any(cost.has(n.X) for cost in ability.costs)
            yield f" ability {number}" * (len(abilities) > 1) + " choosing 0" * has_x + pitching
