"""The words of card text that belong to closed lists."""

from judge.games.flesh_and_blood.traits import CLASSES, SUBTYPES, TALENTS, TYPES
from judge.games.flesh_and_blood.vocabulary import COLOURS, TOKEN_RULES

SYMBOLS = {"r": "ⓡ", "p": "ⓟ", "d": "ⓓ", "h": "ⓗ", "c": "ⓒ", "i": "ⓘ"}
"""Each `{r}` is one word to the grammar, and a run of {r} or {c} is a number and that word."""
PLURAL = "§"
"""Printed after a noun, to be made its plural. Plurals are read as singulars."""
SUPERTYPES = (*CLASSES, *TALENTS, "generic")
CARD_WORDS = tuple(word for word in (*TYPES, *SUBTYPES) if word not in ("hero", "attack"))
TYPE_WORDS = (*SUPERTYPES, *CARD_WORDS, *COLOURS)
_NOUNS = (*CARD_WORDS, "card", "attack", "permanent", "link", "reaction", "source", "counter", "opponent")
SINGULARS = {f"{noun}s": noun for noun in _NOUNS if noun != "attack"} | {
    "allies": "ally",
    "hands": "hand",
    "wrenches": "wrench",
    "ashes": "ash",
    "heroes": "hero",
    "heros": "hero",
    "abilities": "ability",
    "points": "point",
    "zones": "zone",
    "graveyards": "graveyard",
    "arsenals": "arsenal",
    "players": "player",
}
TOKENS = tuple(TOKEN_RULES)
NUMBERED_KEYWORDS = ("arcane barrier", "arcane shelter", "heave", "piercing", "quell", "spellvoid", "ward")
PERMANENT_TYPES = frozenset(
    (
        "equipment",
        "weapon",
        "hero",
        "demi-hero",
        "token",
        "mentor",
        "macro",
        "aura",
        "item",
        "ally",
        "landmark",
        "affliction",
        "ash",
        "figment",
    )
)
