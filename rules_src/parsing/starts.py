"""Which of the lines that open with a number really start a rule.

Contents lists, inner lists and wrapped cross-references open with numbers too. The book's own numbers are
the heaviest rising chain through the file; a number off that chain must look like a rule in other ways.
"""

import re
from bisect import bisect
from collections.abc import Container
from dataclasses import dataclass

from rules_src.parsing.line import Line
from rules_src.parsing.matter import is_contents_line, opens_back_matter
from rules_src.parsing.schemes import Scheme, SortKey
from rules_src.parsing.wording import could_be_title, ends_sentence, left_hanging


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


@dataclass(frozen=True)
class Starts:
    starts: list[Start]
    """In the book's order."""
    contents: range
    """The lines of the contents list."""
    heads: set[int]
    """Lines that only repeat a numbered heading, as a running head does."""

    @property
    def in_order(self) -> int:
        return sum(start.in_order for start in self.starts)


def find_starts(lines: list[Line], scheme: Scheme) -> Starts:
    found = [start for index in range(len(lines)) if (start := _candidate(lines, index, scheme))]
    found = _without_doubtful(found, scheme)
    listed = _contents_length(found, lines)
    contents = [start.index for start in found[:listed]]
    found = [start for start in found[listed:] if not is_contents_line(lines[start.index])]
    found = _without_lists(_without_bare_numbers(_before_quotations(found, lines), lines), lines)
    _place_chapters(found)
    chain = _rising_chain(found)
    rules = {found[position].id: found[position] for position in chain}
    first = min(chain, default=0)
    starts, heads = [], set()
    for position, start in enumerate(found):
        start.in_order = position in chain
        if start.in_order:
            starts.append(start)
        elif position < first and start.id in rules:  # A contents list in columns, or a list of changes.
            contents += [start.index] if could_be_title(start.rest) else []
        elif start.id in rules and _repeats_heading(start, rules[start.id]):
            heads.add(start.index)
        elif _stands_alone(start, lines[start.index], rules):
            starts.append(start)
    return Starts(starts, range(min(contents), max(contents) + 1) if contents else range(0), heads)


def _repeats_heading(start: Start, rule: Start) -> bool:
    title = re.sub(r"(?i),? \(?cont(?:inued|\.|[’']d)\)?$", "", start.rest)
    return could_be_title(title) and title.casefold() == rule.rest.casefold()


def _without_doubtful(found: list[Start], scheme: Scheme) -> list[Start]:
    """A bare number before a small letter is a rule only where it is the very next."""
    kept: list[Start] = []
    for start in found:
        doubtful = not start.closed and start.rest[:1].islower()
        if not doubtful or (kept and scheme.comes_next(start.id, kept[-1].id)):
            kept.append(start)
    return kept


def _before_quotations(found: list[Start], lines: list[Line]) -> list[Start]:
    """A change log or an index after the rules quotes their numbers, and has none that go on from them."""
    if not found:
        return found
    places = [start.index for start in found]
    firsts: dict[str, int] = {}
    for position, start in enumerate(found):
        firsts.setdefault(start.id, position)
    headings = [index for index in range(places[0], places[-1]) if opens_back_matter(lines[index])]
    for cut in [bisect(places, index) for index in headings[:50]]:
        prose = sum(len(start.rest) > 20 and not could_be_title(start.rest) for start in found[:cut])
        highest = max((start.key for start in found[:cut] if len(start.key) > 1), default=found[cut - 1].key)
        old = sum(firsts[start.id] < cut or start.key <= highest for start in found[cut:])
        if prose * 4 >= cut >= 3 and old >= 0.9 * len(found[cut:]) and len(found) < 3 * cut:
            return found[:cut]
    return found


def _candidate(lines: list[Line], index: int, scheme: Scheme) -> Start | None:
    line = lines[index]
    opening = scheme.opening.match(line.text.replace("\t", " "))
    if not opening:
        return None
    id, rest, closed = opening["id"], line.text[opening.end() :].strip(), bool(opening["closer"])
    if line.row and not is_contents_line(line):
        return None
    before = lines[index - 1] if index else None
    if not closed and not (scheme.closer_optional or opening["word"]):
        return None
    if not closed and (rest[:1] in set("-–,") or (id.isalpha() and not opening["word"])):
        return None
    follows_stop = before is not None and (ends_sentence(before.text) or could_be_title(before.text))
    if not closed and rest[:1].islower() and (id.isalnum() or opening["word"] or not follows_stop):
        return None
    mid_sentence = (
        before is not None
        and not (line.level or line.bullet or before.level or before.row or ends_sentence(before.text))
        and (left_hanging(before.text) or (len(before.text) > 60 and not line.after_gap))
    )
    mid_sentence |= not closed and rest[:1].islower()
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
        titled = could_be_title(start.rest) and not start.rest[0].isdigit()
        if start.key[0][1] and len(start.key) == 1:  # "A. Prizes", if A.1 follows.
            kept += [start] if leads and (titled or not start.rest) else []
        elif (
            not bare
            or (leads and not start.rest and lines[start.index].text != start.id)
            or (titled and (leads or lines[start.index].level))
        ):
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
        goes_on = (
            item is not None and start.key == ((item.key[0][0] + 1, ""),) and not _ends_list(start, item)
        )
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


def _stands_alone(start: Start, line: Line, ids: Container[str]) -> bool:
    """Whether a number out of order is still a rule: misnumbered, or numbered twice."""
    if line.level:
        return True
    if start.mid_sentence or not start.rest:
        return False
    if len(start.key) == 1:
        return len(start.id) > 2 and start.closed
    return start.closed or start.id not in ids or ends_sentence(start.rest) or could_be_title(start.rest)
