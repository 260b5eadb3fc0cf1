"""The two sides of a split card (9.2), and both together by meld (8.3.38)."""

from dataclasses import replace
from functools import lru_cache

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.traits import SIDES, SPLIT, TYPES


def is_split(card: CardDefinition) -> bool:
    return SIDES[0] in card.stats


@lru_cache(maxsize=256)
def side(card: CardDefinition, index: int) -> CardDefinition:
    """Meld is printed once, for the whole card."""
    at = next(
        (at for at, each in enumerate(card.abilities) if isinstance(each, n.OtherSide)), len(card.abilities)
    )
    words = frozenset(str(card.stats[SIDES[index]]).split("|"))
    names = card.name.split(SPLIT)
    return replace(
        card,
        name=names[min(index, len(names) - 1)].strip(),
        types=words.intersection(TYPES),
        tags=words.difference(TYPES),
        stats={key: value for key, value in card.stats.items() if key not in SIDES},
        abilities=card.abilities[at + 1 :] if index else card.abilities[:at],
    )
