"""Text as people type and paste it, brought to one spelling."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’‚ʼ´", "'"),
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a"),
        "×": "x",
    }
)
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def tidy(text: str) -> str:
    """Straight quotes and dashes, single plain spaces, and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    return " ".join(text.split())


def cell_value(text: str) -> str:
    """Tidy, and without a closing full stop."""
    return tidy(text).rstrip(". ")


def without_controls(text: str) -> str:
    """Nor a terminal's colour codes, nor half a character, which JSON can spell and nothing can print."""
    return _CONTROL.sub("", text)


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|[\r\n\u2028\u2029\x85]", text)


def listed(items: list[str], joiner: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    return f" {joiner} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
