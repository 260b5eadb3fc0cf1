"""Declaring attackers (7.2) and blockers (7.3)."""

from collections.abc import Iterator, Sequence

from judge.games.arkairos import values
from judge.games.arkairos.costs import summoning_delay
from judge.games.arkairos.events import News, news
from judge.games.arkairos.permission import disabled
from judge.games.arkairos.protection import combined, shield_against
from judge.games.arkairos.state import ALERT_TURN, LOCKED, TURNED, ArkGame
from judge.games.arkairos.text import nodes
from judge.kernel import naming
from judge.kernel.continuous import modifiers_on
from judge.kernel.decisions import Declaration, Procedure
from judge.kernel.events import SetStates
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.script.model import Action


def untimely(game: ArkGame, action: Action) -> Refusal:
    if action.verb == "attacks":
        if action.player != game.turn_player:
            return Refusal(f"Only the active player attacks, and it is {game.turn_player}'s turn.", "7.2")
        return Refusal(
            "Attackers are declared once a turn, all together, as the Attack Step begins. "
            "That moment has passed.",
            "7.2",
            "6.5",
        )
    if action.player != game.defender:
        return Refusal(f"Only the defending player blocks, and that is {game.defender}.", "7.3")
    return Refusal(
        f"Blockers are declared once, all together, as the Defend Step begins. It is now the {game.point}, "
        "with no declaration due.",
        "7.3",
    )


def _unfit(game: ArkGame, card: Card, player: str, deed: str, rule: str) -> Iterator[Refusal]:
    name = game.name(card)
    if card not in game.creatures(player):
        reason = (
            f"Only a creature on {player}'s BOARD can {deed}, and {name} is "
            f"{'no creature' if card.zone is game.zone(player, 'board') else naming.whereabouts(card)}."
        )
        yield Refusal(reason, rule, *("3.2.2",) * (card.zone.name == "traps"))
        return
    if LOCKED in card.states:
        yield Refusal(
            f"{name} is under a DEATH lock, so it cannot {deed}.",
            "8.2.death",
            "7.6.permanently-turned-creatures",
        )
    elif "turned" in card.states and "suppressed" not in card.states:
        yield Refusal(f"{name} is turned, so it cannot {deed}.", rule)
    yield from disabled(game, card, deed)


def attack_objection(game: ArkGame, card: Card) -> Refusal | None:
    faults = list(_unfit(game, card, game.turn_player, "attack", "7.2"))
    if card in game.creatures(game.turn_player):
        faults += summoning_delay(game, card, "attack")
        if "WALL" in values.keywords(game, card) and not modifiers_on(game, card, nodes.AttacksDespiteWall):
            faults.append(Refusal(f"{game.name(card)} has WALL, so it cannot attack.", "8.2.wall"))
    refusal = combined(faults)
    return refusal and refusal.citing("7.2")


def declare_attackers(game: ArkGame) -> Procedure[None]:
    player = game.turn_player
    action: Action | None = yield Declaration(player, "attacks")
    cards: list[Card] = []
    for term in action.clauses["with"] if action else ():
        card = naming.identify(game, term, game.creatures(player), cards)
        if card in cards:
            raise Refusal(f"{game.name(card)} can attack only once.", "7.2")
        refuse_if(attack_objection(game, card))
        cards.append(card)
    game.has_attacked = bool(cards)
    game.combat.attackers = [card.now for card in cards]
    if cards:
        yield from game.do(*(_attack(game, card) for card in cards))
    else:
        game.note(f"{player} declares no attackers.", "7.2", bookkeeping=action is None)


def _attack(game: ArkGame, card: Card) -> SetStates:
    keywords, rules, remark = values.keywords(game, card), ["7.2"], ""
    if game.is_new(card):
        rules.append("8.2.quick-strike")
        remark += " QUICK STRIKE lets it ignore Summoning Delay."
    if "WALL" in keywords:
        rules.append("8.2.wall")
        remark += " An effect lets it attack despite WALL."
    return SetStates(
        [card],
        TURNED | {"attacking"},
        marks={ALERT_TURN: game.turn} if "ALERT" in keywords else {},
        text=f"{card.controller} attacks with {game.name(card)}, which turns.{remark}",
        rules=tuple(rules),
        news=(*news("attacks", card), *news("turned", card)),
    )


