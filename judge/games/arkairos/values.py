"""Current values: keywords, Affinities and POWER."""

from collections.abc import Collection, Iterator, Mapping

from judge.cards import tree
from judge.games.arkairos import readings
from judge.games.arkairos.cards import mentions, printed_affinities
from judge.games.arkairos.state import ArkGame, PlayerEffect, play_of
from judge.games.arkairos.text import nodes
from judge.games.arkairos.vocabulary import NAMED_AFFINITIES, NUMBERED, keyword_rule
from judge.kernel import selecting
from judge.kernel.continuous import Continuous, modifiers_on
from judge.kernel.table import Card, GameObject
from judge.kernel.trace import Reading
from judge.kernel.values import Derived, Sum
from judge.script.errors import Unsupported
from judge.script.text import listed

_POWER_KEYWORDS = ("8.2.rage", "8.2.rage.activated-rage", "8.2.reinforce", "8.2.weaken", "8.2.toxin")

Part = tuple[int, str, tuple[str, ...]]
"""A change to POWER, with where it comes from and its rules."""


def abilities_work(game: ArkGame, card: Card) -> bool:
    return card.zone.name == "board" or "face-up" in card.states


def working(game: ArkGame) -> Iterator[Card]:
    """The cards whose text is in force."""
    return (card for card in game.with_text if card.in_play and abilities_work(game, card))


def effect_rules(effect: Continuous) -> tuple[str, ...]:
    """The rules by which this effect reaches a card."""
    if effect.static is None:
        return play_of(effect.context).rules or ("3.1",)
    source = effect.context.source.card
    kinds = {"boon": "8.2.bind", "persistent": "4.5.persistent-traps", "field": "4.4"}
    own = (rule for kind, rule in kinds.items() if source.is_a(kind))
    return (
        "8.1.static-abilities",
        *own,
        *affinity_rules(effect.static.what, effect.context.game.vocabulary.words),
    )


def affinity_rules(phrase: tree.Node, known: Collection[str] = NAMED_AFFINITIES) -> tuple[str, ...]:
    """`known` are the words that are Affinities, and not creature types."""
    meanings = {nodes.Shares: "2.3.1", nodes.OfChosenAffinity: "2.3.2"}
    names_one = any(each.word.upper() in known for each in phrase.find(nodes.OfKind))
    return (*("2.3",) * names_one, *(rule for kind, rule in meanings.items() if phrase.has(kind)))


def forbidding(game: ArkGame, card: Card, *deeds: str) -> Continuous | None:
    return next((effect for ban, effect in modifiers_on(game, card, tree.Cannot) if ban.deed in deeds), None)


def on_player(game: ArkGame, player: str, wanted: tree.Modifier) -> str:
    """The name of whatever gives the player this modifier; else ""."""
    for effect in game.effects:
        if isinstance(effect, PlayerEffect) and effect.player == player and wanted in effect.modifiers:
            return effect.origin
    sources = (card for card in working(game) if card.controller == player)
    return next((card.name for card in sources if nodes.ForYou(wanted) in card.definition.abilities), "")


def field_limit(game: ArkGame, player: str, *arriving: Card) -> int:
    """How many FIELDs the player may have. A FIELD on its way in can make room for itself."""
    allowances = [
        ability.modifier
        for card in (*(each for each in working(game) if each.controller == player), *arriving)
        for ability in card.definition.abilities
        if isinstance(ability, nodes.ForYou) and isinstance(ability.modifier, nodes.MoreFields)
    ]
    most = max((1, *(each.count for each in allowances if not each.is_added)))
    return most + sum(each.count for each in allowances if each.is_added)


# Keywords


def _worth(keyword: tree.Keyword) -> int:
    return (keyword.name == "LIFE DRAIN") if keyword.value is None else keyword.value


def _printed_keywords(card: Card) -> dict[str, int]:
    found = (
        {"RAGE": 0} if any(isinstance(each.effect, nodes.Rage) for each in card.definition.activated) else {}
    )
    for keyword in card.definition.keywords:
        found[keyword.name] = found.get(keyword.name, 0) + _worth(keyword)
    return found


