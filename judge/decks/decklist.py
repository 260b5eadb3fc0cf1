"""A decklist's text, as deck builders export it or players type it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from judge.cards.lists import ListError
from judge.cards.tables import read_table
from judge.decks.cards import CODE, CardIndex, name_key
from judge.decks.entries import Entry, read_entry, starts_with_count
from judge.decks.report import DeckError
from judge.decks.rules import SIDEBOARD, UNPLAYED, DeckRules
from judge.script.fences import fenced_lines
from judge.script.text import split_lines, tidy, without_controls

MAX_DECKLIST_BYTES = 100_000
_MOST_NAME_PARTS = 3
_MOST_TITLES = 4
_COMMON_HEADINGS = {
    "": ("deck", "decklist", "cards", "card list"),
    SIDEBOARD: ("sideboard", "side", "side deck", "sb"),
    UNPLAYED: ("tokens", "token", "maybeboard", "maybe", "considering"),
}
_ABOUT = re.compile(
    r"(?:(?:deck|player|event|first|last) ?)?name|title|class|craft|player|author|by|event|date|notes?|"
    r"description|total(?: cards)?|(?:gem|player) id|domains?|elements?|source|link|url",
    re.IGNORECASE,
)
_NO_CARD = re.compile(r"[\W_]*|sep=.|total\W*\d+(?: cards)?|\d+ cards(?: total)?", re.IGNORECASE)
_CREDIT = re.compile(
    r"https?://|www\.|\b(?:built|made|exported|created) (?:with|by|from|using)\b", re.IGNORECASE
)
_BULLET = re.compile(r"(?:[-*•·+>] )+|\d{1,3}[.)] (?=x?\d+ ?x? )")
_NUMBERED = re.compile(r"\d{1,3}[.)] ")
_REMARK = re.compile(r"(?:#|//|--|;)")
_TALLY = re.compile(r"[(\[][\d /]+(?:cards?)?[)\]]|[ :-]\d+(?:/\d+)?(?: cards?)?\W*$", re.IGNORECASE)
_TITLE = re.compile(r"\b(?:deck|decklist|list|book|v\d+)\b", re.IGNORECASE)
_NEXT_COUNT = re.compile(r"[;,] (?=\d+x? [^\W\d])")
_COUNT_COLUMNS = ("count", "quantity", "qty", "copies", "amount")
_NAME_COLUMNS = ("name", "card name", "card", "code", "card number", "id")


@dataclass
class Decklist:
    entries: list[Entry] = field(default_factory=list)
    format: str = ""
    """As the list states it."""
    titles: list[tuple[int, str]] = field(default_factory=list)
    """Lines that were taken for a title or a heading of the player's own."""
    is_run_of_codes: bool = False


def read_decklist(text: str, rules: DeckRules, index: CardIndex) -> Decklist:
    if len(text) > MAX_DECKLIST_BYTES:
        raise DeckError(
            "This is too large: a decklist may be at most 100 KB. Check that it is the right file."
        )
    reader = _Reader(rules, index)
    text = _without_chat(text, reader)
    if re.match(r'\s*(?:\[\s*)?\{\s*"|\s*<[?!a-z]', text):
        raise DeckError("This is JSON or markup. Export the deck as text, with lines like `3 Card Name`.")
    for number, line in _lines(text):
        reader.read(number, line)
    return reader.finish()


