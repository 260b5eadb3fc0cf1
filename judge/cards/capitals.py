"""Card text that was typed without its capitals, which are how a printed card marks its names."""

import re
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_OPENING = re.compile(r"((?:^|[.:;\]] |\) | - |\.\" | \")\W{0,4})([^\W_])")
_LOWER_IN_NAMES = frozenset(("a", "and", "for", "from", "in", "of", "the", "to"))


def lacks_capitals(text: str) -> bool:
    """It is all in capitals, or has none but where a sentence opens."""
    return text.isupper() or _SENTENCE_OPENING.sub("", text).islower()


def with_capitals(text: str, names: frozenset[str]) -> str:
    """As a card would print it, given the names that it might use."""
    text, index = text.lower(), _by_first_word(names)
    pieces, position = [], 0
    for word in _WORD.finditer(text):
        start = word.start()
        known = (*index.get(word[0], ()), *index.get(word[0].removesuffix("s"), ()))
        for name in known if start >= position else ():
            if re.match(rf"{re.escape(name.lower())}s?(?!\w)", text[start:]):
                pieces += [text[position:start], name]
                position = start + len(name.lower())
                break
    text = "".join(pieces) + text[position:]
    return _SENTENCE_OPENING.sub(lambda opening: opening[1] + opening[2].upper(), text)


@lru_cache(maxsize=8)
def printed_names(*groups: frozenset[str]) -> frozenset[str]:
    return frozenset(_as_printed(name) for group in groups for name in group)


def _as_printed(name: str) -> str:
    if not (name.islower() or name.isupper()):
        return name
    return re.sub(
        r"[^\W_][\w']*",
        lambda word: word[0] if word.start() and word[0] in _LOWER_IN_NAMES else word[0].capitalize(),
        name.lower(),
    )


@lru_cache(maxsize=8)
def _by_first_word(names: frozenset[str]) -> dict[str, list[str]]:
    """The longest first. What stands before a comma is a name too."""
    index: dict[str, list[str]] = {}
    monikers = (name.partition(",")[0] for name in names)
    for name in sorted(names.union(monikers), key=lambda name: (-len(name), name)):
        if first := _WORD.match(name.lower()):
            index.setdefault(first[0], []).append(name)
    return index
