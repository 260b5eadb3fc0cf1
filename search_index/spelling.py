"""What an unfinished or misspelt word may stand for. Mirrored by docs/assets/search/spelling.js."""

from collections.abc import Sequence

MOST_COMPLETIONS = 12


def completions(start: str, spellings: Sequence[str]) -> list[str]:
    found = [word for word in spellings if word.startswith(start) and word != start]
    return sorted(found, key=lambda word: (len(word), word))[:MOST_COMPLETIONS]


def corrections(typed: str, spellings: Sequence[str]) -> list[str]:
    """The nearest words: one slip away, or two for a long word that starts right."""
    if len(typed) < 4:
        return []
    for slips in (1, 2) if len(typed) >= 7 else (1,):
        near = [
            word
            for word in spellings
            if abs(len(word) - len(typed)) <= slips
            and (slips == 1 or word[0] == typed[0])
            and _within(typed, word, slips)
        ]
        if near:
            return near
    return []


def _within(left: str, right: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one word into the other."""
    same = 0
    while same < min(len(left), len(right)) and left[same] == right[same]:
        same += 1
    left, right = left[same:], right[same:]
    if not left or not right:
        return len(left) + len(right) <= slips
    if slips == 0:
        return False
    swapped = left[:2] == right[1:2] + right[:1]
    return (
        _within(left[1:], right[1:], slips - 1)
        or _within(left[1:], right, slips - 1)
        or _within(left, right[1:], slips - 1)
        or (swapped and _within(left[2:], right[2:], slips - 1))
    )
