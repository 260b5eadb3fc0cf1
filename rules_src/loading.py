"""One file, as its bytes and its text. Standard library only, unless the file is a PDF."""

import re
from dataclasses import dataclass
from pathlib import Path

from rules_src.decoding import decode, read_bytes

LIMIT = 50_000_000
_MOST_TALK = 2000
_OPENING_FENCE = re.compile(
    r'^(?:```+|~~~+)(?: *[a-z][\w+#.=" -]{0,40}$)?|```+(?:\w+$)?', re.IGNORECASE | re.MULTILINE
)
_CLOSING_FENCE = re.compile(r"```+|^~~~+", re.MULTILINE)
# A heading, a numbered rule, a table's row or a key of JSON. Prose puts a space after its commas.
_CONTENT = re.compile(r'^[ \t]*(?:#|\S*\d[.-]\d)|\S\t|[,;]\S*[,;]|\|.*\||"\w+" ?:', re.MULTILINE)


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    text: str


def load(path: Path) -> File:
    data = read_bytes(path, limit=LIMIT, what="rulebook or card list")
    return File(path.name, data, text_of(data, str(path)))


def text_of(data: bytes, file: str) -> str:
    if not is_pdf(data):
        return _without_chat(decode(data, file=file))
    from rules_src.pdf import pdf_text

    return pdf_text(data, file)


def _without_chat(text: str) -> str:
    """What a code fence holds, on the same lines, if there is nothing outside it but a little talk."""
    opening = _OPENING_FENCE.search(text, 0, _MOST_TALK)
    if opening is None:
        return text
    closings = list(_CLOSING_FENCE.finditer(text, max(opening.end(), len(text) - _MOST_TALK)))
    end = closings[-1].start() if closings else len(text)
    before, inside, after = text[: opening.start()], text[opening.end() : end], text[end:]
    is_left_open = not closings and _CLOSING_FENCE.search(inside)
    if is_left_open or _CONTENT.search(f"{before}\n{after}"):
        return text
    return "\n" * before.count("\n") + inside + "\n" * bool(closings)


def is_pdf(data: bytes) -> bool:
    """A download may put a few bytes before the signature."""
    return data.startswith(b"%PDF-") or (b"%PDF-1." in data[:1024] and b"%%EOF" in data[-1024:])
