"""A `card:` line's traits, and the cards that are built in."""

import re
from functools import lru_cache

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.phrases import ANYTHING, PERMANENT_TYPES
from judge.games.arkairos.vocabulary import keyword_rule
from judge.kernel.table import Card
from judge.script.cursor import Cursor, Phrases
from judge.script.errors import ScriptError
from judge.script.outline import CardLine, Line

TYPES = (
    "creature",
    "invocation",
    "instant",
    "boon",
    "tool",
    "field",
    "trap",
    "instant-trap",
    "creature-trap",
)
_TRAITS = Phrases(
    (
        *TYPES,
        "persistent trap",
        "persistent",
        "token",
        "energy",
        "power",
        "affinity",
        "subtype",
        "game changer",
    ),
    {
        "cost": "energy",
        "creature type": "subtype",
        "instant trap": "instant-trap",
        "creature trap": "creature-trap",
        "gc": "game changer",
    },
)

BLANK = CardDefinition("Blank")
NEUTRALIZER = CardDefinition(
    "Neutralizer",
    frozenset(("tool", "token")),
    abilities=(
        tree.Activated(
            (nodes.Energy(1), nodes.SacrificeCost(tree.This())),
            tree.Text((nodes.Cleanse(1, tree.Target(ANYTHING)),)),
        ),
    ),
)
BUILT_IN = {card.name: card for card in (BLANK, NEUTRALIZER)}

_EFFECT_KEYWORDS: dict[type[tree.Node], tuple[str, str]] = {
    nodes.Bind: ("BIND", "8.2.bind"),
    nodes.Cleanse: ("CLEANSE", "8.2.cleanse"),
    nodes.Rage: ("RAGE", "8.2.rage"),
    nodes.Research: ("RESEARCH", "8.2.research"),
    nodes.UpkeepCost: ("UPKEEP COST", "8.2.upkeep-cost"),
}
_VERB_KEYWORDS = {"restore": "8.2.restore", "revive": "8.2.revive"}


def define(line: CardLine) -> CardDefinition:
    words: list[str] = []
    affinities: list[str] = []
    subtypes: list[str] = []
    stats: dict[str, int | str] = {}
    for text in line.traits:
        cursor = Cursor(Line(line.line, text))
        trait = cursor.need(_TRAITS, "a trait")
        if trait in stats:
            raise cursor.error(f"`{trait}` stands twice on this card.")
        if trait in ("affinity", "subtype"):
            if not cursor.peek().isalpha():
                raise cursor.expected("one word", advice="Write it like `affinity abyss` or `subtype Plant`.")
            (affinities if trait == "affinity" else subtypes).append(cursor.peek())
            cursor.position += 1
        elif trait in ("energy", "power"):
            stats[trait] = "X" if trait == "energy" and cursor.skip("x") else cursor.need_number(least=0)
        elif trait == "game changer":
            stats["grade"] = trait
        else:
            words += trait.split()
        cursor.finish("Separate traits with commas, and give each Affinity its own `affinity`.")
    types = _types(line, words)
    if "power" in stats and "creature" not in types:
        raise ScriptError(line.line, "Only a creature has POWER.")
    stats["affinity"] = " ".join(affinities)
    tags = frozenset((*affinities, *subtypes))
    return CardDefinition(line.name, types, tags, stats, written=line.written(), line=line.line)


def _types(line: CardLine, words: list[str]) -> frozenset[str]:
    types = {part for word in words for part in word.split("-")}
    main = types - {"token", "persistent"}
    if len(main) != 1 and main not in ({"instant", "trap"}, {"creature", "trap"}):
        raise ScriptError(
            line.line, f"{line.name} needs exactly one type in its brackets: {'; '.join(TYPES)}."
        )
    if "persistent" in types and main != {"trap"}:
        raise ScriptError(line.line, "Only a `trap` can be `persistent`.")
    if "token" in types and not main <= set(PERMANENT_TYPES):
        raise ScriptError(line.line, "A token is a creature, a tool, a field or a boon.")
    return frozenset(types)


def printed_affinities(card: CardDefinition) -> frozenset[str]:
    return frozenset(str(card.stats.get("affinity", "")).split())


@lru_cache(maxsize=8192)
def mentions(card: CardDefinition, part: type[tree.Node]) -> bool:
    return any(ability.has(part) for ability in card.abilities)


def is_static(card: Card) -> bool:
    return not card.definition.types.isdisjoint(PERMANENT_TYPES)


def keyword_rules(card: CardDefinition) -> dict[str, str]:
    found: dict[str, str] = {}
    for part in (part for ability in card.abilities for part in ability.find(tree.Node)):
        if isinstance(part, tree.Keyword):
            found[part.name] = keyword_rule(part.name)
        elif isinstance(part, tree.WithKeyword | tree.LoseKeyword):
            found[part.keyword] = keyword_rule(part.keyword)
        elif isinstance(part, tree.Do) and part.verb in _VERB_KEYWORDS:
            found[part.verb.upper()] = _VERB_KEYWORDS[part.verb]
        elif type(part) in _EFFECT_KEYWORDS:
            found.update([_EFFECT_KEYWORDS[type(part)]])
    return found


def unread_text_matters(card: Card) -> bool:
    """Out of play, text applies only if it speaks of its own card there."""
    zone = card.zone.name
    if zone in ("board", "Stack") or "face-up" in card.states:
        return True
    if zone == "gone":
        return False
    place = "face-down|face down|set|TRAP Area" if zone == "traps" else zone
    itself = rf"(?:this (?:card|creature|spell|trap)|{re.escape(card.name)})"
    there = (
        rf"{itself}(?: \w+){{0,4}} (?:in|from|into|to|on top of) "
        rf"(?:your |a |an |the |its owner's )?(?:{place})\b"
        rf"|\b(?:discards?|draws?|reveals?) {itself}"
        r"|\b(?:while|if|when|whenever) (?:it is |it's )?"
        rf"(?:discarded|drawn|revealed|in (?:your )?(?:{place}))\b"
        rf"|\b(?:play|activate|use) (?:this|it)(?: ability)?(?: only)? from (?:your )?(?:{place})\b"
        rf"|{itself} (?:is|was|would be) (?:discarded|drawn|revealed|{place})\b"
    )
    return any(re.search(there, unread.text, re.IGNORECASE) for unread in card.definition.unread)


def filler_name(card: Card) -> str:
    return f"{card.owner}'s Blank" if card.definition is BLANK else ""
