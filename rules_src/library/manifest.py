"""Where the library is and what it lists. Reading needs no lock, as the manifest is replaced whole."""

import json
import os
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from rules_src.errors import InputError
from rules_src.model import CORE
from rules_src.profiles import Profile

FORMAT = 1
MANIFEST = "manifest.json"
ORIGINALS = "originals"
CACHE = "cache"
NAME = re.compile(r"[a-z0-9][a-z0-9.-]*")


@dataclass(frozen=True)
class Record:
    """One imported book."""

    name: str
    game: str
    book: str
    edition: str
    stated: str
    title: str
    rules: int
    wording: str
    imported: str
    folder: str
    """Under `originals/`; named for a digest of the files' bytes."""
    files: list[str]


def library_folder() -> Path:
    if chosen := os.environ.get("JUDGE_LIBRARY"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path.expanduser raises on "~nobody")
    from platformdirs import user_data_path

    return user_data_path("judgecall", appauthor=False)


def read_records(library: Path) -> list[Record]:
    file = library / MANIFEST
    try:
        content = json.loads(file.read_bytes())
        if content["format"] > FORMAT:
            raise InputError(
                f"This library has format {content['format']}, and this Judgecall reads format {FORMAT}.",
                file=file,
                advice="Upgrade Judgecall, or point JUDGE_LIBRARY at another folder.",
            )
        return [_record(entry) for entry in content["books"]]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(
            f"The library cannot be read: {error.strerror}.",
            file=library,
            advice="Check that JUDGE_LIBRARY names a folder that you may read.",
        ) from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            "The library's manifest is damaged.",
            file=file,
            advice=f"Your books are safe: delete this file, then run `judge import {library / ORIGINALS}`.",
        ) from None


def _record(entry: dict[str, Any]) -> Record:
    record = Record(**{field.name: entry[field.name] for field in fields(Record)})
    texts = [value for name, value in asdict(record).items() if name not in ("rules", "files")]
    sound = (
        all(isinstance(text, str) for text in texts)
        and isinstance(record.rules, int)
        and isinstance(record.files, list)
        # These become paths, some of which are deleted.
        and all(NAME.fullmatch(name) for name in (record.folder, record.game, record.book, record.edition))
        and all(Path(name).name == name for name in record.files)
    )
    if not sound:
        raise ValueError(entry)
    return record


def manifest_bytes(records: Iterable[Record]) -> bytes:
    return json.dumps({"format": FORMAT, "books": [asdict(r) for r in records]}, indent=2).encode() + b"\n"


def in_use(records: Iterable[Record], profile: Profile) -> list[Record]:
    """One record for each of a game's editions: of several copies the fullest, then the best known."""
    known = profile.settings.get("recognition", {}).get("wording", ())
    best: dict[tuple[str, str], Record] = {}
    for record in sorted(records, key=lambda r: (-r.rules, r.wording not in known)):
        if record.game == profile.id:
            best.setdefault((record.book, record.edition), record)
    return list(best.values())


def is_engines(record: Record, profile: Profile) -> bool:
    return (record.game, record.book, record.edition) == (profile.id, CORE, profile.edition)
