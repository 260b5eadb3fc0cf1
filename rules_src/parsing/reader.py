"""The steps from text to rules, in order. Links come later, once every id is known."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rules_src import progress
from rules_src.model import Book, Rule
from rules_src.parsing.line import Line
from rules_src.parsing.lines import read_lines
from rules_src.parsing.outline import outline
from rules_src.parsing.paragraphs import Layout, compose, layout_of
from rules_src.parsing.schemes import Scheme
from rules_src.parsing.sequence import checked
from rules_src.parsing.structure import arrange
from rules_src.parsing.unplaced import unplaced
from rules_src.parsing.wording import could_be_title

_NAMES_A_BOOK = re.compile(r"\b(?:rules|rule ?book|manual|guide|policy|faq)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    """A book with no game, edition or links as yet."""

    book: Book
    scheme: Scheme
    anchors: Mapping[str, str]
    """Rule ids by the labels that a Markdown book refers to them with."""
    is_chapter: bool
    """Whether front matter gives a chapter's number."""


def read(texts: list[str], *, summary: bool = False) -> Reading:
    """One file's text, or a book's chapters. A summary is tidy Markdown, and may skip rules."""
    lines = read_lines(texts)
    drafted = outline(lines)
    prose = arrange(drafted, skips_rules=summary)
    layout = Layout(markdown=True) if summary else layout_of(lines)
    rules: list[Rule] = []
    appendices: list[Rule] = []
    anchors: dict[str, str] = {}
    for draft in progress.track(drafted.drafts, "rule"):
        own = [draft.head, *draft.body]
        text, examples = compose(own, layout)
        title = re.sub(r" (?=[,:])| ?\[\[[\w:.-]+\]\]", "", draft.title)
        rule = Rule(draft.id, title, text, examples, draft.parent, line=draft.head.number)
        (rules if draft.numbered else appendices).append(rule)
        anchors |= {anchor: draft.id for line in own for anchor in line.anchors}
    heading = _title_line(drafted.front)
    intro, examples = compose([line for line in drafted.front if line is not heading], layout)
    book = Book(
        game="",
        book="",
        edition="",
        title=heading.text if heading else "",
        rules=_parents_first(rules),
        intro="\n".join([intro, *examples]),
        appendices=tuple(appendices),
        scheme=drafted.scheme.name + (", prose with sub-headings" if prose else ""),
        remarks=(
            *(drafted.remarks if summary else checked(rules, drafted.scheme, drafted.remarks)),
            *unplaced(drafted, texts),
        ),
    )
    return Reading(book, drafted.scheme, anchors, any(line.chapter is not None for line in lines))


def _title_line(front: list[Line]) -> Line | None:
    titles = [line for line in front[:5] if could_be_title(line.text, longest=14) or line.level == 1]
    named = (line for line in titles if _NAMES_A_BOOK.search(line.text))
    first = (
        line for line in titles if line is front[0] and line.text.lower() not in ("preface", "introduction")
    )
    return next(named, None) or next(first, None)


def _parents_first(rules: list[Rule]) -> tuple[Rule, ...]:
    """The book's order, except that a rule printed before its parent waits for it."""
    placed: dict[str | None, Rule | None] = {None: None}
    waiting: dict[str | None, list[Rule]] = {}
    for rule in rules:
        ready = [rule]
        while ready:
            current = ready.pop()
            if current.parent in placed:
                placed[current.id] = current
                ready += reversed(waiting.pop(current.id, []))
            else:
                waiting.setdefault(current.parent, []).append(current)
    return tuple(rule for rule in placed.values() if rule)
