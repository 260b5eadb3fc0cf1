"""A rulebook gives the same rules, and is the same edition, however it was saved or pasted."""

import pytest

from rules_src.books import parse_path
from tests.as_brought import RETYPED, SAVED
from tests.conftest import KITES

BOOKS = {
    "numbered": f"{KITES}2.2.2. Winds are these:\nWind\tMoves\nCalm\t0\n2.2.3. A player may end the turn.\n",
    "chapter": "---\nchapter: 7\n---\n# Flight\n## General\n### A player may fly a card.\n## Landing\n"
    "### A card lands at the end of the turn.\n",
}


def read(path):
    parsed = parse_path(path)
    rules = [(rule.id, rule.parent, rule.title, rule.text, rule.refs) for rule in parsed.book.rules]
    return parsed.book.title, parsed.identity, rules


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_the_same_book(write, book):
    clean = read(write(book))
    for name, change in {**SAVED, "tabs": RETYPED["tabs"]}.items():
        assert read(write(change(book))) == clean, name


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
@pytest.mark.parametrize("change", [str.upper, str.lower])
def test_letter_case_changes_no_number(write, book, change):
    clean, changed = ([rule[:2] for rule in read(write(text))[2]] for text in (book, change(book)))
    assert changed == clean


def test_a_rule_that_is_indented_under_a_table_is_no_row_of_it(write):
    assert read(write(BOOKS["numbered"].replace("2.2.3.", "\t2.2.3.")))[2][-1][0] == "2.2.3"


def test_a_fence_within_a_book_drops_nothing(write):
    rules = read(write(KITES.replace("2. Keywords", "```\nkite > string\n```\n2. Keywords")))[2]
    assert [rule[0] for rule in rules] == [rule[0] for rule in read(write(KITES))[2]]
    assert "kite > string" in rules[2][3]
