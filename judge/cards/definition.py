"""A card as printed: its traits, its text, and how the text was read."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property

from judge.cards.tree import Ability, Activated, Keyword, Static, Triggered
from judge.quick_classes import dataclass


@dataclass(frozen=True)
class Unread:
    """A line of card text that the engine cannot run, with the span of words that stops it."""

    text: str
    start: int
    end: int
    reason: str
    line: int = 0

    @property
    def marked(self) -> str:
        return f"{self.text[: self.start]}>>>{self.text[self.start : self.end]}<<<{self.text[self.end :]}"


@dataclass(frozen=True, eq=False)
class CardDefinition:
    name: str
    types: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    """Subtypes, in lower case."""
    stats: Mapping[str, int | str] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    unread: tuple[Unread, ...] = ()
    written: str = ""
    """The `card:` line that defines it."""
    line: int = 0
    is_handwritten: bool = False
    """Some paragraph of it was said again in other words before it could be read."""
    printing: str = ""
    """The trait that tells it from other cards of its name."""

    @property
    def support(self) -> str:
        return "unsupported" if self.unread else "handwritten" if self.is_handwritten else "compiled"

    @cached_property
    def keywords(self) -> tuple[Keyword, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Keyword))

    @cached_property
    def statics(self) -> tuple[Static, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Static))

    @cached_property
    def triggered(self) -> tuple[Triggered, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Triggered))

    @cached_property
    def activated(self) -> tuple[Activated, ...]:
        return tuple(ability for ability in self.abilities if isinstance(ability, Activated))
