"""The words of the rules that a ruling cites. From the cache if it can be, with no parser loaded."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from rules_src.errors import InputError
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import Manifest, Record, in_use, is_engines, library_folder, read_manifest
from rules_src.library.originals import original_paths, original_texts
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
    parent: str | None = None


def rule_texts(game: str) -> Mapping[str, CitedRule]:
    """Never fails: a ruling stands without the library, so a damaged one only costs it the official text."""
    profile = profiles().get(game)
    if profile is None:
        return {}
    library = library_folder()
    try:
        manifest = read_manifest(library)
    except InputError:
        manifest = Manifest()
    record = next((record for record in in_use(manifest.books, profile) if is_engines(record, profile)), None)
    originals = original_paths(library, record) if record else []
    rows = cached_rows(
        # Ruling on a script must not create a library. Our own summary is then kept as bytecode is.
        library if manifest.records else Path(__file__).with_name("__pycache__"),
        f"citations-{game}",
        stamp([profile.summary_file, *originals], repr(record)),
        lambda: [astuple(rule) for rule in _build(profile, library, record)],
        keep=bool(manifest.records) or not sys.dont_write_bytecode,
    )
    return {row[0]: CitedRule(*row) for row in rows}


def with_sub_rules(rules: Mapping[str, CitedRule], id: str) -> list[CitedRule]:
    """A rule and everything beneath it, in reading order."""
    found: dict[str | None, CitedRule] = {}
    for rule in rules.values():
        if rule.id == id or rule.parent in found:
            found[rule.id] = rule
    return list(found.values())


def _build(profile: Profile, library: Path, record: Record | None) -> list[CitedRule]:
    from rules_src.model import CORE
    from rules_src.parsing.labels import spell_labels
    from rules_src.parsing.reader import read
    from rules_src.volume import Volume

    official = summary = None
    if record:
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
            entry.parent,
        )
        for id, entry in volume.entries.items()
    ]
