"""A book's lines, cut into one draft for each rule."""

import re
from dataclasses import dataclass, field, replace

from rules_src.model import Remark
from rules_src.parsing.lines import Line
from rules_src.parsing.schemes import COUNTED, PRINTED, Scheme
from rules_src.parsing.starts import Start, find_starts, is_contents_line
from rules_src.parsing.wording import could_be_title, ends_sentence, slug

_BACK_MATTER = re.compile(
    r"(?i:appendix\b.{0,60}|glossary(?: of \w+)?|credits|index|acknowledge?ments|change ?log)"
)
_CONTENTS = re.compile(r"(?:table of )?contents\b.{0,8}", re.IGNORECASE)
_CITING = re.compile(
    r"(?:\b(?:see|rules?|sections?|in|to|and|or|of|per|under|by)|[(\[§,])\s*$", re.IGNORECASE
)


@dataclass(slots=True)
class Draft:
    id: str
    head: Line
    """Its first line, without the number."""
    body: list[Line] = field(default_factory=list)
    title: str = ""
    parent: str | None = None
    numbered: bool = True
    """False for an appendix and what it holds."""


@dataclass
class Outline:
    scheme: Scheme
    front: list[Line]
    drafts: list[Draft]
    remarks: list[Remark] = field(default_factory=list)


def outline(lines: list[Line]) -> Outline:
    """Try each scheme, and take the one that accounts for the most rules."""
    tried = [(scheme, *find_starts(lines, scheme)) for scheme in PRINTED]
    scheme, starts, contents = max(tried, key=lambda attempt: sum(start.in_order for start in attempt[1]))
    headings = sum(bool(line.level) for line in lines)
    substantial = sum(len(s.key) > 1 or len(s.id) > 2 or bool(lines[s.index].level) for s in starts)
    if headings > 2 and substantial * 3 < headings and len(starts) < headings:
        return _counted(lines)
    if not starts:
        return Outline(scheme, lines, [])
    result = Outline(scheme, _front(lines[: starts[0].index], contents), [])
    taken = {start.id for start in starts}
    for start, end in zip(starts, [*(s.index for s in starts[1:]), len(lines)], strict=True):
        draft = _draft(start, lines, end)
        result.drafts += _split_run_ins(draft, scheme, taken)
        if not start.in_order and not re.search(r"[a-z]{3}", start.id):
            message = f"Rule {start.id} stands out of order."
            result.remarks.append(Remark("numbering", start.id, draft.head.number, message))
    result.drafts += _back_matter(result.drafts[-1], {d.head.level for d in result.drafts} - {0})
    return result


def _draft(start: Start, lines: list[Line], end: int) -> Draft:
    head = replace(lines[start.index], text=re.sub(r"^[*•●] ", "", start.rest), bullet=False, row=False)
    body = [line for line in lines[start.index + 1 : end] if line.row or not is_contents_line(line)]
    if not head.text and body and not body[0].row:  # The number stood on a line of its own.
        head = replace(head, text=body.pop(0).text)
    return Draft(start.id, head, body)


def _front(lines: list[Line], contents: range) -> list[Line]:
    """What precedes the rules, without the contents list and the bare titles that trail it."""
    return [
        line
        for index, line in enumerate(lines)
        if index not in contents
        and not (contents and index >= contents.stop and could_be_title(line.text))
        and not (is_contents_line(line) or _CONTENTS.fullmatch(line.text))
    ]


def _split_run_ins(draft: Draft, scheme: Scheme, taken: set[str]) -> list[Draft]:
    """Start a rule in mid-line, where the very next number is found there and nowhere else."""
    inner = re.compile(rf"(?<= )({scheme.number}){re.escape(scheme.closer)} (?![a-z])")
    drafts = [replace(draft, body=[])]
    for position, line in enumerate([draft.head, *draft.body]):
        is_head, cut = position == 0, 0
        for found in inner.finditer(line.text):
            id, before = found[1], line.text[cut : found.start()].strip()
            if id in taken or _CITING.search(before[-12:]) or not _comes_next(id, drafts[-1].id, scheme):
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


def _comes_next(id: str, current: str, scheme: Scheme) -> bool:
    *stem, last = scheme.parts(id)
    parts = scheme.parts(current)
    if stem == parts:
        return last in ("1", "a")
    if stem != parts[: len(stem)]:
        return False
    before = parts[len(stem)]
    if before.isdigit() and last.isdigit():
        return int(last) == int(before) + 1
    return len(last) == len(before) == 1 and ord(last) == ord(before) + 1


def _back_matter(last: Draft, levels: set[int]) -> list[Draft]:
    """Take the appendices off the end of the last rule."""
    parts: list[Draft] = []
    lines, last.body = last.body, []
    for line in lines:
        named = _BACK_MATTER.fullmatch(line.text) and not ends_sentence(line.text) and not line.bullet
        if named or (line.level and line.level <= min(levels, default=0) and slug(line.text)):
            parts.append(Draft(slug(line.text), line, title=line.text, numbered=False))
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
        unnumbered = line.level == 1 and (
            line.chapter is None if stated else _BACK_MATTER.fullmatch(line.text)
        )
        if line.level == 1 or line.chapter is not None:
            in_appendix = bool(unnumbered)
        if unnumbered and result.drafts:
            result.drafts.append(Draft(slug(line.text) or "appendix", line, title=line.text, numbered=False))
        elif not line.level or in_appendix or line is book_title:
            (result.drafts[-1].body if result.drafts else result.front).append(line)
        else:
            trail = [] if line.chapter is not None else [step for step in trail if step[0] < line.level]
            above = trail[-1][1] if trail else ""
            first = 0 if len(trail) == 1 and line.text == "General" else 1
            count = counts[above] + 1 if above in counts else first
            counts[above] = count = count if line.chapter is None else line.chapter
            id = above + _letters(count) if len(trail) == 3 else f"{above}.{count}".lstrip(".")
            trail.append((line.level, id))
            result.drafts.append(Draft(id, line))
    return result


def _letters(count: int) -> str:
    rounds, place = divmod(count - 1, 26)
    return (_letters(rounds) if rounds else "") + chr(ord("a") + place)
