"""Progress for long work, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

from judge.cli.plain_text import inert
from rules_src import progress

_QUIET_SECONDS = 5  # Of work, between lines, where they cannot be redrawn.


@contextmanager
def working(task: str) -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal; in a log, a line now and then. Gives a function that names the next task."""
    console = Console(stderr=True)
    last_line = time.process_time()

    def show(detail: str = "") -> None:
        nonlocal last_line
        words = inert(f"{task}: {detail}" if detail else task)
        status.update(words)
        if not console.is_terminal and time.process_time() - last_line > _QUIET_SECONDS:
            last_line = time.process_time()
            print(words.plain, file=sys.stderr)

    def begin(next_task: str) -> None:
        nonlocal task
        task = next_task
        show()

    with console.status(inert(task)) as status, progress.listening(show):
        yield begin
