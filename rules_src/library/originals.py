"""Reading an imported book back."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from rules_src import sources
from rules_src.books import finish
from rules_src.errors import InputError
from rules_src.library.manifest import ORIGINALS, Record
from rules_src.model import Book
from rules_src.parsing.reader import read
from rules_src.sources import File


def folder_name(files: Iterable[File]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(hashlib.sha256(file.data).digest())
    return digest.hexdigest()[:16]


def original_texts(library: Path, record: Record) -> list[str]:
    """InputError if the files are not those that were imported."""
    home = library / ORIGINALS / record.folder
    try:
        files = [sources.load(home / name) for name in record.files]
    except InputError:
        files = []
    if folder_name(files) != record.folder:
        raise InputError(
            f"The library's copy of {record.name} is missing or has been changed.",
            file=home,
            advice=f"Import the book again, or run `judge library remove {record.name}`.",
        )
    return [file.text for file in files]


def open_book(library: Path, record: Record) -> Book:
    return finish(read(original_texts(library, record)), record.game, record.book, record.edition)
