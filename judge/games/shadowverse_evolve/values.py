"""A card's current attack, defense, traits and keywords (10.9)."""

from collections.abc import Iterator
from typing import TypeVar

from judge.cards import tree
from judge.games.shadowverse_evolve import readings
from judge.games.shadowverse_evolve.state import EX_AREA, FIELD, ShadowGame
from judge.games.shadowverse_evolve.text import frames, passives, phrases
from judge.games.shadowverse_evolve.vocabulary import KEYWORD_RULES
from judge.kernel import selecting
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.table import Card, GameObject
from judge.kernel.values import Derived, Sum
from judge.script.errors import Unsupported
from judge.script.text import listed

A = TypeVar("A", bound=tree.Ability)
M = TypeVar("M", bound=tree.Modifier)
STATS = ("attack", "defense")


def abilities_work(game: ShadowGame, card: Card) -> bool:
    return not modifiers_on(game, card, tree.LoseAbilities)


def abilities(game: ShadowGame, card: Card, wanted: type[A]) -> list[A]:
    held = card.definition.abilities
    if game.gives_abilities:
        changes: list[tuple[tree.Modifier, Continuous]]
        changes = modifiers_on(game, card, passives.GainAbility, tree.LoseAbilities)
        for change, _ in changes:
            held = (*held, change.ability) if isinstance(change, passives.GainAbility) else ()
        return [each for each in held if isinstance(each, wanted)]
    found = [each for each in held if isinstance(each, wanted)]
    return found if found and abilities_work(game, card) else []


def modifiers(game: ShadowGame, card: Card, wanted: type[M]) -> list[tuple[M, Continuous]]:
    """Those of effects and passive abilities, among them passive abilities that the card was given."""
    found = modifiers_on(game, card, wanted)
    statics = abilities(game, card, tree.Static) if game.gives_abilities and card.in_play else []
    for at, static in enumerate(statics):
        context = game.context_for(card.now, card.controller)
        is_given = not any(static is each for each in card.definition.abilities)
        if is_given and (static.condition is None or selecting.holds(static.condition, context)):
            effect = Continuous(static.modifiers, context, card.name, timestamp=at)
            found += [(each, effect) for each in static.modifiers if isinstance(each, wanted)]
    return found


def keywords(game: ShadowGame, card: Card) -> dict[str, int]:
    held = dict.fromkeys((each.name for each in card.definition.keywords), 0)
    changes: list[tuple[tree.Modifier, Continuous]]
    changes = modifiers_on(game, card, tree.Grant, tree.LoseKeyword, tree.LoseAbilities)
    for modifier, _ in changes:
        match modifier:
            case tree.Grant(keyword):
                held[keyword.name] = 0
            case tree.LoseKeyword(name):
                held.pop(name, None)
            case _:
                held.clear()
    return held


def all_keywords(game: ShadowGame, card: Card) -> dict[str, int]:
    """With those that head an ability, such as Fanfare."""
    held = keywords(game, card)
    for ability in abilities(game, card, tree.Ability):
        if isinstance(ability, tree.Triggered) and ability.keyword:
            held[ability.keyword] = 0
        elif isinstance(ability, frames.Act) and ability.evolves:
            held["Evolve"] = 0
    return held


def tags(game: ShadowGame, card: Card) -> frozenset[str]:
    gained = modifiers_on(game, card, passives.GainTrait)
    return card.definition.tags | {each.trait.casefold() for each, _ in gained}


def prohibition(game: ShadowGame, card: Card, deed: str) -> str | None:
    """Where a ban on this deed comes from, if there is one."""
    bans = modifiers(game, card, tree.Cannot)
    return next((effect.origin for ban, effect in bans if ban.deed == deed), None)


def value(game: ShadowGame, card: Card, name: str) -> Sum:
    if card.is_a("leader"):
        return Sum(game.numbers[card.owner]["defense"] if name == "defense" else 0)
    printed = card.definition.stats.get(name)
    if name == "cost":
        return Sum(printed if isinstance(printed, int) else 0)
    if not card.is_a("follower"):
        return Sum(0)
    if not isinstance(printed, int):
        raise Unsupported(f"{card.name} has no {name}. Add it to its `card:` line, as in `{name} 2`.")
    is_evolved = card in game.unevolved
    total, parts, rules = (
        printed,
        [(printed, "evolved" if is_evolved else "printed")],
        ["5.15.2", "10.9.1.1.1"] * is_evolved,
    )
    changes: list[tuple[tree.Modifier, Continuous]] = modifiers_on(game, card, tree.Adjust, passives.SetValue)
    for modifier, effect in changes:
        match modifier:
            case tree.Adjust(stat, by, down) if stat == name:
                step = selecting.amount(by, effect.context) * (-1 if down else 1)
                parts.append((step, effect.origin))
            case passives.SetValue(stat, to) if stat == name:
                step = selecting.amount(to, effect.context) - total
                parts.append((step, f"{effect.origin}, which set it to {total + step}"))
                rules += [_age_rule(each) for other, each in changes if getattr(other, "value", "") == name]
            case _:
                continue
        total += step
        rules += ["10.9.1.4", *(condition_rules(effect.static) if effect.static else ())]
    if name == "defense" and card.damage:
        total -= card.damage
        parts.append((-card.damage, "damage"))
        rules.append("5.13.1.1" if total < 0 else "5.13.1")
    return Sum(total, tuple(parts), tuple(dict.fromkeys(rules)))


