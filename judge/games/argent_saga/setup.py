"""Sets an Argent Saga table from `given:`, with the game's defaults, and checks that it could exist."""

from collections.abc import Iterator, Mapping
from typing import Any

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga import moves
from judge.games.argent_saga.state import STUN_ENDS, ArgentGame, Battle
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.shapes import everywhere
from judge.games.argent_saga.vocabulary import COMBAT_STEPS, ROW
from judge.kernel import setup
from judge.kernel.engine import Engine
from judge.kernel.naming import identify
from judge.kernel.setup import Placed
from judge.kernel.table import GameObject
from judge.script.errors import ScriptError
from judge.script.model import Scenario, ValueLine, ZoneLine
from judge.script.parser import check_card_limit

SHARDS = 10
_FIELD_STATES = {"exhausted", "active", "new", "stunned", "face-down", "destroyed", "attacking", "blocking"}


def set_table(
    engine: Engine[Any], scenario: Scenario, definitions: Mapping[str, CardDefinition]
) -> ArgentGame:
    game = ArgentGame(engine, scenario)
    setup.apply_settings(game, scenario)
    game.last_regular_player = game.turn_player
    first_turn = scenario.setting("first turn")
    game.is_first_turn = game.point == "setup" or (first_turn is not None and first_turn.value == "yes")
    placed: list[Placed] = []
    for given in scenario.given:
        game.line = given.line.number
        if isinstance(given, ZoneLine):
            placed += setup.place_cards(game, given, definitions)
            _check_zone(game, given)
        elif isinstance(given, ValueLine) and not given.name.endswith("towers"):
            check_card_limit(len(game.cards) + given.value, game.line)
            game.stated.add(f"{given.player} shards")
            for shard in setup.fill(game, given.player, "shards", definitions["Argent Shard"], given.value):
                shard.states |= moves.EXHAUSTED if given.name == "exhausted shards" else set()
    for each in placed:
        game.line = each.line
        if problem := next(_problems(each), None):
            raise ScriptError(each.line, problem)
    _fill_defaults(game, definitions)
    _count_off_towers(
        game,
        [each for each in scenario.given if isinstance(each, ValueLine) and each.name.endswith("towers")],
    )
    _assign_slots(game, placed)
    for each in placed:
        game.line = each.line
        _finish(game, each)
    _begin_battle(game, placed)
    game.positional_zones = frozenset(_positional_zones(game))
    game.line = scenario.line
    return game


def _check_zone(game: ArgentGame, given: ZoneLine) -> None:
    count = sum(entry.count for entry in given.entries)
    if given.zone == "towers" and count != ROW:
        advice = f"Fill the row with `{ROW - count} x Plain Tower`." if count < ROW else "Take some out."
        raise ScriptError(
            game.line, f"A player has five towers, destroyed ones included, not {count}. {advice}"
        )
    if count > (most := {"units": ROW, "champion": 1, "spirit": 1}.get(given.zone, count)):
        raise ScriptError(game.line, f"`{given.zone}` holds at most {most}, not {count}.")


def _problems(placed: Placed) -> Iterator[str]:
    card, entry = placed.card, placed.entry
    zone, name, states = card.zone.name, card.name, set(entry.states)
    home = moves.home_of(card)
    belongs = {"shard deck": "shards", "underneath": "units"}.get(zone, zone if card.in_play else None)
    if belongs not in (None, home):
        yield f"{name} cannot be in `{zone}`. " + (
            f"On the field it goes in `{home}`." if home else "Check its type."
        )
    if zone == "deck" and home in ("shards", "towers", "champion", "spirit"):
        yield f"{name} cannot be in the main deck, which holds units, spells and augments."
    if card.is_a("token") and not card.in_play:
        yield f"{name} is a token, and a token exists only on the field."
    if not card.in_play and (
        states & _FIELD_STATES or entry.counters or entry.boosts or entry.keywords or card.damage
    ):
        yield f"{name} is not on the field, so it has no states, counters, damage or effects."
    if not card.in_play and zone != "underneath" and card.owner != card.zone.player:
        yield f"Off the field a card is in its owner's zone: put {name} in `{card.owner} {zone}`."
    if "destroyed" in states and zone != "towers":
        yield f"Only a tower stays on the field when destroyed. Put {name} in `discard`."
    if "destroyed" in states and entry.counters:
        yield "A destroyed tower has no counters."
    if zone == "towers" and "exhausted" in states:
        yield "A tower is never exhausted."
    for first, second in (
        ("face-up", "face-down"),
        ("destroyed", "face-down"),
        ("active", "exhausted"),
        ("attacking", "blocking"),
    ):
        if {first, second} <= states:
            yield f"{name} cannot be both {first} and {second}."
    if (card.damage or "slot" in entry.values) and zone not in ("units", "towers"):
        yield "Only a unit or a tower on the field has damage or a slot."
    for stat, _ in entry.boosts:
        if zone != {"power": "units", "defense": "towers"}[stat]:
            yield f"{name} has no {stat}."
    equips = zone == "augments" and any(isinstance(each, nodes.Equip) for each in card.definition.abilities)
    if "host" in entry.values and zone not in ("augments", "underneath"):
        yield "Only a card in `augments` or `underneath` has a host."
    if "host" in entry.values and zone == "augments" and not equips and card.definition.abilities:
        yield f"{name} does not equip, so it has no host. Its text needs `Equip to target unit.`"
    if zone == "underneath" and "host" not in entry.values:
        yield f"Say which Omega unit {name} is under: `{name} (host CARD)`."


