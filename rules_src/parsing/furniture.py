"""What a text that came from printed pages still has of them: page numbers, running heads and feet."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import accumulate, pairwise

from rules_src.parsing.line import Line
from rules_src.parsing.wording import ends_sentence

_WHOLE_NUMBER = re.compile(r"(?<![\w.-])[0-9]{1,3}(?![\w)]|[.-]\w|\. )")
_PAGE_WORD = re.compile(r"\bpage #|©|\brules\b.*#$|^# .*\brules\b|# ?\| |\| ?#", re.IGNORECASE)
_REACH = 3  # How many lines from a page's edge a head or foot may be.
_SHORTEST_PAGE = 5


def without_furniture(lines: list[Line], printed_pages: list[tuple[int, int]]) -> list[Line]:
    """`printed_pages` are the page numbers already taken out, each after the number of its line."""
    alone = _page_numbers(lines)
    pages = sorted([*printed_pages, *((line.number, int(line.text)) for line in alone)])
    lines = _dropping(lines, {line.number for line in alone})
    lines = _dropping(lines, _counting_heads(lines))
    lines = _dropping(lines, _repeated_at_breaks(lines) | _repeated_title(lines))
    return _without_run_in_numbers(lines, pages)


def _dropping(lines: list[Line], numbers: set[int]) -> list[Line]:
    """Whatever is dropped here stood at the edge of a page."""
    kept, broken = [], False
    for line in lines:
        if line.number not in numbers:
            kept.append(replace(line, opens_page=True) if broken else line)
        broken = line.number in numbers
    return kept


def _page_numbers(lines: list[Line]) -> list[Line]:
    """Numbers alone on their lines that count up through the book, a page apart."""
    alone = [line for line in lines if len(line.text) < 4 and re.fullmatch(r"[0-9]+", line.text)]
    pages: list[Line] = []
    for line in alone:
        if not pages or (
            0 < int(line.text) - int(pages[-1].text) <= 2 and line.number > pages[-1].number + _SHORTEST_PAGE
        ):
            pages.append(line)
    return pages if len(pages) >= 3 and len(pages) * 2 >= len(alone) else []


def _shape(line: Line) -> str:
    return _WHOLE_NUMBER.sub("#", line.text) if len(line.text) < 130 and not line.bullet else ""


def _counting_heads(lines: list[Line]) -> set[int]:
    """Lines such as "Kite Duel Rules | 7", alike but for a number that counts up."""
    alike = defaultdict(list)
    for line in lines:
        if "#" in (shape := _shape(line)) and _PAGE_WORD.search(shape) and not line.level:
            alike[shape].append(line)
    dropped: set[int] = set()
    for group in alike.values():
        numbers = [[int(number) for number in _WHOLE_NUMBER.findall(line.text)] for line in group]
        counts = all(
            any(0 < after - before <= 2 for before, after in zip(*pair, strict=False))
            for pair in pairwise(numbers)
        )
        apart = all(b.number > a.number + _SHORTEST_PAGE for a, b in pairwise(group))
        if len(group) > 2 and counts and apart:
            dropped |= {line.number for line in group}
    return dropped


def _repeated_at_breaks(lines: list[Line]) -> set[int]:
    """From each break outwards, the lines that stand by many breaks and seldom anywhere else."""
    breaks = [index for index, line in enumerate(lines) if line.opens_page]
    if len(breaks) < 2:
        return set()
    sides = [range(at, min(at + _REACH, len(lines))) for at in (0, *breaks)]
    sides += [range(at - 1, max(at - 1 - _REACH, -1), -1) for at in (*breaks, len(lines))]
    near = Counter(_shape(lines[index]) for index in {index for side in sides for index in side})
    anywhere = Counter(map(_shape, lines))
    dropped = set()
    for side in sides:
        for line in (lines[index] for index in side):
            shape = _shape(line)
            often = near[shape] >= max(3, 0.3 * len(breaks)) and near[shape] >= 0.75 * anywhere[shape]
            if not (shape and often) or line.level or re.match(r"\d+[.-]|(?i:chapter|section) #", shape):
                break
            dropped.add(line.number)
    return dropped - _title(lines)


def _title(lines: list[Line]) -> set[int]:
    """The first of the running heads may be all that names the book."""
    return {line.number for line in lines[:1]}


def _repeated_title(lines: list[Line]) -> set[int]:
    title = lines[0].text if lines else ""
    if " " not in title or ends_sentence(title) or not re.search(r"(?i)rule|manual|guide", title):
        return set()
    again = [line.number for line in lines[1:] if line.text == title and not line.bullet]
    return set(again) if len(again) > 1 else set()


def _without_run_in_numbers(lines: list[Line], pages: list[tuple[int, int]]) -> list[Line]:
    """Where a page ended in mid-sentence, its number may have joined the words."""
    gaps = [(a, b) for a, b in pairwise(pages) if b[1] - a[1] == 2]
    if len(pages) < 5 or not gaps:
        return lines
    text = " ".join(line.text for line in lines)
    ends = list(accumulate(len(line.text) + 1 for line in lines))
    lines = list(lines)
    for (first, page), (last, _) in gaps[:200]:
        between = [index for index, line in enumerate(lines) if first < line.number < last]
        stray = re.compile(rf"(?<=[a-z,] ){page + 1}(?: (?=[a-z])|$)")
        found = []
        for index in between[:-1]:
            for number in stray.finditer(lines[index].text):
                before, after = lines[index].text[: number.start()], lines[index].text[number.end() :]
                place = ends[index] - len(after) - ends[between[0]]
                midway = 0.3 < place / (ends[between[-1]] - ends[between[0]]) < 0.7
                if midway and _is_no_quantity(after, lines[index + 1].text, text):
                    found.append((index, (before + after).strip()))
        if len(found) == 1:
            lines[found[0][0]] = replace(lines[found[0][0]], text=found[0][1])
    return lines


def _is_no_quantity(after: str, next_line: str, book: str) -> bool:
    """Whether the word that follows a number is one that the book counts nowhere else."""
    word = re.match(r"[A-Za-z]+", after or next_line)
    if not word:
        return False
    return (not after and word[0].islower()) or len(re.findall(rf"\b\d+ {word[0]}\b", book)) <= 1
