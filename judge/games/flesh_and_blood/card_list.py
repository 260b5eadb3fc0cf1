"""The community's card table, as printings: one row for each colour, separated by tabs or commas."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace

from judge.cards.json_lists import without_controls
from judge.cards.lists import ListError, Printing
from judge.games.flesh_and_blood.traits import BACK, CLASSES, SPLIT, SUBTYPES, TALENTS, TYPES
from judge.games.flesh_and_blood.vocabulary import COLOURS
from judge.script.text import tidy

Row = dict[str, str]

_NEEDED = ("name", "functional text", "type text")
_NUMBERS = {"pitch": "pitch", "cost": "cost", "power": "power", "defense": "defense"}
_NUMBERS |= {"health": "life", "intelligence": "intellect"}
_KNOWN = sorted((*TYPES, *CLASSES, *TALENTS, *SUBTYPES, "generic"), key=len, reverse=True)
_TYPE_WORD = re.compile(rf"(?:{'|'.join(_KNOWN)})(?![\w-])|{SPLIT}|\w[\w-]*")
_VALUE = re.compile(r"(\d{1,3}|\*)(?:\.0+)?")
_COST_WITH_X = re.compile(r"\d{0,2}X{1,3}\d{0,2}", re.IGNORECASE)
_BACK_IN_TEXT = re.compile(r"\btransform\W* .*?\binto (?:an? )?(.+?)\.", re.IGNORECASE)


def read_card_list(text: str) -> list[Printing] | None:
    """None if the text is not Flesh and Blood's list. ListError if it is, but is damaged."""
    text = text.lstrip("\ufeff\r\n")
    header = text[:4000].splitlines()[0] if text else ""
    delimiter = max("\t,;", key=header.count)
    columns = [name.strip('" ').casefold() for name in header.split(delimiter)]
    if not ("functional text" in columns or {"type text", "pitch"}.issubset(columns)):
        return None
    if missing := [name for name in _NEEDED if name not in columns]:
        raise ListError(f'It has no column "{missing[0].title()}".')
    return _with_back_faces([_printing(row, line) for line, row in _rows(text, delimiter, columns)])


def _rows(text: str, delimiter: str, columns: list[str]) -> Iterator[tuple[int, Row]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=delimiter != "\t")
    last_needed = max(map(columns.index, _NEEDED))
    line = 1
    try:
        for cells in reader:
            if line > 1 and any(cell.strip() for cell in cells):
                if len(cells) <= last_needed or any(cells[len(columns) :]):
                    raise ListError(
                        f"Line {line} has {len(cells)} columns, but the header has {len(columns)}."
                    )
                yield line, dict(zip(columns, cells, strict=False))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ListError(f"Line {line} cannot be read as a row of the table: {error}.") from None


def _printing(row: Row, line: int) -> Printing:
    name = tidy(without_controls(row["name"]))
    if not name:
        raise ListError(f"Line {line} has no name.")
    try:
        traits = (*_type_box(row), *_colour(row), *_numbers(row))
    except ListError as error:
        raise ListError(f"Line {line} ({name[:60]}): {error}") from None
    lines = without_controls(row["functional text"]).splitlines()
    return Printing(name, traits, tuple(" ".join(words) for each in lines if (words := each.split())))


def _type_box(row: Row) -> Iterator[str]:
    box = tidy(row["type text"] or row.get("types", "")).casefold()
    for word in _TYPE_WORD.findall(box):
        yield word if word in _KNOWN or word == SPLIT else f"tag {word}"


def _colour(row: Row) -> Iterator[str]:
    colour = row.get("color", "").strip().casefold()
    if "color" not in row:
        colour = dict(zip("123", COLOURS, strict=True)).get(row.get("pitch", "").strip(), "")
    if colour and colour not in COLOURS:
        raise ListError(f'"Color" should be red, yellow, blue or empty, but is {colour[:20]!r}.')
    yield from filter(None, [colour])


def _numbers(row: Row) -> Iterator[str]:
    for column, trait in _NUMBERS.items():
        written = row.get(column, "").strip()
        if value := _VALUE.fullmatch(written):
            yield f"{trait} {value[1]}"
        elif column == "cost" and _COST_WITH_X.fullmatch(written):
            yield f"cost {written.upper()}"
        elif written.upper() == "X":
            yield f"{trait} *"
        elif written:
            raise ListError(f'"{column.title()}" should be a number, * or empty, but is {written[:20]!r}.')


def _with_back_faces(printings: list[Printing]) -> list[Printing]:
    """The table has each face as a row of its own, and does not say which belong together."""
    names = list(dict.fromkeys(printing.name for printing in printings))
    return [
        replace(each, traits=(*each.traits, f"{BACK} {back}")) if (back := _back_of(each, names)) else each
        for each in printings
    ]


def _back_of(front: Printing, names: list[str]) -> str | None:
    text = " ".join(front.text)
    wanted = ""
    if "figment" in front.traits:
        wanted = f".+, Archangel of {re.escape(front.name.removeprefix('Figment of '))}"
    elif {"invocation", "construct"}.intersection(front.traits):
        named = _BACK_IN_TEXT.search(text)
        wanted = re.escape(named[1] if named else front.name.removeprefix("Construct "))
    elif re.search(r"\btranscend\b", text):
        wanted = "Inner Chi"
    found = (name for name in names if name != front.name and re.fullmatch(wanted, name))
    return next(found, None) if wanted else None
