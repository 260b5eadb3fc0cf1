"""A rule's fingerprint: enough to know it in another edition, and too little to read it from."""

import hashlib
import re
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from rules_src.model import Book, Rule
from rules_src.profiles import Profile

# A sign that changes a number's meaning counts as a letter. Other punctuation, case and spacing do not.
_SIGNIFICANT = re.compile(r"[^\W_]+|(?<![\w)\]])[-−–](?=[0-9X{\[])|[+<>=≤≥×%]|(?<=[0-9])[./–-](?=[0-9])")
_NUMBER = r"[0-9]+(?:[.-][0-9]+[a-z]?|\.[a-z]\b)"
_REFERENCE = re.compile(
    rf"(?:(?<=\brule )|(?<=\brules )|(?<=\bsection )|(?<=\bchapter )|(?<=§)){_NUMBER}*"
    rf"|(?<=\bsee )(?:{_NUMBER}+|[0-9]{{3}}\b)|(?<=[(\[]){_NUMBER}+(?=[)\]])"
    rf"|(?<![\w.])(?:{_NUMBER}{{2,}}|(?=[0-9]{{3}}\.){_NUMBER}+)"
)
_SAMPLE = 10


@dataclass(frozen=True, slots=True)
class Print:
    id: str
    parent: str | None
    wording: str
    """A digest of its words, with the numbers of the rules that it refers to left out."""
    refs: tuple[str, ...]
    """Those numbers."""
    size: int
    """How many different words and pairs of words it has."""
    sample: frozenset[int]
    """Hashes of those, or of only a few."""


def own_words(rule: Rule) -> str:
    return "\n".join(filter(None, [rule.title, rule.text, *rule.examples]))


def prints_of(book: Book) -> list[Print]:
    return [_print(rule) for rule in book.by_id.values()]


def _print(rule: Rule) -> Print:
    text = unicodedata.normalize("NFKC", own_words(rule)).lower().replace("\n", " ")
    words = _SIGNIFICANT.findall(_REFERENCE.sub(" ", text).replace("’", "").replace("'", ""))
    words = ["-" if word in "−–" else word for word in words]
    wording = hashlib.sha256("".join(words).encode()).hexdigest()[:10]
    stems = [word.removesuffix("s") for word in words if word not in ("a", "an", "the")]
    features = frozenset(
        zlib.crc32(each.encode()) & 0xFFFFF for each in (*stems, *map(" ".join, pairwise(stems)))
    )
    return Print(rule.id, rule.parent, wording, tuple(_REFERENCE.findall(text)), len(features), features)


def thinned(prints: Iterable[Print]) -> list[Print]:
    """With a few hashes for each rule, as they are shipped."""
    return [replace(each, sample=frozenset(sorted(each.sample)[:_SAMPLE])) for each in prints]


def as_table(prints: Iterable[Print]) -> str:
    def row(rule: Print) -> list[str]:
        sample = "".join(f"{feature:05x}" for feature in sorted(rule.sample))
        return [rule.id, rule.parent or "", " ".join(rule.refs), sample, str(rule.size), rule.wording]

    return "".join("\t".join(row(rule)) + "\n" for rule in prints)


def from_table(table: str) -> list[Print]:
    prints = []
    for id, parent, refs, sample, size, wording in (line.split("\t") for line in table.splitlines()):
        features = frozenset(int(sample[at : at + 5], 16) for at in range(0, len(sample), 5))
        prints.append(Print(id, parent or None, wording, tuple(refs.split()), int(size), features))
    return prints


def engines_prints(profile: Profile, imported: Book | None) -> list[Print]:
    """Of the edition that an engine follows: from the user's copy if that is whole, or else those we ship."""
    file = profile.prints_file
    shipped = from_table(file.read_text(encoding="utf-8")) if file.is_file() else []
    whole = imported is not None and 2 * len(imported.rules) >= len(shipped)
    return prints_of(imported) if imported and whole else shipped
