"""One book's Whoosh index. Its whole say in a ranking is a weight for each term in each entry."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import log
from pathlib import Path
from textwrap import shorten
from typing import Any

from whoosh import fields, scoring
from whoosh.analysis import SpaceSeparatedTokenizer
from whoosh.filedb.filestore import FileStorage, copy_to_ram

from search_index.analysis import pairs, terms, words
from search_index.entries import Entry, Listing

# For each field: how much a match there counts, and how much a long field is held against it.
FIELDS = {
    "title": (1.0, 0.6),
    "body": (1.0, 0.5),
    "opening": (0.8, 0.0),
    "context": (0.45, 0.3),
    "beneath": (0.65, 0.6),
    "examples": (0.3, 0.6),
}
PAIRS = {"pairs": (0.4, 0.4)}
# A word in several fields of one entry counts in full once, and at this share for each other field.
FURTHER_FIELDS = 0.35
BENEATH_SHOWN = 320
# A rule names its subject in its first few words.
OPENING = 3
SATURATION = 1.2


class _Weighting(scoring.BM25F):  # type: ignore[misc]
    """BM25F where a word is as rare in a title as it is in the book: few titles say "card"."""

    def idf(self, searcher: Any, fieldname: str, text: bytes) -> float:
        entries = searcher.doc_count_all()
        having = searcher.doc_frequency("pairs" if fieldname in PAIRS else "own", text) or 1
        # Scaled to the book's size, so that hits from a long book and a short one can be compared.
        return 6 * log(1 + entries / having) / log(1 + max(entries, 200))


def _schema() -> Any:
    def analysed() -> Any:
        return fields.TEXT(analyzer=SpaceSeparatedTokenizer(), phrase=False)

    scored = {name: analysed() for name in FIELDS | PAIRS}
    return fields.Schema(listing=fields.STORED(), own=fields.KEYWORD(), spelling=fields.KEYWORD(), **scored)


def _names(entry: Entry) -> list[list[str]]:
    """A title such as "Priority and Focus" or "Stack (Zone)" names each of its parts too."""
    title = entry.name or entry.title
    parts = re.split(r"[/—–:]| and ", re.sub(r"\(.*?\)", "", title)) if entry.id else []
    return [name.split() for name in dict.fromkeys(" ".join(terms(part)) for part in (title, *parts)) if name]


def _document(entry: Entry) -> dict[str, object]:
    texts = {
        "title": entry.title or entry.name,
        "body": f"{entry.text}\n{entry.summary}",
        "context": "\n".join((*entry.headings[-2:], entry.lead_in)),
        "beneath": entry.beneath,
        "examples": entry.examples,
    }
    own = "\n".join((texts["title"], texts["body"]))
    shown = " ".join(
        (entry.text or entry.summary or shorten(entry.beneath, BENEATH_SHOWN, placeholder=" …")).split()
    )
    section = " › ".join(entry.headings[-2:])
    return {
        **{field: " ".join(terms(text)) for field, text in texts.items()},
        "opening": " ".join(term for text in (entry.text, entry.summary) for term in terms(text)[:OPENING]),
        "pairs": " ".join(pairs(own)),
        "own": " ".join(terms(own)),
        "spelling": " ".join(word for word in words(" ".join(texts.values())) if word.isalpha()),
        "listing": (
            entry.id,
            entry.title,
            section,
            shown,
            entry.url,
            _names(entry),
            round(entry.boost * 100),
        ),
    }


class Index:
    """Held in memory, so that its folder may be replaced or deleted while a search runs."""

    def __init__(self, storage: Any) -> None:
        lengths = {f"{field}_B": length for field, (_, length) in (FIELDS | PAIRS).items()}
        self._searcher = storage.open_index().searcher(weighting=_Weighting(K1=SATURATION, **lengths))
        self._weights: dict[str, dict[int, int]] = {}
        self._lexicons: dict[str, dict[str, None]] = {}

    @classmethod
    def build(cls, entries: Iterable[Entry], folder: Path) -> "Index":
        with FileStorage(str(folder)).create_index(_schema()).writer() as writer:
            for entry in entries:
                writer.add_document(**_document(entry))
        return cls.open(folder)

    @classmethod
    def open(cls, folder: Path) -> "Index":
        return cls(copy_to_ram(FileStorage(str(folder))))

    @cached_property
    def listings(self) -> list[Listing]:
        return [Listing(*stored["listing"]) for stored in self._searcher.all_stored_fields()]

    @cached_property
    def spellings(self) -> list[str]:
        """Every word as it is written, for completing and correcting a query."""
        return list(self._lexicon("spelling"))

    def terms(self) -> list[str]:
        return sorted({term for field in FIELDS | PAIRS for term in self._lexicon(field)})

    def weights(self, term: str) -> dict[int, int]:
        """The term's weight in each entry that has it, as a whole number that exports without loss."""
        if term not in self._weights:
            scores: dict[int, list[float]] = defaultdict(list)
            for field, (boost, _) in (PAIRS if "_" in term else FIELDS).items():
                for position, score in self._scores(field, term):
                    scores[position].append(boost * score)
            self._weights[term] = {
                position: max(1, round(10 * (max(found) + FURTHER_FIELDS * (sum(found) - max(found)))))
                for position, found in sorted(scores.items())
            }
        return self._weights[term]

    def _scores(self, field: str, term: str) -> Iterator[tuple[int, float]]:
        if term in self._lexicon(field):
            postings = self._searcher.postings(field, term)
            while postings.is_active():
                yield postings.id(), postings.score()
                postings.next()

    def _lexicon(self, field: str) -> dict[str, None]:
        if field not in self._lexicons:
            self._lexicons[field] = dict.fromkeys(self._searcher.reader().field_terms(field))
        return self._lexicons[field]