def _without_chat(text: str, reader: "_Reader") -> str:
    """The talk round a code fence becomes blank lines, unless there are cards outside it too."""
    lines = fenced_lines(text)
    outside = [line for line, is_inside in lines if not is_inside]
    is_all_read = len(outside) == len(lines) or any(map(reader.is_card, filter(str.strip, outside)))
    return "\n".join(
        line if is_all_read or is_inside or reader.is_label(line) else "" for line, is_inside in lines
    )


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A spreadsheet's rows are given as the lines that they stand for."""
    try:
        table = read_table(text, _COUNT_COLUMNS, _NAME_COLUMNS)
    except ListError as error:
        raise DeckError(f"This table cannot be read. {error}") from None
    if table is None:
        yield from enumerate(split_lines(text), 1)
        return
    for row in table.rows:
        count = next(row.cells[key] for key in _COUNT_COLUMNS if key in row.cells)
        names = [row.cells[key] for key in _NAME_COLUMNS if row.cells.get(key)]
        count = count.removesuffix(".0")
        if not names or not count.isdecimal():
            raise DeckError("This row needs a whole number of copies and a card.", row.line)
        marks = (row.cells.get(key) for key in ("color", "colour", "pitch", "grade"))
        part = next(filter(None, map(row.cells.get, ("section", "board", "deck", "zone"))), "deck")
        yield row.line, f"{part}:"
        yield row.line, " ".join([count, names[0], *(f"({each})" for each in (*names[1:], *marks) if each)])


def _plain(raw: str) -> str:
    text = tidy(without_controls(raw)).replace("**", "").replace('"', "").strip(" ,;`")
    return (text[bullet.end() :] if (bullet := _BULLET.match(text)) else text).rstrip(". ")


