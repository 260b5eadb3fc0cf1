"""The name of a game's main book, and help with a name that was mistyped."""

from collections.abc import Iterable
from difflib import get_close_matches

CORE = "core"


def nearest(name: str, names: Iterable[str]) -> str:
    """A sentence and a space, to put before other advice; empty if no name is near."""
    names, name = list(names), name[:100].lower()
    close = get_close_matches(name, names, n=1) or [other for other in names if name and name in other]
    return f"Did you mean {close[0]}? " if close else ""


def close_names(typed: str, names: Iterable[str]) -> list[str]:
    """Those that hold every word typed, else those that are spelt most like it, whole or before a comma."""
    typed, folded = typed[:100].casefold(), {name: name.casefold() for name in names}
    words = typed.replace(",", " ").split()
    if holding := [name for name, key in folded.items() if words and all(word in key for word in words)]:
        return sorted(holding, key=lambda name: not folded[name].startswith(words[0]))
    forms = {name: (key, key.partition(",")[0]) for name, key in folded.items()}
    close = get_close_matches(typed, {form for both in forms.values() for form in both}, n=1, cutoff=0.7)
    return [name for name, both in forms.items() if close and close[0] in both]