def _age_rule(effect: Continuous) -> str:
    """Where a value is set, the order of the effects matters, and each has its age by its kind."""
    return "10.9.1.6.1" if effect.static else "10.9.1.6.2"


def to_remember(game: ShadowGame, card: Card) -> dict[str, Sum]:
    counters = {f"{kind} counters": Sum(count) for kind, count in card.counters.items()}
    return {**_stats(game, card), **counters}


def counters_on(held: GameObject, kind: str) -> int:
    """Now, or as the card last was in that zone (10.11.1)."""
    if isinstance(seen := held.seen, Card):
        return seen.counters.get(kind, 0)
    return seen.values.get(f"{kind} counters", Sum(0)).total


def _stats(game: ShadowGame, card: Card) -> dict[str, Sum]:
    return {name: value(game, card, name) for name in STATS if name in card.definition.stats}


def derived(game: ShadowGame) -> dict[tuple[GameObject, str], Derived]:
    return {
        (card.now, aspect): fact
        for card in game.in_zones(FIELD, EX_AREA)
        for aspect, fact in _derived(game, card)
    }


def _derived(game: ShadowGame, card: Card) -> Iterator[tuple[str, Derived]]:
    own = game.unevolved.get(card, card.definition)
    for name, total in _stats(game, card).items() if card.is_a("follower") else ():
        as_printed = total.total == own.stats.get(name)
        rules = total.rules or ("10.9.1.1",)
        is_set = not {"10.9.1.6.1", "10.9.1.6.2"}.isdisjoint(rules)
        taken = (readings.DAMAGE_APART,) * (is_set and name == "defense" and card.damage > 0)
        taken += (readings.OLDEST_FIRST,) * ({"10.9.1.6.1", "10.9.1.6.2"} <= set(rules))
        if (card.now, name) not in game.derived and _has_passive_change(game, card):
            rules += ("10.9.3",) * bool(game.steps)
        yield name, Derived(str(total.total), f"has {name} {total}", rules, as_printed, taken)
    if gained := sorted(tags(game, card) - card.definition.tags):
        names = listed([each.title() for each in gained])
        yield "traits", Derived(names, f"has the trait {names}", ("10.9.1.3",), False)
    held = sorted(keywords(game, card))
    is_given = set(held) != {each.name for each in card.definition.keywords}
    rule = "10.9.1.2" if is_given or card not in game.unevolved else "5.15.2"
    as_printed = set(held) == {each.name for each in own.keywords}
    statement = f"has {listed(held) if held else 'no keywords'}"
    grants = [effect.static for _, effect in modifiers_on(game, card, tree.Grant) if effect.static]
    conditions = [cited for each in grants for cited in condition_rules(each)]
    conditions += ["10.9.1.5"] * _depends_on_another(game, card)
    taken = (readings.CURRENT_VALUES,) * any(
        value(game, card, name).total != card.definition.stats.get(name)
        for static in grants
        if card.is_a("follower")
        for name in _stats_read_by(static)
    )
    yield (
        "keywords",
        Derived(", ".join(held), statement, (rule, *dict.fromkeys(conditions)), as_printed, taken),
    )


def _stats_read_by(static: tree.Static) -> set[str]:
    own = (each.value for each in static.find(tree.ValueOf) if each.what == tree.This())
    return {*own, *(each.value for each in static.find(tree.Compared))}.intersection(STATS)


def _has_passive_change(game: ShadowGame, card: Card) -> bool:
    return any(
        effect.static and effect.context.source is not card.now
        for _, effect in modifiers_on(game, card, tree.Adjust)
    )


def _depends_on_another(game: ShadowGame, card: Card) -> bool:
    """Whether a passive ability gives it a keyword only because of one that another effect gave."""
    grants = modifiers_on(game, card, tree.Grant)
    given = {grant.keyword.name for grant, _ in grants} - {each.name for each in card.definition.keywords}
    return any(
        asked.keyword in given
        for _, effect in grants
        if effect.scope
        for asked in effect.scope.find(tree.WithKeyword)
    )


def condition_rules(phrase: tree.Node) -> tuple[str, ...]:
    """The rules of the class keywords, such as Necrocharge, that a phrase depends on."""
    names = [each.keyword for each in phrase.find(phrases.Threshold)]
    names += [each.keyword for each in phrase.find(phrases.Active)]
    return tuple(KEYWORD_RULES[name] for name in names)
