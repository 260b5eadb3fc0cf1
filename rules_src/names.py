"""Help with a name that was mistyped."""

from collections.abc import Iterable
from difflib import get_close_matches


def nearest(name: str, names: Iterable[str]) -> str:
    """A sentence and a space, to put before other advice; empty if no name is near."""
    names, name = list(names), name[:100].lower()
    close = get_close_matches(name, names, n=1) or [other for other in names if name and name in other]
    return f"Did you mean {close[0]}? " if close else ""
