"""One file, as its bytes and its text. Standard library only."""

from dataclasses import dataclass
from pathlib import Path

from rules_src.decoding import decode, read_bytes

LIMIT = 50 * 1024 * 1024


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    text: str


def load(path: Path) -> File:
    data = read_bytes(path, limit=LIMIT, what="rulebook or card list")
    return File(path.name, data, decode(data, file=str(path)))
