"""Reading imported files back. Loads no parser."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from rules_src.decoding import read_bytes
from rules_src.errors import InputError
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import ORIGINALS, ListRecord, Record
from rules_src.loading import File, is_pdf, text_of
from rules_src.versions import stamp

_LARGEST_STORED = 50 * 2**20  # Libraries may hold files a little over the limit for importing.


def folder_name(files: Iterable[File]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(hashlib.sha256(file.data).digest())
    return digest.hexdigest()[:16]


def original_paths(library: Path, record: Record | ListRecord) -> list[Path]:
    return [library / ORIGINALS / record.folder / name for name in record.files]


def original_texts(library: Path, record: Record | ListRecord) -> list[str]:
    """InputError if the files are not those that were imported."""
    paths = original_paths(library, record)
    try:
        files = [File(path.name, read_bytes(path, limit=_LARGEST_STORED, what="file"), "") for path in paths]
    except InputError:
        files = []
    if folder_name(files) != record.folder:
        raise InputError(
            f"The library's copy of {record.name} is missing or has been changed.",
            file=library / ORIGINALS / record.folder,
            advice=f"Import it again, or run `judge library remove {record.name}`.",
        )
    return [_text(library, file.data, path) for file, path in zip(files, paths, strict=True)]


def _text(library: Path, data: bytes, path: Path) -> str:
    """Laying out a PDF's text takes seconds, so it is done once."""
    if not is_pdf(data):
        return text_of(data, str(path))
    name = f"pdf-{hashlib.sha256(data).hexdigest()[:16]}"
    return str(cached_rows(library, name, stamp([]), lambda: [text_of(data, str(path))])[0])
