"""A card's current power, defense, cost and keywords (9.3.4)."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.argent_saga import readings
from judge.games.argent_saga.cards import lacks_cost
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text import nodes
from judge.games.argent_saga.text.nodes import ARRIVE, RUINED
from judge.games.argent_saga.vocabulary import KEYWORD_RULES
from judge.kernel import selecting
from judge.kernel.context import Context
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.game import unreadable
from judge.kernel.table import Card, GameObject
from judge.kernel.trace import Reading
from judge.kernel.values import Derived, Sum
from judge.quick_classes import dataclass
from judge.script.errors import Unsupported

A = TypeVar("A", bound=tree.Ability)

ICE_WALL_BONUS = 500
_EXAMPLES = {"element": "fire", "subtype": "NAME"}
_TRIGGER_KEYWORDS: dict[tree.Trigger, str] = {ARRIVE: "Arrive", RUINED: "Ruined"}
_COST_KEYWORDS = {
    nodes.Exhaust: "Exhaust",
    nodes.Soulburst: "Soulburst",
    nodes.Offering: "Offering",
    nodes.ShardDrain: "Shard Drain",
}


def unknown_stat(card: Card, stat: str) -> Unsupported:
    head = (card.definition.written or f"card: {card.name} (tower, defense 1000)").partition("\n")[0]
    # A `card:` line that gave no cost would make a listed card free.
    wanted = ["cost"] * (lacks_cost(card.definition) and stat != "cost") + [stat]
    traits = ", ".join(f"{each} {_EXAMPLES.get(each, 'N')}" for each in wanted)
    advice = f"Write `{head.removesuffix(')')}, {traits})`"
    advice += ", or leave `subtype` out if it has none." if stat == "subtype" else "."
    return Unsupported(f"The ruling needs the {stat} of {card.name}, which is not given. {advice}")


def printed_cost(card: Card) -> int | str:
    if lacks_cost(card.definition):
        raise unknown_stat(card, "cost")
    return card.definition.stats.get("cost", 0)


def toughness_of(card: Card) -> str:
    """The value that damage is measured against."""
    return "defense" if card.is_a("tower") else "power"


def value(game: ArgentGame, card: Card, name: str) -> Sum:
    if name == "counters":
        return Sum(sum(card.counters.values()))
    if name == "cost":
        printed = printed_cost(card)
        if isinstance(printed, int):
            return Sum(printed, rules=("12.9.3",) if card.is_a("token") else ("3.3.2",))
        on_queue = next((item for item in game.stack if item.ability is None and item.card is card), None)
        return Sum(on_queue.context.x if on_queue else 0, rules=("3.3.3",))
    if not card.is_a({"power": "unit", "defense": "tower"}[name]):
        return Sum(0)
    if not isinstance(printed := card.definition.stats.get(name, ""), int):
        raise unknown_stat(card, name)
    changes = sorted(adjustments(game, card, name), key=lambda change: change[0] < 0)
    total = printed + sum(amount for amount, *_ in changes)
    rules = [rule for *_, rules in changes for rule in rules]
    if changes and changes[0][0] > 0 > changes[-1][0]:
        rules.append("9.3.4.3")
    if total < 0 and name == "power":
        rules.append("2.5.3.2")
    parts = ((printed, "printed"), *((amount, origin) for amount, origin, _ in changes))
    return Sum(max(total, 0), parts, tuple(dict.fromkeys(rules)))


def adjustments(game: ArgentGame, card: Card, name: str) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    if not card.in_play:
        return
    if name == "defense" and card.counters.get("ice wall"):
        yield ICE_WALL_BONUS, "Ice Wall", ("10.2.2.1", "10.2.1.7")
    for adjust, effect in modifiers_on(game, card, tree.Adjust):
        if adjust.value == name and (size := selecting.amount(adjust.by, effect.context)):
            yield -size if adjust.down else size, effect.origin, effect_rules(effect)


def possible_modifiers(game: ArgentGame) -> list[tree.Modifier]:
    """Every change that is in force on the table, whichever cards it reaches."""
    abilities = (each for card in game.with_text if card.in_play for each in card.definition.abilities)
    groups = [effect.modifiers for effect in game.effects]
    groups += [each.modifiers for each in abilities if isinstance(each, tree.Static)]
    return [each for modifiers in groups for each in modifiers]


def effect_rules(effect: Continuous) -> tuple[str, ...]:
    rules = ["9.2.4.3" if effect.static else "9.3.4.1"]
    rules += ["9.3.4.2"] * bool(effect.static and effect.static.condition)
    if isinstance(effect.scope, tree.Each):
        rules += ["9.3.4.5.1", *position_rules(effect.scope)]
        if effect.scope.has(tree.WithKeyword) or any(
            each.value == "power" for each in effect.scope.find(tree.Compared)
        ):
            rules.append("9.3.4.4.3")
    elif effect.static and isinstance(effect.scope, tree.It | nodes.Equipped):
        rules.append("10.4.2")
    return tuple(rules)


def position_rules(phrase: tree.Node) -> tuple[str, ...]:
    is_of_towers = any(kind.type == "tower" for kind in phrase.find(tree.Kind))
    rules = ((nodes.Adjacent, "12.2.1"), (nodes.InFront, "12.2.2.1" if is_of_towers else "12.2.2"))
    return tuple(rule for position, rule in rules if phrase.has(position))


def position_readings(rules: Sequence[str]) -> tuple[Reading, ...]:
    return (readings.POSITIONS,) * any(rule in ("12.2.1", "12.2.2", "12.2.2.1") for rule in rules)


def is_blank_side_up(card: Card) -> bool:
    """A flipped champion or spirit, and a fallen tower, show no abilities."""
    flipped = "face-down" in card.states and (card.is_a("champion") or card.is_a("spirit"))
    return flipped or "destroyed" in card.states or is_unit_as_equipment(card)


def is_unit_as_equipment(card: Card) -> bool:
    """It is no longer of its printed type, so its abilities do not work (9.1.4)."""
    return card.zone.name == "augments" and card.is_a("unit")


def abilities_work(game: ArgentGame, card: Card) -> bool:
    return card.in_play and not is_blank_side_up(card) and not modifiers_on(game, card, tree.LoseAbilities)


def working(game: ArgentGame, wanted: type[A]) -> Iterator[tuple[A, Context]]:
    """Every working ability of a type: those on the field, and those set up for the turn."""
    yield from ((rule.ability, rule.context) for rule in game.turn_rules if isinstance(rule.ability, wanted))
    for card in game.with_text:
        for ability in card.definition.abilities if card.in_play else ():
            if isinstance(ability, wanted) and abilities_work(game, card):
                yield ability, game.context_for(card.now, card.controller)
            elif isinstance(ability, nodes.Provided) and isinstance(ability.ability, wanted):
                context = game.context_for(card.now, card.controller)
                if abilities_work(game, card) and selecting.holds(ability.condition, context):
                    yield ability.ability, context


def keyword_of(ability: tree.Ability) -> str:
    """The keyword that heads a triggered ability, if one does."""
    return _TRIGGER_KEYWORDS.get(ability.trigger, "") if isinstance(ability, tree.Triggered) else ""


def cost_keyword(cost: tree.Cost) -> str:
    return _COST_KEYWORDS.get(type(cost), "")


def _printed_keywords(card: Card) -> dict[str, int]:
    found: dict[str, int] = {}
    for ability in card.definition.abilities:
        if isinstance(ability, tree.Keyword):
            found[ability.name] = found.get(ability.name, 0) + (ability.value or 0)
            continue
        found[keyword_of(ability)] = 0
        for cost in ability.find(tree.Cost):
            count = cost.count if isinstance(cost, nodes.Offering | nodes.ShardDrain) else 0
            found[cost_keyword(cost)] = count if isinstance(count, int) else 0
    found.pop("", None)
    return found


def keyword_rules(card: CardDefinition) -> dict[str, str]:
    names: list[str] = []
    for ability in card.abilities:
        names += [keyword_of(ability), *(keyword.name for keyword in ability.find(tree.Keyword))]
        names += map(cost_keyword, ability.find(tree.Cost))
        names += ["Stun" for deed in ability.find(tree.Do) if deed.verb == "stun"]
    return {name: KEYWORD_RULES[name] for name in names if name}


def _keyword_changes(game: ArgentGame, card: Card) -> list[tuple[tree.Modifier, Continuous]]:
    kinds: tuple[type[tree.Modifier], ...] = (tree.Grant, tree.LoseKeyword, tree.LoseAbilities)
    return modifiers_on(game, card, *kinds) if card.in_play else []


def keywords(game: ArgentGame, card: Card) -> dict[str, int]:
    """Gains and losses depend on each other, so they apply oldest first (9.3.4.4.4)."""
    if is_blank_side_up(card):
        return {}
    if card.definition.unread:
        raise unreadable(card.definition)
    found = _printed_keywords(card)
    for change, _ in _keyword_changes(game, card):
        match change:
            case tree.Grant(keyword):
                found[keyword.name] = found.get(keyword.name, 0) + (keyword.value or 0)
            case tree.LoseKeyword(name):
                found.pop(name, None)
            case _:
                found.clear()
    return found


def prohibition(game: ArgentGame, card: Card, *deeds: nodes.Deed) -> Continuous | None:
    """An effect that forbids the card one of these deeds."""
    if not card.in_play:
        return None
    return next(
        (effect for cannot, effect in modifiers_on(game, card, tree.Cannot) if cannot.deed in deeds), None
    )


def to_remember(game: ArgentGame, card: Card) -> dict[str, Sum]:
    remembered = {f"{kind} counters": Sum(count) for kind, count in card.counters.items()}
    remembered["counters"] = value(game, card, "counters")
    if card.in_play and card.is_a("unit"):
        with suppress(Unsupported):
            remembered["power"] = value(game, card, "power")
    return remembered


@dataclass(frozen=True)
class _Fact(Derived):
    statics: tuple[GameObject, ...] = ()
    """The cards whose static abilities went into it."""


def _with_statics(game: ArgentGame, card: Card, aspect: str, fact: Derived) -> _Fact:
    """The fact, citing 9.1.3 if a static ability that went into its last value has stopped working."""
    changes = _keyword_changes(game, card) if aspect == "keywords" else modifiers_on(game, card, tree.Adjust)
    statics = tuple(effect.context.source for _, effect in changes if effect.static)
    old, rules = game.derived.get((card.now, aspect)), fact.rules
    if isinstance(old, _Fact) and not all(
        held.exists and abilities_work(game, held.card) for held in old.statics
    ):
        rules = tuple(dict.fromkeys(("9.1.3", *(rules or old.rules))))
    return _Fact(fact.value, fact.statement, rules, fact.as_printed, position_readings(fact.rules), statics)


def derived(game: ArgentGame) -> dict[tuple[GameObject, str], Derived]:
    changing = {
        each.value if isinstance(each, tree.Adjust) else "keywords"
        for each in possible_modifiers(game)
        if isinstance(each, tree.Adjust | tree.Grant | tree.LoseKeyword | tree.LoseAbilities)
    }
    facts: dict[tuple[GameObject, str], Derived] = {}
    for card in game.in_zones("units", "towers"):
        is_tower = card.zone.name == "towers"
        for aspect in (
            () if "destroyed" in card.states else ("defense",) if is_tower else ("power", "keywords")
        ):
            old = game.derived.get((card.now, aspect))
            is_untouched = aspect not in changing and not card.counters.get("ice wall")
            if is_untouched and old is not None and old.as_printed and not old.rules:
                facts[card.now, aspect] = old
            elif not (is_untouched and is_tower and old is None):
                # What cannot be worked out goes unreported. It stops a ruling only where a rule asks for it.
                with suppress(Unsupported):
                    facts[card.now, aspect] = _with_statics(game, card, aspect, _fact(game, card, aspect))
    return facts


def _fact(game: ArgentGame, card: Card, aspect: str) -> Derived:
    if aspect == "keywords":
        return _keyword_fact(game, card)
    total = value(game, card, aspect)
    return Derived(str(total.total), f"has {aspect} {total}", total.rules, not total.is_modified)


def _keyword_fact(game: ArgentGame, card: Card) -> Derived:
    now, printed = keywords(game, card), _printed_keywords(card)
    names = ", ".join(f"{name} {total}" if total else name for name, total in sorted(now.items()))
    changes = _keyword_changes(game, card)
    rules = [rule for _, effect in changes for rule in effect_rules(effect)]
    if len({isinstance(change, tree.Grant) for change, _ in changes}) > 1:
        rules.append("9.3.4.4.4")
    rules += [KEYWORD_RULES[name] for name in sorted(now.keys() ^ printed.keys())]
    origins = ", ".join(dict.fromkeys(effect.origin for _, effect in changes))
    statement = f"has {names or 'no keywords'}" + (f", because of {origins}" if origins else "")
    return Derived(names, statement, tuple(dict.fromkeys(rules)), now == printed)
