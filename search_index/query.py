"""A query as typed, to rule numbers and words. Mirrored by docs/assets/search/query.js.

There is no query syntax to get wrong: apart from double quotes, punctuation only separates words.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from search_index.analysis import FILLER, fold, number_key, pairs, stem, terms, words
from search_index.spelling import completions, corrections

LONGEST_QUERY = 200

PATTERNS = {
    # How a question opens. Further in, these words carry meaning.
    "asking": r"^ *(?:(?:what|happens|when|where|whose|who|how|long|can|could|may|must|if|do|does|is|am|i|you"
    r"|have to|need to|allowed to|able to|it possible to) +)+(?=[a-z0-9])",
    # What may stand before a rule number.
    "label": r"(?:\b(?:rules?|section|sec|chapter|ch|cr|r)[ .:#]*|[§#] *)(?=[0-9])",
    # A query that is nothing but a number, in which even spaces and commas separate its parts.
    "bare": r"^[^a-z0-9]*[0-9]+(?:[^a-z0-9]*(?:[0-9]|[a-z](?![a-z])))*[^a-z0-9]*$",
    # Such a number may be a word too, as "2h" and "2v2" are.
    "wordlike": r"^ *[0-9]+[a-z][0-9]* *$",
    # A number among words has a label or several parts: "draw 2" names no rule.
    "number": r"(?:§[0-9]+|\b[0-9]+(?=[.-][0-9]))(?:[.-][0-9]+|\.?[a-z]\b|\.[a-z][a-z-]+)*",
}
SHARES = {"completed": 0.8, "extended": 0.3, "corrected": 0.75, "joined": 0.9}

# Words that hold a question together, and say little of its subject.
LIGHT_WORDS = (
    "can could may must if when where while have go but any some there then than just really actually"
)
LIGHT_WORDS += " get need want put take come use run make out up off back rule no also even ever thing"
LIGHT = frozenset(terms(LIGHT_WORDS))
LIGHT_STRESS = 0.4

# What a question asks for, and the words by which an answer to it is known.
_ANSWERS = {
    r"\b(?:how (?:many|much|big|large|often)|max|maximum|min|minimum|limit|size)\b": " ".join(
        ["exactly limit maximum once", *map(str, range(2, 101))]
    ),
    r"\bhow long\b|^ *when\b": "until end start beginning during step phase time after before",
    r"^ *where\b": "zone pile area put placed moved goes",
    r"^ *(?:who|whose|which player)\b": "player controller owner",
    r"^ *(?:can|could|may)\b": "can not may only must",
}
ANSWERS = {asking: sorted(set(terms(answer))) for asking, answer in _ANSWERS.items()}


@dataclass(frozen=True)
class Word:
    """One word of a query: the terms that it may stand for, likeliest first, and how much each counts."""

    readings: dict[str, float]

    @property
    def term(self) -> str:
        return next(iter(self.readings))

    @property
    def stress(self) -> float:
        return LIGHT_STRESS if self.term in LIGHT else 1


@dataclass(frozen=True)
class Query:
    numbers: tuple[str, ...]
    words: tuple[Word, ...]
    required: tuple[str, ...]
    """The terms of quoted phrases, which a hit must have."""
    answers: tuple[str, ...] = ()
    """Terms that an answer to this kind of question is likely to have."""
    spelling: str = ""
    """Its words as they were typed."""


class Lexicon:
    """The words that the searched books and their aliases know."""

    def __init__(self, spellings: Sequence[str]) -> None:
        self.spellings = sorted(set(spellings))
        self._written = set(self.spellings)
        self._stems = {stem(word) for word in self.spellings}

    def knows(self, word: str) -> bool:
        return not word.isalpha() or word in FILLER or stem(word) in self._stems

    def split(self, word: str) -> list[str]:
        """Part two words that were run together."""
        if not self.knows(word) and not corrections(word, self.spellings) + completions(word, self.spellings):
            for cut in range(2, len(word) - 2):
                if word[:cut] in self._written and word[cut:] in self._written:
                    return [word[:cut], word[cut:]]
        return [word]

    def readings(self, word: str, last: bool) -> dict[str, float]:
        guesses: list[tuple[str, float]] = []
        if self.knows(word):
            guesses.append((word, 1.0))
            if last and len(word) >= 3:
                # "hidde" shares a stem with "hide", but is more likely to be unfinished.
                share = SHARES["extended" if word in self._written else "completed"]
                guesses += [(other, share) for other in completions(word, self.spellings)]
        else:
            guesses += [(other, SHARES["completed"]) for other in completions(word, self.spellings)]
            guesses += [(other, SHARES["corrected"]) for other in corrections(word, self.spellings)]
        readings: dict[str, float] = {}
        for guess, share in guesses or [(word, 1.0)]:
            readings.setdefault(stem(guess), share)
        return readings


def read_query(typed: str, lexicon: Lexicon) -> Query:
    text = re.sub("[–—−]", "-", re.sub("[“”]", '"', fold(typed[:LONGEST_QUERY])))
    text = re.sub(PATTERNS["label"], "§", text, flags=re.ASCII)
    if re.match(PATTERNS["bare"], text, flags=re.ASCII):
        as_word = (Word({text.strip(): 1.0}),) if re.match(PATTERNS["wordlike"], text) else ()
        return Query((number_key(text),), as_word, ())
    answers = next(
        (found for asking, found in ANSWERS.items() if re.search(asking, text, flags=re.ASCII)), []
    )
    numbers = tuple(number_key(number) for number in re.findall(PATTERNS["number"], text, flags=re.ASCII))
    text = re.sub(PATTERNS["number"], " ", text, flags=re.ASCII)
    text = re.sub(PATTERNS["asking"], "", text)
    phrases = re.findall('"([^"]*)"', text)
    required = tuple(term for phrase in phrases for term in pairs(phrase) or terms(phrase))
    kept = [part for word in words(text) for part in lexicon.split(word) if part not in FILLER]
    readings = [lexicon.readings(word, place == len(kept) - 1) for place, word in enumerate(kept)]
    for place, (first, second) in enumerate(pairwise(kept)):
        if (first + second).isalpha() and lexicon.knows(first + second):
            for half in readings[place : place + 2]:
                half.setdefault(stem(first + second), SHARES["joined"])
    return Query(
        numbers, tuple(Word(reading) for reading in readings), required, tuple(answers), " ".join(words(text))
    )
