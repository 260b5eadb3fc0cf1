"""A spreadsheet's cells as a game's traits, found by trying them on its reader of `card:` lines."""

import re
from collections.abc import Callable, Iterator, Sequence

from judge.cards.lists import ListError
from judge.script.errors import ScriptError, shorten
from judge.script.outline import CardLine

Define = Callable[[CardLine], object]
Traits = tuple[str, ...]

_MOST_TYPE_WORDS = 8
_TAG_COLUMNS = ("tag", "tags", "trait", "traits", "subtype", "subtypes", "tribe", "creature type")
# Their values are traits as they stand: `fury`, not `domain fury`.
_WORD_COLUMNS = (
    *("", "class", "classes", "craft", "domain", "domains", "color", "colour", "talent", "talents"),
    *("supertype", "supertypes", "super type", "super types"),
)
_OTHER_KEYS = {
    "atk": ("attack", "might", "power"),
    "attack": ("might", "power"),
    "pow": ("power",),
    "def": ("defense",),
    "defence": ("defense",),
    "hp": ("life", "defense"),
    "health": ("life", "defense"),
    "intelligence": ("intellect",),
    "cost": ("energy",),
    "energy cost": ("energy",),
    "power cost": ("power",),
    "affinities": ("affinity",),
}
# A value in one of these is never passed over, even if the game or the type has no such stat.
_STAT_COLUMNS = ("energy", "power", "might", "defense", "life", "pitch", "intellect", "element")
_PAIRS = (("attack", "defense"), ("power", "defense"))


class TraitReader:
    def __init__(self, define: Define, tag_trait: str) -> None:
        self._define, self._tag_trait = define, tag_trait
        self._types: dict[str, Traits] = {}
        self._traits: dict[tuple[Traits, str, str], Traits | None] = {}

    def check(self, name: str, traits: Sequence[str]) -> None:
        self._define(CardLine(0, name, tuple(traits), ()))

    def _problem(self, name: str, traits: Sequence[str]) -> str:
        try:
            self.check(name, traits)
        except ScriptError as error:
            return error.message
        return ""

    def types(self, name: str, cell: str) -> Traits:
        """A type line such as `Champion Unit - Yordle`."""
        if cell not in self._types:
            head, _, tail = cell.replace(" * ", " - ").partition(" - ")
            words = re.findall(r"//|[^\s,;/]+", head.casefold())
            if len(words) > _MOST_TYPE_WORDS:
                raise ListError(f"`{shorten(cell)}` is too long for a type.")
            types = next((each for each in _groupings(words) if not self._problem(name, each)), None)
            if types is None:
                raise ListError(f"its type cannot be read. {self._problem(name, words)}")
            subtypes = re.split(r"[,;/]" if re.search(r"[,;/]", tail) else " ", tail)
            self._types[cell] = (
                *types,
                *(self._subtype(name, types, each) for each in subtypes if each.strip()),
            )
        return self._types[cell]

    def _subtype(self, name: str, types: Traits, word: str) -> str:
        word = word.strip(" ()")
        choices = (word.casefold(), f"subtype {word}", f"{self._tag_trait}{word}")
        return next((each for each in choices if not self._problem(name, (*types, each))), choices[-1])

    def traits(self, name: str, types: Traits, key: str, value: str, is_optional: bool) -> Traits | None:
        """None if the key means nothing in this game. ListError if it does, and the value is wrong."""
        if (types, key, value) not in self._traits:
            try:
                self._traits[types, key, value] = self._read(name, types, key, value)
            except ListError:
                if not is_optional:
                    raise
                self._traits[types, key, value] = None
        return self._traits[types, key, value]

    def _read(self, name: str, types: Traits, key: str, value: str) -> Traits | None:
        def accepts(*traits: str) -> bool:
            return not self._problem(name, (*types, *traits))

        if not key and (pair := re.fullmatch(r"(\d+) ?/ ?(\d+)", value)):
            for first, second in _PAIRS:
                if accepts(*(both := (f"{first} {pair[1]}", f"{second} {pair[2]}"))):
                    return both
        if not key and value[0].isdigit():
            raise ListError(f"`{shorten(value)}` does not say which stat it is. Write it like `cost 3`.")
        words = [word for part in re.split(r"[,;/]| and | & ", value) if (word := part.strip())]
        if key in _TAG_COLUMNS:
            return tuple(self._tag(name, types, word) for word in words)
        found = [next(filter(accepts, _spellings(key, word)), None) for word in words]
        if all(found):
            return tuple(filter(None, found))
        if value.casefold() in ("colorless", "colourless", "basic", "generic"):
            return ()
        known = [each for each in _keys(key) if each and accepts(f"{each} 1")]
        if not known and key not in (*_WORD_COLUMNS, *_OTHER_KEYS, *_STAT_COLUMNS):
            return None
        trait = value if key in _WORD_COLUMNS else f"{(known or [key])[0]} {value}"
        problem = self._problem(name, (*types, trait))
        raise ListError(f"`{shorten(f'{key} {value}'.strip())}` cannot be read. {problem}".strip())

    def _tag(self, name: str, types: Traits, word: str) -> str:
        subtype = f"subtype {word}"
        return f"{self._tag_trait}{word}" if self._problem(name, (*types, subtype)) else subtype


def _keys(key: str) -> Traits:
    return (key, *_OTHER_KEYS.get(key, ()))


def _spellings(key: str, word: str) -> Iterator[str]:
    # `2.0` is two, but `2.000` may be two thousand.
    word = re.sub(r"^\+?(\d+)(?:\.00?)?$", r"\1", word).casefold()
    yield from (f"{each} {word}" for each in _keys(key) if each)
    if key in _WORD_COLUMNS:
        yield from (word, f"{word}craft", f"element {word}")


def _groupings(words: list[str]) -> Iterator[Traits]:
    """Every way to join neighbouring words into phrases, single words first."""
    if not words:
        yield ()
    for size in range(1, len(words) + 1):
        yield from ((" ".join(words[:size]), *rest) for rest in _groupings(words[size:]))