def keywords(game: ArkGame, card: Card) -> dict[str, int]:
    """Printed first, then effects from oldest to newest, so that the newer of two wins (11)."""
    found = _printed_keywords(card)
    for change, _ in modifiers_on(game, card, tree.Modifier) if card.in_play else ():
        if isinstance(change, tree.Grant):
            found[change.keyword.name] = found.get(change.keyword.name, 0) + _worth(change.keyword)
        elif isinstance(change, tree.LoseKeyword):
            found.pop(change.keyword, None)
    return found


def additivity(game: ArkGame, card: Card, name: str) -> tuple[str, ...]:
    """The rule for adding up a keyword, if the card has several instances of it."""
    granted = (grant.keyword for grant, _ in modifiers_on(game, card, tree.Grant))
    count = sum(each.name == name for each in (*card.definition.keywords, *granted))
    return ("8.1.keyword-additivity",) * (count > 1 and name in (*NUMBERED, "LIFE DRAIN"))


def _keyword_fact(game: ArkGame, card: Card) -> Derived:
    found = keywords(game, card)
    names = [f"{name} ({n})" if n > (name == "LIFE DRAIN") else name for name, n in sorted(found.items())]
    rules: list[str] = []
    gained, lost, overruled = set(), set(), set()
    for change, effect in modifiers_on(game, card, tree.Modifier):
        if isinstance(change, tree.Grant):
            gained.add(change.keyword.name)
            rules += [*effect_rules(effect), keyword_rule(change.keyword.name)]
            rules += additivity(game, card, change.keyword.name)
        elif isinstance(change, tree.LoseKeyword):
            lost.add(change.keyword)
            rules += effect_rules(effect)
            if effect.static and effect.context.source.since < card.now.since:
                overruled.add(change.keyword)
    statement = f"has {listed(names) or 'no keywords'}"
    if contested := sorted(gained & lost):
        statement += f": of the effects that give and take {listed(contested)}, the newest wins"
        rules = ["11"]
    is_printed = found == _printed_keywords(card) and not contested
    unclear = (readings.PRINTED_KEYWORD_LOST,) * bool(overruled & (_printed_keywords(card).keys() - found))
    return Derived(", ".join(names), statement, tuple(rules), is_printed, unclear)


# Affinities


def affinities(game: ArkGame, held: GameObject) -> frozenset[str]:
    """Its current ones, or those that it last had."""
    card = held.card
    if not held.exists and held in game.last_affinities:
        return game.last_affinities[held]
    if card.zone.name == "traps" and "face-up" not in card.states:
        return frozenset()
    found = printed_affinities(card.definition)
    for change, _ in modifiers_on(game, card, nodes.BecomeAffinity) if game.effects else ():
        found = (found if change.is_added else frozenset()) | {change.affinity.casefold()}
    return found


def affinity_words(game: ArkGame, card: Card) -> str:
    return " and ".join(sorted(affinities(game, card.now))).upper()


# POWER


def value(game: ArkGame, card: Card, name: str) -> Sum:
    if name == "energy":
        cost = card.definition.stats.get("energy", 0)
        return Sum(cost if isinstance(cost, int) else 0)
    return power(game, card) if card.is_a("creature") else Sum(0)


def printed_power(card: Card) -> int:
    printed = card.definition.stats.get("power")
    if not isinstance(printed, int):
        raise Unsupported(f"The POWER of {card.name} is needed. Add it to its `card:` line, as in `power 2`.")
    return printed


