"""Derived data on disk. A file that is missing, out of date or damaged only costs time."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rules_src.library.manifest import CACHE

Rows = list[Any]


def cached_rows(library: Path, name: str, key: str, build: Callable[[], Rows], *, keep: bool = True) -> Rows:
    """What `build` gives, which must suit JSON. `key` is any text that changes when that does."""
    file = library / CACHE / f"{name}.json"
    rows = _load(file, key)
    if rows is None:
        rows = build()
        if keep:
            _save(file, key, rows)
    return rows


def _seal(key: str, body: bytes) -> bytes:
    """The first line of a cache file, which vouches for both its age and its content."""
    return hashlib.sha256(key.encode() + body).hexdigest().encode()


def _load(file: Path, key: str) -> Rows | None:
    try:
        seal, _, body = file.read_bytes().partition(b"\n")
    except OSError:
        return None
    return list(json.loads(body)) if seal == _seal(key, body) else None


def _save(file: Path, key: str, rows: Rows) -> None:
    body = json.dumps(rows).encode()
    partial = file.with_suffix(f".{os.getpid()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(_seal(key, body) + b"\n" + body)
        partial.replace(file)
    except OSError:
        with suppress(OSError):
            partial.unlink()
