"""Our summary of Flesh and Blood covers the whole book, whichever part of it is imported."""

import pytest

from rules_src.books import parse_path, parse_summary
from rules_src.library.changes import import_paths
from rules_src.profiles import profiles

WHOLE_BOOK = "more-rulebooks/flesh-and-blood/cr-2.10.1.txt"


@pytest.fixture(scope="module")
def summary():
    return parse_summary(profiles()["flesh-and-blood"])


def test_it_has_the_rules_and_keywords_of_the_book(summary, test_data):
    book = parse_path(test_data / WHOLE_BOOK).book
    assert [(rule.id, rule.parent) for rule in summary.rules] == [(r.id, r.parent) for r in book.rules]
    assert [rule.id for rule in book.rules if rule.text and not summary.by_id[rule.id].text] == []
    assert len(summary.keywords) == len(book.keywords)


def test_its_references_all_resolve(summary):
    links = [link for rule in summary.rules for link in rule.links]
    assert {link.kind for link in links} == {"reference", "keyword"}
    assert summary.by_id["5.3.6a"].refs == ("8.2.4", "8.2.5", "8.2.9", "8.2.13")


@pytest.mark.parametrize(
    ("file", "sources"),
    [
        (None, ["summary", "summary"]),
        ("rulebooks/flesh-and-blood-keywords.txt", ["summary", "official"]),
        (WHOLE_BOOK, ["official", "official"]),
    ],
)
def test_it_fills_in_what_is_not_imported(judge, library_folder, test_data, file, sources):
    if file:
        import_paths([test_data / file])
    rules = [judge("rule", "flesh-and-blood", id, "--json") for id in ("7.4.2c", "8.3.4b")]
    assert [rule["source"] for rule in rules] == sources
    assert "8.3.4b" in rules[0]["backlinks"]
