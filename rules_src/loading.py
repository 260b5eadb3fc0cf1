"""One file, as its bytes and its text. Standard library only, unless the file is a PDF."""

from dataclasses import dataclass
from pathlib import Path

from rules_src.decoding import decode, read_bytes

LIMIT = 50_000_000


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
        return decode(data, file=file)
    from rules_src.pdf import pdf_text

    return pdf_text(data, file)


def is_pdf(data: bytes) -> bool:
    """A download may put a few bytes before the signature."""
    return data.startswith(b"%PDF-") or (b"%PDF-1." in data[:1024] and b"%%EOF" in data[-1024:])
