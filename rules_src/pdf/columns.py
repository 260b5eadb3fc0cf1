"""A page's text in reading order: down each column, and across where a heading spans them."""

import re
from collections import Counter
from itertools import pairwise

from rules_src.pdf.geometry import LABEL, Row, Run, Style, rows_of

_NUMBERED = re.compile(r"\d+[.-]\d+[.-]?\w*[.)]?(?: |$)")
_NARROWEST = 9  # A column, in ems.
_GUTTERS_TRIED = 6


def columns(runs: list[Run], body: Style) -> list[list[Row]]:
    """Blocks of rows, each to be read from top to bottom."""
    rows = rows_of(runs)
    tried = [(_bands(rows, x, body), x) for x in _possible_gutters(runs, body)]
    bands, gutter = max(
        tried, key=lambda attempt: _in_columns(attempt[0]) - _labels_cut(rows, attempt[1]), default=([], 0)
    )
    if not _in_columns(bands):
        return [rows] if rows else []
    blocks = []
    for band, split in bands:
        blocks += [b for side in _sides(band, gutter) for b in columns(side, body)] if split else [band]
    return blocks


def _possible_gutters(runs: list[Run], body: Style) -> list[int]:
    """Just left of where runs begin, with room for a column on either side; the least crossed first."""
    if not runs:
        return []
    room = _NARROWEST * body.size
    low, high = min(run.left for run in runs) + room, max(run.right for run in runs) - room / 2
    starts = Counter(int(run.left) - 1 for run in runs if low < run.left < high)
    crossed = {x: sum(run.left < x < run.right for run in runs) for x, _ in starts.most_common(40)}
    return sorted(crossed, key=lambda x: (crossed[x], x))[:_GUTTERS_TRIED]


def _in_columns(bands: list[tuple[list[Row], bool]]) -> int:
    return sum(len(band) for band, split in bands if split)


def _labels_cut(rows: list[Row], gutter: float) -> int:
    """The gap between hanging numbers and their words is no gutter."""
    return sum(
        label.left < gutter <= run.left < label.right + 5 * run.size and bool(LABEL.fullmatch(label.text))
        for row in rows
        for label, run in pairwise(row.runs)
    )


def _bands(rows: list[Row], gutter: float, body: Style) -> list[tuple[list[Row], bool]]:
    """Stretches of the page, and whether each is in two columns."""
    stretches: list[list[Row]] = [[]]
    for index, row in enumerate(rows):
        if _spans(row, gutter) or _heads_both(rows, index, gutter, body):
            stretches += [[row], []]
        else:
            stretches[-1].append(row)
    bands: list[tuple[list[Row], bool]] = []
    for stretch in filter(None, stretches):
        split = _are_columns(*_sides(stretch, gutter), gutter)
        if bands and not split and not bands[-1][1]:
            bands[-1][0].extend(stretch)
        else:
            bands.append((stretch, split))
    return bands


def _spans(row: Row, gutter: float) -> bool:
    """A line that only overruns its column, as a long web address may, has the other's text beside it."""
    reach = max((run.right for run in row.runs if run.left < gutter), default=0)
    return reach > gutter and not any(gutter <= run.left < reach for run in row.runs)


def _heads_both(rows: list[Row], index: int, gutter: float, body: Style) -> bool:
    """A heading too short to reach the gutter, above which both columns stop and below which both go on."""
    row = rows[index]
    if row.size < 1.15 * body.size or row.right > gutter:
        return False
    beside = [other.y - row.y for other in rows if other.right > gutter]
    above = max((distance for distance in beside if distance < 0), default=None)
    below = min((distance for distance in beside if distance >= 0), default=None)
    if above is None or below is None or above > -1.5 * row.size or below < 0.9 * row.size:
        return False
    return rows[index + 1].y - row.y > below - 0.5 * body.size


def _sides(rows: list[Row], gutter: float) -> tuple[list[Run], list[Run]]:
    runs = [run for row in rows for run in row.runs]
    return [run for run in runs if run.left < gutter], [run for run in runs if run.left >= gutter]


def _are_columns(left: list[Run], right: list[Run], gutter: float) -> bool:
    """As against a table's cells, or rules' numbers set apart from their words."""
    left_rows, right_rows = rows_of(left), rows_of(right)
    if len(left_rows) < 2 or not any(" " in row.text for row in right_rows):
        return False
    if 2 * sum(" " in row.text for row in left_rows) < len(left_rows):
        return False
    if any(_NUMBERED.match(row.text) and len(row.text) > 12 for row in right_rows) and any(
        _NUMBERED.match(row.text) for row in left_rows
    ):
        return True
    drawn = [run.left < gutter for run in sorted(left + right, key=lambda run: run.order)]
    turns = sum(a != b for a, b in pairwise(drawn))
    start = min(run.left for run in left)
    full = sum(row.right - start > 0.7 * (gutter - start) and row.text.count(" ") > 3 for row in left_rows)
    is_prose = full * 5 >= len(left_rows) * 2
    if len(right_rows) < 4:  # The wide spaces of a few justified lines may fall one under another.
        level = abs(left_rows[0].y - right_rows[0].y) < left_rows[0].size or len(right_rows) > 1
        return is_prose and level and (turns == 1 or len(left_rows) > 20)
    return is_prose or turns <= 2
