"""A book's text to lines of plain words, each with what its markup said about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_src.parsing.markup import plain
from rules_src.parsing.repair import repair

_DEBRIS = re.compile(
    r"(?:```|~~~)\w*|%|(?:[-*_=] ?){3,}|(?=[|: ]*---)[-|: ]+|<!--.*-->"
    r"|[=\-–—\[ ]{0,12}page \d+(?: ?(?:of|/) ?\d+)?[=\-–—\] ]{0,12}|#+ \d{1,3}|[-–—] ?\d{1,3} ?[-–—]",
    re.IGNORECASE,
)
_PREFIX = re.compile(r"[ \t]*(?:> ?)*(?P<bullet>[-*+][ \t]+|[•●○◦▪■][ \t]*)?(?P<hashes>#{1,6}[ \t]+)?")
_ANCHOR = re.compile(r"@@([\w:.-]+)@@")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:[\w-]+:.*\n|[ \t]+\S.*\n|[ \t]*\n){1,40})---[ \t]*(?:\n|$)")
_RUN_IN_BULLET = re.compile(r"(?<=[a-z][.:])(?=\* \*\*\w)")
_STRAY_LETTER = re.compile(r"(?<=[a-z]{2}\.)[A-Z]$")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    level: int = 0
    """Of a Markdown heading."""
    bullet: bool = False
    row: bool = False
    """A table's row, whose text has tabs between its cells."""
    after_gap: bool = False
    anchors: tuple[str, ...] = ()
    chapter: int | None = None
    """The number that a file's front matter gives to its first heading."""


def read_lines(texts: list[str]) -> list[Line]:
    """The lines that hold words, from one file or from a book's chapters in order."""
    lines: list[Line] = []
    offset = 0
    for text in texts:
        lines += _file_lines(repair(text), offset)
        offset += text.count("\n") + 1
    return _without_page_numbers(_settle_rows(lines))


def _file_lines(text: str, offset: int) -> Iterator[Line]:
    chapter = None
    if matter := _FRONT_MATTER.match(text):
        stated = re.search(r"^chapter: *(\d{1,4})\b", matter[1], re.MULTILINE)
        chapter = int(stated[1]) if stated else None
        offset, text = offset + matter[0].count("\n"), text[matter.end() :]
    gap = True
    for number, source in enumerate(text.split("\n"), offset + 1):
        if not source.strip() or _DEBRIS.fullmatch(source.strip()):
            gap = True
            continue
        for part in _unfold_html(source):
            line = _line(number, part, gap)
            if line.level and chapter is not None:
                line, chapter = replace(line, chapter=chapter), None
            if line.text.strip() or line.anchors:
                yield line
                gap = False


def _unfold_html(source: str) -> list[str]:
    """A table or list that HTML put on one line, as the lines that Markdown would have."""
    if re.search(r"<t[dh][ >]", source):
        return [re.sub(r"</t[dh]>\s*(?=<t[dh])", "\t", row) for row in source.split("</tr>")]
    if re.search(r"<li[ >]", source) or source.count("<p>") > 1:
        return ["- " + part for part in re.split(r"\t|</li>", re.sub(r"</p> *<p>", ", ", source))]
    return _RUN_IN_BULLET.split(source)


def _line(number: int, source: str, gap: bool) -> Line:
    anchors = tuple(_ANCHOR.findall(source))
    if anchors:
        source = _ANCHOR.sub("", source)
    prefix = _PREFIX.match(source)
    assert prefix is not None
    level, bullet = len((prefix["hashes"] or "").strip()), bool(prefix["bullet"])
    rest = source[prefix.end() :]
    if rest.startswith("|") and rest.count("|") > 2:
        cells = re.split(r"(?<!\\)\|", rest.strip().removeprefix("|").removesuffix("|"))
    elif level or bullet:
        cells = [re.sub(r" #+ *$", "", rest) if level else rest]
    else:
        cells = source.split("\t") if "\t" in source else [rest]
    text = _STRAY_LETTER.sub("", "\t".join(map(plain, cells)))
    return Line(number, text, level, bullet, len(cells) > 1, gap, anchors)


def _settle_rows(lines: list[Line]) -> list[Line]:
    """Tabs make a table only in two rows or more, under a header; elsewhere they are spaces."""
    settled: list[Line] = []
    for index, line in enumerate(lines):
        if line.row:
            continues = bool(settled) and settled[-1].row
            opens = "\t" in line.text.strip() and index + 1 < len(lines) and lines[index + 1].row
            # "1.2.<tab>Text" is how word processors write a numbered paragraph.
            numbered = re.fullmatch(r"\t*(?:\d+[.)-][\w.)-]*|[-•*])\t+[^\t]+\t*", line.text)
            if numbered or not (continues or opens):
                text = " ".join(line.text.split())
                bullet = text.startswith(("- ", "• ", "* "))
                line = replace(line, text=text[2:] if bullet else text, row=False, bullet=bullet)
        settled.append(line)
    return settled


def _without_page_numbers(lines: list[Line]) -> list[Line]:
    """Numbers alone on their lines that count up through the book, a page apart, are its pages."""
    alone = [line for line in lines if re.fullmatch(r"[0-9]{1,3}", line.text)]
    pages: list[Line] = []
    for line in alone:
        if not pages or (
            0 < int(line.text) - int(pages[-1].text) <= 2 and line.number > pages[-1].number + 5
        ):
            pages.append(line)
    if len(pages) < 3 or len(pages) * 2 < len(alone):
        return lines
    dropped = {line.number for line in pages}
    return [line for line in lines if line.number not in dropped]
