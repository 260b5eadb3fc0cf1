"""A book's text to lines of plain words, each with what its markup said about it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from textwrap import dedent

from rules_src.parsing.furniture import without_furniture
from rules_src.parsing.line import Line
from rules_src.parsing.markup import plain
from rules_src.parsing.repair import repair

_DEBRIS = re.compile(r"(?:```|~~~)\w*|%|(?:[-*_=] ?){3,}|(?=[|: ]*---)[-|: ]+|<!--.*-->")
_PAGE_MARK = re.compile(
    r"[=\-–—\[ ]{0,12}page (\d{1,5})(?: ?(?:of|/) ?\d+)?[=\-–—\] ]{0,12}"
    r"|#+ (\d{1,3})|[-–—] ?(\d{1,3}) ?[-–—]",
    re.IGNORECASE,
)
_PREFIX = re.compile(r"[ \t]*(?:> ?)*(?P<bullet>[-*+][ \t]+|[•●○◦▪■◊][ \t]*)?(?P<hashes>#{1,6}[ \t]+)?")
_ANCHOR = re.compile(r"@@([\w:.-]+)@@")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:[\w-]+:.*\n|[ \t]+\S.*\n|[ \t]*\n){1,40})---[ \t]*(?:\n|$)")
_RUN_IN_BULLET = re.compile(r"(?<=[a-z][.:])(?=\* \*\*\w)")
_STRAY_LETTER = re.compile(r"(?<=[a-z]{2}\.)[A-Z]$")


def read_lines(texts: list[str]) -> list[Line]:
    """The lines that hold words, from one file or from a book's chapters in order."""
    lines: list[Line] = []
    pages: list[tuple[int, int]] = []
    offset = 0
    for text in texts:
        lines += _file_lines(dedent(repair(text)), offset, pages)
        offset += text.count("\n") + 1
    lines = _settle_rows(lines)
    return lines if all(line.typeset for line in lines) else without_furniture(lines, pages)


def front_matter(text: str) -> dict[str, str]:
    matter = _FRONT_MATTER.match(text)
    pairs = re.findall(r"^([\w-]+): *(.*?) *$", matter[1], re.MULTILINE) if matter else []
    return {key.lower(): value for key, value in pairs}


def _file_lines(text: str, offset: int, pages: list[tuple[int, int]]) -> Iterator[Line]:
    """Each page number that is dropped is added to `pages`, after the number of its line."""
    settings = front_matter(text)
    stated = re.match(r"[0-9]{1,4}\b", settings.get("chapter", ""))
    chapter = int(stated[0]) if stated else None
    if matter := _FRONT_MATTER.match(text):
        offset, text = offset + matter[0].count("\n"), text[matter.end() :]
    gap, new_page = True, False
    for number, source in enumerate(text.split("\n"), offset + 1):
        if "\f" in source:
            new_page, source = True, source.replace("\f", " ")
        if page := _PAGE_MARK.fullmatch(source.strip()):
            pages.append((number, int(page[1] or page[2] or page[3])))
            new_page = True
        if page or not source.strip() or _DEBRIS.fullmatch(source.strip()):
            gap = True
            continue
        if settings.get("source") == "pdf":
            yield _typeset_line(number, source, gap)
            gap = False
            continue
        for part in _unfold_html(source):
            line = _line(number, part, gap)
            if line.level and chapter is not None:
                line, chapter = replace(line, chapter=chapter), None
            if line.text.strip() or line.anchors:
                yield replace(line, opens_page=True) if new_page else line
                gap = new_page = False


def _typeset_line(number: int, source: str, gap: bool) -> Line:
    """A PDF's stars and brackets are its own, not markup."""
    mark, _, rest = source.partition(" ")
    level, bullet = len(mark) if mark in ("#", "###") else 0, mark == "•"
    text = re.sub(" +", " ", rest if (level or bullet) and rest.strip() else source).strip()
    return Line(number, text, level, bullet, "\t" in text, gap, typeset=True)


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
            indented = re.fullmatch(r"\t+\d+[.)-][\w.)-]* [^\t]+", line.text)
            if numbered or indented or not (continues or opens):
                text = " ".join(line.text.split())
                bullet = text.startswith(("- ", "• ", "* "))
                line = replace(line, text=text[2:] if bullet else text, row=False, bullet=bullet)
        settled.append(line)
    return settled