def attackers(game: ArkGame) -> list[Card]:
    return [card for card in game.creatures(game.turn_player) if "attacking" in card.states]


def block_objection(
    game: ArkGame, attacker: Card, blocker: Card, earlier: Sequence[tuple[Card, Card]] = ()
) -> Refusal | None:
    refusal = combined(_block_faults(game, attacker, blocker, earlier))
    return refusal and refusal.citing("7.3")


def _block_faults(
    game: ArkGame, attacker: Card, blocker: Card, earlier: Sequence[tuple[Card, Card]]
) -> Iterator[Refusal]:
    name, aim = game.name(blocker), game.name(attacker)
    if "attacking" not in attacker.states:
        advice = " Write the attacker first: `blocks ATTACKER with BLOCKER`." * (
            "attacking" in blocker.states
        )
        yield Refusal(
            f"{aim} is not attacking.{advice}",
            *("7.6.removed-from-combat",) * (attacker.now in game.combat.attackers),
        )
        return
    yield from _unfit(game, blocker, game.defender, "block", "7.3")
    if any(blocker is each for _, each in earlier):
        yield Refusal(f"{name} can block only one attacker.")
    if "FLYING" in values.keywords(game, attacker) and not values.keywords(game, blocker).keys() & {
        "FLYING",
        "REACH",
    }:
        yield Refusal(f"{aim} has FLYING, and {name} has neither FLYING nor REACH.", "8.2.flying")
    if shield := shield_against(game, attacker.now, blocker.now):
        yield Refusal(f"{aim} has {shield[0]}, so {name} cannot block it.", *shield[1])
    if ban := values.forbidding(game, attacker, "be blocked"):
        yield Refusal(f"Because of {ban.origin}, {aim} cannot be blocked.", "3.1")
    if any(attacker is each for each, _ in earlier) and (
        ban := values.forbidding(game, attacker, "be blocked by several")
    ):
        yield Refusal(f"Because of {ban.origin}, only one creature can block {aim}.", "3.1")


def declare_blockers(game: ArkGame) -> Procedure[None]:
    player = game.defender
    action: Action | None = yield Declaration(player, "blocks")
    terms = action.subject if action else ()
    pairs: list[tuple[Card, Card]] = []
    for attacking, blocking in zip(terms[::2], terms[1::2], strict=True):
        attacker = naming.identify(game, attacking, attackers(game))
        blocker = naming.identify(game, blocking, game.creatures(player), [each for _, each in pairs])
        refuse_if(block_objection(game, attacker, blocker, pairs))
        pairs.append((attacker, blocker))
    if not pairs:
        game.note(f"{player} declares no blockers.", "7.3", bookkeeping=not attackers(game))
        return
    game.combat.blocks = {blocker.now: attacker.now for attacker, blocker in pairs}
    yield from game.do(*(_block(game, attacker, blocker) for attacker, blocker in pairs))


def _block(game: ArkGame, attacker: Card, blocker: Card) -> SetStates:
    aerial, own = values.keywords(game, attacker), values.keywords(game, blocker)
    rules = ["7.3"]
    if "FLYING" in aerial:
        rules.append("8.2.flying" if "FLYING" in own else "8.2.reach")
    rules += ["8.3"] * bool(aerial.keys() & {"MENACE", "UNBLOCKABLE"})
    remark = " A reserved word has no effect." * ("8.3" in rules)
    if game.is_new(blocker):
        rules += [
            "8.2.summoning-delay",
            *["8.5.2"] * blocker.is_a("token"),
            *["3.2.2"] * blocker.is_a("trap"),
        ]
        remark += " Summoning Delay does not stop a block."
    is_first = game.combat.blockers_of(attacker.now)[0] is blocker.now
    # The marks tell apart copies that are in different fights.
    attacker.marks["fight"] = blocker.marks["fight"] = game.combat.attackers.index(attacker.now)
    return SetStates(
        [blocker],
        frozenset(("blocking",)),
        text=f"{blocker.controller} blocks {game.name(attacker)} with {game.name(blocker)}.{remark}",
        rules=tuple(rules),
        news=(
            News("blocks", blocker.now, blocker.controller, other=attacker.now),
            *(News("blocked", attacker.now, attacker.controller, other=blocker.now),) * is_first,
        ),
    )
