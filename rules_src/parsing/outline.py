"""A book's lines, cut into one draft for each rule."""

import re
from dataclasses import replace

from rules_src.model import Remark
from rules_src.parsing.drafts import Draft, Outline, free_id
from rules_src.parsing.lettered import split_lettered
from rules_src.parsing.line import Line
from rules_src.parsing.matter import introduction, is_contents_line, opens_back_matter
from rules_src.parsing.schemes import COUNTED, DOTTED, PRINTED, Scheme
from rules_src.parsing.starts import Start, Starts, find_starts
from rules_src.parsing.wording import slug

_CITING = re.compile(
    r"(?:\b(?:see|rules?|sections?|in|to|and|or|of|per|under|by)|[(\[§,])\s*$", re.IGNORECASE
)


def outline(lines: list[Line]) -> Outline:
    scheme, found = _best_scheme(lines)
    starts = found.starts
    headings = sum(bool(line.level) and not line.typeset for line in lines)
    substantial = sum(len(s.key) > 1 or len(s.id) > 2 or bool(lines[s.index].level) for s in starts)
    if headings > 2 and substantial * 3 < headings and len(starts) < headings:
        return _counted(lines)
    if not starts:
        return Outline(scheme, lines, [])
    result = Outline(scheme, introduction(lines[: starts[0].index], found.contents), [])
    taken = {start.id for start in starts}
    for start, end in zip(starts, [*(s.index for s in starts[1:]), len(lines)], strict=True):
        draft = _draft(start, [lines[index] for index in range(start.index, end) if index not in found.heads])
        result.drafts += _split_run_ins(draft, scheme, taken)
        if not start.in_order and not re.search(r"[a-z]{3}", start.id):
            message = f"Rule {start.id} stands out of order."
            result.remarks.append(Remark("numbering", start.id, draft.head.number, message))
    result.drafts += _back_matter(result.drafts[-1], _chapter_level(result.drafts))
    result.drafts, result.scheme = split_lettered(result.drafts, scheme)
    return result


def _best_scheme(lines: list[Line]) -> tuple[Scheme, Starts]:
    """The one that accounts for the most rules."""
    best, found = DOTTED, find_starts(lines, DOTTED)
    openings = "\n".join(line.text[:40] for line in lines)
    for scheme in PRINTED[1:]:
        if re.search(rf"^(?:\w+ |§)?{scheme.sign}", openings, re.MULTILINE):
            other = find_starts(lines, scheme)
            if other.in_order > 1.01 * found.in_order:
                best, found = scheme, other
    return best, found


def _chapter_level(drafts: list[Draft]) -> int:
    """A heading of this level after the last rule opens an appendix."""
    if drafts[-1].head.typeset:
        return 0 if any(line.level == 1 for draft in drafts[:-1] for line in draft.body) else 1
    return min({draft.head.level for draft in drafts} - {0}, default=0)


def _draft(start: Start, lines: list[Line]) -> Draft:
    head = replace(lines[0], text=re.sub(r"^[*•●] ", "", start.rest), bullet=False, row=False)
    body = [line for line in lines[1:] if line.row or not is_contents_line(line)]
    if not head.text and body and not body[0].row:  # The number stood on a line of its own.
        head = replace(head, text=body.pop(0).text)
    return Draft(start.id, head, body)


def _split_run_ins(draft: Draft, scheme: Scheme, taken: set[str]) -> list[Draft]:
    """Start a rule in mid-line, where the very next number is found there and nowhere else."""
    inner = re.compile(rf"(?<= )({scheme.number}){re.escape(scheme.closer[0])} (?![a-z])")
    drafts = [replace(draft, body=[])]
    for position, line in enumerate([draft.head, *draft.body]):
        is_head, cut = position == 0, 0
        for found in inner.finditer(line.text):
            id, before = found[1], line.text[cut : found.start()].strip()
            if id in taken or _CITING.search(before[-12:]) or not scheme.comes_next(id, drafts[-1].id):
                continue
            if scheme.parent(id) is None and f"{id}{scheme.separator}1" not in taken:
                continue
            _add(drafts[-1], replace(line, text=before), is_head)
            drafts.append(Draft(id, line))
            taken.add(id)
            is_head, cut = True, found.end()
        _add(drafts[-1], replace(line, text=line.text[cut:], level=0) if cut else line, is_head)
    return drafts


def _add(draft: Draft, line: Line, is_head: bool) -> None:
    if is_head:
        draft.head = line
    else:
        draft.body.append(line)


def _back_matter(last: Draft, level: int) -> list[Draft]:
    """Take the appendices off the end of the last rule."""
    parts: list[Draft] = []
    lines, last.body = last.body, []
    taken: set[str] = set()
    for line in lines:
        inside = line.typeset and line.level > 1 and parts and parts[-1].head.level == 1
        if (opens_back_matter(line) and not inside) or (0 < line.level <= level and slug(line.text)):
            id = free_id(slug(line.text), taken)
            parts.append(Draft(id, line, title=line.text, numbered=False))
        else:
            (parts[-1] if parts else last).body.append(line)
    return parts


def _counted(lines: list[Line]) -> Outline:
    """Numbers from heading levels: chapter, section, rule, letter. A section called General is number 0."""
    result = Outline(COUNTED, [], [])
    stated = any(line.chapter is not None for line in lines)
    tops = [line for line in lines if line.level == 1]
    book_title = tops[0] if len(tops) == 1 and not stated else None
    trail: list[tuple[int, str]] = []  # The open headings: level and id.
    counts: dict[str, int] = {}
    in_appendix = False
    for line in lines:
        unnumbered = line.level == 1 and (line.chapter is None if stated else opens_back_matter(line))
        if line.level == 1 or line.chapter is not None:
            in_appendix = bool(unnumbered)
        if unnumbered and result.drafts:
            result.drafts.append(Draft(slug(line.text) or "appendix", line, title=line.text, numbered=False))
        elif not line.level or in_appendix or line is book_title:
            (result.drafts[-1].body if result.drafts else result.front).append(line)
        else:
            trail = [] if line.chapter is not None else [step for step in trail if step[0] < line.level]
            above = trail[-1][1] if trail else ""
            first = 0 if len(trail) == 1 and line.text.lower() == "general" else 1
            count = counts[above] + 1 if above in counts else first
            counts[above] = count = count if line.chapter is None else line.chapter
            id = above + _letters(count) if len(trail) == 3 else f"{above}.{count}".lstrip(".")
            trail.append((line.level, id))
            result.drafts.append(Draft(id, line))
    return result


def _letters(count: int) -> str:
    rounds, place = divmod(count - 1, 26)
    return (_letters(rounds) if rounds else "") + chr(ord("a") + place)
