from collections.abc import Sequence
from judge.cards.words import Word


def rewording(words: Sequence[Word]) -> str | None:
    return None
