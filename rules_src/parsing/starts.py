"""Which of the lines that open with a number really start a rule.

Contents lists, inner lists and wrapped cross-references open with numbers too. The book's own numbers are
the heaviest rising chain through the file; a number off that chain must look like a rule in other ways.
"""

import re
from dataclasses import dataclass

from rules_src.parsing.lines import Line
from rules_src.parsing.schemes import Scheme, SortKey
from rules_src.parsing.wording import could_be_title, ends_sentence, left_hanging

_LEADER = re.compile(r"(?:(?:\. ?){4}|…\.*|\t) ?[0-9]{1,3}$")


@dataclass(slots=True)
class Start:
    index: int
    """Of its line."""
    id: str
    rest: str
    key: SortKey
    closed: bool
    mid_sentence: bool
    in_order: bool = True


def find_starts(lines: list[Line], scheme: Scheme) -> tuple[list[Start], range]:
    """The rules' starts in the book's order, and the lines of the contents list."""
    found = [start for index in range(len(lines)) if (start := _candidate(lines, index, scheme))]
    listed = _contents_length(found, lines)
    contents = range(found[0].index, found[listed - 1].index + 1) if listed else range(0)
    found = [start for start in found[listed:] if not is_contents_line(lines[start.index])]
    found = _without_lists(_without_bare_numbers(found, lines), lines)
    _place_chapters(found)
    chain = _rising_chain(found)
    ids = {found[position].id for position in chain}
    starts = []
    for position, start in enumerate(found):
        start.in_order = position in chain
        if start.in_order or _stands_alone(start, lines[start.index], ids):
            starts.append(start)
    return starts, contents


def is_contents_line(line: Line) -> bool:
    return bool(_LEADER.search(line.text[-20:])) and line.text.count("\t") < 3


def _candidate(lines: list[Line], index: int, scheme: Scheme) -> Start | None:
    line = lines[index]
    opening = scheme.opening.match(line.text.replace("\t", " "))
    if not opening:
        return None
    id, rest, closed = opening["id"], line.text[opening.end() :].strip(), bool(opening["closer"])
    if line.row and not is_contents_line(line):
        return None
    if not closed and (not scheme.closer_optional or rest[:1].islower() or rest[:1] in set("-–,")):
        return None
    before = lines[index - 1] if index else None
    mid_sentence = (
        before is not None
        and not (line.level or line.bullet or before.level or before.row or ends_sentence(before.text))
        and (left_hanging(before.text) or (len(before.text) > 60 and not line.after_gap))
    )
    mid_sentence |= rest[:1] in set(",)") or bool(opening["word"] and not could_be_title(rest))
    return Start(index, id, rest, scheme.key(id), closed, mid_sentence)


def _contents_length(found: list[Start], lines: list[Line]) -> int:
    """How many of the first numbers are a contents list: bare titles, whose numbers then come again."""
    for end in range(2, len(found)):
        if found[end].key > found[0].key:
            continue
        later = {start.id for start in found[end:]}
        repeated = sum(start.id in later for start in found[:end])
        between = lines[found[0].index : found[end - 1].index + 1]
        prose = sum(ends_sentence(line.text) for line in between)
        return end if repeated >= 0.6 * end and prose <= 0.2 * end else 0
    return 0


def _is_child(start: Start, of: Start) -> bool:
    return start.key[:1] == of.key and len(start.key) > 1


def _opens_hundred(start: Start, chapter: Start) -> bool:
    return len(chapter.id) < 3 and start.key == ((chapter.key[0][0] * 100, ""),)


def _without_bare_numbers(found: list[Start], lines: list[Line]) -> list[Start]:
    """ "7 Combat" is a chapter only as a heading or just before 7.1; else it is a quantity."""
    kept: list[Start] = []
    for start in reversed(found):
        bare = len(start.key) == 1 and not start.closed
        leads = bool(kept) and _is_child(kept[-1], start)
        titled = could_be_title(start.rest) and start.rest[0].isupper()
        if not bare or (titled and (leads or lines[start.index].level)):
            kept.append(start)
    return kept[::-1]


def _without_lists(found: list[Start], lines: list[Line]) -> list[Start]:
    """Drop each "1. 2. 3." that stands inside a rule."""
    kept: list[Start] = []
    item: Start | None = None
    inside = False
    for position, start in enumerate(found):
        following = found[position + 1] if position + 1 < len(found) else None
        heads = bool(lines[start.index].level) or (
            following is not None
            and could_be_title(start.rest)
            and (_is_child(following, start) or _opens_hundred(following, start))
        )
        goes_on = item is not None and start.id == str(int(item.id) + 1) and not _ends_list(start, item)
        if not heads and (goes_on or (inside and start.id == "1")):
            item = start
        else:
            item = None
            kept.append(start)
            inside |= heads or len(start.key) > 1 or len(start.id) > 2 or could_be_title(start.rest)
    return kept


def _ends_list(start: Start, item: Start) -> bool:
    return could_be_title(start.rest) and ends_sentence(item.rest)


def _place_chapters(found: list[Start]) -> None:
    """Where chapter 2 holds rules 200 to 299, sort it just before 200."""
    for position, start in enumerate(found[:-1]):
        if len(start.key) == 1 and start.key[0][0] and _opens_hundred(found[position + 1], start):
            start.key = ((start.key[0][0] * 100 - 0.5, ""),)


def _rising_chain(found: list[Start]) -> set[int]:
    """The positions of the heaviest strictly rising subsequence, by a Fenwick tree of the best so far."""
    ranks = {key: rank for rank, key in enumerate(sorted({start.key for start in found}), 1)}
    nothing = (0, -1)
    tree = [nothing] * (len(ranks) + 1)
    previous = []
    best = nothing
    for position, start in enumerate(found):
        before, node = nothing, ranks[start.key] - 1
        while node:
            before, node = max(before, tree[node]), node & (node - 1)
        previous.append(before[1])
        here, node = (before[0] + (1 if start.mid_sentence else 2), position), ranks[start.key]
        best = max(best, here)
        while node < len(tree):
            tree[node], node = max(tree[node], here), node + (node & -node)
    chain, position = set(), best[1]
    while position >= 0:
        chain.add(position)
        position = previous[position]
    return chain


def _stands_alone(start: Start, line: Line, ids: set[str]) -> bool:
    """Whether a number out of order is still a rule: misnumbered, or numbered twice."""
    if line.level:
        return True
    if start.mid_sentence or not start.rest:
        return False
    if len(start.key) == 1:
        return len(start.id) > 2 and start.closed
    return start.closed or start.id not in ids or ends_sentence(start.rest) or could_be_title(start.rest)
