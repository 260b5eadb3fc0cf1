"""A footnote belongs to the rule that bears its mark, not to the one that happens to end the page."""

import re

from rules_src.pdf.geometry import Row, Style

_MARK = re.compile(r"\[?(\d{1,3}(?![\d,%]|[.-]\d)|[*†‡§]{1,3})[.)\]]? ?(?=\S)")
_RAISED_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_RAISE = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_TYPED_MARK = re.compile(r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+|(?<=\S)[*†‡]+|\[\d{1,3}\]")


def take_footnotes(blocks: list[list[Row]], body: Style) -> list[list[Row]]:
    """One page's blocks, with each footnote moved to the `notes` of its row, and its mark removed."""
    notes: dict[str, str] = {}
    marks = {mark for block in blocks for row in block for mark in _marks(row)}
    kept = [_without_notes(block, body, marks, notes) for block in blocks]
    rows = [row for block in kept for row in block]
    unclaimed = dict(notes)
    for row in rows:
        row.notes += [unclaimed.pop(mark) for mark in _marks(row) if mark in unclaimed]
        for run in row.runs:
            for place, signs in reversed(run.raised):
                if signs not in notes:  # "1st", or a trademark.
                    # Left small, or an endnote's mark would turn "see 2.1." into "see 2.1.4".
                    run.text = run.text[:place] + signs.translate(_RAISE) + run.text[place:]
            run.raised = []
            if notes:
                run.text = _TYPED_MARK.sub(lambda m: "" if _plain(m[0]) in notes else m[0], run.text)
    if rows:
        rows[-1].notes += unclaimed.values()
    return [block for block in kept if block]


def ends_in_footnote(rows: list[Row], body: Style) -> bool:
    """Whether a page's last row is of a footnote, however like the next page's it may look."""
    raised = {signs for row in rows for run in row.runs for _, signs in run.raised}
    below = rows[-1]
    for row in reversed(rows):
        if not raised or row.size > 0.93 * body.size or below.y - row.y > 1.6 * below.size:
            break
        if (opening := _MARK.match(row.text)) and opening[1] in raised and " " in row.text:
            return True
        below = row
    return False


def _plain(mark: str) -> str:
    return mark.translate(_RAISED_DIGITS).strip("[]")


def _marks(row: Row) -> list[str]:
    raised = [signs for run in row.runs for _, signs in run.raised]
    return raised + [_plain(mark) for mark in _TYPED_MARK.findall(row.text)]


def _without_notes(block: list[Row], body: Style, marks: set[str], notes: dict[str, str]) -> list[Row]:
    small = len(block)
    while small and block[small - 1].size < 0.93 * body.size:
        small -= 1
    kept, current = block[:small], None
    for row in block[small:]:
        text = row.text.translate(_RAISED_DIGITS)
        opening = _MARK.match(text)
        if opening and opening[1] in marks and opening[1] not in notes:
            current = opening[1]
            notes[current] = text[opening.end() :]
        elif current:
            notes[current] += "\n" + row.text
        else:
            kept.append(row)
    return kept
