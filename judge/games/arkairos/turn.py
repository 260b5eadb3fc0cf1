"""The turn (section 6)."""

from collections.abc import Callable

from judge.cards.tree import Duration
from judge.games.arkairos import moves, readings, rules_based, values
from judge.games.arkairos.combat import battle_phase
from judge.games.arkairos.events import ChangePool, MoveCards
from judge.games.arkairos.stack import give_priority
from judge.games.arkairos.state import LOCKED, TURNED, ArkGame
from judge.games.arkairos.upkeep import upkeep_phase
from judge.games.arkairos.vocabulary import BATTLE_STEPS
from judge.kernel.choices import ask, card_choice
from judge.kernel.continuous import expire
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, BeginTurn, EndEffects, Reach, SetStates
from judge.kernel.table import Card
from judge.script.text import listed

HAND_LIMIT = 6
_BATTLE, _SECONDARY = "battle phase", "secondary intervention"


def play(game: ArkGame) -> Procedure[None]:
    phases: dict[str, tuple[Callable[[ArkGame], Procedure[None]], str]] = {
        "reset phase": (_reset_phase, "6.1"),
        "upkeep phase": (upkeep_phase, "6.2"),
        "draw phase": (_draw_phase, "6.3"),
        "primary intervention": (give_priority, "6.4"),
        _BATTLE: (battle_phase, "6.5"),
        _SECONDARY: (give_priority, "6.6"),
        "end phase": (_end_phase, "6.7"),
    }
    order, start = list(phases), game.point
    game.has_attacked = start == _SECONDARY
    is_under_way = "phase" not in game.stated
    yield from rules_based.check(game)
    while True:
        for name in order[order.index(_BATTLE if start in BATTLE_STEPS else start) :]:
            procedure, rule = phases[name]
            if name == _BATTLE:
                yield from battle_phase(game, start if start in BATTLE_STEPS else BATTLE_STEPS[0])
            elif name == _SECONDARY and not game.has_attacked:
                game.note("No attackers were declared, so the Secondary Intervention is skipped.", rule)
                game.points_reached.append(name)
            else:
                if not is_under_way:
                    text = f"{game.turn_player}'s {name.title()} begins."
                    yield from game.do(Reach(name, text=text, rules=(rule,), bookkeeping=True))
                yield from procedure(game)
            is_under_way = False
            yield from _close_phase(game)
        yield from game.do(BeginTurn(game.defender, text=f"{game.defender}'s turn begins.", rules=("6.7",)))
        start, game.has_attacked = order[0], False


def _close_phase(game: ArkGame) -> Procedure[None]:
    for player in game.turn_order:
        if left := game.pools[player]:
            yield from game.do(
                ChangePool(
                    player,
                    -left,
                    text=f"The phase ends, so the {left} ENERGY in {player}'s pool expires.",
                    rules=("2.2",),
                )
            )
    yield from expire(game, Duration.PHASE, "The phase ends", "6")


def _reset_phase(game: ArkGame) -> Procedure[None]:
    player = game.turn_player
    turned = [card for card in game.zone(player, "board").cards if "turned" in card.states]
    if free := [card for card in turned if not _stays_turned(game, card)]:
        text = f"{player} unturns {listed([game.name(card) for card in free])}."
        yield from game.do(SetStates(free, lose=TURNED, text=text, rules=("5.5", "8.2.turn-unturn")))
    if used := list(game.zone(player, "used").cards):
        text = (
            f"The {len(used)} cards in {player}'s USED go under the BOOK, in the same order."
            if used[1:]
            else f"The card in {player}'s USED goes under the BOOK."
        )
        yield from game.do(MoveCards(used, game.zone(player, "book"), "bottom", text=text, rules=("5.5",)))
    other = game.defender
    if game.zone(other, "used").cards or any(
        "turned" in card.states for card in game.zone(other, "board").cards
    ):
        game.note(
            f"It is not {other}'s Reset, so {other}'s turned cards and USED pile stay as they are.",
            "5.5",
            "6.1",
            readings=(readings.OWN_RESET,),
        )
    if ending := [effect for effect in game.effects if effect.duration is not Duration.FOREVER]:
        live = [
            each.origin for each in ending if not each.objects or any(held.exists for held in each.objects)
        ]
        text = (
            "Effects that lasted until end of turn now "
            f"end{': those from ' * bool(live)}{listed(list(dict.fromkeys(live)))}."
        )
        unclear = (readings.UNTIL_THE_UNTURN_STEP,) * bool(live)
        yield from game.do(
            EndEffects(ending, text=text, rules=("5.5",), readings=unclear, bookkeeping=not live)
        )
    if damaged := [game.name(card) for card in game.board if card.damage]:
        game.note(
            f"The damage on {listed(damaged)} stays until a Tally Step ends.",
            "7.5",
            readings=(readings.LASTING_DAMAGE,),
        )


def _stays_turned(game: ArkGame, card: Card) -> bool:
    name = game.name(card)
    if "suppressed" in card.states:
        game.note(f"{name} is suppressed, so it stays turned.", "5.5", "7.6.suppressed-permanents")
    elif LOCKED in card.states:
        game.note(
            f"{name} is under a DEATH lock, so it stays turned.",
            "5.5",
            "8.2.death",
            "7.6.permanently-turned-creatures",
        )
    elif ban := values.forbidding(game, card, "unturn"):
        game.note(f"Because of {ban.origin}, {name} stays turned.", "5.5")
    else:
        return False
    return True


def _draw_phase(game: ArkGame) -> Procedure[None]:
    yield from moves.draw(game, game.turn_player, "6.3")
    yield from give_priority(game, "6.3")


def _end_phase(game: ArkGame) -> Procedure[None]:
    player, resolved = game.turn_player, len(game.resolved)
    yield from give_priority(game, "6.7")
    hand = game.zone(player, "hand").cards
    if (excess := len(hand) - HAND_LIMIT) > 0:
        rules = ("6.7", "5.2.hand-size-discard")
        unclear = (readings.END_PHASE_ORDER,) * (len(game.resolved) > resolved)
        game.note(
            f"{player} has {len(hand)} cards in HAND, and must discard down to six.",
            *rules,
            "4.2",
            readings=unclear,
        )
        choice = card_choice(game, player, "what to discard", hand, rules, least=excess, most=excess)
        for card in (yield from ask(game, choice)):
            yield from game.do(moves.discard(game, card, for_hand_size=True))
    for card in [
        each
        for zone in ("board", "traps")
        for each in game.zone(player, zone).cards
        if each.counters.get("stun")
    ]:
        if ban := values.forbidding(game, card, "lose STUN counters"):
            game.note(f"Because of {ban.origin}, {game.name(card)} keeps its STUN counters.", "8.2.stun")
        else:
            text = f"{player}'s turn is ending, so a STUN counter comes off {game.name(card)}."
            yield from game.do(AddCounters(card, {"stun": -1}, text=text, rules=("8.2.stun",)))
    if game.waiting:
        yield from give_priority(game, "5.7")
