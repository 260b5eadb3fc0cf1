"""Bytes to text, however an editor saved them. Standard library only."""

import codecs
import re
import stat
from pathlib import Path

from rules_src.errors import InputError

# UTF-32 first: its little-endian mark opens with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FORMATS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a ZIP archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"{\\rtf": "an RTF document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a gzip archive",
}
_SAVE_AS_TEXT = "Save it as plain text (UTF-8) and try again."
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END = re.compile(r"\r\r\n|\r\n?|[\x85\u2028\u2029]")
_ESCAPED_BYTE = re.compile(r"[\udc80-\udcff]")
_SAMPLE = 65_536


def read_text(path: Path | str, *, limit: int, what: str) -> str:
    """The text of a file of at most `limit` bytes. `what` names it in messages: "script", "rulebook"."""
    return decode(read_bytes(path, limit=limit, what=what), file=str(path))


def read_bytes(path: Path | str, *, limit: int, what: str) -> bytes:
    what = what.removeprefix("a ")
    too_large = InputError(
        f"This is too large: a {what} may be at most {_size(limit)}.",
        file=path,
        advice="Check that it is the right file, or split it.",
    )
    try:
        status = Path(path).stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(f"This is a folder, not a {what}.", file=path, advice="Name a file in it.")
        if status.st_size > limit:
            raise too_large
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)  # A pipe has no size until it is read.
    except (FileNotFoundError, NotADirectoryError):
        raise InputError("There is no such file.", file=path, advice="Check the path.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"This {what} cannot be read: {reason}.", file=path, advice="Check the path and its permissions."
        ) from None
    if len(data) > limit:
        raise too_large
    return data


def decode(data: bytes, *, file: str) -> str:
    """Text with `\\n` line ends and no byte-order mark."""
    for signature, name in _FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"This is {name}, not text.", file=file, advice=_SAVE_AS_TEXT)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        if encoding in (None, "utf-8-sig"):
            text = _utf8_or_windows(data.removeprefix(codecs.BOM_UTF8))
        else:
            text = data.decode(encoding)
    except UnicodeDecodeError:
        raise InputError(
            f"This is binary data, or {str(encoding).upper()} text that is damaged or cut short.",
            file=file,
            advice=_SAVE_AS_TEXT,
        ) from None
    text = text.rstrip("\x00\x1a")  # Padding, and the DOS end-of-file mark.
    sample = text[:_SAMPLE]
    if "\x00" in text or len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise InputError("This is binary data, not text.", file=file, advice=_SAVE_AS_TEXT)
    return _LINE_END.sub("\n", text.replace("\ufeff", ""))


def _unmarked_utf16(data: bytes) -> str | None:
    """Mostly-Latin text in UTF-16 has a zero in every other byte."""
    sample = data[:_SAMPLE]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 4 <= len(sample) or min(even, odd) * 5 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _utf8_or_windows(data: bytes) -> str:
    """UTF-8, with any byte that is not UTF-8 read as Windows-1252: pasting mixes the two in one file."""
    text = data.decode("utf-8", "surrogateescape")
    return _ESCAPED_BYTE.sub(lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text)


def _size(count: int) -> str:
    for name, units in (("MB", (1 << 20, 10**6)), ("KB", (1 << 10, 10**3))):
        for unit in units:
            if count >= unit and count % unit == 0:
                return f"{count // unit} {name}"
    return f"{count:,} bytes"