class _Reader:
    def __init__(self, rules: DeckRules, index: CardIndex) -> None:
        self.rules, self.index, self.decklist = rules, index, Decklist()
        self.headings = {
            name_key(heading): section
            for section, headings in (*_COMMON_HEADINGS.items(), *rules.headings.items())
            for heading in headings
        }
        self.section, self.under_heading, self.after_gap, self.has_begun = "", 0, False, False
        self.heading_marks = {name_key(word): mark for word, mark in rules.marks.items()}
        self.marks: frozenset[str] = frozenset()
        self.opening: list[Entry] = []

    def is_card(self, raw: str) -> bool:
        text = _plain(raw)
        return starts_with_count(text) or self._all_known([text])

    def is_label(self, raw: str) -> bool:
        """A heading, or a line such as `Hero: Name`."""
        label, colon, _ = _plain(raw).partition(":")
        return bool(self._heading(label) or (colon and label.casefold() == "format"))

    def read(self, number: int, raw: str) -> None:
        text = _plain(raw)
        if _NO_CARD.fullmatch(text) or (_CREDIT.search(text) and not starts_with_count(text)):
            self.after_gap = self.after_gap or self.under_heading > 0
        elif heading := self._heading(text):
            self._open(self.headings[heading], self.heading_marks.get(heading, ""))
        elif not _REMARK.match(text):
            self._read_statement(number, re.sub(r" # .*", "", text))

    def _heading(self, text: str) -> str:
        """Its key, with or without a tally such as `(40)`; empty if it is no heading."""
        keys = map(name_key, (text, re.sub(r" \(.*\)", "", text), _TALLY.sub("", text)))
        return "" if self.index.named(text) else next((key for key in keys if key in self.headings), "")

    def _open(self, section: str, mark: str = "") -> None:
        """A heading such as `Red` also marks the cards under it."""
        self.marks = frozenset(filter(None, [mark]))
        self.section, self.under_heading, self.after_gap, self.has_begun = section, 0, False, True

    def _read_statement(self, number: int, text: str) -> None:
        label, colon, value = (part.strip() for part in text.partition(":"))
        section = self.headings.get(name_key(_TALLY.sub("", label))) if colon else None
        words = re.split(r"[ ,;]+", text)
        if starts_with_count(text) and len(parts := _NEXT_COUNT.split(text)) > 1:
            for part in parts:
                self._add(self._entry(part, number))
        elif len(words) > 1 and all(map(CODE.fullmatch, words)):
            self.decklist.is_run_of_codes = True
            for word in words:
                self._add(Entry(number, 1, "", word))
        elif not colon or self.index.named(text):
            self._add(self._entry(text, number))
        elif label.casefold() == "format":
            self.decklist.format = value
        elif _ABOUT.fullmatch(label) or (section == "" and not starts_with_count(value)):
            self.decklist.titles += [(0, value)]
        elif section is not None:
            self._open(section)
            for part in self._names(value):
                self._add(self._entry(part, number), is_labelled=True)
            if section in self.rules.singles or len(self._names(value)) > 1 or section == SIDEBOARD:
                self._open("")
        elif value or starts_with_count(text):
            self._add(self._entry(text, number))
        else:
            self.decklist.titles.append((number, text))
            self._open("" if self.section in self.rules.singles else self.section)

    def _names(self, value: str) -> list[str]:
        """A comma parts two cards, unless the words on both sides of it make a known name."""
        if ";" in value or (self.section in self.rules.singles and not self._all_known(value.split(","))):
            return [part.strip() for part in value.split(";") if part.strip()]
        parts, names = [part.strip() for part in value.split(",") if part.strip()], []
        while parts:
            sizes = range(min(_MOST_NAME_PARTS, len(parts)), 1, -1)
            size = next((size for size in sizes if self._all_known([", ".join(parts[:size])])), 1)
            if size == 1 and starts_with_count(parts[0]) and parts[1:] and parts[1][0].islower():
                size = 2
            names.append(", ".join(parts[:size]))
            del parts[:size]
        return names

    def _all_known(self, texts: list[str]) -> bool:
        try:
            return all(self._is_known(self._entry(text.strip(), 0)) for text in texts)
        except DeckError:
            return False

    def _entry(self, text: str, number: int) -> Entry:
        if _NUMBERED.match(text):
            raise DeckError(
                f"`{text.split()[0]}` may be a count or a line number. Write counts like `3 Card Name`.",
                number,
            )
        return read_entry(text, number, self.index, self.rules.marks)

    def _is_known(self, entry: Entry) -> bool:
        return bool(entry.code or self.index.named(entry.name))

    def _add(self, entry: Entry, is_labelled: bool = False) -> None:
        is_single = self.section in self.rules.singles
        is_apart = self.after_gap or (is_single and self.under_heading > 0)
        if is_single and is_apart and (self.after_gap or entry.count > 1):
            self._open("")
        entry = replace(entry, section=self.section, is_set_apart=is_apart)
        self.under_heading += 1
        if not (entry.is_counted or entry.marks or is_labelled or is_single or self._is_known(entry)):
            entry = replace(entry, is_doubtful=True)
            if not self.has_begun:
                self.opening.append(entry)
                return
        self.has_begun = True
        entry = replace(entry, marks=entry.marks or self.marks)
        self.decklist.entries += [entry] if entry.count else []

    def finish(self) -> Decklist:
        """A bare unknown name is a card where others are bare too. Among counted lines it may be a remark."""
        decklist, entries = self.decklist, [*self.opening, *self.decklist.entries]
        counted = {name_key(entry.name) for entry in entries if entry.is_counted}
        is_bare = 2 * sum(entry.is_counted for entry in entries) < len(entries) - len(self.opening[:2])
        titles = [entry for entry in self.opening[:_MOST_TITLES] if self._is_title(entry, is_bare)]
        decklist.titles += [(entry.line, entry.name) for entry in titles]
        decklist.entries = [
            replace(entry, is_doubtful=False) if is_bare or name_key(entry.name) in counted else entry
            for entry in entries
            if entry not in titles
        ]
        if all(entry.is_doubtful for entry in decklist.entries):
            raise DeckError(
                "There are no cards here. Write one on a line, as `3 Card Name`. "
                "A deck code or a link cannot be read."
            )
        return decklist

    def _is_title(self, entry: Entry, is_bare: bool) -> bool:
        """It opens the list, and is set apart, sounds like a title, or is unlike the cards below it."""
        if self.index.nearest(entry.name):
            return False
        cards = self.decklist.entries
        later = [each.line for each in (*self.opening, *cards) if each.line >= entry.line]
        if is_bare:
            return entry is self.opening[0] and (
                entry.line + 1 not in later or bool(_TITLE.search(entry.name))
            )
        is_apart = not cards or cards[0].line - entry.line > later.index(cards[0].line)
        counts_singles = any(each.is_counted and each.count == 1 for each in cards)
        return (
            is_apart or counts_singles or bool(_TITLE.search(entry.name)) or all(map(self._is_known, cards))
        )
