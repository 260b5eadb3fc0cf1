"""A `card:` line's traits, and the cards that are built in."""

import re
from dataclasses import replace
from functools import cache

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.games.riftbound.passives import is_legion
from judge.games.riftbound.text import nodes, phrases
from judge.games.riftbound.vocabulary import DOMAINS, KEYWORD_RULES
from judge.kernel.table import Card
from judge.script.cursor import Cursor, Phrases
from judge.script.errors import ScriptError
from judge.script.outline import CardLine, Line

TYPES = ("unit", "spell", "gear", "legend", "battlefield", "rune")
_NUMBERS = ("energy", "power", "might")
_TRAITS = Phrases((*TYPES, "champion", "signature", "token", *DOMAINS, *_NUMBERS, "tag"), {"cost": "energy"})
_TOKEN_TAGS = {"Sprite": "fae"}


def _rune_ability(verb: str, gained: int | str) -> nodes.Timed:
    effect = tree.Text((nodes.Add(phrases.Resources((gained,))),))
    return nodes.Timed((nodes.Spend(verb, tree.This()),), ("Reaction",), effect)


_RUNE_ABILITIES = (_rune_ability("exhaust", 1), _rune_ability("recycle", phrases.OWN_DOMAIN))


@cache
def _token(name: str, might: int, keywords: tuple[tree.Keyword, ...]) -> CardDefinition:
    tags = frozenset((_TOKEN_TAGS.get(name, name.casefold()), *name.casefold().split()[1:]))
    return CardDefinition(name, frozenset(("unit", "token")), tags, {"might": might}, keywords)


def token_definition(effect: nodes.PlayToken) -> CardDefinition:
    return _token(effect.name, effect.might, effect.keywords)


BLANK = CardDefinition("Blank", frozenset(("spell",)))
BUILT_IN = {
    card.name: card
    for card in (
        BLANK,
        _token("Recruit", 1, ()),
        _token("Sprite", 3, (tree.Keyword("Temporary"),)),
        *(
            CardDefinition(
                f"{each.title()} Rune", frozenset(("rune", "basic", each)), abilities=_RUNE_ABILITIES
            )
            for each in DOMAINS
        ),
    )
}


def define(line: CardLine) -> CardDefinition:
    types: set[str] = set()
    tags: set[str] = set()
    stats: dict[str, int | str] = {}
    for text in line.traits:
        cursor = Cursor(Line(line.line, text))
        trait = cursor.need(_TRAITS, "a trait")
        if trait == "tag":
            if cursor.done:
                raise cursor.expected("a tag", advice="Write it like `tag Yordle`.")
            tags.add(" ".join(cursor.tokens[1:]))
            continue
        if trait in stats:
            raise cursor.error(f"`{trait}` stands twice on this card.")
        if trait in _NUMBERS:
            stats[trait] = cursor.need_number(least=0)
        else:
            types.add(trait)
        cursor.finish("Separate traits with commas.")
    if len(types.intersection(TYPES)) != 1:
        raise ScriptError(
            line.line, f"{line.name} needs exactly one type in its brackets: {'; '.join(TYPES)}."
        )
    if int(stats.get("power", 0)) > 100:
        raise ScriptError(line.line, "A card's Power cost can be at most 100.")
    if "unit" not in types:
        stats.pop("might", None)
    card = CardDefinition(
        line.name, frozenset(types), frozenset(tags), stats, written=line.written(), line=line.line
    )
    is_basic = "rune" in types and not line.text
    return replace(card, types=card.types | {"basic"}, abilities=_RUNE_ABILITIES) if is_basic else card


def unread_text_matters(card: Card) -> bool:
    """Off the board, text applies only where it says so (363.1, 378.2)."""
    if card.in_play or card.zone.name == "chain":
        return True
    itself = r"\b(?:me|this|I|I'm)\b"
    there = {
        "trash": (
            rf"{itself} (?:\w+ ){{0,2}}(?:from|in) your trash|\bdiscard(?:s|ed)? "
            rf"{itself}|{itself} (?:is |am )?discarded"
        ),
        "hand": rf"{itself} (?:\w+ ){{0,2}}(?:from|in) your hand|\bdiscard {itself}",
        "deck": rf"{itself} (?:\w+ ){{0,2}}(?:from|in|on) (?:the top of |top of )?your (?:Main )?deck",
    }.get(card.zone.name)
    return there is not None and any(
        re.search(there, unread.text, re.IGNORECASE) for unread in card.definition.unread
    )


def filler_name(card: Card) -> str:
    return f"{card.owner}'s {card.name}" if card.definition is BLANK else ""


def keyword_rules(card: CardDefinition) -> dict[str, str]:
    names: list[str] = []
    for ability in card.abilities:
        names += [keyword.name for keyword in ability.find(tree.Keyword)]
        names += [each.keyword for each in ability.find(tree.Triggered)]
        names += [each.keyword for each in ability.find(tree.WithKeyword)]
        names += [each.keyword for each in ability.find(nodes.TriggersAgain)]
        names += [each.keyword for each in ability.find(nodes.Loses)]
        names += [name for timed in ability.find(nodes.Timed) for name in timed.keywords]
        names += ["Legion"] * is_legion(ability)
    return {name: KEYWORD_RULES[name] for name in names if name}
