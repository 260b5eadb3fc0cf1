"""Whether a card may be played, set or activated now, leaving aside its costs and targets."""

from collections.abc import Iterator

from judge.cards import tree
from judge.games.arkairos import readings, values
from judge.games.arkairos.protection import ZONE_RULES
from judge.games.arkairos.state import TRAP_SLOTS, ArkGame
from judge.games.arkairos.text import nodes
from judge.games.arkairos.vocabulary import INTERVENTIONS
from judge.kernel import naming, selecting
from judge.kernel.interpreter import quote
from judge.kernel.refusal import Refusal
from judge.kernel.setup import used_mark
from judge.kernel.table import Card


def is_set(card: Card) -> bool:
    return card.zone.name == "traps" and "face-up" not in card.states


def hand_objection(game: ArkGame, player: str, card: Card) -> Refusal | None:
    if card.zone is game.zone(player, "hand"):
        return None
    advice = " A set TRAP is used with `activates`." * is_set(card)
    reason = f"{game.name(card)} is {naming.whereabouts(card)}, not in {player}'s HAND.{advice}"
    return Refusal(reason, "4.2", ZONE_RULES.get(card.zone.name, "4.2"))


def _outside_intervention(game: ArkGame, player: str) -> Refusal | None:
    if player != game.turn_player:
        return Refusal(f"it is {game.turn_player}'s turn")
    if game.point == "end phase" and not game.has_attacked:
        return Refusal("it is the End Phase: with no attackers there was no Secondary Intervention", "6.6")
    return None if game.point in INTERVENTIONS else Refusal(f"it is the {game.point}")


def _too_slow(game: ArkGame, player: str, subject: str, *rules: str) -> Iterator[Refusal]:
    fault = _outside_intervention(game, player) or (
        Refusal(f"{game.stack[-1]} is on the Stack") if game.stack else None
    )
    if fault:
        reason = (
            f"{subject} Invocation-speed: in one's own Intervention, with the Stack empty. "
            f"Now {fault.reason}."
        )
        yield Refusal(reason, "3.2.3.invocation-speed", *rules, *fault.rules)


def play_objections(game: ArkGame, player: str, card: Card) -> Iterator[Refusal]:
    name = game.name(card)
    if not card.definition.types:
        yield Refusal(f"{name} has no card type, so it cannot be played.", "3.2")
    elif card.is_a("trap") and not (card.is_a("instant") or card.is_a("creature")):
        reason = f"{name} is a TRAP, so it cannot be played from HAND. It has to be set, and then activated."
        yield Refusal(reason, "4.5.setting-a-trap", readings=(readings.SETTING,))
    elif not card.is_a("instant"):
        yield from _too_slow(
            game, player, f"{name} is played at", "6.4", *("3.2.2.played-as-a-creature",) * card.is_a("trap")
        )
    yield from text_objections(game, player, card)


def play_rules(game: ArkGame, card: Card) -> tuple[str, ...]:
    if card.is_a("trap"):
        return ("4.5.instant-trap-cards",) if card.is_a("instant") else ("3.2.2.played-as-a-creature",)
    if card.is_a("instant"):
        return ("3.2.3.instant-speed",)
    return ("3.2.3.invocation-speed", "6.4" if game.point == INTERVENTIONS[0] else "6.6")


def text_objections(game: ArkGame, player: str, card: Card) -> Iterator[Refusal]:
    for ability in card.definition.abilities:
        if isinstance(ability, nodes.PlayOnly):
            yield from _restriction(game, player, card, ability.condition)


def _restriction(game: ArkGame, player: str, card: Card, condition: tree.Condition) -> Iterator[Refusal]:
    context = game.context_for(card.now, player)
    if condition == nodes.Timing("invocation"):
        yield from _too_slow(
            game, player, f"The text of {game.name(card)} limits this to", "3.2.3.timing-restriction-summary"
        )
    elif not selecting.holds(condition, context):
        yield Refusal(
            f'The text of {game.name(card)} allows this only "{quote(context, "restriction", condition)}".',
            "3.1",
            "3.2.3",
        )


def setting_objections(game: ArkGame, player: str, card: Card) -> Iterator[Refusal]:
    own = ("3.2.2.set-as-a-trap",) * (card.is_a("trap") and card.is_a("creature"))
    if not card.is_a("trap"):
        yield Refusal(f"{game.name(card)} is not a TRAP, so it cannot be set.", "4.5.setting-a-trap")
    if fault := _outside_intervention(game, player):
        yield Refusal(
            f"A TRAP is set only in one's own Intervention, and {fault.reason}.",
            "4.5.setting-a-trap",
            *own,
            *fault.rules,
        )
    held = game.slots_taken(player)
    if len(held) >= TRAP_SLOTS:
        is_face_up = any("face-up" in each.states for each in held)
        rules = [
            "4.5",
            *["4.5.persistent-traps"] * is_face_up,
            *["3.2.2"] * any(each.is_a("creature") for each in (*held, card)),
        ]
        yield Refusal(
            f"All five of {player}'s TRAP slots are full.",
            *rules,
            readings=(readings.FACE_UP_SLOTS,) * is_face_up,
        )


def source_objection(game: ArkGame, player: str, card: Card) -> Refusal | None:
    name = game.name(card)
    if not card.in_play:
        rule = (
            "4.5.persistent-traps"
            if card.is_a("persistent") and card.zone.name == "lost"
            else "4.5.activating-a-trap"
            if card.is_a("trap")
            else "8.1.activated-abilities"
        )
        reason = f"{name} is {naming.whereabouts(card)}. Only a permanent or a set TRAP can be activated."
        return Refusal(reason, rule, ZONE_RULES.get(card.zone.name, rule))
    if card.controller != player:
        return Refusal(
            f"{card.controller} controls {name}, so {player} cannot activate it.",
            "8.1.activated-abilities",
            "2.5",
        )
    return None


def disabled(game: ArkGame, card: Card, deed: str) -> Iterator[Refusal]:
    """What stops a card from attacking, blocking or activating abilities."""
    name = game.name(card)
    if "suppressed" in card.states:
        yield Refusal(f"{name} is suppressed, so it cannot {deed}.", "7.6.suppressed-permanents")
    if card.counters.get("stun"):
        yield Refusal(f"{name} has a STUN counter, so it cannot {deed}.", "8.2.stun")
    if ban := values.forbidding(game, card, deed, *("attack or block",) * (deed in ("attack", "block"))):
        yield Refusal(f"Because of {ban.origin}, {name} cannot {deed}.", *values.effect_rules(ban))


def ability_objections(game: ArkGame, card: Card, ability: tree.Activated) -> Iterator[Refusal]:
    yield from disabled(game, card, "activate abilities")
    if ability.condition:
        yield from _restriction(game, card.controller, card, ability.condition)
    if ability.once_per_turn and card.marks.get(used_mark(card, ability)) == game.turn:
        yield Refusal(
            f"This ability of {game.name(card)} works once a turn, and has been used.",
            "3.1",
            "8.1.activated-abilities",
        )
    if isinstance(ability.effect, nodes.Rage) and "RAGE" not in values.keywords(game, card):
        yield Refusal(
            f"{game.name(card)} has lost RAGE, and activated RAGE is still RAGE.", "8.2.rage.activated-rage"
        )
