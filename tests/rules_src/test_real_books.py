"""The publishers' books, which only JUDGE_TEST_DATA holds."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from rules_src.books import parse_path
from rules_src.catalog import open_game
from rules_src.citations import rule_texts
from rules_src.library.changes import import_paths
from rules_src.lint import findings
from rules_src.loading import load
from rules_src.profiles import profiles

BOOKS = {
    "argent-saga": ("argent-saga.txt", 536, 17),
    "arkairos": ("arkairos.txt", 126, 25),
    "flesh-and-blood": ("flesh-and-blood-keywords.txt", 381 + 8, 167),  # The chapter and its seven sections.
    "riftbound": ("riftbound.txt", 1616, 13),
    "shadowverse-evolve": ("shadowverse-evolve.txt", 567, 21),
}


@cache
def read(path):
    return parse_path(path).book


@pytest.fixture
def book(test_data):
    return lambda game: read(test_data / "rulebooks" / BOOKS[game][0])


def words(text):
    return Counter(re.findall(r"[a-z0-9]+", re.sub(r"Examples?:", "", text).lower()))


def own_words(rule):
    return " ".join([rule.title, rule.text, *rule.examples])


@pytest.mark.parametrize("game", BOOKS)
def test_each_book_is_read_whole_and_clean(book, game):
    found = book(game)
    assert (found.game, found.edition) == (game, profiles()[game].edition)
    assert (len(found.rules), len(found.keywords)) == BOOKS[game][1:]
    debris = re.compile(r"\*\*|[_`#\\$^]|@@|\[\[|</|â€|\.{4}| [,.](?: |$)")
    assert [rule.id for rule in found.by_id.values() if debris.search(own_words(rule))] == []
    assert all(rule.title or rule.text for rule in found.rules)


@pytest.mark.parametrize("game", BOOKS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_book_saved_another_way_is_the_same_book(book, test_data, write, game, encoding):
    text = (test_data / "rulebooks" / BOOKS[game][0]).read_text(encoding="utf-8")
    saved = text.replace(" ", "\u00a0").replace("\n", "\r\n").encode(encoding)
    assert parse_path(write(saved, "scan.dat")).book == book(game)


@pytest.mark.parametrize(
    ("file", "edition", "differing"),
    [
        ("rulebooks/riftbound.txt", "1.1", ["143"]),  # The key drops the heading that shares this number.
        ("more-rulebooks/riftbound/core-1.2.txt", "1.2", []),
        (
            "more-rulebooks/riftbound/core-1.3-raw.txt",
            "1.3",
            ["335", "727.1.c.3.a"],
        ),  # Initials set apart from their words.
    ],
)
def test_riftbound_matches_its_key(test_data, file, edition, differing):
    key = json.loads((test_data / f"more-rulebooks/riftbound/core-{edition}.key.json").read_bytes())
    found = read(test_data / file)
    assert (found.edition, list(found.by_id)) == (edition, [rule["id"] for rule in key])
    assert [
        r["id"] for r in key if words(" ".join(r["lines"])) != words(own_words(found.by_id[r["id"]]))
    ] == differing


GENERAL_ERRORS = "702.2.b>702.16 702.6.b.1>702.16 702.8.b.1.b>702.16"
ORPHANS = "450.3.d.1 450.3.e.1 450.3.e.2 450.3.f.0.a 450.3.g.1"


@pytest.mark.parametrize(
    ("file", "faults"),
    [
        ("rulebooks/argent-saga.txt", "2.2.1>11.14 6.2.1.2>9.2.3 11.12.3>9.2.3"),
        ("rulebooks/arkairos.txt", "4.5>3.2.2 5.2>4.9 5.6>4.9 6.4>3.2.3"),
        ("rulebooks/flesh-and-blood-keywords.txt", ""),
        ("rulebooks/riftbound.txt", f"143 335.2>334 407.2.b>141 422>141 436.2.b>356.3.e.9 {ORPHANS}"),
        ("rulebooks/shadowverse-evolve.txt", "2.5.1>10.4.4 3.2.2>10.4.4"),
        ("more-rulebooks/flesh-and-blood/cr-2.10.1.txt", "1.11.3>4.3 2.15.6>8.1"),
        ("more-rulebooks/flesh-and-blood/cr-2025-05", "1.11.3>4.3 2.15.6>8.1"),
        ("more-rulebooks/flesh-and-blood/tournament-rules-2026-06.txt", ""),
        ("more-rulebooks/gundam/cr-1.0.md", "4-5-1-1>4-18"),
        ("more-rulebooks/magic/cr-2022-11-18.txt", ""),
        ("more-rulebooks/riftbound/core-1.3-raw.txt", "339.2>338 392>391 427.1>108.6 457.2.b>359.3.e.9"),
        ("more-rulebooks/riftbound/tournament-rules-2026-03.txt", f"406.1.b>421 {GENERAL_ERRORS}"),
    ],
)
def test_lint_finds_these_faults_and_no_others(test_data, file, faults):
    """Each is the rule where it stands, then the rule that is meant."""
    found = findings(read(test_data / file))
    assert [">".join(filter(None, (each.rule, each.suggestion))) for each in found] == faults.split()


def test_particulars(book):
    keywords = book("flesh-and-blood")
    assert keywords.by_id["8.3.4"].title == "Dominate"
    kinds = Counter(link.kind for rule in keywords.rules for link in rule.links)
    assert (kinds["reference"], kinds["external"]) == (13, 81)
    assert keywords.by_id["8.5.3d"].refs == ("8.5.12",)
    assert book("riftbound").by_id["450.3.f.0.a"].parent == "450.3.c"
    assert book("arkairos").by_id["8.2.death.destruction-replacement"].parent == "8.2.death"
    (tokens,) = book("shadowverse-evolve").appendices
    assert [row.count("\t") for row in tokens.text.split("\n")] == [6] * 18


def test_both_forms_of_the_whole_flesh_and_blood_book_agree(test_data):
    folder = test_data / "more-rulebooks/flesh-and-blood"
    text, chapters = read(folder / "cr-2.10.1.txt"), read(folder / "cr-2025-05")
    assert [(r.id, r.parent) for r in text.rules] == [(r.id, r.parent) for r in chapters.rules]
    assert text.edition == chapters.edition == "2.10.1"
    assert sum(rule.id.count(".") == 2 for rule in text.rules) == 1130
    for ours, theirs in zip(text.rules, chapters.rules, strict=True):
        assert own_words(ours).replace("• ", "").split() == own_words(theirs).replace("• ", "").split()
        assert ours.refs == theirs.refs


@pytest.mark.parametrize("form", ["cr-2.10.1.txt", "cr-2025-05"])
def test_every_flesh_and_blood_reference_is_resolved(test_data, form):
    found = read(test_data / "more-rulebooks/flesh-and-blood" / form)
    for rule in found.by_id.values():
        assert not re.search(r"\[\[|\[see |\\", own_words(rule))
        linked = {link.written for link in rule.links if link.target in found.by_id}
        assert set(re.findall(r"\[(\d[\w.]*)\]", own_words(rule))) <= linked


def test_the_flesh_and_blood_glossary_is_linked(test_data):
    found = read(test_data / "more-rulebooks/flesh-and-blood/cr-2025-05")
    assert sum(entry.parent == "glossary" for entry in found.appendices) == 262
    assert found.by_id["glossary.action-phase"].refs == ("4.3",)
    assert found.by_id["glossary.copy"].refs == ("glossary.become",)


@pytest.mark.parametrize(
    ("file", "edition", "rule", "parent"),
    [
        ("magic/cr-2022-10-07.txt", "2022-10-07", "200", "2"),
        ("magic/cr-2022-11-18.txt", "2022-11-18", "601.3a", "601.3"),
        ("gundam/cr-1.0.md", "1.0", "2-3-4-2", "2-3-4"),
    ],
)
def test_other_games_books_are_read(test_data, file, edition, rule, parent):
    found = read(test_data / "more-rulebooks" / file)
    assert (found.game, found.edition, found.by_id[rule].parent, found.remarks) == ("", edition, parent, ())


def test_rulings_cite_the_engines_edition_whatever_else_is_imported(test_data, library_folder, book):
    import_paths([test_data / "more-rulebooks/riftbound"])
    assert not any(rule.official for rule in rule_texts("riftbound").values())
    import_paths([test_data / "rulebooks"])
    game = open_game("riftbound")
    assert (game.volume().edition, game.newer_editions) == ("1.1", ("1.3", "1.2"))
    assert game.volume(book="tournament").edition == "2026-03-30"
    for id in BOOKS:
        official = {rule.id: rule.official for rule in rule_texts(id).values() if rule.official}
        assert official == {rule.id: rule.text for rule in book(id).by_id.values() if rule.text}


def test_an_undated_book_with_other_words_is_another_edition(test_data, write, library_folder):
    text = (test_data / "rulebooks/shadowverse-evolve.txt").read_text(encoding="utf-8")
    changed = write(text.replace("two players", "three players"))
    assert import_paths([changed]).books[0].record.edition != "undated"
    assert import_paths([changed], edition="undated").books[0].record.edition == "undated"


@pytest.mark.parametrize(
    ("file", "number", "count"),
    [
        ("magic/cr-2022-10-07.txt", r"\d{3}(?:\.\d+[a-z]?)?(?=\.? )|\d(?=\. )", 2909),
        ("magic/cr-2022-11-18.txt", r"\d{3}(?:\.\d+[a-z]?)?(?=\.? )|\d(?=\. )", 2941),
        ("gundam/cr-1.0.md", r"\d+(?:-\d+)*(?=\. )", 510),
        ("riftbound/tournament-rules-2026-03.txt", r"\d{3}(?:\.\w+)*(?=\. (?![a-z]{3}))", 873),
    ],
)
def test_rules_match_the_file_cut_at_each_number(test_data, file, number, count):
    """Figures and markup aside, as the cut keeps page numbers."""
    path = test_data / "more-rulebooks" / file
    found, text = read(path), load(path).text
    text = text[: text.rindex("\nGlossary\n")] if found.appendices else text
    _, *parts = re.split(rf"(?m)^[ #*]*({number})", text.split("\n", found.rules[0].line - 1)[-1])
    cut = dict(zip(parts[::2], parts[1::2], strict=True))

    def letters(words):
        return re.sub(r"Ex(?:amples?|\.)?:|[^A-Za-z]", "", words)

    joined, id = dict.fromkeys(cut, ""), None
    for rule in found.rules:  # The cut misses a rule that starts in mid-line.
        id = rule.id if rule.id in cut else id
        joined[id] += letters(own_words(rule))
    assert joined == {id: letters(words) for id, words in cut.items()}
    assert len(found.rules) == count
