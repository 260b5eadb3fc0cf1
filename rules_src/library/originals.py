"""Reading imported files back. Loads no parser."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from rules_src.errors import InputError
from rules_src.library.manifest import ORIGINALS, ListRecord, Record
from rules_src.loading import File, load


def folder_name(files: Iterable[File]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(hashlib.sha256(file.data).digest())
    return digest.hexdigest()[:16]


def original_paths(library: Path, record: Record | ListRecord) -> list[Path]:
    return [library / ORIGINALS / record.folder / name for name in record.files]


def original_texts(library: Path, record: Record | ListRecord) -> list[str]:
    """InputError if the files are not those that were imported."""
    try:
        files = [load(path) for path in original_paths(library, record)]
    except InputError:
        files = []
    if folder_name(files) != record.folder:
        raise InputError(
            f"The library's copy of {record.name} is missing or has been changed.",
            file=library / ORIGINALS / record.folder,
            advice=f"Import it again, or run `judge library remove {record.name}`.",
        )
    return [file.text for file in files]
