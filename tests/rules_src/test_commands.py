"""`judge import`, `library`, `parse`, `rule` and `graph`, as a user runs them."""

import os
from pathlib import Path

import networkx as nx
import pytest

pytestmark = pytest.mark.usefixtures("library_folder")


def test_parse_reads_without_importing(judge, kites, library_folder):
    parsed = judge("parse", kites, "--json")
    assert (parsed["game"], parsed["edition"]) == (None, "3.1")
    assert parsed["rules"][2].items() >= {"id": "1.2", "parent": "1", "refs": ["2.1"], "examples": []}.items()
    assert "8 rules" in judge("parse", kites)
    assert not library_folder.exists()


def test_a_book_is_imported_listed_read_and_removed(judge, kites):
    assert "is empty" in judge("library")
    assert "no engine" in judge("import", kites, "--game", "kites")
    assert "already" in judge("import", kites, "--game", "kites")
    assert "kites-core-3.1" in judge("library")
    rule = judge("rule", "kites", "2.1", "--json")
    assert (rule["children"], rule["backlinks"], rule["source"]) == (["2.1.1"], ["1.2"], "official")
    assert "Referred to by\n  1.2" in judge("rule", "kites", "gust")
    assert nx.parse_graphml(judge("graph", "kites", "--format", "graphml")).has_edge("1.2", "2.1")
    assert judge("graph", "kites", "--json")["graph"]["edition"] == "3.1"
    judge("library", "remove", "kites-core-3.1")
    assert judge("library", "--json")["books"] == []


def test_with_nothing_imported_a_rule_is_our_summary_with_its_rulings(judge):
    assert "our summary" in judge("rule", "argent-saga", "8.4")
    assert judge("rule", "argent-saga", "8.4", "--json")["rulings"]


def test_a_books_words_are_never_markup_or_escape_codes(judge, kites, write):
    book = write(
        kites.read_text() + "2.2.2. Pay [/bold] and [red]one &#27;]0;x\x1b card :smile:.\n", "[b].txt"
    )
    assert "[b].txt" in judge("import", book, "--game", "kites")
    shown = judge("rule", "kites", "2.2.2")
    assert "[/bold] and [red]one" in shown
    assert ":smile:" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rule", "argent", "1"], "Did you mean argent-saga?"),
        (["rule", "argent-saga", "1", "--edition", "9"], "--edition 2.0"),
        (["import", "absent.txt"], "no such file"),
        (["library", "remove", "absent"], "no book or card list 'absent'"),
    ],
)
def test_bad_input_exits_2_with_advice(judge, arguments, message):
    assert message in judge(*arguments, code=2)
    assert message in judge(*arguments, "--json", code=2)["error"]["message"]


@pytest.mark.parametrize("command", ["parse", "lint", "import", "diff"])
def test_a_book_over_50_mb_is_refused_unread(judge, kites, write, monkeypatch, command):
    large = write(b"%PDF-1.7", "large.pdf")
    os.truncate(large, 50_000_001)
    monkeypatch.setattr(Path, "open", lambda path, *_, **__: pytest.fail(f"{path} was opened"))
    assert "at most 50 MB" in judge(command, large, *[kites] * (command == "diff"), code=2)


def test_a_script_for_an_imported_game_is_told_that_it_has_no_engine(judge, kites, write, library_folder):
    judge("import", kites, "--game", "kites")
    script = write("game: kites\nquestion: Who wins?\nwhen:\n  end turn\n", "a.judge")
    assert "no rules engine for kites" in judge("run", script, code=3)
