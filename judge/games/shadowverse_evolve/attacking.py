"""Attacking with a follower (8.4)."""

from collections.abc import Iterator
from dataclasses import replace

from judge.games.shadowverse_evolve import moves, readings, stalling, values
from judge.games.shadowverse_evolve.events import Hit
from judge.games.shadowverse_evolve.state import EVOLVED_ON, Attack, Deed, ShadowGame
from judge.games.shadowverse_evolve.text import passives
from judge.kernel.decisions import Procedure
from judge.kernel.events import Alter, Event, Happening, Note
from judge.kernel.naming import identify, whereabouts
from judge.kernel.refusal import Refusal, refuse_if
from judge.kernel.table import Card
from judge.kernel.trace import Reading
from judge.script.model import Action
from judge.script.text import listed


def attacker_objection(game: ShadowGame, card: Card) -> Refusal | None:
    name, player = game.name(card), game.turn_player
    if card not in game.field(player) or not card.is_a("follower"):
        return Refusal(f"{name} is not a follower on {player}'s field.", "8.4.2")
    if "engaged" in card.states:
        return Refusal(f"{name} is engaged, and only a reserved follower can attack.", "8.4.2")
    if origin := values.prohibition(game, card, "attack"):
        return Refusal(f"{name} cannot attack, because of the text of {origin}.", "1.3.3")
    is_quick = {"Storm", "Rush"} & values.keywords(game, card).keys() or card.marks.get(
        EVOLVED_ON
    ) == game.turn
    if card.arrived_turn == game.turn and not is_quick:
        reason = f"{name} came to {player}'s field this turn, has not evolved, and has no Storm or Rush."
        return Refusal(reason, "8.4.2.1")
    return None


def _reach_objection(game: ShadowGame, attacker: Card, target: Card) -> Refusal | None:
    name, held, enemy = game.name(target), values.keywords(game, attacker), game.opponent(game.turn_player)
    is_leader = target is game.leaders[enemy]
    if not is_leader and not (target in game.field(enemy) and target.is_a("follower")):
        where = "" if target.in_play or target.is_a("leader") else f" It is {whereabouts(target)}."
        return Refusal(f"{name} is not the enemy leader or an enemy follower on the field.{where}", "8.4.3.1")
    deed = "attack leaders" if is_leader else "attack followers"
    if origin := values.prohibition(game, attacker, deed):
        return Refusal(f"{game.name(attacker)} cannot {deed} now, because of the text of {origin}.", "1.3.3")
    if is_leader:
        if attacker.arrived_turn == game.turn and "Storm" not in held:
            reason = (
                f"{game.name(attacker)} arrived this turn and has no Storm, so it cannot attack the leader."
            )
            return Refusal(reason, "8.4.3.1", *["12.10.2"] * ("Rush" in held))
    elif "Intimidate" in values.keywords(game, target):
        return Refusal(f"{name} has Intimidate, so it cannot be attacked.", "12.12.2")
    elif origin := values.prohibition(game, target, "be attacked"):
        return Refusal(f"{name} cannot be attacked, because of the text of {origin}.", "1.3.3")
    elif "engaged" not in target.states and "Assail" not in held:
        return Refusal(f"{name} is reserved, and {game.name(attacker)} has no Assail.", "8.4.3.1")
    return None


def _wards(game: ShadowGame) -> list[Card]:
    enemies = game.field(game.opponent(game.turn_player))
    return [card for card in enemies if card.is_a("follower") and "Ward" in values.keywords(game, card)]


def target_objection(game: ShadowGame, attacker: Card, target: Card) -> Refusal | None:
    if refusal := _reach_objection(game, attacker, target):
        return refusal
    binding = [
        card
        for card in _wards(game)
        if "engaged" in card.states and not _reach_objection(game, attacker, card)
    ]
    if binding and target not in binding and not values.modifiers(game, attacker, passives.IgnoresWard):
        names = listed([game.name(card) for card in binding], "or")
        return Refusal(f"The attack must be on an engaged follower with Ward: {names}.", "12.8.2")
    return stalling.objection(game, Deed(attacker, None, frozenset({target})))


