"""Which page of the site holds each rule: one for a chapter, or several if it is too long for a phone."""

import re
import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rules_src.volume import Entry, Volume

MOST_RULES = 220

_known: dict[int, Mapping[str, str]] = {}


def page_starts(volume: Volume) -> Mapping[str, str]:
    """For each rule, in reading order, the rule that opens its page; empty on a chapter's first page."""
    # By identity: hashing a volume would read the whole book.
    if id(volume) not in _known:
        _known[id(volume)] = _page_starts(volume)
        weakref.finalize(volume, _known.pop, id(volume))
    return _known[id(volume)]


def chapter_number(top: str) -> str:
    """Books that count 100, 101, 102 have a chapter for each hundred."""
    return f"{top[0]}00" if re.fullmatch("[0-9]{3}", top) else top


def _page_starts(volume: Volume) -> dict[str, str]:
    chapters = defaultdict(list)
    for top in volume.children(None):
        chapters[chapter_number(top.id)].append(top)
    starts: dict[str, str] = {}
    for tops in chapters.values():
        start, held = "", 0
        for section in _sections(volume, tops):
            if held and held + _size(volume, section) > MOST_RULES:
                start, held = section[0].id, 0
            held += _size(volume, section)
            starts |= {entry.id: start for entry in section}
    return starts


def _sections(volume: Volume, entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The longest runs that fit on a page. A heading stays with its first part."""
    for entry in entries:
        whole = [entry, *volume.descendants(entry.id)]
        if _size(volume, whole) <= MOST_RULES:
            yield whole
        else:
            first, *rest = _sections(volume, volume.children(entry.id))
            yield from ([entry, *first], *rest)


def _size(volume: Volume, entries: Sequence[Entry]) -> int:
    """Where there is a summary only its rules count, so that importing the book moves no rule."""
    return sum(volume.summary is None or entry.summary is not None for entry in entries)
