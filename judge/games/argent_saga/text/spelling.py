"""Spellings that mean the same wherever they stand, so that the grammar needs only one of each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from judge.cards.words import Word

_SAME_AS = {
    "can't": "cannot",
    "can not": "cannot",
    "don't": "do not",
    "doesn't": "does not",
    "isn't": "is not",
    "aren't": "are not",
    "cast": "play",
    "casts": "plays",
    "each opponent": "your opponent",
    "enters play": "enters the field",
    "enter play": "enter the field",
}
TOLD = "is told to"
"""Stands between another player and a deed, which is then worded as if they were "you"."""
_PLAYERS = ("your opponent", "each player", "its owner", "it's owner", "its controller")
_VERBS = (
    "add",
    "destroy",
    "discard",
    "draw",
    "exhaust",
    "expel",
    "put",
    "recover",
    "return",
    "reveal",
    "sacrifice",
    "search",
    "send",
    "shuffle",
    "stun",
)


def _conjugated(verb: str) -> str:
    return verb + ("es" if verb.endswith("ch") else "s")


_CONJUGATED = {_conjugated(verb): verb for verb in _VERBS}
_OWN_FORMS = re.compile(
    r"reveals their hand|discards all(?!.* their)|puts all of their"
    r"|(?:draws|sacrifices|discards) (?!their|all)"
)
"""What the grammar reads as it is printed, after "your opponent" or "each player"."""


def respelt(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for word in words:
        if kept and (pair := _SAME_AS.get(f"{kept[-1].key} {word.key}")):
            kept[-1:] = _as(pair, kept[-1])
        else:
            kept += _as(_SAME_AS[word.key], word) if word.key in _SAME_AS else [word]
    return list(_with_orders(kept))


def _as(keys: str, word: Word) -> list[Word]:
    return [replace(word, key=key) for key in keys.split()]


def _with_orders(words: list[Word]) -> Iterator[Word]:
    """`Each player expels their hand` becomes `each player is told to expel your hand`."""
    index = 0
    while index < len(words):
        if name := _player_at(words, index):
            rest = list(takewhile(lambda word: word.key not in ".:-", words[index + 2 :]))
            rest = rest[: next((at for at in range(len(rest)) if _player_at(rest, at)), len(rest))]
            is_watched = index > 0 and words[index - 1].key in ("when", "whenever", "time", "after", "if")
            if not is_watched and _is_an_order(name, [word.key for word in rest]):
                yield from _as_orders(words[index : index + 2], rest)
                index += 2 + len(rest)
                continue
        yield words[index]
        index += 1


def _player_at(words: list[Word], index: int) -> str:
    name = " ".join(word.key for word in words[index : index + 2])
    return name if name in _PLAYERS else ""


def _is_an_order(player: str, keys: list[str]) -> bool:
    """With a "you" or a target in it, some of the sentence would stay with the card's controller."""
    if not keys or keys[0] not in _CONJUGATED or {"you", "your", "target"}.intersection(keys):
        return False
    return player.startswith("it") or not _OWN_FORMS.match(" ".join(keys))


def _as_orders(player: list[Word], rest: list[Word]) -> Iterator[Word]:
    for word, following in zip(rest, [*(each.key for each in rest[1:]), ""], strict=True):
        if word.key in _CONJUGATED:
            yield from (*player, *_as(f"{TOLD} {_CONJUGATED[word.key]}", word))
        elif word.key in ("they", "their") and not following.startswith("owner"):
            yield from _as("you" if word.key == "they" else "your", word)
        else:
            yield word


def as_printed(text: str) -> str:
    """Orders, said of the player again."""

    def retold(order: re.Match[str]) -> str:
        return _conjugated(order[1]) + re.sub(r"\byour\b", "their", re.sub(r"\byou\b", "they", order[2]))

    return re.sub(rf"{TOLD} (\w+)(.*?)(?=\.|, then|, where|$)", retold, text)
