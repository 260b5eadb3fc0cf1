"""What `judge import` and `judge parse` say that they found in a book."""

from collections import Counter

from judge.cli.plain_text import count, say
from rules_src.model import Book, LinkKind

_MOST_NOTES = 12


def tally(book: Book) -> dict[str, int]:
    kinds = Counter(link.kind for rule in book.by_id.values() for link in rule.links)
    return {
        "rules": len(book.rules),
        "examples": sum(len(rule.examples) for rule in book.rules),
        "keywords": len(book.keywords),
        "references": kinds.total() - kinds[LinkKind.KEYWORD],
        "external": kinds[LinkKind.EXTERNAL],
    }


def notes(book: Book) -> list[str]:
    """Wrong references and odd numbers, which a reader should know of."""
    wrong = (LinkKind.MISDIRECTED, LinkKind.DANGLING)
    links = [f"{rule.id}: {k.note}" for rule in book.by_id.values() for k in rule.links if k.kind in wrong]
    return [*links, *(remark.message for remark in book.remarks)]


def describe(book: Book) -> None:
    found = tally(book)
    parts = [count(found[f"{noun}s"], noun) for noun in ("rule", "example", "keyword", "reference")]
    outside = f" ({found['external']} to rules outside this file)" if found["external"] else ""
    say(", ".join(parts) + outside + ".", indent=2)
    if titles := [appendix.title for appendix in book.appendices if appendix.parent is None]:
        say(f"Unnumbered parts: {'; '.join(titles)}.", indent=2)
    remarks = notes(book)
    for note in remarks[:_MOST_NOTES]:
        say(note, "yellow", indent=2)
    if len(remarks) > _MOST_NOTES:
        say(f"And {len(remarks) - _MOST_NOTES:,} more such notes; --json gives them all.", "yellow", indent=2)
