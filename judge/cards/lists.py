"""Cards from a publisher's list, in the same terms as a script's `card:` lines."""

from collections.abc import Callable, Sequence

from judge.quick_classes import dataclass


@dataclass(frozen=True)
class Printing:
    """One entry of a card list. A name may have several, which need not be worded alike."""

    name: str
    traits: tuple[str, ...]
    text: tuple[str, ...]
    """As printed, a paragraph to an item."""
    aliases: tuple[str, ...] = ()
    """Other names that players use for it."""
    codes: tuple[str, ...] = ()
    """Its set codes, by which decklists may name it."""
    facts: tuple[tuple[str, str], ...] = ()
    """What only deck construction asks, and a `card:` line does not say: ("grade", "GC")."""


class ListError(Exception):
    """A file is this game's card list, but is damaged. The message says where and how."""


CardLists = Callable[[str], Sequence[Printing]]
"""The imported cards of a game, by the game's id."""
