"""Where the book says a thing once for each card type or keyword: which of those rules governs."""

from collections.abc import Iterator, Mapping

from judge.cards import tree
from judge.games.riftbound.text import phrases
from judge.kernel.table import Card

_CHARACTERISTICS = {
    "Accelerate": "721.5",
    "Assault": "723.3",
    "Deathknell": "724.3",
    "Deflect": "725.3",
    "Ganking": "726.3",
    "Hidden": "727.5.a",
    "Legion": "728.3",
    "Shield": "730.3",
    "Tank": "731.3",
    "Temporary": "732.3",
    "Vision": "733.3",
}
_PERMISSIONS = {"Action": ("722.4.a", "722.4.b"), "Reaction": ("729.4.a", "729.4.b")}
"""As a characteristic of any object, and of a spell."""


def by_type(card: Card, rules: Mapping[str, str]) -> tuple[str, ...]:
    """The rule for this card's type, if there is one."""
    return tuple(rule for kind, rule in rules.items() if card.is_a(kind))[:1]


def for_phrase(phrase: tree.Node) -> tuple[str, ...]:
    """The rules that give meaning to the words by which a phrase picks or a condition tests."""
    return tuple(dict.fromkeys(_for_phrase(phrase)))


def _for_phrase(phrase: tree.Node) -> Iterator[str]:
    kinds = list(phrase.find(tree.Kind))
    is_spell = any(kind.type == "spell" for kind in kinds)
    for part in phrase.find(tree.Node):
        match part:
            case tree.WithKeyword(keyword) if keyword in _PERMISSIONS:
                yield _PERMISSIONS[keyword][is_spell]
            case tree.WithKeyword(keyword):
                yield _CHARACTERISTICS[keyword]
            case tree.InState("mighty"):
                yield from ("708", "711" if phrase.has(phrases.Within) else "710")
            case tree.InState("chosen"):
                yield "103.2.a.3"
            case tree.InState("buffed"):
                yield "704"
            case tree.Not(phrases.OfType() | tree.InState("token" | "champion")):
                yield "132.3"
            case tree.Tagged() | phrases.LongTag():
                yield "140.1.b"
            case phrases.Limit("energy" | "power") | phrases.CostsAtMost():
                yield "130.4"
