"""The words of the rules that a ruling cites. From the cache if it can be, with no parser loaded."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from rules_src.errors import InputError
from rules_src.library.manifest import (
    CACHE,
    ORIGINALS,
    Record,
    in_use,
    is_engines,
    library_folder,
    read_records,
)
from rules_src.profiles import Profile, profiles
from rules_src.versions import stamp


@dataclass(frozen=True)
class CitedRule:
    id: str
    title: str
    """Its own, or that of its nearest ancestor that has one."""
    official: str
    """From the imported book of the engine's edition, or empty."""
    summary: str


def rule_texts(game: str) -> Mapping[str, CitedRule]:
    """Never fails: a ruling stands without the library, so a damaged one only costs it the official text."""
    profile = profiles().get(game)
    if profile is None:
        return {}
    library = library_folder()
    try:
        records = read_records(library)
    except InputError:
        records = []
    record = next((record for record in in_use(records, profile) if is_engines(record, profile)), None)
    originals = [library / ORIGINALS / record.folder / name for name in record.files] if record else []
    key = stamp([profile.summary_file, *originals], repr(record))
    file = library / CACHE / f"citations-{game}.json"
    rules = _load(file, key)
    if rules is None:
        rules = _build(profile, library, record)
        if records:  # Reading rules must not create a library.
            _save(file, key, rules)
    return {rule.id: rule for rule in rules}


def _build(profile: Profile, library: Path, record: Record | None) -> list[CitedRule]:
    from rules_src.model import CORE
    from rules_src.parsing.labels import spell_labels
    from rules_src.parsing.reader import read
    from rules_src.volume import Volume

    official = summary = None
    if record:
        from rules_src.library.originals import original_texts

        with suppress(InputError):
            official = read(original_texts(library, record))
    if profile.summary_file.is_file():
        summary = read([profile.summary_file.read_text(encoding="utf-8")], summary=True)
    books = [reading.book if reading else None for reading in (official, summary)]
    volume = Volume(profile.id, CORE, profile.edition, books[0], books[1])
    return [
        CitedRule(
            id,
            volume.heading(id),
            spell_labels(entry.official.text, official.anchors)[0] if official and entry.official else "",
            entry.summary.text if entry.summary else "",
        )
        for id, entry in volume.entries.items()
    ]


def _seal(key: str, body: bytes) -> bytes:
    """The first line of a cache file, which vouches for both its age and its content."""
    return hashlib.sha256(key.encode() + body).hexdigest().encode()


def _load(file: Path, key: str) -> list[CitedRule] | None:
    try:
        seal, _, body = file.read_bytes().partition(b"\n")
    except OSError:
        return None
    return [CitedRule(*row) for row in json.loads(body)] if seal == _seal(key, body) else None


def _save(file: Path, key: str, rules: list[CitedRule]) -> None:
    body = json.dumps([astuple(rule) for rule in rules]).encode()
    partial = file.with_suffix(f".{os.getpid()}.part")
    try:
        file.parent.mkdir(exist_ok=True)
        partial.write_bytes(_seal(key, body) + b"\n" + body)
        partial.replace(file)
    except OSError:
        with suppress(OSError):
            partial.unlink()
