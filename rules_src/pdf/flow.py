"""Rows to paragraphs: where the typesetter broke a line, and where the author did."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from rules_src.parsing.hyphens import Spelling
from rules_src.parsing.wording import ends_sentence, left_hanging
from rules_src.pdf.geometry import Row, Style

# Word processors draw their bullets from a symbol font, whose signs have private codes.
_BULLET = re.compile(r"[•●○◦▪■□◊◆◇♦‣⁃►▶➢\ue000-\uf8ff] ?|[-–*·] ")
_NUMBER = re.compile(
    r"(?i:(?:chapter|section|part|rule) |§ ?)?[(\[]?"
    r"(?:(?:\d+|[A-Z]|[IVX]+)(?:[.:‑–-]\w+|\(\w+\))+|\d+(?=[.):\]]| [A-Z]|$))[.):\]]*(?= |$|[A-Z][a-z])"
)
_ITEM = re.compile(r"\(?(?:[A-Za-z]|[ivx]+)[.)] |(?:Examples?|Notes?)\b[^:.]{0,5}:")
_CITES = re.compile(r"\b(?:[Ss]ee|rules?|sections?|steps?|in|per|under)$")


@dataclass(frozen=True)
class _Line:
    row: Row
    room: float
    """What is left of its column after it."""
    drop: float | None
    """From the row above, in ems; None at the top of a column."""


def paragraphs(blocks: list[list[Row]], body: Style) -> str:
    """A blank line is a sure break. A bare line break, before a number, is for the parser to judge."""
    lines = _lines(blocks)
    leading = _leading(lines)
    spelling = Spelling("\n".join(line.row.text for line in lines))
    groups: list[list[_Line]] = []
    for line in lines:
        if groups and _goes_on(groups[-1], line, leading) and not _opens(line.row.text, groups[-1][-1].row):
            groups[-1].append(line)
        else:
            groups.append([line])
    written: list[str] = []
    notes: list[str] = []
    for index, group in enumerate(groups):
        if index and not _goes_on(groups[index - 1], group[0], leading):
            written.append("")
        written.append(_marked(group, spelling.unbroken("\n".join(map(_words, group))), body))
        notes += [note for line in group for note in line.row.notes]
        # A note must not come between a lead-in and its list.
        if index + 1 == len(groups) or not _BULLET.match(groups[index + 1][0].row.text):
            written += [f"\nNote: {spelling.unbroken(note)}" for note in notes]
            notes = []
    return "\n".join(written) + "\n"


def _lines(blocks: list[list[Row]]) -> list[_Line]:
    """A few short rows do not show their column's width, so they take that of others that start there."""
    reaches: dict[int, Counter[int]] = {}
    for block in blocks:
        reach = reaches.setdefault(round(min(row.left for row in block) / 60), Counter())
        reach[round(max(row.right for row in block) / 4) * 4] += len(block)
    lines = []
    for block in blocks:
        usual = reaches[round(min(row.left for row in block) / 60)].most_common(1)[0][0] - 2
        edge = max(row.right for row in block)
        if sum(edge - row.right < 4 * row.size for row in block) < 4:
            edge = max(edge, usual)
        drops = [None, *((row.y - above.y) / row.size for above, row in pairwise(block))]
        lines += [_Line(row, edge - row.right, drop) for row, drop in zip(block, drops, strict=True)]
    return lines


def _leading(lines: list[_Line]) -> float:
    """The usual distance between the lines of a paragraph."""
    drops = sorted(line.drop for line in lines if line.drop and line.row.text[:1].islower())
    return drops[len(drops) // 2] if drops else 1.3


def _goes_on(group: list[_Line], line: _Line, leading: float) -> bool:
    """Whether a line stands where the next of the paragraph would."""
    last, row = group[-1], line.row
    before, text = last.row.text, row.text
    if _is_table_row(row) or _is_table_row(last.row) or abs(row.size - last.row.size) > 0.12 * row.size:
        return False
    if line.drop is not None and line.drop > leading + 0.2:
        return False
    word = (row.right - row.left) * (len(text.split(" ")[0]) + 1) / max(len(text), 1)
    full = last.room < 1.3 * word + row.size
    if row.bold != last.row.bold and not full:
        return False
    if ends_sentence(before):
        return full and not (row.bold and not last.row.bold and not ends_sentence(text))
    return full or left_hanging(before) or (text[:1].islower() and (len(group) > 1 or len(before) > 30))


def _opens(text: str, above: Row) -> bool:
    if _NUMBER.match(text):
        return not _CITES.search(above.text)
    if text[:1] in "-–":  # A dash in a sentence may fall at the start of a line.
        return bool(_BULLET.match(text) and (ends_sentence(above.text) or _BULLET.match(above.text)))
    return bool(_BULLET.match(text) or _ITEM.match(text))


def _cells(row: Row) -> list[str]:
    """Runs that lie far apart. A rule's number or a bullet stays with its words."""
    cells = [row.runs[0].text]
    for before, run in pairwise(row.runs):
        label = len(cells) == 1 and any(sign.fullmatch(cells[0]) for sign in (_NUMBER, _BULLET))
        label &= not (cells[0].isdigit() and len(row.runs) > 2)
        gap = (run.left - before.right) / run.size
        if gap > 2.5 and not label:
            cells.append(run.text)
        else:
            cells[-1] += (" " if gap > 0.1 else "") + run.text
    return cells


def _is_table_row(row: Row) -> bool:
    if len(row.runs) < 2 or len(_cells(row)) < 2:
        return False
    # Justifying a narrow column may spread its words as widely, but then evenly and one by one.
    gaps = [run.left - before.right for before, run in pairwise(row.runs)]
    spread = max(gaps) - min(gaps) < 1 and all(" " not in run.text for run in row.runs[1:])
    return not (spread and any(run.text[0].islower() for run in row.runs))


def _words(line: _Line) -> str:
    return ("\t" if _is_table_row(line.row) else " ").join(_cells(line.row))


def _marked(group: list[_Line], text: str, body: Style) -> str:
    """Bullets and unnumbered headings, as Markdown has them."""
    if bullet := _BULLET.match(text):
        return "• " + text[bullet.end() :]
    row = group[0].row
    if _NUMBER.match(text) or "\t" in text or len(text) > 80 or ends_sentence(text) or _ITEM.match(text):
        return text
    if row.size > 1.25 * body.size:
        return "# " + text
    stands_out = row.size > 1.1 * body.size or (all(line.row.bold for line in group) and not body.bold)
    return "### " + text if stands_out else text
