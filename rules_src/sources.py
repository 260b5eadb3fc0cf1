"""Paths to the files of one book or of several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rules_src.errors import InputError
from rules_src.loading import LIMIT, File, load
from rules_src.parsing.reader import read
from rules_src.parsing.schemes import COUNTED

_TEXT_SUFFIXES = {".txt", ".md", ".markdown", ".text", ".pdf", ""}
_BACK_MATTER = re.compile(r"appendi|glossary|credits|acknowledg|changelog", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """One book: a file, or its chapters in order."""

    path: Path
    files: tuple[File, ...]

    @property
    def texts(self) -> list[str]:
        return [file.text for file in self.files]


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # Reading it as a file will say what is wrong.


def listing(folder: Path) -> list[Path]:
    """What a folder holds, without hidden files, in the order 1, 2, 10."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
        paths = [path for path in paths if path.is_file() or (path.is_dir() and not path.is_symlink())]
    except OSError as error:
        raise InputError(
            f"This folder cannot be read: {error.strerror}.", file=folder, advice="Check its permissions."
        ) from None
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name.lower()))


def chapters(folder: Path, held: Sequence[Path]) -> Source | None:
    """The text files among those that a folder holds as one book, if no two use the same numbers."""
    paths = [path for path in held if path.is_file() and path.suffix.lower() in _TEXT_SUFFIXES]
    if len(paths) < 2:
        return None
    if sum(path.stat().st_size for path in paths) > LIMIT:
        return None
    try:
        files = [load(path) for path in paths]
    except InputError:
        return None
    front: list[File] = []
    back: list[File] = []
    body: list[tuple[int, File]] = []
    seen: set[str] = set()
    schemes = set()
    for file in files:
        reading = read([file.text])
        rules = reading.book.rules
        named = re.match(r"(?i:chapter|part|ch)?[-_ ]?(\d+)", file.name)
        numbered = bool(rules) and (reading.scheme is not COUNTED or reading.is_chapter)
        if numbered:
            if not seen.isdisjoint(rule.id for rule in rules):
                return None
            seen.update(rule.id for rule in rules)
            first = reading.scheme.parts(rules[0].id)[0]
            body.append((int(first) if first.isdigit() else 10**6, file))
            schemes.add(reading.scheme)
        elif _BACK_MATTER.search(file.name):
            back.append(file)
        elif named and rules:
            body.append((int(named[1]), file))
        else:
            front.append(file)
    if len(body) < 2 or len(schemes) > 1 or not _follow_on([number for number, _ in body]):
        return None
    return Source(folder, (*front, *(file for _, file in sorted(body, key=lambda part: part[0])), *back))


def _follow_on(numbers: Sequence[int]) -> bool:
    """Chapters 8 and 300 are not of one book."""
    return len({number >= 100 for number in numbers if 0 < number < 10**6}) < 2
