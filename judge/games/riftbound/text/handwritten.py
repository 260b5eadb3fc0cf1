"""Paragraphs that only one card has, said again in words that the grammar reads.

Each is found by a digest of its printed words, so that a card whose text has changed is never taken for
the old one, and no publisher's sentence need be kept here.
"""

from collections.abc import Sequence
from hashlib import sha256

from judge.cards.words import Word

_REWORDINGS: dict[str, str] = {
    # Noxus Saboteur
    "c87529c63a13e45c": "Opponents can't play cards from facedown here.",
    # Tideturner
    "d1bb767fc842202e": (
        "When you play me, you may swap the locations of me and a unit you control at another location."
    ),
    # Symbol of the Solari
    "2bdd3f8435a89ba5": "A tie in which you attack recalls the defenders as well.",
    # Aspirant's Climb
    "e4c804af1b1b100b": "The Victory Score is 1 higher.",
    # King's Edict
    "933858564ba9d0b4": (
        "In turn, the other players pick a unit you don't control each, no two alike. Kill them."
    ),
    # Party Favors
    "771cd2c7ab6f3136": (
        "The other players each pick ‹draw 1› or ‹channel 1 rune exhausted› to share with you."
    ),
    # Bandle Tree
    "0968d5a339657202": "1 more cards can be hidden here.",
}


def digest(words: Sequence[Word]) -> str:
    return sha256(" ".join(word.key for word in words).encode()).hexdigest()[:16]


def rewording(words: Sequence[Word]) -> str | None:
    return _REWORDINGS.get(digest(words))
