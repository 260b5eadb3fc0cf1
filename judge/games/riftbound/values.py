"""A card's current Might, tags and keywords, by the layers (450)."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from judge.cards import tree
from judge.games.riftbound import board, readings
from judge.games.riftbound.citing import by_type
from judge.games.riftbound.passives import is_legion, unwrap
from judge.games.riftbound.state import RiftGame
from judge.games.riftbound.text import nodes
from judge.games.riftbound.vocabulary import KEYWORD_RULES
from judge.kernel import selecting
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.game import unreadable
from judge.kernel.table import Card, GameObject
from judge.kernel.trace import Reading
from judge.kernel.values import Derived, Sum
from judge.script.errors import Unsupported
from judge.script.text import listed

MIGHTY = 5
EXTRA_BUFFS = "extra buffs"
_COMBAT_BONUS = {"attacking": ("Assault", "723.1.c"), "defending": ("Shield", "730.1.c")}
_NO_VALUE_RULES = {"Assault": "723.1.b.3", "Deflect": "725.1.b.3", "Shield": "730.1.b.3"}
_SUMMING_RULES = {"Assault": "723.2", "Deflect": "725.2", "Shield": "730.2"}

Part = tuple[int, str, tuple[str, ...]]


def value(game: RiftGame, card: Card, name: str) -> Sum:
    if name != "might":
        printed = card.definition.stats.get(name, 0)
        return Sum(int(printed), rules=("130.4",))
    if not card.is_a("unit"):
        return Sum(0)
    base, origin, rules = _base_might(game, card)
    if not card.in_play:
        return Sum(base, ((base, origin),))
    parts = sorted(_arithmetic(game, card), key=lambda part: part[0] < 0)
    total = base + sum(amount for amount, *_ in parts)
    for lowered, effect in modifiers_on(game, card, nodes.Lowered):
        if (drop := min(lowered.by, total - lowered.minimum)) > 0:
            parts.append((-drop, effect.origin, ("450.3.f.0.a", "361")))
            total -= drop
    rules += tuple(rule for *_, cited in parts for rule in cited) + ("140.2.b",) * (total < 0)
    shown = ((base, origin), *((amount, source) for amount, source, _ in parts))
    return Sum(max(total, 0), shown, tuple(dict.fromkeys(rules)))


def readings_behind(game: RiftGame, card: Card, might: Sum) -> tuple[Reading, ...]:
    """The unclear points that a unit's Might rests on."""
    if not might.is_modified:
        return ()
    statics = [effect.static for _, effect in modifiers_on(game, card, tree.Adjust) if effect.static]
    is_alone = any(part.state == "alone" for static in statics for part in static.find(tree.InState))
    base, *changes = (amount for amount, _ in might.parts)
    has_shortfall = base + sum(min(amount, 0) for amount in changes) < 0 < max(changes)
    return (
        (readings.ALONE,) * is_alone
        + (readings.PASSIVE_MINIMUM,) * bool(modifiers_on(game, card, nodes.Lowered))
        + (readings.FLOOR_COMES_LAST,) * has_shortfall
    )


def _base_might(game: RiftGame, card: Card) -> Part:
    if settings := modifiers_on(game, card, nodes.Becomes) if card.in_play else []:
        becomes, effect = settings[-1]
        rules = ("450.1.a.1", *("453.1",) * (len(settings) > 1))
        return selecting.amount(becomes.might, effect.context), f"set by {effect.origin}", rules
    if not isinstance(printed := card.definition.stats.get("might"), int):
        head = card.definition.written.partition("\n")[0].removesuffix(")")
        raise Unsupported(
            f"The ruling needs the Might of {card.name}, which is not given. Write `{head}, might N)`."
        )
    if any(each.held is card.now for each in game.copying):
        return printed, f"as a copy of {card.definition.name}", ("450.1.b.1",)
    return printed, "printed", ()


def is_lethal(game: RiftGame, unit: Card) -> bool:
    """Whether the damage on it would kill it in a Cleanup."""
    return unit.damage > 0 and unit.damage >= value(game, unit, "might").total


def buffs_on(card: Card) -> int:
    return ("buffed" in card.states) + card.marks.get(EXTRA_BUFFS, 0)


def _arithmetic(game: RiftGame, card: Card) -> Iterator[Part]:
    if buffs := buffs_on(card):
        yield buffs, "buff" if buffs == 1 else "buffs", ("703",)
        for stronger, effect in modifiers_on(game, card, nodes.StrongerBuffs):
            yield buffs * stronger.extra, effect.origin, ("450.3.d.1",)
    for role in card.states & _COMBAT_BONUS.keys():
        keyword, rule = _COMBAT_BONUS[role]
        if found := instances(game, card, keyword):
            yield sum(each.value or 0 for each in found), keyword, (rule, *value_rules(found))
    for adjust, effect in modifiers_on(game, card, tree.Adjust):
        if size := selecting.amount(adjust.by, effect.context):
            rules = ("450.3.f.0.a" if adjust.down else "450.3.d.1", *_passive_rules(effect))
            yield -size if adjust.down else size, effect.origin, rules


def value_rules(found: list[tree.Keyword]) -> tuple[str, ...]:
    """How these instances of one keyword come to their value, unless it is simply the one printed."""
    if len(found) > 1:
        return (_SUMMING_RULES[found[0].name],)
    return tuple(_NO_VALUE_RULES[each.name] for each in found if each.value == 1)


def _passive_rules(effect: Continuous) -> tuple[str, ...]:
    if effect.static is None:
        return ()
    if effect.static.condition:
        return ("728.1.c.2", "728.1.c.4") if is_legion(effect.static) else ("361.3", "449.2")
    own = by_type(effect.context.source.card, {"battlefield": "163.8", "legend": "167.6"})
    return (*own, "361") if own else ("362.1",)


