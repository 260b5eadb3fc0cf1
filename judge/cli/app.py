"""The entry point."""

import atexit
import gc
import json
import os
import sys
from contextlib import suppress

from rules_src.errors import InputError

_RUN_FLAGS = {"--json": "as_json", "--all": "every_step", "--brief": "brief"}


def main() -> None:
    # Nearly all that a command makes as it starts lives to its end, so looking for garbage there is wasted.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        if _is_plain_run(sys.argv[1:]):
            _run(sys.argv[2:])
        from judge.cli.commands import app

        app()
    except InputError as error:
        _refuse(error)
    except MemoryError:
        _refuse(InputError("The memory ran out.", advice="Check that it is the right file, or split it."))
    except OSError as error:
        advice = "Check the free space, and the permissions."
        _refuse(InputError(f"{error.strerror or error}.", file=error.filename, advice=advice))


def _refuse(error: InputError) -> None:
    print(f"error: {error}", file=sys.stderr)
    if "--json" in sys.argv:
        file = None if error.file is None else str(error.file)
        report = {"error": {"file": file, "line": error.line, "message": str(error)}}
        with suppress(OSError):
            print(json.dumps(report, indent=2))
    sys.exit(2)


def _is_plain_run(words: list[str]) -> bool:
    """Only paths and flags, which need no Typer. Loading it would take as long as all the rest."""
    paths = [word for word in words[1:] if word not in _RUN_FLAGS]
    if words[:1] != ["run"] or not paths or "_JUDGE_COMPLETE" in os.environ:
        return False
    # Windows leaves it to Typer to expand patterns and variables.
    is_literal = os.name != "nt" or set("*?[%$~").isdisjoint("".join(paths))
    return is_literal and all(path == "-" or not path.startswith("-") for path in paths)


def _run(words: list[str]) -> None:
    """It ends as Typer would end it."""
    try:
        from judge.cli.run_report import report_rulings

        paths = [word for word in words if word not in _RUN_FLAGS]
        sys.exit(report_rulings(paths, **{name: flag in words for flag, name in _RUN_FLAGS.items()}))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
