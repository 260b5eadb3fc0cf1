"""Whatever a file holds, reading it gives a sound book or a clear refusal. JUDGE_FUZZ=N tries N inputs."""

import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from rules_src.books import finish, parse_source
from rules_src.editions.changes import compare
from rules_src.editions.marks import CUT, marked
from rules_src.errors import InputError
from rules_src.lint import findings
from rules_src.loading import File, text_of
from rules_src.parsing.reader import read
from rules_src.sources import Source
from tests.fuzzing import fuzzing
from tests.rules_src.typesetting import DESIGNS, Typesetter, invented_rules

PARTS = [
    "1",
    "1",
    "2",
    "3",
    "0",
    "10",
    "100",
    "101",
    "200",
    "a",
    "b",
    "i",
    "iv",
    "A",
    "IV",
    "2a",
    "(a)",
    "x-y",
]
NUMBERS = st.builds(
    lambda opener, parts, separator, closer: opener + separator.join(parts) + closer,
    st.sampled_from(["", "", "", "", "# ", "## ", "- ", "[", "Rule ", "Appendix ", "\f"]),
    st.lists(st.sampled_from(PARTS), min_size=1, max_size=4),
    st.sampled_from([".", ".", ".", "-", ":", ""]),
    st.sampled_from([".", ".", ")", "", "]", "\t"]),
)
PHRASES = [
    *(
        "A player draws a card.",
        "Kite Flight",
        "see rule",
        "(see",
        ")",
        "Step 1: Pull",
        "Example:",
        "Keywords",
    ),
    *(
        "Glossary",
        "Contents",
        "Update Summary",
        "for more information on Kite Flight",
        "oppo-",
        "nent",
        "Page 3",
    ),
    *(
        "**",
        "\t",
        "|",
        "---",
        "[[rule:a]]",
        "@@rule:a@@",
        "<li>",
        "<td>",
        "\\",
        "…",
        "..... 4",
        "a.",
        "²",
        "٣",
    ),
]
WORDS = st.lists(st.sampled_from(PHRASES) | NUMBERS | st.text(max_size=3), max_size=4).map(" ".join)
LINES = st.lists(st.tuples(NUMBERS | st.just(""), WORDS).map(" ".join).map(str.strip), max_size=25)
BOOKS = st.tuples(st.sampled_from(["", "", "---\nsource: pdf\n---\n", "---\nchapter: 2\n---\n"]), LINES).map(
    lambda book: book[0] + "\n".join(book[1])
)


def book_of(text):
    return finish(read([text]), "kites", "core", "1")


@fuzzing
@given(BOOKS)
def test_any_text_gives_a_sound_book(text):
    book, seen = book_of(text), {None}
    for rule in (*book.rules, *book.appendices):
        assert rule.parent in seen
        assert rule.id not in seen
        seen.add(rule.id)
        assert "".join(words for words, _ in rule.spans()) == rule.text
        assert set(rule.refs) <= book.by_id.keys()
    assert all(finding.rule in seen for finding in findings(book))
    with suppress(InputError):
        parse_source(Source(Path("book"), (File("book", b"", text),)))


@fuzzing
@given(BOOKS, BOOKS)
def test_a_comparison_accounts_for_each_rule_once(old_text, new_text):
    old, new = book_of(old_text), book_of(new_text)
    assert compare(old, old).changes == []
    fates = compare(old, new).fates
    for numbers in ([fate.old for fate in fates], [fate.new for fate in fates]):
        assert all(count == 1 for id, count in Counter(numbers).items() if id)
    assert "".join(words for mark, words in marked(old_text, new_text) if mark != CUT) == new_text.lstrip()


RULES = invented_rules(chapters=1)


@fuzzing
@given(st.lists(st.tuples(st.integers(0, len(RULES) - 1), NUMBERS), max_size=5))
def test_misprinted_numbers_lose_no_words(misprints):
    numbers = dict(enumerate(f"{id}." for id in RULES)) | {at: n for at, n in misprints if "\t" not in n}
    lines = [f"{numbers[at]} {words} Mark{at}x." for at, words in enumerate(RULES.values())]
    book = book_of("\n".join(lines))
    kept = " ".join([book.title, book.intro, *(f"{r.title} {r.text}" for r in book.by_id.values())])
    assert sorted(map(int, re.findall(r"Mark(\d+)x", kept))) == list(range(len(RULES)))


def small_pdf():
    typesetter = Typesetter(DESIGNS["footnotes under columns"])
    typesetter.pdf.set_compression(False)
    typesetter.pdf.set_creation_date(datetime(2031, 1, 1, tzinfo=UTC))
    return typesetter.book(dict(list(RULES.items())[:8]))


PDF = small_pdf()


@fuzzing
@given(st.lists(st.tuples(st.integers(5, len(PDF) - 1), st.sampled_from(b"0 9-.()/\n\xff")), max_size=40))
def test_a_damaged_pdf_is_read_or_refused(damage):
    data = bytearray(PDF)
    for place, byte in damage:
        data[place] = byte
    with suppress(InputError):
        assert book_of(text_of(bytes(data), "book.pdf")).title
