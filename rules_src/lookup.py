"""Finding a rule by what a person types for it."""

import re
from collections.abc import Iterable

from rules_src.errors import InputError
from rules_src.model import RulingNode
from rules_src.volume import Entry, Volume


def find_entry(volume: Volume, typed: str) -> Entry:
    """By number, however it is dressed ("Rule 11.14)", "§8.3.4.a", "2" for 002), or by a keyword's name."""
    wanted = re.sub(r"^(?:rule|section|cr|§) ?(?=\d)", "", typed.strip(" ()[]").lower()).rstrip(".) ")
    for id in (typed, wanted):
        if id in volume.entries:
            return volume.entries[id]
    parts = _parts(wanted)
    found = [id for id in volume.entries if _parts(id) == parts]
    found = found or [keyword.rule for keyword in volume.keywords if _parts(keyword.name) == parts]
    if len(found) == 1:
        return volume.entries[found[0]]
    if found:
        raise InputError(f"{typed!r} could be any of these rules: {', '.join(found)}.", advice="Name one.")
    cause = f"There is no rule {typed!r} in {volume.title}, edition {volume.edition}."
    raise InputError(cause, advice=_advice(volume, parts))


def rulings_citing(volume: Volume, id: str, rulings: Iterable[RulingNode]) -> list[RulingNode]:
    """Those that cite a rule, then those that cite one beneath it."""
    ids = {id, *(entry.id for entry in volume.descendants(id))}
    return sorted((r for r in rulings if not ids.isdisjoint(r.rules)), key=lambda r: id not in r.rules)


def _parts(id: str) -> list[str]:
    return [part.lstrip("0") for part in re.findall(r"\d+|[^\W\d_]+", id.lower())]


def _advice(volume: Volume, parts: list[str]) -> str:
    advice = "Try `judge search` with its words."
    above = [id for id in volume.entries if (own := _parts(id)) == parts[: len(own)]]
    if above:
        nearest = max(above, key=len)
        below = volume.children(nearest)
        span = " to ".join(dict.fromkeys(entry.id for entry in (*below[:1], *below[-1:])))
        advice = f"The nearest is {nearest}" + (f", which holds {span}." if span else ".")
    if volume.official is None:
        advice += " The summary leaves some rules out; `judge import` adds your copy of the whole book."
    return advice
