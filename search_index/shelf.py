"""An index, with what a search must know about its book."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from search_index.analysis import number_key, pair, sentences, words
from search_index.entries import Listing
from search_index.index import Index
from search_index.vocabulary import Aliases, Wordings, alias_spellings, game_aliases


class Passage:
    """An entry's own words, as the terms of each sentence. Its names count as sentences."""

    def __init__(self, listing: Listing) -> None:
        texts = [sentences(text) for text in ("" if listing.is_bare else listing.text, listing.summary)]
        self.sentences = [*listing.names, *texts[0], *texts[1]]
        self.terms = {term for sentence in self.sentences for term in sentence}

    def has_near(self, first: str, second: str, reach: int) -> bool:
        return any(
            term == first and second in sentence[place + 1 : place + 1 + reach]
            for sentence in self.sentences
            for place, term in enumerate(sentence)
        )

    def has(self, required: str) -> bool:
        """A term, or a pair of neighbouring terms."""
        neighbours = (pair(*each) for sentence in self.sentences for each in pairwise(sentence))
        return required in self.terms or required in neighbours


@dataclass(frozen=True)
class Shelf:
    game: str
    book: str
    edition: str
    index: Index
    official: bool = False
    wordings: Wordings = field(default_factory=dict)
    called: Sequence[str] = ()
    """What a query may call the game."""

    @cached_property
    def aliases(self) -> Aliases:
        return game_aliases(self.wordings)

    @cached_property
    def spellings(self) -> list[str]:
        return sorted({*self.index.spellings, *alias_spellings(self.wordings)})

    @cached_property
    def numbers(self) -> list[str]:
        return [number_key(listing.id) for listing in self.index.listings]

    @cached_property
    def game_pattern(self) -> str:
        names = sorted({"[^a-z0-9]+".join(words(name)) for name in self.called} - {""}, reverse=True)
        return rf"\b(?:{'|'.join(names)})\b" if names else ""

    def passage(self, position: int) -> Passage:
        if position not in self._passages:
            self._passages[position] = Passage(self.index.listings[position])
        return self._passages[position]

    def above(self, position: int) -> Iterator[int]:
        """From the parent up to the chapter."""
        while (position := self.index.listings[position].parent) >= 0:
            yield position

    @cached_property
    def _passages(self) -> dict[int, Passage]:
        return {}
