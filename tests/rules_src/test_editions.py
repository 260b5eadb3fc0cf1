"""Two editions compared."""

import json
from collections import defaultdict

import pytest

from rules_src.books import parse_path
from rules_src.editions.changes import compare, compare_prints
from rules_src.editions.marks import marked
from rules_src.editions.order import Release, standing
from rules_src.editions.prints import as_table, from_table, prints_of, thinned
from rules_src.profiles import profiles

OLD = """\
Kite Duel Rules
Version 3.1
1. Basics
1.1. Each player flies one kite card on a string of their own choosing.
1.2. A player who drops the string loses the game at once.
1.3. A tangled kite gets +1 height for the turn (see 2.2).
1.4. Spectators may not touch a card.
2. Keywords
2.1. Gust
2.1.1. It is found on kites.
2.1.2. A gusting card ignores calm weather.
2.2. Tangle
2.2.1. It is found on kites.
2.2.2. A tangled card cannot move this turn.
"""
NEW = """\
Kite Duel Rules
Version 3.2
1. Basics
1.1. A judge shuffles every deck before play.
1.2. Each player flies one kite card on a string of their own choosing.
1.3. A player who drops the string loses the round at once.
1.4. A tangled kite gets +1 height for the turn (see 2.3).
2. Keywords
2.1. Dive
2.1.1. It is found on kites.
2.1.2. A diving card falls below each opponent.
2.2. Gust
2.2.1. It is found on kites.
2.2.2. A gusting card ignores calm weather.
2.3. Tangle
2.3.1. It is found on kites.
2.3.2. A tangled card cannot move this turn.
"""
CHANGES = [
    ("added", None, "1.1"),
    ("moved", "1.1", "1.2"),
    ("changed", "1.2", "1.3"),
    ("changed", "1.3", "1.4"),
    ("removed", "1.4", None),
    *(("added", None, f"2.1{part}") for part in ("", ".1", ".2")),
    *(("moved", f"2.{at}{part}", f"2.{at + 1}{part}") for at in (1, 2) for part in ("", ".1", ".2")),
]


def brief(comparison):
    return [(change.kind, change.old, change.new) for change in comparison.changes]


def test_rules_are_followed_through_renumbering(parse):
    comparison = compare(parse(OLD), parse(NEW))
    assert brief(comparison) == CHANGES
    assert [change.old for change in comparison.changes if change.needs_review] == ["1.2", "1.4"]


def test_shipped_fingerprints_do_as_well_as_the_book(parse):
    shipped = from_table(as_table(thinned(prints_of(parse(OLD)))))
    assert brief(compare_prints(shipped, prints_of(parse(NEW)))) == CHANGES


@pytest.mark.parametrize(
    ("before", "after", "matters"),
    [
        ("+1 height", "-1 height", True),
        ("+1 height", "+2 height", True),
        ("(see 2.2)", "(see 2.1)", True),
        ("may not touch", "may touch", True),
        ("their own choosing", "Their  own\nchoos ing", False),
    ],
)
def test_a_small_change_of_meaning_counts_and_one_of_layout_does_not(parse, before, after, matters):
    changes = compare(parse(OLD), parse(OLD.replace(before, after))).changes
    assert [(change.kind, change.needs_review) for change in changes] == [("changed", True)] * matters


def test_a_retitled_section_is_known_by_its_rules(parse):
    assert brief(compare(parse(OLD), parse(OLD.replace("Gust\n", "Breeze\n")))) == [("changed", "2.1", "2.1")]


def test_a_new_rule_under_an_old_number_is_not_a_rewording(parse):
    new = OLD.replace("Spectators may not touch a card.", "Each turn lasts one minute.")
    assert brief(compare(parse(OLD), parse(new))) == [("removed", "1.4", None), ("added", None, "1.4")]


def test_a_lone_chapter_is_compared_with_that_chapter_only(parse):
    chapter = parse(OLD[OLD.index("2. Keywords") :])
    whole = parse(OLD + "3. More\n" + "".join(f"3.{n}. A player scores {n} cards.\n" for n in range(1, 5)))
    assert compare(whole, chapter).changes == compare(chapter, whole).changes == []


def test_word_marks():
    assert marked("Draw two cards, then can't act.", "Draw three cards, then can’t act again.") == [
        ("kept", "Draw "),
        ("cut", "two "),
        ("new", "three "),
        ("kept", "cards, then can’t act "),
        ("new", "again"),
        ("kept", "."),
    ]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (("2.10",), ("2.9",), 1),
        (("2.0.1",), ("2.0",), 1),
        (("3.1-9f2c41",), ("3.1",), 0),
        (("2031-04-20",), ("2031-04",), 0),
        (("2031-01-05", "2031-01-05"), ("1.1", "2031-04"), -1),
        (("1.4",), ("1.1", "2031-04"), 1),
        (("2031-04",), ("2.0",), None),
        (("1.2",), ("undated",), None),
    ],
)
def test_which_edition_is_later(one, other, expected):
    assert standing(Release(*one), Release(*other)) == expected


def test_the_command(judge, write):
    old, new = write(OLD, "old.txt"), write(NEW, "new.txt")
    report = judge("diff", old, new, "--json")
    assert [(each["kind"], each["old"], each["new"]) for each in report["changes"]] == CHANGES
    assert (report["rulings"], report["warnings"]) == ([], [])
    shown = judge("diff", old, new)
    assert "loses the [-game-] {+round+} at once." in shown
    assert "1 reworded, 4 added, 1 removed, 8 only renumbered." in shown
    assert "2.1.2 -> 2.2.2" in judge("diff", old, new, "--all")
    assert "Name the earlier first" in judge("diff", new, old)
    assert "No rule has changed" in judge("diff", old, old)
    assert "no such file" in judge("diff", old, "missing.txt", code=2)


@pytest.mark.parametrize(("old", "new"), [("1.1", "1.2"), ("1.2", "1.3"), ("1.1", "1.3")])
def test_riftbound_rules_with_the_same_words_are_traced(test_data, old, new):
    folder = test_data / "more-rulebooks/riftbound"
    files = {"1.1": "../../rulebooks/riftbound.txt", "1.2": "core-1.2.txt", "1.3": "core-1.3-raw.txt"}
    before, after = defaultdict(list), defaultdict(list)
    for edition, numbers in ((old, before), (new, after)):
        for rule in json.loads((folder / f"core-{edition}.key.json").read_bytes()):
            numbers[" ".join(rule["lines"])].append(rule["id"])
    fates = compare(*(parse_path(folder / files[edition]).book for edition in (old, new))).by_old
    traced = [
        fates[id].new in after[words] and fates[id].kind != "changed"
        for words in before.keys() & after.keys()
        for id in before[words]
    ]
    assert len(traced) > 1200
    assert traced.count(False) <= 1


@pytest.mark.parametrize(
    "game", ["argent-saga", "arkairos", "flesh-and-blood", "riftbound", "shadowverse-evolve"]
)
def test_shipped_fingerprints_are_those_of_the_engines_edition(test_data, game):
    whole = (
        "more-rulebooks/flesh-and-blood/cr-2.10.1.txt"
        if game == "flesh-and-blood"
        else f"rulebooks/{game}.txt"
    )
    shipped = profiles()[game].prints_file.read_text(encoding="utf-8")
    assert as_table(thinned(prints_of(parse_path(test_data / whole).book))) == shipped
