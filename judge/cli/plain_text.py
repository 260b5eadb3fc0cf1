"""Books' and users' words on a terminal: wrapped, and never taken for markup or escape codes."""

import re
import sys

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(words: object, style: str = "") -> Text:
    encoding = sys.stdout.encoding or "utf-8"
    printable = _CONTROL.sub("?", str(words)).encode(encoding, "replace").decode(encoding)
    return Text(printable, style=style)


def say(words: object = "", style: str = "", *, indent: int = 0) -> None:
    console = Console(highlight=False)
    text = inert(words, style)
    if not console.is_terminal:  # Whole lines are easier to search and to paste.
        console.print(Text(" " * indent) + text, soft_wrap=True)
    else:
        console.print(Padding(text, (0, 0, 0, indent), expand=False))


def say_table(rows: list[list[str]], *, indent: int = 0) -> None:
    """The first row is the header. The first column stays on one line, so that a name can be copied."""
    from rich.table import Table  # Slow to load, and a ruling has no table.

    table = Table(box=None, pad_edge=False)
    for column in range(max(map(len, rows))):
        header = rows[0][column] if column < len(rows[0]) else ""
        table.add_column(inert(header), overflow="fold", no_wrap=column == 0)
    for row in rows[1:]:
        table.add_row(*map(inert, row))
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 200
    console.print(Padding(table, (0, 0, 0, indent), expand=False))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
