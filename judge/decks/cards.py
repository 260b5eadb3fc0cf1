"""Imported cards, found by whatever a decklist calls them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from judge.cards.lists import Printing

# OGN-042a/298, OGN-042-1 and BP01-LD01EN: a set, a number, then the art, the set's size or the language.
CODE = re.compile(
    r"([a-z]{2,4}\d{0,2}[a-z]?(?=-)|[a-z]{3}(?=\d{3}))-?([a-z]{0,3})(\d{2,4})[a-z*]?(?:en)?(?:[-/]\d{1,3})?",
    re.IGNORECASE,
)


def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("&", "and").replace("ð", "d"))
    return "".join(filter(str.isalnum, plain)) or name


def code_key(code: str) -> str:
    """Equal for every art and language of one numbered card."""
    parts = CODE.fullmatch(code)
    return f"{parts[1]}-{parts[2]}{int(parts[3])}".casefold() if parts else code.casefold()


def has(card: Printing, *traits: str) -> bool:
    """Whether it has any of them."""
    return any(trait.casefold() in traits for trait in card.traits)


def values(card: Printing, key: str) -> list[str]:
    """What follows the key in its traits and facts: `["Yordle"]` for `tag`."""
    stated = [trait[len(key) + 1 :] for trait in card.traits if trait.casefold().startswith(f"{key} ")]
    return [*stated, *(value for name, value in card.facts if name == key)]


def plain_lines(card: Printing) -> list[str]:
    """Its paragraphs, without emphasis, reminder text or closing full stop."""
    return [re.sub(r"\([^()]*\)|[*_]", "", line).strip(" .") for line in card.text]


class CardIndex:
    def __init__(self, printings: Iterable[Printing]) -> None:
        self._named: dict[str, list[Printing]] = {}
        self._aliased: dict[str, set[str]] = {}
        self._coded: dict[str, Printing] = {}
        for printing in printings:
            key = name_key(printing.name)
            self._named.setdefault(key, []).append(printing)
            for alias in printing.aliases:
                self._aliased.setdefault(name_key(alias), set()).add(key)
            for code in printing.codes:
                self._coded.setdefault(code_key(code), printing)

    def named(self, name: str) -> list[Printing]:
        """Its printings, the latest import first. An alias that could mean two cards means neither."""
        key = name_key(name)
        if key not in self._named and len(meanings := self._aliased.get(key, set())) == 1:
            (key,) = meanings
        return self._named.get(key, [])

    def coded(self, code: str) -> Printing | None:
        """As its name gives it, so that a later import corrects a card for its code too."""
        if (printing := self._coded.get(code_key(code))) is None:
            return None
        namesakes = self.named(printing.name)
        return namesakes[0] if not namesakes[0].codes else printing

    def knows(self, text: str) -> bool:
        return bool(self.named(text) or self.coded(text))

    def nearest(self, name: str) -> str:
        close = get_close_matches(name_key(name), [*self._named, *self._aliased], n=1, cutoff=0.8)
        return next((printing.name for key in close for printing in self.named(key)), "")
