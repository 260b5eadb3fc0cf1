"""A rule's lines to its text and its examples."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from rules_src.parsing.hyphens import Spelling
from rules_src.parsing.line import Line
from rules_src.parsing.wording import could_be_title, ends_sentence, left_hanging

_EXAMPLE = re.compile(r"(?:Example(?P<several>s)?(?: #?\d+| [A-Z])?|E[Xx]\.?|EXAMPLE)(?: ?:| [-–—](?= )) ?")
_INNER_EXAMPLE = re.compile(r"(?<=[^\s(]) (?=Examples? ?:)")
_POINTER = re.compile(r"See (?:rules? |section )?\d")
_INNER_POINTER = re.compile(r"(?<=[.”\")]) (?=See (?:rule )?\d.{0,90} for more information)")
_ASIDE = re.compile(rf"Notes?:|{_POINTER.pattern}")
_ORDINAL = re.compile(r"([0-9]{1,2})[.)] ")
_LETTER = re.compile(r"\(?(?:[a-z]|[ivx]+)[.)] ")
_ITEM = re.compile(rf"{_LETTER.pattern}|[A-Z][.)] |Notes?:")
_QUOTED = re.compile(r'(?<![^\s(\[])" ?([^"]*?) ?"(?!\w)')
_LOOSE_SPACE = re.compile(r" (?=[,.;:!?](?:[\s\"”)]|$)|[)”]|[’']s\b)|(?<=[(“]) ")


@dataclass(frozen=True)
class Layout:
    width: int = 0
    """The length of a full line in a book whose paragraphs are broken into lines; else 0."""
    markdown: bool = False
    """Whether a paragraph ends at a blank line and only there."""
    spelling: Spelling = field(default_factory=Spelling)


def layout_of(lines: list[Line]) -> Layout:
    runs_on = [
        len(before.text)
        for before, line in pairwise(lines)
        if line.text[:1].islower() and not (line.after_gap or line.bullet or line.row)
    ]
    spelling = Spelling("\n".join(line.text for line in lines))
    if len(runs_on) * 20 < len(lines) or not runs_on or lines[0].typeset:
        return Layout(spelling=spelling)
    return Layout(width=sorted(runs_on)[len(runs_on) * 9 // 10], spelling=spelling)


def compose(lines: list[Line], layout: Layout) -> tuple[str, tuple[str, ...]]:
    text: list[str] = []
    examples: list[list[str]] = []
    several = in_example = False
    for block in _blocks([line for line in lines if line.text], layout):
        words = block.text if block.row else _tidy(block.text)
        if label := _EXAMPLE.match(words):
            words = words[label.end() :]
            several, in_example = bool(label["several"]) and not words, True
            run_together = words.startswith(("— ", "• "))
            examples += [[part] for part in words[2:].split(f" {words[0]} ")] if run_together else [[words]]
            continue
        if in_example:
            listed = block.bullet or block.row or _ORDINAL.match(words)
            so_far = examples[-1]
            awaited = so_far == [""] or (listed and (several or so_far[0].endswith(":")))
            in_example = not _ASIDE.match(words) and bool(layout.width or block.typeset or awaited)
        if in_example and several:
            examples.append([words])
        elif words:
            (examples[-1] if in_example else text).append("• " + words if block.bullet else words)
    if not (lines and lines[0].typeset):
        text = _bullet_word_lists(text)
    return "\n".join(text), tuple(filter(None, ("\n".join(e).strip() for e in examples)))


def _blocks(lines: list[Line], layout: Layout) -> list[Line]:
    """Paragraphs, list items and rows, each on one line."""
    groups: list[list[Line]] = []
    item = 0
    for line in lines:
        ordinal = _ORDINAL.match(line.text)
        is_item = ordinal is not None and int(ordinal[1]) in (1, item + 1)
        if ordinal and is_item:
            item = int(ordinal[1])
        if groups and not is_item and _continues(groups[-1], line, layout, len(groups) == 1):
            groups[-1].append(line)
        else:
            groups.append([line])
    blocks = []
    for group in groups:
        joined = layout.spelling.unbroken("\n".join(line.text for line in group))
        for position, part in enumerate(_INNER_EXAMPLE.split(joined)):
            for piece in _INNER_POINTER.split(part) if _EXAMPLE.match(part) else [part]:
                blocks.append(replace(group[0], text=piece, bullet=group[0].bullet and not position))
    return blocks


def _continues(paragraph: list[Line], line: Line, layout: Layout, opens_rule: bool) -> bool:
    before = paragraph[-1].text
    if line.bullet or line.row or line.level or paragraph[-1].row or _EXAMPLE.match(line.text):
        return False
    if layout.markdown:
        return not line.after_gap
    if line.typeset:
        cut = line.text[0].islower() and not (ends_sentence(before) or _LETTER.match(line.text))
        return cut or not (line.after_gap or (ends_sentence(before) and _ITEM.match(line.text)))
    if _LETTER.match(line.text) and ends_sentence(before):
        return False
    if _EXAMPLE.fullmatch(before):
        return False
    if (
        left_hanging(before)
        or re.search(r"\w-$", before[-2:])
        or (line.text[0].islower() and not before.endswith(":"))
    ):
        return True
    if _ASIDE.match(line.text) and (ends_sentence(before) or not layout.width):
        return False
    if not layout.width:  # Even then a page break may cut a sentence.
        cut_short = len(before) > 55 and not ends_sentence(before) and not paragraph[0].bullet
        return (cut_short and opens_rule) or before.count("(") > before.count(")")
    if not ends_sentence(before):
        return len(before) > 0.45 * layout.width and not _POINTER.match(line.text)
    if len(line.text) < 0.4 * layout.width and could_be_title(line.text):
        return False  # The first item of a list that lost its bullets.
    # A paragraph has ended if the next word would have fitted on its last line. Indents narrow the page.
    nearby = [len(other.text) for other in (*paragraph[-3:], line)]
    room = 0.9 * max(*nearby, 0.6 * layout.width)
    return len(before) + 1 + len(line.text.split()[0]) > room


def _tidy(words: str) -> str:
    """Close up the spaces that emphasis marks left around punctuation."""
    if '" ' in words:
        words = _QUOTED.sub(r'"\1"', words)
    return re.sub(r" -{2,3} ?(?=[^-])", " – ", _LOOSE_SPACE.sub("", words)).strip()


def _bullet_word_lists(blocks: list[str]) -> list[str]:
    """Two or more bare phrases in a row are a list that lost its bullets."""

    def is_bare(block: str) -> bool:
        marked = block.startswith("• ") or "\t" in block or _ORDINAL.match(block)
        return len(block) < 45 and not marked and not ends_sentence(block)

    result: list[str] = []
    for bare, run in groupby(blocks, is_bare):
        phrases = list(run)
        result += ["• " + phrase for phrase in phrases] if bare and len(phrases) > 1 else phrases
    return result
