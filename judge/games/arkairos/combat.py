"""The Battle Phase (section 7)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from judge.cards.tree import Duration
from judge.games.arkairos import declarations, readings, rules_based, values
from judge.games.arkairos.damage import Hit, deal
from judge.games.arkairos.stack import give_priority
from judge.games.arkairos.state import (
    ALERT_TURN,
    IN_COMBAT,
    LOCKED,
    TURNED,
    ArkGame,
    Combat,
    Recipient,
    is_fighting,
)
from judge.games.arkairos.vocabulary import BATTLE_STEPS
from judge.kernel.choices import divide
from judge.kernel.continuous import expire
from judge.kernel.decisions import Procedure
from judge.kernel.events import Heal, Reach, SetStates
from judge.kernel.refusal import Refusal
from judge.kernel.table import Card, GameObject
from judge.script.text import listed


def battle_phase(game: ArkGame, start: str = BATTLE_STEPS[0]) -> Procedure[None]:
    steps = dict(zip(BATTLE_STEPS, (_attack_step, _defend_step, _resolution_step, _tally_step), strict=True))
    for point in BATTLE_STEPS[BATTLE_STEPS.index(start) :]:
        yield from game.do(
            Reach(point, text=f"The {point.title()} begins.", rules=("6.5", "7.1"), bookkeeping=True)
        )
        yield from steps[point](game)


def _attack_step(game: ArkGame) -> Procedure[None]:
    yield from declarations.declare_attackers(game)
    if game.has_attacked:
        yield from give_priority(game, "7.2", first=game.defender, unclear=(readings.DEFENDER_FIRST,))
    else:
        yield from give_priority(game)


def _defend_step(game: ArkGame) -> Procedure[None]:
    yield from declarations.declare_blockers(game)
    yield from give_priority(game, "7.3")


def _resolution_step(game: ArkGame) -> Procedure[None]:
    resolved = len(game.resolved)
    yield from give_priority(game)
    if len(game.resolved) > resolved and game.has_attacked:
        game.note(
            "That was before any combat damage.", "7.4", "5.8", readings=(readings.RESOLUTION_PRIORITY,)
        )
    combat = game.combat
    combat.is_dealing = True
    fighters = [*combat.attackers, *combat.blocks]
    quick = [held for held in fighters if is_fighting(held) and _is_quick(game, held.card)]
    for group in (quick, [held for held in fighters if held not in quick]):
        hits: list[Hit] = []
        for held in group:
            hits += yield from _hits(game, held)
        yield from deal(game, [_timed(game, hit, group is quick) for hit in hits])


def _is_quick(game: ArkGame, card: Card) -> bool:
    return "QUICK STRIKE" in values.keywords(game, card) and not (
        "attacking" in card.states and game.is_new(card)
    )


def _timed(game: ArkGame, hit: Hit, is_quick: bool) -> Hit:
    if "QUICK STRIKE" not in game.keywords_of(hit.source):
        return hit
    detail = (
        ", striking first with QUICK STRIKE"
        if is_quick
        else ", at normal speed as it attacks on its entry turn"
    )
    return replace(hit, rules=(*hit.rules, "8.2.quick-strike"), detail=hit.detail + detail)


def _hits(game: ArkGame, held: GameObject) -> Procedure[list[Hit]]:
    """The damage that one creature deals in its sub-step."""
    card, name, combat = held.card, game.name(held.card), game.combat
    if not is_fighting(held):
        if held.exists:
            game.note(
                f"{name} was removed from combat, so it deals and takes no combat damage.",
                "7.6.removed-from-combat",
            )
        return []
    if "destroyed" in card.states:
        game.note(
            f"{name} is already destroyed, so it deals no damage.",
            "7.4",
            "8.2.quick-strike",
            readings=(readings.LINGERING,),
        )
        return []
    is_attacker = "attacking" in card.states
    declared = combat.blockers_of(held) if is_attacker else [combat.blocks[held]]
    foes = [each.card for each in declared if is_fighting(each)]
    if declared and not foes:
        if is_attacker:
            text = f"{name} stays blocked though no blocker is left, so it deals no damage."
            game.note(text, "7.4", "7.6.removed-from-combat", readings=(readings.STAYS_BLOCKED,))
        else:
            game.note(
                f"What {name} blocked is no longer in combat, so it deals no damage.",
                "7.6.removed-from-combat",
            )
        return []
    if not declared and "LAST STRIKE" in values.keywords(game, card):
        return []
    blow = _blow(game, card, foes[0] if foes else game.defender)
    is_shared = len(combat.blockers_of(held if is_attacker else declared[0])) > 1
    blow = replace(blow, rules=(*blow.rules, *("7.6.multiple-blockers",) * is_shared))
    if not (is_attacker and foes and blow.amount):
        return [blow]
    shares = yield from _assign(game, card, foes, blow.amount)
    return [replace(blow, to=foe, amount=share) for foe, share in shares.items()]


def _blow(game: ArkGame, card: Card, to: Recipient) -> Hit:
    power, defense = values.power(game, card), values.keywords(game, card).get("DEFENSE", 0)
    is_turned_blocker = card.states >= {"blocking", "turned"}
    is_hindered = bool(card.counters.get("stun") or card.states & {LOCKED, "suppressed"} or is_turned_blocker)
    rules, detail = ["7.4", *values.keyword_causes(power)], ""
    if defense:
        rules += ["8.2.defense", *values.additivity(game, card, "DEFENSE")]
        detail = f" (POWER {power.total} less its DEFENSE of {defense})"
    unclear = (readings.STAYS_IN_COMBAT,) * is_hindered
    return Hit(card.now, to, max(0, power.total - defense), tuple(rules), None, detail, unclear)


def _assign(game: ArkGame, attacker: Card, blockers: list[Card], amount: int) -> Procedure[dict[Card, int]]:
    rules = ("7.6.multiple-blockers",)

    def fault(shares: Mapping[Card, int]) -> Refusal | None:
        total = sum(shares.values())
        return (
            None
            if total == amount
            else Refusal(f"{game.name(attacker)} must assign exactly {amount} damage, not {total}.", *rules)
        )

    what = f"how {game.name(attacker)} divides {amount} damage"
    return divide(game, attacker.controller, what, rules, blockers, _splits(blockers, amount), fault)


def _splits(cards: Sequence[Card], amount: int) -> Iterator[dict[Card, int]]:
    if len(cards) == 1:
        yield {cards[0]: amount}
        return
    for share in range(amount, -1, -1):
        yield from ({cards[0]: share, **rest} for rest in _splits(cards[1:], amount - share))


def _tally_step(game: ArkGame) -> Procedure[None]:
    yield from deal(game, list(_last_strikes(game)))
    game.combat.is_dealing = False
    if due := list(rules_based.deactivations(game)):
        yield from game.do(*due)
    yield from give_priority(game, "7.5")
    if damaged := [card for card in game.board if card.damage]:
        text = (
            "The Tally Step ends, "
            f"so the damage on {listed([game.name(card) for card in damaged])} is cleared."
        )
        is_close = any(card.damage >= values.printed_power(card) for card in damaged) and bool(
            game.has_attacked
        )
        yield from game.do(
            Heal(damaged, text=text, rules=("7.5",), readings=(readings.CLEARING_ORDER,) * is_close)
        )
    fighters = [card for card in game.board if not IN_COMBAT.isdisjoint(card.states) or "fight" in card.marks]
    game.combat, game.fallen = Combat(), {}
    for card in fighters:
        card.marks.pop("fight", None)
    if fighters:
        yield from game.do(
            SetStates(fighters, lose=IN_COMBAT, text="Combat is over.", rules=("7.5",), bookkeeping=True)
        )
    yield from expire(game, Duration.COMBAT, "Combat is over", "7.5")
    yield from _alert(game)


def _last_strikes(game: ArkGame) -> Iterator[Hit]:
    combat = game.combat
    for held in combat.blocks:
        if held in combat.killers and "LAST STRIKE" in game.keywords_of(held):
            game.note(
                f"{game.name(held.card)} is defending, so its LAST STRIKE does nothing.", "8.2.last-strike"
            )
    for held in combat.attackers:
        card, is_unblocked = held.card, not combat.blockers_of(held)
        if not held.exists or "LAST STRIKE" not in (keywords := values.keywords(game, card)):
            continue
        if not is_fighting(held):
            game.note(
                f"{game.name(card)} was removed from combat, so it has no LAST STRIKE.",
                "8.2.last-strike",
                "7.5",
            )
        elif is_unblocked or held in combat.killers:
            unclear = (readings.UNBLOCKED_LAST_STRIKE,) * is_unblocked + (readings.FULL_POWER,) * (
                "DEFENSE" in keywords
            )
            detail = f" by LAST STRIKE, as it {'was unblocked' if is_unblocked else 'destroyed a creature'}"
            yield Hit(
                held,
                game.defender,
                values.power(game, card).total,
                ("8.2.last-strike", "7.5"),
                None,
                detail,
                unclear,
            )
        else:
            game.note(
                f"{game.name(card)} was blocked and destroyed nothing, so it has no LAST STRIKE.",
                "8.2.last-strike",
            )


def _alert(game: ArkGame) -> Procedure[None]:
    for card in game.board:
        if card.marks.get(ALERT_TURN) != game.turn or "turned" not in card.states:
            continue
        if card.states & {LOCKED, "suppressed"}:
            rule = (
                "7.6.suppressed-permanents"
                if "suppressed" in card.states
                else "7.6.permanently-turned-creatures"
            )
            text = f"{game.name(card)} is turned for good, so ALERT does not unturn it."
            game.note(text, "8.2.alert", rule, readings=(readings.LOCKED_STAYS_TURNED,))
        else:
            text = f"The Battle Phase ends, so ALERT unturns {game.name(card)}."
            yield from game.do(SetStates([card], lose=TURNED, text=text, rules=("8.2.alert",)))
