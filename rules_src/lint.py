"""A book's own faults: wrong references, numbers used twice, and odd numbering."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from rules_src.model import Book, LinkKind

KINDS = ("dangling", "misdirected", "duplicate", "numbering")


@dataclass(frozen=True)
class Finding:
    kind: str
    rule: str
    """Where it stands."""
    target: str | None
    """The number that the book gives."""
    suggestion: str | None
    """The rule or number that is likely meant."""
    message: str

    def as_json(self) -> dict[str, object]:
        return asdict(self)


def findings(book: Book) -> list[Finding]:
    """In the book's order."""
    place = {id: position for position, id in enumerate(book.by_id)}
    found = dict.fromkeys([*_wrong_references(book), *_odd_numbers(book)])
    return sorted(found, key=lambda finding: place.get(finding.rule, len(place)))


def _wrong_references(book: Book) -> Iterator[Finding]:
    for rule in book.by_id.values():
        for link in rule.links:
            if link.kind in (LinkKind.MISDIRECTED, LinkKind.DANGLING):
                yield Finding(link.kind.value, rule.id, link.written, link.target, link.note)


def _odd_numbers(book: Book) -> Iterator[Finding]:
    for remark in book.remarks:
        if remark.kind in KINDS and remark.rule:
            yield Finding(remark.kind, remark.rule, remark.rule, remark.suggestion, remark.message)
