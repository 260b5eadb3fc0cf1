"""Titles, sub-headings and parents for a book's drafts."""

import re
from dataclasses import replace

from rules_src.model import Remark
from rules_src.parsing.drafts import Draft, Outline, free_id
from rules_src.parsing.line import Line
from rules_src.parsing.wording import (
    could_be_title,
    ends_sentence,
    is_title_case,
    left_hanging,
    slug,
    without_placeholders,
)


def arrange(book: Outline, *, skips_rules: bool) -> bool:
    """Complete the drafts in place, and say whether the book is prose under numbered headings."""
    _find_titles(book)
    _merge_duplicates(book)
    numbered = [draft for draft in book.drafts if draft.numbered]
    _find_parents(book, numbered, skips_rules)
    _nest_hundreds(numbered)
    with_prose = sum(bool(draft.title and draft.body) for draft in numbered)
    prose = with_prose * 2 > len(numbered) and not skips_rules
    taken = {draft.id for draft in book.drafts}
    book.drafts = [
        part
        for draft in book.drafts
        for part in _split_subheadings(draft, taken, prose if draft.numbered else "glossary" in draft.id)
    ]
    return prose


def _find_titles(book: Outline) -> None:
    parents = {book.scheme.parent(draft.id) for draft in book.drafts}
    lead_ins = {d.id for d in book.drafts if [d.head, *d.body][-1].text.endswith(":")}
    for draft in book.drafts:
        text, following = draft.head.text, draft.body[0] if draft.body else None
        words = re.sub(r"^\d+\. ", "", text)
        if draft.title:
            titled = True
        elif draft.head.level:
            titled = could_be_title(text, longest=14) or (
                0 < len(text) < 45 and not ends_sentence(text) and bool(following or draft.id in parents)
            )
        elif not could_be_title(words) or (following and _runs_on(text, following)):
            titled = False
        elif (
            draft.id in parents or book.scheme.parent(draft.id) is None or (following and following.after_gap)
        ):
            titled = is_title_case(words) or len(words.split()) <= 6
        else:
            listed = book.scheme.parent(draft.id) in lead_ins and not following and words == text
            titled = is_title_case(words) and not listed and not re.search(r"^\d|: \d", words)
        if titled:
            draft.title, draft.head = text, replace(draft.head, text="")


def _runs_on(text: str, following: Line) -> bool:
    plain = not (following.bullet or following.row or following.level)
    return plain and (following.text[:1].islower() or (len(text) > 55 and not following.after_gap))


def _merge_duplicates(book: Outline) -> None:
    """A number is one rule. Where a book uses it twice, the rule holds both wordings."""
    first: dict[str, Draft] = {}
    for draft in book.drafts:
        original = first.setdefault(draft.id, draft)
        if original is draft:
            continue
        if original.title and not (original.head.text or original.body):
            message = f"{draft.id} numbers both a heading and a rule; they are read as one."
        else:
            message = f"Two rules are numbered {draft.id}; it holds the words of both."
        book.remarks.append(Remark("duplicate", draft.id, draft.head.number, message))
        text = draft.head.text or ("" if draft.title == original.title else draft.title)
        original.body += [replace(draft.head, text=text, level=0, after_gap=True), *draft.body]
    book.drafts = list(first.values())
    repeated = {remark.rule for remark in book.remarks if remark.kind == "duplicate"}
    book.remarks = [r for r in book.remarks if r.kind == "duplicate" or r.rule not in repeated]


def _find_parents(book: Outline, drafts: list[Draft], skips_rules: bool) -> None:
    scheme = book.scheme
    by_id = {draft.id: draft for draft in drafts}
    latest_child: dict[str | None, Draft] = {}
    for draft in drafts:
        expected = missing = parent = scheme.parent(draft.id)
        while parent is not None and parent not in by_id:
            missing, parent = parent, scheme.parent(parent)
        if parent == expected:
            latest_child[parent] = draft
        elif parent is not None and not skips_rules:
            # A word processor's letter that crept on (c.1, d.1, e.1): the items still belong to c.
            elder = latest_child.get(parent)
            if elder and not elder.title and missing and missing[-1].isalpha():
                parent = elder.id
            message = f"Rule {draft.id} has no parent {expected}; it is placed under {parent}."
            book.remarks.append(Remark("numbering", draft.id, draft.head.number, message))
        draft.parent = parent


