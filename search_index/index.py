"""One book's Whoosh index. Its whole say in a ranking is a weight for each term in each entry."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import log
from pathlib import Path
from textwrap import shorten
from typing import Any

from whoosh import fields, scoring
from whoosh.analysis import Token, Tokenizer
from whoosh.filedb.filestore import FileStorage, copy_to_ram

from search_index.analysis import terms, words
from search_index.entries import Entry, Listing

# For each field: how much a word there counts, and how much a long field is held against it.
FIELDS = {
    "title": (2.0, 0.3),
    "names": (1.5, 0.0),
    "body": (1.0, 0.5),
    "context": (0.4, 0.3),
    "beneath": (0.3, 0.7),
    "examples": (0.25, 0.6),
    "questions": (0.4, 0.6),
}
OWN_FIELDS = ("title", "names", "body")
BENEATH_SHOWN = 320
SATURATION = 1.2
LISTINGS = "listings.json"


class _Weighting(scoring.BM25F):  # type: ignore[misc]
    """A word's rarity is judged by the rules' own words, not by those they borrow from their neighbours."""

    def __init__(self, having: Mapping[str, int]) -> None:
        super().__init__(B=0, K1=SATURATION)
        self._having = having

    def idf(self, searcher: Any, fieldname: str, text: bytes) -> float:
        entries = searcher.doc_count_all()
        # Scaled to the book's size, so that hits from a long book and a short one can be compared.
        return 6 * log(1 + entries / self._having.get(text.decode(), 1)) / log(1 + max(entries, 200))


class _Counted(Tokenizer):  # type: ignore[misc]
    """Reads `term count term count`. Fields are summed before Whoosh sees them, which is much faster."""

    def __call__(self, value: str, **_options: object) -> Iterator[Any]:
        token, parts = Token(), value.split()
        for token.text, count in zip(parts[::2], parts[1::2], strict=True):
            token.boost = float(count)
            yield token


def _names(entry: Entry) -> list[list[str]]:
    """A title such as "Priority and Focus" or "Step 3: Pass" names each of its parts too."""
    title = entry.name or entry.title
    parts = re.split(r"[/—–:,]| and ", re.sub(r"\(.*?\)|<.*?>", "", title)) if entry.id else []
    named = (" ".join(terms(name)) for name in (title, *parts, *entry.other_names))
    return [name.split() for name in dict.fromkeys(named) if name]


def _texts(entry: Entry) -> dict[str, str]:
    return {
        "title": entry.title or entry.name,
        "names": "\n".join(entry.other_names),
        "body": f"{entry.text}\n{entry.summary}",
        "context": "\n".join((*entry.headings[-2:], entry.lead_in)),
        "beneath": entry.beneath,
        "examples": entry.examples,
        "questions": "\n".join(entry.questions),
    }


def _listing(entry: Entry, positions: Mapping[str | None, int]) -> Listing:
    own = entry.text or entry.summary
    return Listing(
        entry.id,
        entry.title,
        " › ".join(entry.headings[-2:]),
        " ".join(
            (own or shorten(entry.beneath[: 2 * BENEATH_SHOWN], BENEATH_SHOWN, placeholder=" …")).split()
        ),
        entry.url,
        _names(entry),
        round(entry.boost * 100),
        " ".join(entry.summary.split()) if entry.text else "",
        positions.get(entry.parent, -1),
        entry.is_part,
        not own,
        tuple(" ".join(terms(question)) for question in entry.questions),
        entry.is_ours,
    )


def _counts(documents: Sequence[Mapping[str, list[str]]]) -> Iterator[str]:
    """How often each term stands in each entry, over all of its fields, in the manner of BM25F."""
    usual = {
        field: sum(lengths) / len(lengths)
        for field in FIELDS
        if (lengths := [len(document[field]) for document in documents if document[field]])
    }
    for document in documents:
        counts: dict[str, float] = defaultdict(float)
        for field, (boost, length) in FIELDS.items():
            if found := document[field]:
                each = boost / (1 - length + length * len(found) / usual[field])
                for term in found:
                    counts[term] += each
        yield " ".join(f"{term} {count:.4f}" for term, count in counts.items())


class Index:
    """Held in memory, so that its folder may be replaced or deleted while a search runs."""

    def __init__(self, storage: Any) -> None:
        kept = json.loads(storage.open_file(LISTINGS).read())
        self.listings = [Listing(*row) for row in kept["listings"]]
        self.spellings: list[str] = kept["spellings"]
        """Every word as it is written, for completing and correcting a query."""
        self._searcher = storage.open_index().searcher(weighting=_Weighting(kept["having"]))
        self._weights: dict[str, dict[int, int]] = {}

    @classmethod
    def build(cls, entries: Iterable[Entry], folder: Path) -> "Index":
        listed = list(entries)
        texts = [_texts(entry) for entry in listed]
        documents = [{field: terms(text) for field, text in each.items()} for each in texts]
        schema = fields.Schema(terms=fields.TEXT(analyzer=_Counted(), phrase=False))
        with FileStorage(str(folder)).create_index(schema).writer(compound=False) as writer:
            for counts in _counts(documents):
                writer.add_document(terms=counts)
        positions: dict[str | None, int] = {entry.id: place for place, entry in enumerate(listed)}
        own = (dict.fromkeys(term for field in OWN_FIELDS for term in each[field]) for each in documents)
        written = words("\n".join({text: None for each in texts for text in each.values()}))
        kept = {
            "listings": [_listing(entry, positions) for entry in listed],
            "spellings": sorted(filter(str.isalpha, set(written))),
            "having": Counter(term for each in own for term in each),
        }
        (folder / LISTINGS).write_text(json.dumps(kept), encoding="ascii")
        return cls.open(folder)

    @classmethod
    def open(cls, folder: Path) -> "Index":
        return cls(copy_to_ram(FileStorage(str(folder))))

    def terms(self) -> list[str]:
        return list(self._lexicon)

    def weights(self, term: str) -> dict[int, int]:
        """The term's weight in each entry that has it, as a whole number that exports without loss."""
        if term not in self._weights:
            self._weights[term] = dict(self._scores(term)) if term in self._lexicon else {}
        return self._weights[term]

    def _scores(self, term: str) -> Iterator[tuple[int, int]]:
        postings = self._searcher.postings("terms", term.encode())
        while postings.is_active():
            yield postings.id(), max(1, round(10 * postings.score()))
            postings.next()

    @cached_property
    def _lexicon(self) -> dict[str, None]:
        return dict.fromkeys(self._searcher.reader().field_terms("terms"))
