"""Splits a script into questions and their sections. It needs no game's vocabulary."""

import re
from collections.abc import Iterator
from dataclasses import field, replace

from judge.quick_classes import dataclass
from judge.script.errors import MAX_CARDS, MAX_STEPS, ScriptError, Unsupported, check_limit, shorten, suggest
from judge.script.fences import fenced_lines, has_fence
from judge.script.text import split_lines, tidy, without_controls

SECTIONS = ("given", "when", "then")
HEADINGS = ("game", "players", "card", "question", *SECTIONS)
_HEADING = re.compile(rf"({'|'.join(HEADINGS)}) ?:(.*)", re.IGNORECASE)
_CARD = re.compile(r"(.*?) ?\(([^()]*)\)")
_MOST_TEXT_LINES = 100
_LONGEST_NAME = 200
_MOST_TALK = 200


@dataclass(frozen=True)
class Line:
    number: int
    text: str


@dataclass(frozen=True)
class CardLine:
    """A `card:` line and the `>` lines under it."""

    line: int
    name: str
    traits: tuple[str, ...]
    text: tuple[Line, ...] = ()

    def written(self) -> str:
        traits = f" ({', '.join(self.traits)})" if self.traits else ""
        return "\n".join((f"card: {self.name}{traits}", *(f"> {line.text}" for line in self.text)))


@dataclass
class Question:
    """One question, with what the top of its file shares. `error` is its first mistake of layout."""

    line: int = 1
    text: str = ""
    comment: str = ""
    game: Line | None = None
    players: Line | None = None
    cards: list[CardLine] = field(default_factory=list)
    sections: dict[str, list[Line]] = field(default_factory=dict)
    error: ScriptError | Unsupported | None = None
    talk: frozenset[int] = frozenset()
    """The lines round the script's code fence. Each counts only if it reads as a statement."""

    def section(self, name: str) -> list[Line]:
        return self.sections.get(name, [])


def outline(script: str) -> Iterator[Question]:
    """One at a time, since each has its own list of the shared cards."""
    lines, talk = _lines(without_controls(script))
    reader = _Outliner(talk)
    for number, raw in enumerate(lines, 1):
        question = reader.current
        reader.read(number, raw and tidy(raw))
        if question is not reader.current and question is not reader.shared:
            yield question
    yield reader.finish()


def _lines(script: str) -> tuple[list[str], frozenset[int]]:
    """With the numbers of those that may be a chat's talk: none, unless the fence holds all the sections."""
    if not has_fence(script):
        return split_lines(script), frozenset()
    fenced = fenced_lines(script)
    lines = [tidy(line) for line, _ in fenced]
    inside = {number for number, (_, is_inside) in enumerate(fenced, 1) if is_inside}
    headings = {n: found[1].lower() for n, line in enumerate(lines, 1) if (found := _HEADING.fullmatch(line))}
    within = {name for number, name in headings.items() if number in inside}
    without = {name for number, name in headings.items() if number not in inside}
    said = sum(bool(line) for number, line in enumerate(lines, 1) if number not in inside)
    if not within or without.intersection(SECTIONS) or said > _MOST_TALK:
        return lines, frozenset()
    if "game" in within and not without & {"game", "card", "players"}:
        lines[: min(inside) - 1] = [""] * (min(inside) - 1)  # Even "Question: is this right?"
    return lines, frozenset(range(1, len(lines) + 1)) - inside


class _Outliner:
    def __init__(self, talk: frozenset[int]) -> None:
        self.shared = Question(talk=talk)
        self.current = self.shared
        self.section = ""
        self.comment: list[str] = []
        self.card_is_open = False

    def read(self, number: int, text: str) -> None:
        if text.startswith("#"):
            self.comment.append(text.lstrip("# "))
            return
        if text:
            try:
                self._statement(Line(number, text))
            except (ScriptError, Unsupported) as error:
                self.current.error = self.current.error or error
        self.comment = []

    def finish(self) -> Question:
        if self.current is not self.shared:
            return self.current
        advice = "This script asks nothing. Add a `question:` line, then `given:`, `when:` and `then:`."
        self.shared.error = self.shared.error or ScriptError(1, advice)
        return self.shared

    def _statement(self, line: Line) -> None:
        if line.text.startswith(">"):
            self._card_text(Line(line.number, line.text[1:].strip()))
            return
        self.card_is_open = False
        bare = line.text.rstrip(". ")
        if heading := _HEADING.fullmatch(f"{bare}:" if bare.lower() in SECTIONS else line.text):
            self._heading(heading[1].lower(), Line(line.number, heading[2].strip()))
        elif self.current.error:
            return
        elif self.section:
            lines = self.current.sections[self.section]
            lines.append(Line(line.number, bare))
            check_limit(len(lines), MAX_STEPS, f"steps or lines under `{self.section}:`", line.number)
        elif line.number not in self.shared.talk:
            advice = suggest(bare.replace(":", ": "), (f"{name}:" for name in HEADINGS))
            raise ScriptError(line.number, f"`{shorten(bare)}` is under no heading. {advice}")

    def _card_text(self, line: Line) -> None:
        if not self.card_is_open:
            if line.number in self.shared.talk:
                return
            raise ScriptError(line.number, "A `>` line is card text: put it directly under a `card:` line.")
        if line.text:
            card = self.current.cards[-1]
            check_limit(len(card.text) + 1, _MOST_TEXT_LINES, "lines of text on a card", line.number)
            self.current.cards[-1] = replace(card, text=(*card.text, line))

    def _heading(self, heading: str, rest: Line) -> None:
        value = Line(rest.number, rest.text.rstrip(". "))
        if heading == "question":
            self._open_question(rest)
        elif heading in SECTIONS:
            self._open_section(heading, value)
        elif heading == "players" and self.section in ("", "given"):
            self.current.players = value
        elif self.section:
            place = "at the top of the file, or between `question:` and `given:`"
            raise ScriptError(
                rest.number, f"`{heading}:` cannot stand under `{self.section}:`. Put it {place}."
            )
        elif heading == "game":
            self.current.game = value
        else:
            check_limit(len(self.current.cards) + 1, MAX_CARDS, "cards in a scenario", rest.number)
            self.current.cards.append(_card(value))
            self.card_is_open = True

    def _open_question(self, title: Line) -> None:
        self.current = replace(
            self.shared,
            line=title.number,
            text=title.text,
            comment=" ".join(self.comment),
            cards=list(self.shared.cards),
            sections={},
        )
        self.section = ""

    def _open_section(self, name: str, first: Line) -> None:
        if self.current is self.shared:
            self._open_question(Line(first.number, ""))
        if self.section and SECTIONS.index(name) <= SECTIONS.index(self.section):
            raise ScriptError(
                first.number,
                f"`{name}:` cannot follow `{self.section}:`. A question has `given:`, `when:` and `then:` "
                "once each, in that order; start another with `question:`.",
            )
        self.section = name
        self.current.sections[name] = [first] if first.text else []


def _card(line: Line) -> CardLine:
    match = _CARD.fullmatch(line.text)
    name, traits = (match[1], match[2]) if match else (line.text, "")
    if name.count('"') == 2 and name[0] == name[-1] == '"':
        name = name[1:-1].strip()
    if len(name) > _LONGEST_NAME:
        raise ScriptError(line.number, f"A card's name can have at most {_LONGEST_NAME} characters.")
    if not name or name.count("(") != name.count(")"):
        raise ScriptError(line.number, "Write a card as `card: NAME (TRAIT, TRAIT)`, with both brackets.")
    return CardLine(line.number, name, tuple(filter(None, map(str.strip, re.split("[,;]", traits)))))
