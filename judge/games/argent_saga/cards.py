"""A `card:` line's traits, and the cards that are built in."""

import re

from judge.cards.definition import CardDefinition
from judge.games.argent_saga.vocabulary import ELEMENTS
from judge.kernel.table import Card
from judge.script.cursor import Cursor, Phrases
from judge.script.errors import ScriptError
from judge.script.outline import CardLine, Line

TYPES = ("unit", "omega unit", "spell", "augment", "tower", "shard", "champion", "spirit")
_TRAITS = Phrases(
    (*TYPES, "token", "cost", "power", "defense", "element", "subtype"), {"Ω unit": "omega unit"}
)
_HAS_STAT = {"power": "unit", "defense": "tower"}

BLANK = CardDefinition("Blank")
ARGENT_SHARD = CardDefinition("Argent Shard", frozenset(("shard",)), stats={"element": "argent"})
PLAIN_TOWER = CardDefinition("Plain Tower", frozenset(("tower",)), stats={"defense": 1000})
BUILT_IN = {card.name: card for card in (BLANK, ARGENT_SHARD, PLAIN_TOWER)}


def define(line: CardLine) -> CardDefinition:
    kinds: list[str] = []
    tags: set[str] = set()
    stats: dict[str, int | str] = {}
    for text in line.traits:
        cursor = Cursor(Line(line.line, text))
        trait = cursor.need(_TRAITS, "a trait")
        if trait in stats:
            raise cursor.error(f"`{trait}` stands twice on this card.")
        if trait == "subtype":
            if cursor.done:
                raise cursor.expected("a subtype", advice="Write it like `subtype Dragon`.")
            tags.update(cursor.tokens[1:])
            continue
        if trait == "element":
            stats[trait] = cursor.need(Phrases(ELEMENTS), "an element")
        elif trait in ("cost", "power", "defense"):
            stats[trait] = "X" if trait == "cost" and cursor.skip("x") else cursor.need_number(least=0)
        else:
            kinds.append(trait)
        cursor.finish("Separate traits with commas.")
    types = _types(line, kinds)
    for stat, holder in _HAS_STAT.items():
        if stat in stats and holder not in types:
            raise ScriptError(
                line.line, f"Only a {holder} has {stat}: a unit has `power`, a tower `defense`."
            )
    return CardDefinition(line.name, types, frozenset(tags), stats, written=line.written(), line=line.line)


def _types(line: CardLine, kinds: list[str]) -> frozenset[str]:
    types = {word for kind in kinds for word in kind.split()}
    if "token" in types:
        types.add("unit")
    if len(types - {"omega", "token"}) != 1:
        raise ScriptError(
            line.line, f"{line.name} needs exactly one type in its brackets: {'; '.join(TYPES)}."
        )
    return frozenset(types)


def lacks_cost(card: CardDefinition) -> bool:
    """Its cost is unknown. On a `card:` line no cost means free, but in a card list it does not."""
    return _is_listed(card) and "cost" not in card.stats and bool(card.types & {"unit", "spell", "augment"})


def lacks_subtypes(card: CardDefinition) -> bool:
    """Its subtypes are unknown, as its list gives nothing but its type."""
    return _is_listed(card) and not (card.stats or card.tags)


def _is_listed(card: CardDefinition) -> bool:
    return bool(card.written) and not card.line


def unread_text_matters(card: Card) -> bool:
    """Off the field, text applies only if it speaks of its own card there (9.1.1.1)."""
    if card.in_play:
        return "destroyed" not in card.states and (card.is_a("tower") or "face-down" not in card.states)
    if card.zone.name == "queue":
        return True
    if card.zone.name in ("underneath", "gone"):
        return False
    itself = rf"(?:this (?:card|unit|spell|augment)|{re.escape(card.name)}\"?)"
    zone = {"expel": "expel|expelled"}.get(card.zone.name, card.zone.name)
    there = (
        rf"{itself}(?: \w+){{0,4}} (?:in|from|into|to|on top of) (?:your|a|an|the|its owner's) (?:{zone})"
        rf"|\b(?:discards?|draws?|reveals?) {itself}"
        rf"|{itself} (?:is|was|would be) (?:discarded|drawn|revealed|expelled)"
        rf"|\b(?:play|activate|use|put|return) (?:it|this)\b[^.]* from your (?:{zone})"
    )
    return any(re.search(there, unread.text, re.IGNORECASE) for unread in card.definition.unread)


def filler_name(card: Card) -> str:
    if card.definition is PLAIN_TOWER:
        return f"{card.controller}'s {card.name} in slot {card.slot}"
    if card.definition in (BLANK, ARGENT_SHARD):
        return f"{card.owner}'s {card.name}"
    return ""
