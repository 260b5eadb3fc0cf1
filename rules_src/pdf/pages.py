"""The only module that speaks to PDFium: bytes to pages of positioned text."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rules_src import progress
from rules_src.errors import InputError
from rules_src.pdf.geometry import LABEL, Page, Run

MOST_PAGES = 5_000
_WIDE_GAP = 0.9  # In ems: wider than a space, and narrower than a gutter.
_BOLD_NAME = re.compile(rb"bold|black|heavy|demi|cmbx", re.IGNORECASE)
# PDFium gives a hyphen at the end of a line as U+0002, and runs the word on.
_WORD = re.compile(r"[^\s\x00\x02\ufffe]+[\x02\ufffe]?")
_BROKEN_NUMBER = re.compile(r"(?:[0-9]{1,3}-){1,8}")
_LINE_END_HYPHEN = str.maketrans("\x02\ufffe", "--")


class _Glyph(NamedTuple):
    left: float
    right: float
    y: float
    size: float
    turn: int
    """Of its baseline, in degrees."""


def read_pages(data: bytes, file: str) -> list[Page]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            if len(document) > MOST_PAGES:
                raise InputError(
                    f"This is too long: a PDF may have at most {MOST_PAGES:,} pages.",
                    file=file,
                    advice="Check that it is the right file, or split it.",
                )
            return [_page(document, index) for index in progress.track(range(len(document)), "page")]
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(
                "This PDF is encrypted, and needs a password.",
                file=file,
                advice="Open it with its password, save a copy that has none, and use that.",
            ) from None
        raise InputError(
            "This PDF is damaged or cut short.", file=file, advice="Download it again."
        ) from None


def _page(document: Any, index: int) -> Page:
    with closing(document[index]) as page, closing(page.get_textpage()) as text:
        words = list(_Letters(text.raw).words())
        turns = Counter(glyph.turn for _, glyph, _ in words)
        upright = turns.most_common(1)[0][0] if turns else 0
        # What runs another way is a watermark or a tab at the page's edge.
        runs = _runs([word for word in words if word[1].turn == upright])
        left, bottom, right, top = page.get_bbox()
        edges = [_turned(x, y, upright)[1] for x, y in ((left, bottom), (right, top))]
        for run in runs:
            run.y -= min(edges)
        pictures = len(words) < 50 and any(page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))
        return Page(index + 1, max(edges) - min(edges), runs, pictures)


def _turned(x: float, y: float, turn: int) -> tuple[float, float]:
    """A point as the reader of text at this angle sees it: across, and down."""
    if not turn:
        return x, -y
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return x * cos + y * sin, x * sin - y * cos


class _Letters:
    """Asking PDFium is slow, so only a word's first and last letters are measured, unless they differ."""

    def __init__(self, text: Any) -> None:
        self._text = text
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._name = ctypes.create_string_buffer(128)

    def words(self) -> Iterator[tuple[str, _Glyph, bool]]:
        """Each word, with a space before it if it has one; its place; and whether it is bold."""
        codes = (raw.FPDFText_GetUnicode(self._text, i) for i in range(raw.FPDFText_CountChars(self._text)))
        letters = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
        for found in _WORD.finditer(letters):
            space = " " if letters[found.start() - 1 : found.start()] == " " else ""
            for start, end, glyph in self._pieces(*found.span()):
                # A letter beyond the first 65,536 comes as two halves.
                word = letters[start:end].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                yield space + word.translate(_LINE_END_HYPHEN), glyph, self._is_bold(start)
                space = ""

    def _pieces(self, start: int, end: int) -> Iterator[tuple[int, int, _Glyph]]:
        first = self._glyph(start)
        last = self._glyph(end - 1) if end - start > 1 else first
        if _level(first, last) and 0 <= last.right - first.left <= 1.1 * first.size * (end - start):
            yield start, end, first._replace(right=last.right)
            return
        for index in range(start + 1, end):
            glyph = self._glyph(index)
            if _level(first, glyph) and abs(glyph.left - first.right) < _WIDE_GAP * first.size:
                first = first._replace(right=glyph.right)
            else:
                yield start, index, first
                start, first = index, glyph
        yield start, end, first

    def _glyph(self, index: int) -> _Glyph:
        box, matrix = self._box, self._matrix
        raw.FPDFText_GetCharOrigin(self._text, index, self._x, self._y)
        raw.FPDFText_GetLooseCharBox(self._text, index, box)
        raw.FPDFText_GetMatrix(self._text, index, matrix)
        turn = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 10) * 10 % 360
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
        size = abs(raw.FPDFText_GetFontSize(self._text, index)) * scale
        left, y = _turned(self._x.value, self._y.value, turn)
        right = max(_turned(box.left, box.bottom, turn)[0], _turned(box.right, box.top, turn)[0])
        return _Glyph(left, right, y, max(size, 1), turn)

    def _is_bold(self, index: int) -> bool:
        self._name.value = b""
        raw.FPDFText_GetFontInfo(self._text, index, self._name, len(self._name), None)
        return bool(_BOLD_NAME.search(self._name.value))


def _level(one: _Glyph, other: _Glyph) -> bool:
    return abs(one.y - other.y) < 0.15 * max(one.size, other.size)


def _runs(words: list[tuple[str, _Glyph, bool]]) -> list[Run]:
    runs: list[Run] = []
    for word, glyph, bold in words:
        run = runs[-1] if runs else None
        size = max(glyph.size, run.size) if run else glyph.size
        gap = (glyph.left - run.right) / size if run else math.inf
        rise = (run.y - glyph.y) / size if run else math.inf
        if run and _BROKEN_NUMBER.fullmatch(run.text) and abs(glyph.left - run.left) < 2 and -2 < rise < 0:
            # A narrow cell breaks "1-2-3." at its hyphens.
            run.text, run.right, run.y = run.text + word.strip(), glyph.right, glyph.y
            continue
        if run and _hangs_before(run, gap, rise, runs[-2:-1]):
            run.y, run.size, gap, rise = glyph.y, glyph.size, 0.5, 0
        if run is None or not -0.6 < gap < _WIDE_GAP or abs(rise) > 0.65:
            runs.append(Run(word.strip(), glyph.left, glyph.right, glyph.y, glyph.size, bold, len(runs)))
            continue
        run.right = glyph.right
        if rise > 0.15 and glyph.size < 0.9 * run.size:
            run.raised.append((len(run.text), word.strip()))
            continue
        opens_with_mark = rise < -0.15 and run.size < 0.9 * glyph.size and len(run.text) < 4
        if opens_with_mark or (abs(rise) <= 0.15 and glyph.size > run.size and len(run.text) < len(word)):
            run.y, run.size = glyph.y, glyph.size
        run.text += " " + word if (gap > 0.15 or opens_with_mark) and word[0] != " " else word
        run.bold &= bold or sum(map(str.isalpha, word)) < 2
    return runs


def _hangs_before(label: Run, gap: float, rise: float, before: list[Run]) -> bool:
    """Whether a run is the number of the words drawn next. A table may centre it beside several lines."""
    if not (0.2 < gap < 10 and -0.3 < rise < 10 and len(label.text) < 25 and LABEL.fullmatch(label.text)):
        return False
    ends_a_line = any(
        abs(run.y - label.y) < 1 and 0 < label.left - run.right < 3 * run.size for run in before
    )
    return not ends_a_line and (rise < 0.3 or len(label.text) > 1)