def _nest_hundreds(drafts: list[Draft]) -> None:
    """Where rules run 100, 101, 102 with no number above them, the headings among them are their parents."""
    tops = [draft for draft in drafts if draft.parent is None and draft.id.isdigit()]
    if sum(len(draft.id) == 3 for draft in tops) * 2 <= len(tops) or not any(
        draft.title and draft.id.endswith("00") for draft in tops
    ):
        return
    parents = {draft.parent for draft in drafts}
    has_chapters = any(len(draft.id) < 3 for draft in tops)
    trail: list[tuple[int, str]] = []
    for draft in tops:
        rank = _heading_rank(draft, draft.id in parents, has_chapters)
        trail = [step for step in trail if rank is None or step[0] < rank]
        draft.parent = trail[-1][1] if trail else None
        if rank is not None:
            trail.append((rank, draft.id))


def _heading_rank(draft: Draft, has_children: bool, has_chapters: bool) -> int | None:
    """Lower ranks hold higher ones. None for a rule that holds only its own sub-rules."""
    if has_chapters:
        return 0 if len(draft.id) < 3 else None
    if not draft.title:
        return None
    if draft.head.level:
        return draft.head.level
    if has_children:
        return None
    return 0 if draft.id.endswith("00") else 7


def _split_subheadings(draft: Draft, taken: set[str], bare_lines_count: bool) -> list[Draft]:
    """Each unnumbered sub-heading becomes a rule: `8.2.quick-strike`."""
    lines, draft.body = draft.body, []
    parts = [draft]
    is_glossary = not draft.numbered and "glossary" in draft.id
    owner: tuple[Draft, str] | None = None  # The last sub-heading that may hold others, and its slug.
    for index, line in enumerate(lines):
        marked = line.level and (could_be_title(line.text, longest=14) or is_glossary)
        marked = marked and not (line.typeset and index + 1 == len(lines))
        name = without_placeholders(line.text.split(" — ")[0])
        if not slug(name) or not (marked or (bare_lines_count and _is_bare_heading(lines, index, name))):
            parts[-1].body.append(line)
            continue
        major = name.isupper() if not line.level else not (owner and line.level > owner[0].head.level)
        parent = draft
        if owner and not major and draft.numbered:
            parent = owner[0]
            if " — " in line.text and slug(name).startswith(owner[1]):  # The id has that word already.
                name = line.text.split(" — ")[1]
        id = free_id(f"{parent.id}.{slug(name)}", taken)
        parts.append(Draft(id, replace(line, text=""), [], line.text, parent.id, draft.numbered))
        if major:
            owner = (parts[-1], slug(name))
    return parts


def _is_bare_heading(lines: list[Line], index: int, name: str) -> bool:
    """A short line in title case with prose beneath it, and not one of a list of such lines."""
    line = lines[index]
    if line.bullet or line.row or index + 1 == len(lines) or re.search(r"[:=→]|^\d", name):
        return False
    if not (could_be_title(line.text) and is_title_case(name)):
        return False
    if index and (_is_bare(lines[index - 1]) or left_hanging(lines[index - 1].text)):
        return False
    return not _is_bare(lines[index + 1]) and not _runs_on(line.text, lines[index + 1])


def _is_bare(line: Line) -> bool:
    listed = line.bullet or line.row or re.match(r"\d+\. ", line.text)
    short = len(line.text) < 40 or (could_be_title(line.text) and is_title_case(line.text))
    return not listed and short and not ends_sentence(line.text)