def declare(game: ShadowGame, action: Action) -> Procedure[Deed]:
    player = action.player
    able = [card for card in game.field(player) if not attacker_objection(game, card)]
    attacker = identify(game, action.clauses["with"][0], able or game.field(player))
    refuse_if(attacker_objection(game, attacker))
    (term,), enemies = action.subject, game.field(game.opponent(player))
    open_to = [card for card in enemies if not target_objection(game, attacker, card)]
    named = game.leaders.get(term) if isinstance(term, str) else None
    target = named or identify(game, term, open_to or enemies)
    if refusal := target_objection(game, attacker, target):
        has_any = open_to or not target_objection(game, attacker, game.leaders[game.opponent(player)])
        raise refusal if has_any else _with_no_target(refusal)
    rules = ["8.4.2", "8.4.3.1"]
    taken: list[Reading] = []
    text = f"{player} attacks {game.name(target)} with {game.name(attacker)}."
    for sentence, rule, reading in _permissions(game, attacker, target):
        text, rules, taken = f"{text} {sentence}", [*rules, rule], [*taken, *reading]
    attack = Attack(attacker.now, target.now)
    kinds = ("attacks", "attacks leader" if target.is_a("leader") else "attacks follower")
    news = tuple(Happening(kind, attacker.now, player) for kind in kinds)
    news += (Happening("attacked", target.now, player),)
    combat = f" It is in combat with {game.name(target)}." * target.is_a("follower")
    engaging = moves.engage(
        game,
        [attacker],
        f"{game.name(attacker)} is engaged, and has attacked.{combat}",
        "8.4.4",
        "8.4.5.1" if combat else "8.4.5",
    )
    yield from game.do(
        Alter(lambda: setattr(game, "attack", attack), text=text, rules=tuple(rules), readings=tuple(taken)),
        replace(engaging, news=engaging.news + news),
    )
    return Deed(attacker, None, frozenset({target}))


def _with_no_target(refusal: Refusal) -> Refusal:
    reason = f"{refusal.reason} Nothing else can be attacked, so it cannot attack at all."
    return Refusal(reason, *refusal.rules, "8.4.3.2")


def _permissions(
    game: ShadowGame, attacker: Card, target: Card
) -> Iterator[tuple[str, str, tuple[Reading, ...]]]:
    is_leader, held = target.is_a("leader"), values.keywords(game, attacker)
    if attacker.arrived_turn == game.turn:
        if "Storm" in held:
            yield "Storm lets it attack on the turn that it arrives.", "12.9.2", (readings.STORM,) * is_leader
        elif "Rush" in held:
            yield "Rush lets it attack a follower on the turn that it arrives.", "12.10.2", ()
        else:
            yield "It is new, but has evolved this turn.", "8.4.2.1", ()
    if not is_leader and "engaged" not in target.states:
        yield "Assail lets it attack a reserved follower.", "12.11.2", ()
    if "Aura" in values.keywords(game, target):
        yield "Aura does not stop an attack.", "12.15.3", ()
    if (wards := _wards(game)) and target not in wards:
        if values.modifiers(game, attacker, passives.IgnoresWard):
            yield "It ignores Ward.", "1.3.1", (readings.NO_RULE,)
        else:
            is_unclear = "Assail" in held or any("engaged" in card.states for card in wards)
            yield "No Ward follower is engaged and open to attack.", "12.8.2", (readings.WARD,) * is_unclear


def deal_damage(game: ShadowGame, attack: Attack) -> Procedure[None]:
    attacker, target = attack.attacker.card, attack.target.card
    if not attack.attacker.exists:
        game.note(f"{game.name(attacker)} has left the field, so no damage is dealt.", "8.4.9")
        return
    if not attack.target.exists:
        text = f"{game.name(target)} has left the field, so no damage is dealt either way."
        game.note(text, "8.4.9", "1.3.2", readings=(readings.NO_TARGET,))
        return
    events: list[Event] = [_blow(game, attacker, target, "8.4.9")]
    if target.is_a("follower"):
        news = tuple(Happening("fought", card.now, card.controller) for card in (attacker, target))
        text = f"{game.name(attacker)} and {game.name(target)} have fought."
        events += [
            _blow(game, target, attacker, "8.4.9.1"),
            Note(text=text, rules=("8.4.9.2",), news=news, bookkeeping=True),
        ]
    yield from game.do(*events)


def _blow(game: ShadowGame, source: Card, target: Card, rule: str) -> Hit:
    uses_defense = bool(values.modifiers(game, source, passives.FightsWithDefense))
    is_attack = rule == "8.4.9"
    text = f"{'' if is_attack else 'At the same time, '}{game.name(source)} deals {{amount}} damage"
    return Hit(
        target,
        values.value(game, source, "defense" if uses_defense else "attack").total,
        source.now,
        in_combat=target.is_a("follower"),
        is_attack=is_attack,
        by_ability=False,
        text=f"{text} to {game.name(target)}{', going by its defense' * uses_defense}.",
        rules=(rule, *("2.8.2",) * target.is_a("leader")),
        readings=(readings.NO_RULE,) * uses_defense,
    )
