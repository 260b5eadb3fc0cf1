"""An index, with what a search must know about its book."""

from dataclasses import dataclass, field
from functools import cached_property

from search_index.analysis import number_key
from search_index.index import Index
from search_index.vocabulary import Aliases, Wordings, alias_spellings, game_aliases


@dataclass(frozen=True)
class Shelf:
    game: str
    book: str
    edition: str
    index: Index
    official: bool = False
    wordings: Wordings = field(default_factory=dict)

    @cached_property
    def aliases(self) -> Aliases:
        return game_aliases(self.wordings)

    @cached_property
    def spellings(self) -> list[str]:
        return sorted({*self.index.spellings, *alias_spellings(self.wordings)})

    @cached_property
    def numbers(self) -> list[str]:
        return [number_key(listing.id) for listing in self.index.listings]
