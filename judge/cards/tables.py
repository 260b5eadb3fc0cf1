"""Card lists that are tables, as spreadsheets save them and people type them."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping

from judge.cards.lists import ListError
from judge.quick_classes import dataclass
from judge.script.text import counted, tidy, without_controls

_DELIMITERS = "\t,;|"
_MOST_TITLE_LINES = 30
_LONGEST_HEADER = 5000
_ROWS_THAT_SET_A_WIDTH = 20
_RULED = re.compile(r":?[-=]{3,}:?|:-+:?|-+:")


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[str, str]
    """By `column_key`, without outer spaces. Every column is there, and a cell may have several lines."""


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


def column_key(heading: str) -> str:
    """`Card_Name`, `cardName` and `CARD NAME:` are all `card name`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", tidy(heading))
    return " ".join(re.findall(r"[^\W_]+|/", spaced.casefold()))


def read_table(text: str, *required: str | Collection[str]) -> Table | None:
    """None unless a header has every required column, each given as a key or a choice of keys.

    ListError if the table is there, but is damaged.
    """
    choices = [{each} if isinstance(each, str) else set(each) for each in required]
    *opening, _ = f"{text}\n".split("\n", _MOST_TITLE_LINES)
    for index, line in enumerate(opening):
        for delimiter in _DELIMITERS if len(line) <= _LONGEST_HEADER else "":
            header = next(
                csv.reader([line.replace("\r", "")], delimiter=delimiter, skipinitialspace=True), []
            )
            columns = list(map(column_key, header))
            if all(choice.intersection(columns) for choice in choices):
                body = "".join(text.split("\n", index + 1)[index + 1 :])
                is_markdown = line.lstrip().startswith("|")
                records = _records(body, index + 1, delimiter, is_markdown)
                return _table(columns, records, index + 1, is_ended=body.endswith("\n"))
    return None


def _records(body: str, offset: int, delimiter: str, is_markdown: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(_plainly_quoted(body, delimiter), newline=None),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if is_markdown else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    start = offset + 1
    try:
        for record in reader:
            yield start, [without_controls(cell).strip() for cell in record]
            start = offset + reader.line_num + 1
    except csv.Error as error:
        if "end of data" in str(error):
            raise ListError(
                f"It is cut short, or a quotation mark in line {start} is never closed."
            ) from None
        if "field limit" in str(error):
            raise ListError(f"A cell in line {start} is far too long. Is a quotation mark open?") from None
        raise ListError(
            f"Line {start} has a stray quotation mark. Inside a quoted cell, write each one twice."
        ) from None


def _plainly_quoted(body: str, delimiter: str) -> str:
    """A quotation mark opens a cell only if it is straight, and has nothing but plain spaces before it."""
    body = body.replace("\xa0", " ") if delimiter == "\t" else re.sub("[\xa0\t]", " ", body)
    if '"' in body:
        return body
    edge = f"[^{delimiter}\n]"
    cell = rf"(?<!{edge}) *+[“”](?:[^“”]|[“”]{{2}})*+[“”](?!{edge})"
    return re.sub(cell, lambda found: re.sub("[“”]", '"', found[0]), body)


def _table(
    columns: list[str], records: Iterator[tuple[int, list[str]]], header_line: int, is_ended: bool
) -> Table:
    named = [column for column in columns if column]
    if twice := next((column for column in named if named.count(column) > 1), None):
        raise ListError(f'Line {header_line} has two columns called "{twice}".')
    filled = [(line, cells) for line, cells in records if not _is_filler(cells, columns)]
    if not filled:
        raise ListError(f"It has no cards under its header in line {header_line}.")
    short = [line for line, cells in filled if len(cells) < len(columns)]
    if short == [filled[-1][0]] and len(filled) > _ROWS_THAT_SET_A_WIDTH and not is_ended:
        raise ListError(f"It is cut short at line {short[0]}.")
    return Table(tuple(named), tuple(_row(line, cells, columns) for line, cells in filled))


def _is_filler(cells: list[str], columns: list[str]) -> bool:
    """An empty row, a ruled line, a comment, or the header again where two lists were joined."""
    filled = [cell for cell in cells if cell]
    if all(_RULED.fullmatch(cell) for cell in filled) or filled[0].startswith(("# ", "// ")):
        return True
    return all(column_key(cell) == column for cell, column in zip(cells, columns, strict=False))


def _row(line: int, cells: list[str], columns: list[str]) -> Row:
    width = max(index for index, column in enumerate(columns, 1) if column)
    if any(cells[width:]):
        raise ListError(
            f"Line {line} has {counted(len(cells), 'cell')}, but the header has {width}. "
            "Put quotation marks round a cell that holds the separator."
        )
    padded = [*cells, *[""] * (len(columns) - len(cells))]
    return Row(line, {column: cell for column, cell in zip(columns, padded, strict=False) if column})
