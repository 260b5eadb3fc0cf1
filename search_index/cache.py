"""Indexes on disk. Any that is missing, out of date or damaged is built again."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import whoosh

from rules_src.library.manifest import CACHE, library_folder
from search_index.entries import Entry
from search_index.index import Index

SEAL = "seal"


def cache_folder() -> Path:
    """Inside the library's cache, which is emptied whenever a book is removed."""
    return library_folder() / CACHE / "search"


def cached_index(name: str, contents: str, entries: Callable[[], Iterable[Entry]]) -> Index:
    """The index called `name`. `contents` is any text that changes when the entries do."""
    folder = cache_folder() / name
    with suppress(OSError):
        if (folder / SEAL).read_bytes() == _seal(folder, contents):
            return Index.open(folder)
    with tempfile.TemporaryDirectory(prefix="judgecall-index-") as scratch:
        built = Path(scratch)
        index = Index.build(entries(), built)
        (built / SEAL).write_bytes(_seal(built, contents))
        # A library that cannot be written only costs time, and a half-made copy fails its seal.
        with suppress(OSError):
            _remove(folder)
            shutil.copytree(built, folder, dirs_exist_ok=True)
    return index


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def _seal(folder: Path, contents: str) -> bytes:
    """A digest of what was indexed, how, and every byte written: Whoosh does not notice all damage."""
    digest = hashlib.sha256(_method() + contents.encode(errors="replace"))
    for file in sorted(folder.iterdir()):
        if file.name != SEAL:
            digest.update(file.name.encode(errors="replace") + file.read_bytes())
    return digest.hexdigest().encode()


@cache
def _method() -> bytes:
    sources = (Path(__file__).with_name(name) for name in ("analysis.py", "entries.py", "index.py"))
    return str(whoosh.versionstring()).encode() + b"".join(source.read_bytes() for source in sources)
