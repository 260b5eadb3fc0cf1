"""Finds and reads the scripts that a command line names. One that cannot be read gets a verdict too."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from judge.card_library import cards_for_rulings
from judge.ruling.model import Problem, Ruling, Verdict
from judge.ruling.runner import rulings, too_large
from judge.script.errors import MAX_SCRIPT_BYTES
from rules_src.decoding import decode, read_text
from rules_src.errors import InputError
from rules_src.library.manifest import game_ids

STANDARD_INPUT = "-"


def rule_on_scripts(paths: list[str]) -> Iterator[Ruling]:
    for path in paths:
        if path == STANDARD_INPUT or not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            yield from _rule_on(path)
        elif files := sorted(file for file in Path(path).rglob("*") if _is_script(file)):
            for file in files:
                yield from _rule_on(str(file))
        else:
            yield _unreadable(path, InputError("This folder holds no .judge file.", advice="Name a script."))


def _is_script(file: Path) -> bool:
    return file.suffix.lower() == ".judge" and not os.path.isdir(file)  # noqa: PTH112


def _rule_on(path: str) -> Iterator[Ruling]:
    try:
        script = _read(path)
    except InputError as error:
        yield _unreadable(path, error)
        return
    yield from [too_large(path)] if script is None else rulings(script, path, game_ids(), cards_for_rulings)


def _read(path: str) -> str | None:
    """None if it is past the limit."""
    if path == STANDARD_INPUT:
        data = sys.stdin.buffer.read(MAX_SCRIPT_BYTES + 1) if sys.stdin else b""
        return None if len(data) > MAX_SCRIPT_BYTES else decode(data, file=path)
    if os.path.isfile(path) and Path(path).stat().st_size > MAX_SCRIPT_BYTES:  # noqa: PTH113
        return None
    return read_text(path, limit=MAX_SCRIPT_BYTES, what="script")


def _unreadable(path: str, error: InputError) -> Ruling:
    message = f"{error.cause} {error.advice}".strip()
    return Ruling(path, 1, "", "", Verdict.INVALID, message, error=Problem(1, message))
