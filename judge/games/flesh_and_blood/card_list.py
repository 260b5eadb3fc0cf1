"""The community's card table, as printings: one row for each colour."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches

from judge.cards.lists import ListError, Printing
from judge.cards.tables import read_table
from judge.games.flesh_and_blood.traits import BACK, CLASSES, SPLIT, SUBTYPES, TALENTS, TYPES
from judge.games.flesh_and_blood.vocabulary import COLOURS
from judge.script.text import cell_value, tidy

Row = Mapping[str, str]

_NEEDED = ("name", "functional text", "type text")
_NUMBERS = {"pitch": "pitch", "cost": "cost", "power": "power", "defense": "defense"}
_NUMBERS |= {"health": "life", "intelligence": "intellect"}
_FORMATS = ("cc", "blitz", "ll")
_VALUES = ("type text", "types", "color", *_NUMBERS, *(f"{each} legal" for each in _FORMATS))
_KNOWN = sorted((*TYPES, *CLASSES, *TALENTS, *SUBTYPES, "generic"), key=len, reverse=True)
_TYPE_WORD = re.compile(rf"(?:{'|'.join(_KNOWN)})(?![\w-])|{SPLIT}|\w[\w-]*")
_VALUE = re.compile(r"(\d{1,3}|\*)(?:\.0+)?")
_COST_WITH_X = re.compile(r"\d{0,2}X{1,3}\d{0,2}", re.IGNORECASE)
_BACK_IN_TEXT = re.compile(r"\btransform\W* .*?\binto (?:an? )?(.+?)\.", re.IGNORECASE)


def read_card_list(text: str) -> list[Printing] | None:
    """None if the text is not Flesh and Blood's list. ListError if it is, but is damaged."""
    if (table := read_table(text, "functional text")) is None:
        return None
    if missing := [name for name in _NEEDED if name not in table.columns]:
        raise ListError(f'It has no column "{missing[0].title()}".')
    return _with_back_faces([_printing(row.cells, row.line) for row in table.rows])


def _printing(cells: Row, line: int) -> Printing:
    name = tidy(cells["name"])
    row = {column: cell_value(cells[column]) for column in _VALUES if column in cells}
    if not name:
        raise ListError(f"Line {line} has no name.")
    try:
        traits = (*_type_box(row), *_colour(row), *_numbers(row))
    except ListError as error:
        raise ListError(f"Line {line} ({name[:60]}): {error}") from None
    lines = (" ".join(each.split()) for each in cells["functional text"].splitlines())
    return Printing(name, traits, tuple(filter(None, lines)), facts=_facts(row))


def _facts(row: Row) -> tuple[tuple[str, str], ...]:
    """For deck checks. Only the type box shows that a card is a hybrid."""
    barred = (each for each in _FORMATS if row.get(f"{each} legal", "").casefold() == "no")
    return (("type box", _type_text(row)), *(("not legal", each) for each in barred))


def _type_text(row: Row) -> str:
    """The list misspells a few classes here, and has them right under "Types"."""
    types = row.get("types", "").casefold()
    spellings = re.findall(r"\w+", types)

    def mend(word: re.Match[str]) -> str:
        is_sound = word[0] in spellings or word[0] in _KNOWN
        return word[0] if is_sound else next(iter(get_close_matches(word[0], spellings, 1, 0.8)), word[0])

    return re.sub(r"\w+", mend, row["type text"].casefold()) or types


def _type_box(row: Row) -> Iterator[str]:
    # The list calls two traps `Action Defense Reaction`, which no card could be played as.
    for word in _TYPE_WORD.findall(_type_text(row).replace("action defense reaction", "defense reaction")):
        yield word if word in _KNOWN or word == SPLIT else f"tag {word}"


def _colour(row: Row) -> Iterator[str]:
    colour = row.get("color", "").casefold()
    if "color" not in row:
        colour = dict(zip(("1", "2", "3"), COLOURS, strict=True)).get(row.get("pitch", ""), "")
    if colour and colour not in COLOURS:
        raise ListError(f'"Color" should be red, yellow, blue or empty, but is {colour[:20]!r}.')
    yield from filter(None, [colour])


def _numbers(row: Row) -> Iterator[str]:
    for column, trait in _NUMBERS.items():
        written = row.get(column, "")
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
    text, name = " ".join(front.text).casefold(), front.name.casefold()
    wanted = ""
    if "figment" in front.traits:
        wanted = f".+, Archangel of {re.escape(name.removeprefix('figment of '))}"
    elif {"invocation", "construct"}.intersection(front.traits):
        named = _BACK_IN_TEXT.search(text)
        wanted = re.escape(named[1] if named else name.removeprefix("construct "))
    elif re.search(r"\btranscend\b", text):
        wanted = "Inner Chi"
    found = (each for each in names if each != front.name and re.fullmatch(wanted, each, re.IGNORECASE))
    return next(found, None) if wanted else None
