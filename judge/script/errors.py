"""Mistakes in a script, and the nearest thing that would have been right."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_SCRIPT_BYTES = 5 * 1024 * 1024
MAX_CARDS = 10_000
MAX_STEPS = 50_000


class ScriptError(Exception):
    """The script is wrong at this line."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line, self.message = line, message


class Unsupported(Exception):
    """The script may be right, but the engine cannot rule on it. Line 0 means the line being run."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line, self.message = line, message


def check_limit(count: int, most: int, what: str, line: int) -> None:
    if count > most:
        raise Unsupported(f"The limit is {most:,} {what}. Leave out what does not matter.", line)


def nearest(typed: str, options: Iterable[str]) -> str | None:
    """The option most like the opening words of `typed`, if any is close."""
    by_key = {option.casefold(): option for option in options}
    words = typed.casefold().split()[:8]
    openings = [" ".join(words[:count])[:80] for count in range(len(words), 0, -1)]
    for cutoff in (0.9, 0.8, 0.66):
        for opening in openings:
            if close := get_close_matches(opening, by_key, n=1, cutoff=cutoff):
                return by_key[close[0]]
    containing = [key for key in by_key if words and words[0] in key.split()]
    return by_key[containing[0]] if containing else None


def suggest(typed: str, options: Iterable[str]) -> str:
    """A sentence that names the nearest option, or else lists them."""
    listed = list(dict.fromkeys(options))
    if close := nearest(typed, listed):
        return f"Did you mean `{close}`?"
    if not listed:
        return ""
    return "Try one of: " + "; ".join(listed[:24]) + ("; ..." if len(listed) > 24 else ".")


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."
