"""Which of two editions came first, by the versions and dates that they state."""

import re
from collections.abc import Iterable
from functools import cmp_to_key
from typing import NamedTuple

from rules_src.library.manifest import Record, is_engines
from rules_src.names import CORE
from rules_src.profiles import Profile


class Release(NamedTuple):
    edition: str
    stated: str = ""
    imported: str = ""


def release_of(record: Record) -> Release:
    return Release(record.edition, record.stated, record.imported)


def engines_release(profile: Profile) -> Release:
    names = profile.settings.get("recognition", {}).get("editions", {})
    return Release(
        profile.edition, next((date for date, name in names.items() if name == profile.edition), "")
    )


def standing(one: Release, other: Release) -> int | None:
    """1 if the first is later, -1 if it is earlier, 0 if they are level, and None if they do not say."""
    for ours, theirs in ((a, b) for a in map(_age, one[:2]) for b in map(_age, other[:2])):
        if ours and theirs and _is_date(ours) == _is_date(theirs):
            if _is_date(ours):  # "October 2025" is no earlier than "24 October 2025".
                ours, theirs = ours[: len(theirs)], theirs[: len(ours)]
            return (ours > theirs) - (ours < theirs)
    return None


def _compare(one: Release, other: Release) -> int:
    """Where they do not say, an undated one is first, and then the one imported first."""
    ours, theirs = ((bool(_age(each.edition)), each.imported) for each in (one, other))
    return standing(one, other) or (ours > theirs) - (ours < theirs)


oldest_first = cmp_to_key(_compare)
"""A sort key for releases."""


def newest_first(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: oldest_first(release_of(record)))[::-1]


def successors(records: Iterable[Record], profile: Profile) -> list[tuple[Record, bool]]:
    """Editions of the core rules that may follow the engine's, each with whether it says that it does."""
    own = engines_release(profile)
    others = [r for r in newest_first(records) if r.book == CORE and not is_engines(r, profile)]
    placed = [(record, standing(release_of(record), own)) for record in others] if profile.edition else []
    return [(r, True) for r, place in placed if place == 1] + [(r, False) for r, place in placed if not place]


def _age(name: str) -> tuple[int, ...]:
    """The numbers that open a version or a date, without the digest that sets a second copy apart."""
    opening = re.match(r"v?[0-9.-]*", re.sub(r"-[0-9a-f]{6}$", "", name))
    return tuple(int(number) for number in re.findall(r"[0-9]+", opening[0] if opening else ""))


def _is_date(age: tuple[int, ...]) -> bool:
    return age[0] > 1900
