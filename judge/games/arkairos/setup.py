"""Sets an ARKAIROS table from `given:`, and checks that it could exist."""

from collections.abc import Iterator, Mapping
from typing import Any

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.arkairos import values
from judge.games.arkairos.cards import BLANK, is_static, mentions
from judge.games.arkairos.playing import bind_kind
from judge.games.arkairos.state import LOCKED, TRAP_SLOTS, ArkGame, bound_state
from judge.games.arkairos.text import nodes
from judge.games.arkairos.vocabulary import BOUND_TO, NUMBERED, UNDEFINED
from judge.kernel import naming, setup
from judge.kernel.continuous import Continuous
from judge.kernel.engine import Engine
from judge.kernel.setup import Placed
from judge.kernel.table import Card
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import CardRef, Scenario, ValueLine, ZoneLine

_ONLY_EXPECTED = {"attacking", "blocking", "destroyed"}
_OF_THE_BOARD = {"turned", "new", "suppressed", LOCKED, "stunned"}


def set_table(engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]) -> ArkGame:
    game = ArkGame(engine, scenario, definitions)
    setup.apply_settings(game, scenario)
    placed: list[Placed] = []
    for given in scenario.given:
        game.line = given.line.number
        if isinstance(given, ZoneLine):
            placed += setup.place_cards(game, given, definitions)
            if len(game.zone(given.player, "traps").cards) > TRAP_SLOTS:
                raise ScriptError(game.line, "A TRAP Area holds at most five cards.")
        elif isinstance(given, ValueLine) and given.name == "energy":
            game.pools[given.player] = given.value
        elif isinstance(given, ValueLine):
            game.counters_on(given.player)["toxin"] = given.value
    for each in placed:
        game.line = each.line
        if problem := next(_problems(each), None):
            raise ScriptError(each.line, problem)
        _finish(game, each)
    for player in game.players:
        if f"{player} book" not in game.stated:
            setup.fill(game, player, "book", definitions.get("Blank", BLANK), setup.DECK_SIZE)
    for each in placed:
        game.line = each.line
        _check_fields(game, each.card)
        _check_survival(game, each)
    if any(mentions(card.definition, nodes.CreateCopy) for card in game.with_text):
        game.token_names |= {card.name for card in game.cards if is_static(card)} | {
            name for name, _ in game.numbered if name in game.copies
        }
    may_clash = any(mentions(card.definition, tree.LoseKeyword) for card in game.with_text)
    if may_clash and any("11" in fact.rules for fact in values.derived(game).values()):
        game.remarks[
            "Two cards under `given:` contradict each other. The one listed later is taken as the newer."
        ] = None
    game.line = scenario.line
    return game


def _check_fields(game: ArkGame, card: Card) -> None:
    if card not in (fields := game.fields(card.controller))[1:]:
        return
    # Text that cannot be read might be what allows another, and is reported as such.
    may_be_allowed = any(each.definition.unread for each in values.working(game))
    if len(fields) > values.field_limit(game, card.controller) and not may_be_allowed:
        raise ScriptError(
            game.line,
            "A player has at most one FIELD on the BOARD, unless a card allows more, "
            'as in "You may control an additional FIELD."',
        )


def _problems(placed: Placed) -> Iterator[str]:
    card, entry = placed.card, placed.entry
    zone, name, states = card.zone.name, card.name, set(entry.states)
    if zone == "board" and not is_static(card):
        yield (
            f"{name} cannot be on the BOARD, which holds creatures, TOOLs, BOONs and FIELDs."
            + " Put it in `traps`." * card.is_a("trap")
        )
    if zone == "traps" and not card.is_a("trap"):
        yield f"{name} is not a TRAP, so it cannot be in `traps`."
    if card.is_a("token") and zone != "board":
        yield f"{name} is a token, which exists only on the BOARD."
    if states & _ONLY_EXPECTED:
        yield "A table cannot start in the middle of combat. Declare the attack under `when:`."
    if zone != "board" and (
        states & _OF_THE_BOARD - {"new"} or card.damage or entry.boosts or entry.keywords
    ):
        yield f"{name} can be in that state only on the BOARD."
    if card.counters and not card.in_play:
        yield f"{name} can have counters only in play."
    if "face-up" in states and not (zone == "traps" and card.is_a("persistent")):
        yield "Only a Persistent TRAP in `traps` can be `face-up`."
    if "face-down" in states and zone != "traps":
        yield "Only a card in `traps` can be `face-down`."
    if card.is_a("field") and states & {"turned", "suppressed"}:
        yield "A FIELD has no orientation, so it cannot be turned or suppressed."
    if not card.is_a("creature") and (LOCKED in states or card.damage or entry.boosts):
        yield f"{name} is not a creature, so it has no POWER, damage or DEATH lock."
    if BOUND_TO in entry.values and not (card.is_a("boon") and zone == "board"):
        yield "Only a BOON on the BOARD is bound to something."
    if card.is_a("boon") and zone == "board" and BOUND_TO not in entry.values:
        yield f"Say what the BOON is on, as in `{name} (bound to NAME)`."
    # A sacrificed card goes to its controller's LOST (5.9).
    if card.owner != card.zone.player and not card.in_play and zone != "lost":
        yield f"Out of play a card lies in its owner's zones, so {name} cannot have another owner here."
    for keyword, value in entry.keywords:
        if keyword in NUMBERED and value is None:
            yield f"{keyword} needs its number, as in `(has {keyword} 1)`."


def _finish(game: ArkGame, placed: Placed) -> None:
    card, entry = placed.card, placed.entry
    for keyword, _ in entry.keywords:
        if keyword in UNDEFINED:
            raise Unsupported(f"The manual hints at what {keyword} does, and never defines it.", placed.line)
    if "stunned" in card.states:
        card.counters.setdefault("stun", 1)
    card.states -= {"unturned", "face-down", "stunned"}
    if card.states & {"suppressed", LOCKED}:
        card.states.add("turned")
    pairs = min(card.counters.get("+power", 0), card.counters.get("-power", 0))
    for kind in ("+power", "-power") if pairs else ():
        card.counters[kind] -= pairs
    if (affinity := entry.values.get("affinity")) is not None:
        if affinity not in game.vocabulary.words:
            raise ScriptError(placed.line, f"`{affinity}` is not an Affinity.")
        change = (nodes.BecomeAffinity(str(affinity)),)
        game.effects.append(
            Continuous(change, game.context_for(card.now, card.owner), "an earlier effect", (card.now,))
        )
    if (term := entry.values.get(BOUND_TO)) is None:
        return
    wanted = bind_kind(card).type
    host = naming.identify(game, term, game.board) if isinstance(term, CardRef) else None
    if wanted == "player" and term in game.players:
        card.states.add(bound_state(str(term)))
    elif host and host.zone.name == "board" and host.is_a(wanted):
        card.host = host.now
    else:
        where = "" if wanted == "player" else " on the BOARD"
        raise ScriptError(placed.line, f"{card.name} binds to a {wanted}{where}, and {term} is not one.")


def _check_survival(game: ArkGame, placed: Placed) -> None:
    card = placed.card
    if not (card.damage or card.counters) and values.nothing_modifies(game):
        return
    if (
        card.zone.name == "board"
        and values.has_known_power(card)
        and not values.forbidding(game, card, "be destroyed")
    ):
        power = values.power(game, card)
        if power.total <= 0 or card.damage >= power.total + values.keywords(game, card).get("DEFENSE", 0):
            game.remarks[
                f"{game.name(card)} could not be on the BOARD with POWER {power} and {card.damage} damage, "
                "so it is destroyed as play begins."
            ] = None