def _printed_keywords(card: Card) -> Iterator[tree.Keyword]:
    for ability in card.definition.abilities:
        core, _ = unwrap(ability)
        if isinstance(ability, tree.Keyword):
            yield ability
        if is_legion(ability):
            yield tree.Keyword("Legion")
        if isinstance(core, tree.Triggered) and core.keyword:
            yield tree.Keyword(core.keyword)


def _all_keywords(game: RiftGame, card: Card) -> list[tree.Keyword]:
    if card.definition.unread:
        raise unreadable(card.definition)
    found = list(_printed_keywords(card))
    for change, _ in modifiers_on(game, card, tree.Grant, nodes.Loses) if card.in_play else ():
        if isinstance(change, nodes.Loses):
            found = [each for each in found if each.name != change.keyword]
        elif isinstance(change, tree.Grant) and not (
            change.unless_present and any(each.name == change.keyword.name for each in found)
        ):
            found.append(change.keyword)
    return found + [tree.Keyword("Reaction")] * (
        card.zone.name == "facedown" and card.arrived_turn < game.turn
    )


def instances(game: RiftGame, card: Card, name: str) -> list[tree.Keyword]:
    return [keyword for keyword in _all_keywords(game, card) if keyword.name == name]


def _totals(found: list[tree.Keyword]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for keyword in found:
        totals[keyword.name] = totals.get(keyword.name, 0) + (keyword.value or 0)
    return totals


def keywords(game: RiftGame, card: Card) -> dict[str, int]:
    return _totals(_all_keywords(game, card))


def tags(game: RiftGame, card: Card) -> frozenset[str]:
    gained = modifiers_on(game, card, nodes.GainsTag) if card.in_play else ()
    return card.definition.tags | {each.tag.casefold() for each, _ in gained}


def forbidden(game: RiftGame, card: Card, *deeds: nodes.Deed) -> Continuous | None:
    found = modifiers_on(game, card, tree.Cannot) if card.in_play else ()
    return next((effect for cannot, effect in found if cannot.deed in deeds), None)


def is_bound(game: RiftGame, card: Card, deed: nodes.Deed) -> bool:
    return any(bound.deed == deed for bound, _ in modifiers_on(game, card, nodes.Bound))


def to_remember(game: RiftGame, card: Card) -> dict[str, Sum]:
    remembered = {}
    if card.in_play and card.is_a("unit"):
        with suppress(Unsupported):
            remembered["might"] = value(game, card, "might")
    return remembered


def derived(game: RiftGame) -> dict[tuple[GameObject, str], Derived]:
    is_plain = not (game.effects or game.with_statics or game.copying)
    facts: dict[tuple[GameObject, str], Derived] = {}
    for card in board.permanents(game):
        known = game.plain_facts if is_plain else {}
        if (key := (card.definition, frozenset(card.states), buffs_on(card))) not in known:
            known[key] = dict(_facts(game, card))
        for aspect, fact in known[key].items():
            facts[card.now, aspect] = fact
    return facts


def _facts(game: RiftGame, card: Card) -> Iterator[tuple[str, Derived]]:
    if "might" in card.definition.stats:
        might = value(game, card, "might")
        working = f" ({might.working})" * (bool(might.rules) and not might.is_modified)
        statement, behind = f"has Might {might}{working}", readings_behind(game, card, might)
        yield "might", Derived(str(might.total), statement, might.rules, not might.rules, behind)
    yield "keywords", _keyword_fact(game, card)
    if gained := sorted(tags(game, card) - card.definition.tags):
        names = ", ".join(gained).title()
        yield "tags", Derived(names, f"has the tag {names}", ("450.1.c",), False)


def mightiness(facts: Mapping[tuple[GameObject, str], Derived]) -> dict[GameObject, bool]:
    return {held: int(fact.value) >= MIGHTY for (held, aspect), fact in facts.items() if aspect == "might"}


def _keyword_fact(game: RiftGame, card: Card) -> Derived:
    now, printed = keywords(game, card), _totals(list(_printed_keywords(card)))
    words = {name: f"{name} {total}" if total > 1 else name for name, total in sorted(now.items())}
    names = ", ".join(words.values())
    if now == printed:
        statement = f"has only its printed {listed(list(words.values()))}" if now else "has no keywords"
        if any(each.held is card.now for each in game.copying):
            return Derived(
                names, f"has {listed(list(words.values())) or 'no keywords'}, as a copy", ("450.1.b.1",), True
            )
        return Derived(names, statement, (), True)
    grants = modifiers_on(game, card, tree.Grant)
    rules = ["450.2.b", *(rule for _, effect in grants for rule in _passive_rules(effect))]
    if modifiers_on(game, card, nodes.Loses):
        rules += ["717.3.b", *["453.1"] * bool(grants)]
    if tags(game, card) != card.definition.tags:
        depends = any(effect.scope and effect.scope.has(tree.Tagged) for _, effect in grants)
        rules += ["451.1.b", "452.1"] * depends
    for name in (name for name in words if now[name] != printed.get(name)):
        origins = dict.fromkeys(effect.origin for grant, effect in grants if grant.keyword.name == name)
        is_also_printed = name in printed and not modifiers_on(game, card, nodes.Loses)
        words[name] += f" ({'printed, and ' * is_also_printed}from {listed(list(origins))})"
        is_summed = name in _SUMMING_RULES and len(instances(game, card, name)) > 1
        rules.append(_SUMMING_RULES[name] if is_summed else KEYWORD_RULES[name])
    return Derived(
        names, f"has {listed(list(words.values())) or 'no keywords'}", tuple(dict.fromkeys(rules)), False
    )
