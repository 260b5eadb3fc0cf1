"""Rules-based actions. They are checked after every event, and nobody can respond to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.games.arkairos import damage, moves, readings, values
from judge.games.arkairos.events import Go, HurtPlayer, Poison, turning
from judge.games.arkairos.state import IN_COMBAT, LOCKED, TRAP_SLOTS, TURNED, ArkGame
from judge.games.arkairos.text import nodes
from judge.kernel.continuous import modifiers_on
from judge.kernel.decisions import Procedure
from judge.kernel.events import AddCounters, Damage, Event, Note, SetStates, Shift
from judge.kernel.table import Card
from judge.script.errors import Unsupported
from judge.script.text import counted


def follow_up(game: ArkGame, events: Sequence[Event]) -> Procedure[None]:
    if not all(isinstance(event, Note) for event in events):
        yield from check(game, events)


def check(game: ArkGame, events: Sequence[Event] = ()) -> Procedure[None]:
    is_quiet = values.nothing_modifies(game)
    at_risk = [
        card
        for card in game.creatures()
        if not is_quiet or card.damage or card.counters or not card.definition.stats.get("power")
    ]
    # This comes first, while it is still known whose damage was lethal.
    if results := [result for card in at_risk for result in _fate(game, card, events)]:
        yield from game.do(*results)
    for player in game.turn_order:
        if hurt := sum(
            each.amount for each in events if isinstance(each, HurtPlayer) and each.player == player
        ):
            yield from damage.lose_cards(game, player, hurt)
    for event in events:
        if (
            isinstance(event, Go)
            and (token := event.card).is_a("token")
            and not (token.in_play or token.zone is game.gone)
        ):
            text = (
                f"{game.name(token)} is a token, so it ceases to exist. It has left play, but has not died."
            )
            yield from game.do(Go(token, game.gone, text=text, rules=("8.5.4", "3.2.1")))
    if tidying := [*_cancelled_counters(game), *_loose_boons(game), *deactivations(game)]:
        yield from game.do(*tidying)
    yield from _hand_over(game)
    for player in game.turn_order:
        if (fields := game.fields(player))[1:] and len(fields) > values.field_limit(game, player):
            raise moves.too_many_fields(player)


def _fate(game: ArkGame, card: Card, events: Sequence[Event]) -> Iterator[Event]:
    """Its destruction, if that is due; or else its DEATH lock."""
    if "destroyed" in card.states:
        return
    if not values.has_known_power(card) and not (
        card.damage or card.counters or modifiers_on(game, card, tree.Adjust)
    ):
        return
    hits = [each for each in events if isinstance(each, Damage) and each.subject is card.now]
    poison = [each for each in events if isinstance(each, Poison) and each.card is card]
    power, name = values.power(game, card), game.name(card)
    defense = values.keywords(game, card).get("DEFENSE", 0) if card.damage else 0
    defense_rules = ("8.2.defense", *values.additivity(game, card, "DEFENSE")) if defense else ()
    is_beaten = power.total <= 0 or card.damage >= power.total + defense
    if not is_beaten or values.forbidding(game, card, "be destroyed"):
        if hits and is_beaten:
            yield Note(text=f"{name} has lethal damage, but cannot be destroyed.", rules=("3.1",))
        elif hits and card.damage >= power.total:
            text = (
                f"{name} survives {card.damage} damage, "
                f"as POWER {power.total} and DEFENSE ({defense}) take {power.total + defense}."
            )
            yield Note(text=text, rules=defense_rules)
        yield from _lock(game, card, hits)
        return
    yield _destruction(game, card, defense, hits, poison, bool(poison) or _has_new_toxin(card, events))


def _destruction(
    game: ArkGame, card: Card, defense: int, hits: list[Damage], poison: list[Poison], is_poisoned: bool
) -> Event:
    power, name = values.power(game, card), game.name(card)
    before = poison[0].power_before if poison else power.total
    by_damage = bool(hits) and (power.total > 0 or card.damage >= before + defense)
    by_toxin = is_poisoned and not by_damage
    if power.total <= 0 and not by_damage:
        cause, rules = f"{name} has POWER 0", ["8.1.power-counters", *power.rules]
    else:
        cause = f"{name} has {card.damage} damage against its POWER of {power.total}"
        cause += f" and DEFENSE ({defense})" * bool(defense)
        rules = ["7.4", *values.keyword_causes(power), *["8.2.defense"] * bool(defense)]
    if by_toxin and modifiers_on(game, card, nodes.Restored):
        cause += ", and RESTORE does nothing against TOXIN"
        rules.append("8.2.restore")
    killers = [hit.source for hit in hits] if by_damage else []
    event = moves.destroy(game, card, f"{cause}, so it is destroyed", tuple(rules), killers)
    lingers = any(each.in_combat for each in hits) or any(each.in_combat for each in poison)
    unclear = (readings.TOXIN_KILL,) * by_toxin + (readings.LINGERING,) * lingers
    return replace(event, by_toxin=by_toxin, lingers=lingers, readings=unclear)


def _has_new_toxin(card: Card, events: Sequence[Event]) -> bool:
    return any(
        isinstance(each, AddCounters) and each.card is card and each.counts.get("toxin", 0) > 0
        for each in events
    )


def _lock(game: ArkGame, card: Card, hits: Sequence[Damage]) -> Iterator[Event]:
    reaper = next(
        (hit.source for hit in hits if hit.in_combat and "DEATH" in game.keywords_of(hit.source)), None
    )
    if reaper is None or LOCKED in card.states:
        return
    opening = f"{game.name(card)} survives combat damage from {game.name(reaper.card)}, which has DEATH"
    if "WALL" in values.keywords(game, card):
        yield Note(text=f"{opening}; as a WALL it gets no DEATH lock.", rules=("8.2.death",))
    else:
        text = f"{opening}, so it is turned for good under a DEATH lock."
        yield SetStates(
            [card],
            TURNED | {LOCKED},
            text=text,
            rules=("8.2.death", "7.6.permanently-turned-creatures"),
            news=turning(card),
        )


def _cancelled_counters(game: ArkGame) -> Iterator[Event]:
    for card in game.board:
        if pairs := min(card.counters.get("+power", 0), card.counters.get("-power", 0)):
            text = (
                f"On {game.name(card)}, "
                f"{counted(pairs, 'pair')} of +POWER and -POWER counters cancel{'s' * (pairs == 1)} out."
            )
            yield AddCounters(
                card, {"+power": -pairs, "-power": -pairs}, text=text, rules=("8.1.power-counters",)
            )


def _loose_boons(game: ArkGame) -> Iterator[Event]:
    for card in game.board:
        if card.is_a("boon") and not (card.host and card.host.exists) and not game.bound_player(card.now):
            why = (
                f"{game.name(card.host.card)} has left play, so"
                if card.host
                else "It is bound to nothing, so"
            )
            yield moves.to_lost(
                game, card, f"{why} the BOON {game.name(card)}", "8.2.bind", unclear=(readings.NOT_DYING,)
            )


def deactivations(game: ArkGame) -> Iterator[Event]:
    if game.combat.is_dealing:
        return
    due, game.deactivating = game.deactivating, []
    for held in dict.fromkeys(due):
        if held.exists:
            text = f"Its condition is met, so {game.name(held.card)} is deactivated and"
            yield moves.to_lost(
                game, held.card, text, "4.5.persistent-traps", unclear=(readings.DEACTIVATION,)
            )


def _hand_over(game: ArkGame) -> Procedure[None]:
    """The newest effect that gives control decides whose side a permanent is on."""
    for held, first in list(game.first_controllers.items()):
        card = held.card
        claims = modifiers_on(game, card, nodes.Controlled) if held.exists else []
        player = claims[-1][1].context.controller if claims else first
        if not held.exists or player == card.controller:
            continue
        if held not in game.first_controllers:
            continue
        # Taken off the list meanwhile, as the events below come back through here.
        del game.first_controllers[held]
        if card.is_a("field"):
            yield from moves.make_room_for_field(game, player, card)
        elif card.zone.name == "traps" and len(game.slots_taken(player)) >= TRAP_SLOTS:
            raise Unsupported(
                f"{player} is to control {game.name(card)}, but all five of their TRAP slots are full. "
                "The manual does not say what happens then."
            )
        text = f"{player} now controls {game.name(card)}; its owner is {card.owner}."
        host = card.host.card if card.host else None
        changes: list[Event] = [
            Shift(
                card,
                game.zone(player, card.zone.name),
                host=host,
                text=text,
                rules=("2.5", *("4.5",) * (card.zone.name == "traps")),
                readings=(readings.CONTROL,) * card.is_a("creature"),
            )
        ]
        if not IN_COMBAT.isdisjoint(card.states):
            text = f"{game.name(card)} has changed sides, so it is removed from combat."
            changes.append(SetStates([card], lose=IN_COMBAT, text=text, rules=("7.6.removed-from-combat",)))
        yield from game.do(*changes)
        game.first_controllers[held] = first
