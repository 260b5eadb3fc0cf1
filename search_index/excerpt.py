"""The part of a hit's text that shows why it matched. Mirrored by docs/assets/search/excerpt.js."""

import re
from collections.abc import Set

from search_index.analysis import terms

LENGTH = 220
LEAD = 50
OURS = "Summary: "


def marks(text: str, matched: Set[str]) -> list[tuple[int, int]]:
    """Where the matched words stand."""
    found = re.finditer(r"[^\W_]+(?:['’][^\W_]+)?", text)
    return [word.span() for word in found if any(term in matched for term in terms(word[0]))]


def best_excerpt(text: str, summary: str, matched: Set[str]) -> str:
    """Of the publisher's words, unless only our summary shows the match."""
    if marks(summary, matched) and not marks(text, matched):
        return OURS + excerpt(summary, matched)
    return excerpt(text, matched)


def excerpt(text: str, matched: Set[str]) -> str:
    if len(text) <= LENGTH:
        return text
    places = [start for start, _ in marks(text, matched)]
    starts = [0, *(text.rfind(" ", 0, max(place - LEAD, 0)) + 1 for place in places)]
    start = max(starts, key=lambda at: sum(at <= place < at + LENGTH - LEAD for place in places))
    shown = text[start:]
    if len(shown) > LENGTH:
        shown = shown[:LENGTH].rsplit(" ", 1)[0] + " …"
    return f"… {shown}" if start else shown
