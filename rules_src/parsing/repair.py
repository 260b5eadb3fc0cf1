"""Undo what conversion did to a book's characters. The publisher's own slips stay."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]"
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_ODD_SPACE = re.compile(r"[\x0b\xa0\u2000-\u200a\u202f\u205f\u3000]")
_ODD_HYPHEN = re.compile(r"[\u2010\u2011]|\xad(?= *\n)")
_NUMBER_WITH_DASHES = re.compile(r"^ *[0-9]+(?:(?:–[0-9]+){2,}|–[0-9]+(?=\. ))", re.MULTILINE)
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
# UTF-8 that was once read as Windows-1252: a lead byte, then one or two continuation bytes.
_TAIL = r"[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_MOJIBAKE = re.compile(rf"[ÂÃÎ]{_TAIL}|[âãï]{_TAIL}{{2}}")
_HALF_A_DASH = re.compile(r'â€[-"] ?')
_TRADEMARK = re.compile(r"(?<=[A-Za-z]{3})\^(?:[ÉE]|TM)(?!\w)")
_FORMULA = re.compile(r"\$([^$\n\\]{0,40}\\[a-z]+[^$\n]{0,40})\$")
_TYPEFACE = re.compile(r"\\(?:text(?:bf|it|sc|tt)|emph)\{([^{}\n]{0,200})\}")
_ENTRY = re.compile(r"^\\item ?\[([^\]\n]{1,80})\]", re.MULTILINE)
_RANGE = re.compile(r"(?<=[0-9])--(?=[0-9])")
_SIGNS = {"times": "×", "cdot": "·", "div": "÷", "pm": "±", "rightarrow": "→", "to": "→"}
_SIGNS |= {"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "neq": "≠"}


def repair(text: str) -> str:
    """Line numbers are kept."""
    text = _HALF_A_DASH.sub("– ", _MOJIBAKE.sub(_reencode, _COLOUR_CODE.sub("", text)))
    text = _NUMBER_WITH_DASHES.sub(lambda found: found[0].replace("–", "-"), _ODD_HYPHEN.sub("-", text))
    text = text.replace("．", ".")
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text)))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _FORMULA.sub(_formula, _TRADEMARK.sub("™", text))
    text = _ENTRY.sub(r"### \1", _TYPEFACE.sub(r"\1", text))  # LaTeX that a converter missed.
    return _mend_words(_RANGE.sub("–", text))


def _reencode(found: re.Match[str]) -> str:
    try:
        return b"".join(c.encode("latin-1" if ord(c) < 256 else "cp1252") for c in found[0]).decode()
    except UnicodeError:
        return found[0]


def _formula(found: re.Match[str]) -> str:
    return re.sub(r"\\([a-z]+)", lambda command: _SIGNS.get(command[1], command[1]), found[1])


def _mend_words(text: str) -> str:
    """Restore a letter that became a space ("amo nt"), where the book itself leaves no doubt.

    Both halves occur nowhere else, one cannot be a word, and just one of the book's usual words fits.
    """
    words = re.findall(r"[A-Za-z]+", text)
    counts = Counter(words)
    rare = {word for word, count in counts.items() if count == 1 and word.islower()}
    for left, right in pairwise(words):
        if left in rare and right in rare and not (_has_vowel(left) and _has_vowel(right)):
            fits = [word for c in "abcdefghijklmnopqrstuvwxyz" if counts[word := left + c + right] >= 3]
            if len(fits) == 1:
                text = re.sub(rf"\b{left} {right}\b", fits[0], text)
    return text


def _has_vowel(word: str) -> bool:
    return not set(word).isdisjoint("aeiouy")