def power(game: ArkGame, card: Card) -> Sum:
    printed = printed_power(card)
    parts = list(_changes(game, card)) if card.zone.name == "board" else []
    total = printed + sum(part[0] for part in parts)
    if "attacking" in card.states and (
        rage := sum(each.by for each, _ in modifiers_on(game, card, nodes.Raging))
    ):
        allowed = max(0, min(rage, 3 * printed - total))
        origin = "activated RAGE" + f" (of {rage}, capped at three times the printed POWER)" * (
            allowed < rage
        )
        parts.append((allowed, origin, ("8.2.rage.activated-rage",)))
        total += allowed
    if (attacker := game.combat.blocks.get(card.now)) is not None:
        if reinforce := keywords(game, card).get("REINFORCE"):
            parts.append((reinforce, "REINFORCE", ("8.2.reinforce", *additivity(game, card, "REINFORCE"))))
            total += reinforce
        if (weaken := game.keywords_of(attacker).get("WEAKEN")) and total > 1:
            origin = "WEAKEN" + f" (of {weaken}, as it stops at 1)" * (weaken >= total)
            parts.append(
                (-min(weaken, total - 1), origin, ("8.2.weaken", *additivity(game, attacker.card, "WEAKEN")))
            )
            total = max(1, total - weaken)
    rules = tuple(dict.fromkeys(rule for part in parts for rule in part[2]))
    return Sum(max(total, 0), ((printed, "printed"), *(part[:2] for part in parts)), rules)


def _changes(game: ArkGame, card: Card) -> Iterator[Part]:
    counters = card.counters
    for count, origin, rule in (
        (counters.get("+power", 0), "+POWER counters", "8.1.power-counters"),
        (-counters.get("-power", 0), "-POWER counters", "8.1.power-counters"),
        (-counters.get("toxin", 0), "TOXIN counters", "8.2.toxin"),
    ):
        if count:
            yield count, f"from {origin}", (rule,)
    for change, effect in modifiers_on(game, card, tree.Adjust):
        if by := selecting.amount(change.by, effect.context):
            yield -by if change.down else by, f"from {effect.origin}", effect_rules(effect)


def keyword_causes(current: Sum) -> tuple[str, ...]:
    """The keywords that have changed a POWER."""
    return tuple(rule for rule in current.rules if rule in _POWER_KEYWORDS)


def has_known_power(card: Card) -> bool:
    return card.is_a("creature") and "power" in card.definition.stats


def to_remember(game: ArkGame, card: Card) -> Mapping[str, Sum]:
    return {"power": power(game, card)} if card.in_play and has_known_power(card) else {}


def nothing_modifies(game: ArkGame) -> bool:
    return not game.effects and not any(
        mentions(card.definition, tree.Static) for card in game.with_text if card.in_play
    )


def derived(game: ArkGame) -> dict[tuple[GameObject, str], Derived]:
    """This is asked after every event, so the facts of an untouched card are worked out once."""
    facts: dict[tuple[GameObject, str], Derived] = {}
    is_quiet = nothing_modifies(game)
    for card in game.board:
        is_plain = is_quiet and not card.counters and card.now not in game.combat.blocks
        own = (is_plain and game.plain_facts.get(card.now)) or dict(_facts(game, card))
        if is_plain:
            game.plain_facts[card.now] = own
        facts.update(own)
    return facts


def _facts(game: ArkGame, card: Card) -> Iterator[tuple[tuple[GameObject, str], Derived]]:
    if has_known_power(card):
        now = power(game, card)
        yield (
            (card.now, "power"),
            Derived(str(now.total), f"has POWER {now}", now.rules, not now.is_modified, _doubts(now)),
        )
    yield (card.now, "keywords"), _keyword_fact(game, card)
    words = affinity_words(game, card)
    is_printed = affinities(game, card.now) == printed_affinities(card.definition)
    statement = f"has the Affinity {words}" if words else "has no Affinity"
    yield (card.now, "affinity"), Derived(words, statement, ("8.1.affinity-changes",), is_printed)


def _doubts(current: Sum) -> tuple[Reading, ...]:
    is_capped = any("capped" in origin for _, origin in current.parts)
    bare = sum(by for by, origin in current.parts if origin == "printed" or origin.endswith(" counters"))
    has_bonus = sum(by for by, _ in current.parts) > bare
    return (
        *(readings.RAGE_CAP,) * is_capped,
        *(readings.WEAKEN_THEN_DEFENSE,) * ("8.2.weaken" in current.rules),
        *(readings.COUNTERS_AND_BONUSES,) * (bare < 0 and has_bonus),
    )
