"""Keys for caches."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def stamp(files: Iterable[Path], extra: str = "") -> str:
    """Changes when one of the files does, or the code that parses them."""
    package = Path(__file__).parent
    code = sorted([*package.glob("*.py"), *package.glob("*/*.py")])
    return hashlib.sha256(ascii([extra, *map(file_state, [*code, *files])]).encode()).hexdigest()[:32]


def file_state(file: Path) -> tuple[str, int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return file.name, status.st_size, status.st_mtime_ns