def _fill_defaults(game: ArgentGame, definitions: Mapping[str, CardDefinition]) -> None:
    for player in game.players:
        counts = {
            ("deck", "Blank"): setup.DECK_SIZE,
            ("towers", "Plain Tower"): ROW,
            ("shard deck", "Argent Shard"): SHARDS - len(game.zone(player, "shards").cards),
        }
        for (zone, name), count in counts.items():
            if f"{player} {zone}" not in game.stated:
                setup.fill(game, player, zone, definitions[name], count)
        for tower in game.zone(player, "towers").cards:
            if not tower.states & {"face-up", "destroyed"}:
                tower.states.add("face-down")


def _count_off_towers(game: ArgentGame, lines: list[ValueLine]) -> None:
    """A number of towers fells the default ones from the right. A row that is listed must agree with it."""
    for given in lines:
        player, line = given.player, given.line.number
        if not 0 <= given.value <= ROW:
            raise ScriptError(line, f"A player has five towers, so `{given.name}` is 0 to {ROW}.")
        standing = given.value if given.name == "standing towers" else ROW - given.value
        if f"{player} towers" not in game.stated:
            game.stated.add(f"{player} towers")
            for tower in game.zone(player, "towers").cards[standing:]:
                tower.states = {"destroyed"}
        elif (found := len(game.standing_towers(player))) != standing:
            advice = "Mark each fallen one `(destroyed)` in the row, and leave this line out."
            raise ScriptError(line, f"Another line leaves {found} of {player}'s towers standing. {advice}")


def _assign_slots(game: ArgentGame, placed: list[Placed]) -> None:
    for each in placed:
        if isinstance(slot := each.entry.values.get("slot"), int):
            if not 1 <= slot <= ROW or any(card.slot == slot for card in each.card.zone.cards):
                raise ScriptError(
                    each.line, f"Slot {slot} is not free. The slots are 1 to {ROW}, one card to each."
                )
            each.card.slot = slot
    for card in game.in_zones("units", "towers"):
        if card.slot is None:
            card.slot = min(set(range(1, ROW + 1)) - {other.slot for other in card.zone.cards})


def _finish(game: ArgentGame, placed: Placed) -> None:
    card = placed.card
    card.states -= {"face-up", "active"}
    if "stunned" in card.states:
        card.marks[STUN_ENDS] = game.turn + (card.controller != game.turn_player)
        game.stunned_at_start.add(card.now)
    if (term := placed.entry.values.get("host")) is None:
        return
    host = identify(game, term, game.units(card.controller))
    is_beneath = card.zone.name == "underneath"
    if host.zone.name != "units" or (is_beneath and not host.is_a("omega")):
        raise ScriptError(
            placed.line,
            f"The host of {card.name} must be {'an Omega' if is_beneath else 'a'} unit on the field.",
        )
    card.host = host.now
    if host.controller != card.controller:
        game.remarks[f"{card.name} sits with {host.name}, so {host.controller} controls it."] = None
        game.place(card, game.zone(host.controller, card.zone.name))


def _begin_battle(game: ArgentGame, placed: list[Placed]) -> None:
    fighters: dict[str, GameObject] = {}
    for each in placed:
        for role in each.card.states & {"attacking", "blocking"}:
            player = game.turn_player if role == "attacking" else game.defender
            if each.card not in game.units(player) or role in fighters:
                raise ScriptError(
                    each.line, f"Only one unit can be {role}, and it must be {player}'s this turn."
                )
            fighters[role] = each.card.now
            each.card.states |= moves.EXHAUSTED
            game.line = each.line
    if not fighters:
        return
    battle = Battle(attacker=fighters.get("attacking"), blocker=fighters.get("blocking"))
    if "phase" not in game.stated:
        game.point = "guardian step" if battle.blocker else "attack step"
    if battle.attacker is None or game.point not in COMBAT_STEPS[bool(battle.blocker) :]:
        raise ScriptError(
            game.line,
            "A battle needs an attacker and a `phase:` that it has reached. Or write it under `when:`.",
        )
    game.battle = battle
    game.remarks[
        "By default the attack is on the towers. To attack a unit, write the attack under `when:`."
    ] = None


def _positional_zones(game: ArgentGame) -> Iterator[str]:
    for definition in {card.definition for card in game.with_text}:
        abilities = (inner for ability in definition.abilities for inner in everywhere(ability))
        for kind in (kind for ability in abilities for kind in ability.find(tree.Kind)):
            if any(isinstance(each, nodes.Adjacent | nodes.InFront) for each in kind.filters):
                yield "units"
                if kind.type != "unit" or "tower" in definition.types:
                    yield "towers"
