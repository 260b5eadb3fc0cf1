"""Anybody's spreadsheet of names, types, stats and text, as printings of any game."""

import re
from collections.abc import Callable, Iterator, Sequence

from judge.cards.lists import ListError, Printing
from judge.cards.sheet_traits import Define, TraitReader
from judge.cards.tables import Row, Table, read_table
from judge.quick_classes import dataclass
from judge.script.errors import ScriptError
from judge.script.text import cell_value, tidy

_NAME = ("name", "card name", "card", "title")
_TYPE = ("type line", "type box", "type text", "type", "card type", "types", "card types")
_TEXT = (
    "text",
    "card text",
    "rules text",
    "ability text",
    "effect",
    "effects",
    "ability",
    "abilities",
    "rules",
    "description",
)
_CODE = ("code", "card code", "set code", "card number", "card id", "id")
_STATS = ("stats", "stat", "statistics", "numbers")
_FACTS = {"grade": "grade", "rarity": "grade", "affinity": "affinity"}
_PARAGRAPH_BREAK = re.compile(r"\n|\\n|<br ?/?>", re.IGNORECASE)
_EMPHASIS = re.compile(r"\*\*|</?(?:b|i|em|strong|u)>", re.IGNORECASE)
_EMPTY = ("", "-", "--", "n/a", "none", "null")


@dataclass(frozen=True)
class Sheet:
    printings: list[Printing]
    unused: tuple[str, ...]
    """Columns that mean nothing in this game."""


def find_sheet(text: str) -> Table | None:
    return read_table(text, _NAME, _TYPE)


def read_sheet(table: Table, define: Define, tag_trait: str) -> Sheet:
    """`define` is the game's reader of `card:` lines, and decides what each cell can mean."""
    reader, used = TraitReader(define, tag_trait), {*_CODE, *_FACTS}
    name, kind, text = (
        next((column for column in choices if column in table.columns), "")
        for choices in (_NAME, _TYPE, _TEXT)
    )
    if not text:
        raise ListError('It has no column called "text". Add one, even if the cards have none.')
    others = [column for column in table.columns if column not in (name, kind, text, *_CODE)]
    printings = []
    for row in table.rows:
        card = tidy(row.cells[name])
        try:
            if not card:
                raise ListError("it has no name.")
            traits, facts = _traits(reader, card, row, kind, others, used.add)
        except (ListError, ScriptError) as error:
            raise ListError(f"Line {row.line}{f' ({card[:60]})' if card else ''}: {error}") from None
        plain = _EMPHASIS.sub("", row.cells[text])
        lines = (" ".join(line.split()) for line in _PARAGRAPH_BREAK.split(plain))
        paragraphs = tuple(line for line in lines if tidy(line).casefold() not in _EMPTY)
        codes = tuple(filter(None, (tidy(row.cells.get(column, "")) for column in _CODE)))
        printings.append(Printing(card, traits, paragraphs, codes=codes, facts=facts))
    filled = (column for column in others if any(_value(row, column) for row in table.rows))
    return Sheet(printings, tuple(column for column in filled if column not in used))


def _value(row: Row, column: str) -> str:
    value = cell_value(row.cells[column].replace("\n", ", "))
    return "" if value.casefold() in _EMPTY else value


def _traits(
    reader: TraitReader, name: str, row: Row, kind: str, columns: Sequence[str], use: Callable[[str], None]
) -> tuple[tuple[str, ...], tuple[tuple[str, str], ...]]:
    if not (type_box := _value(row, kind)):
        raise ListError("it has no type.")
    types = reader.types(name, type_box)
    traits, facts = list(types), [("type box", type_box.casefold())]
    for column in columns:
        for key, value in _statements(column, _value(row, column)):
            if key in _FACTS:
                facts.append((_FACTS[key], value.casefold()))
            elif key == "class" and "/" in value:
                facts.append(("hybrid", value.casefold()))
            found = reader.traits(name, types, key, value, is_optional=key in _FACTS)
            if found is None and column in _STATS and key not in _FACTS:
                raise ListError(f"`{key} {value}` is no stat of this game.")
            if found is not None:
                traits += found
                use(column)
    unique = tuple(dict.fromkeys(traits))
    reader.check(name, unique)
    return unique, tuple(facts)


def _statements(column: str, value: str) -> Iterator[tuple[str, str]]:
    """A cell as keys and values. The key is empty for a word that stands alone in a cell of stats."""
    value = re.sub(r"(?<![\d,])(\d{1,3})[, ](\d{3})\b", r"\1\2", value)
    if column not in _STATS:
        keys, parts = column.split(" / "), value.split("/")
        pairs = zip(keys, parts, strict=True) if len(keys) == len(parts) else [(column, value)]
        yield from ((key, part.strip()) for key, part in pairs if part.strip() not in _EMPTY)
        return
    for piece in filter(
        None, map(str.strip, re.split(r"[,;|]|(?<=\d) (?=[^\W\d]+:? ?\d)|(?<=\D) / | / (?=\D)", value))
    ):
        if stated := re.fullmatch(r"([^\W\d]+)(?: ?[:=] ?| |(?=\d))(.+)", piece):
            yield stated[1].casefold(), stated[2]
        elif reversed_ := re.fullmatch(r"(\d+) ([^\W\d]+)", piece):
            yield reversed_[2].casefold(), reversed_[1]
        else:
            yield "", piece
