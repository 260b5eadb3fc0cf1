"""Rulings when an edition later than the engine's is imported."""

import re
import subprocess
import sys

import pytest

from judge import run
from judge.cli import diff_report
from rules_src.model import RulingNode

SCRIPT = "game: argent-saga\nquestion: What follows the main phase?\nwhen:\n  end turn\n"


@pytest.fixture
def editions(judge, test_data, write, library_folder):
    """The engine's book, and a later one: chapter 7 is 17, one cited rule is reworded and another is gone."""
    old = test_data / "rulebooks/argent-saga.txt"
    script = write(SCRIPT, "turn.judge")
    (ruling,) = judge("run", script, "--json")["scenarios"]
    assert "later_edition" not in ruling
    steps = ruling["outcomes"][0]["steps"]
    rules = judge("parse", old, "--json")["rules"]
    leaves = {rule["id"] for rule in rules if rule["text"]} - {rule["parent"] for rule in rules}
    cited = [id for step in steps if not step["bookkeeping"] for id in step["rules"] if id in leaves]
    reworded, gone, *_ = dict.fromkeys(id for id in cited if id.startswith("7."))
    lines = {
        re.sub(r"^7\b", "17", rule["id"]): f"{rule['title']} {rule['text']}"
        + " Do so aloud." * (rule["id"] == reworded)
        for rule in sorted(rules, key=lambda rule: rule["id"].split(".")[0] == "7")
        if rule["id"] != gone
    }
    text = "".join(f"{id}) {' '.join(words.split())}\n" for id, words in lines.items())
    new = write(f"Argent Saga Comprehensive Rules\nVersion 2.1\n{text}", "new.txt")
    return old, new, script, reworded, gone


@pytest.mark.parametrize("with_old", [True, False])
def test_a_ruling_gives_new_numbers_and_warns(judge, editions, with_old):
    old, new, script, reworded, gone = editions
    judge("import", new, *[old] * with_old)
    (ruling,) = judge("run", script, "--json")["scenarios"]
    fates = {fate["old"]: (fate["kind"], fate["new"]) for fate in ruling["later_edition"]["rules"]}
    assert set(fates) == {id for step in ruling["outcomes"][0]["steps"] for id in step["rules"]}
    assert (fates.pop(reworded), fates.pop(gone)) == (("changed", f"1{reworded}"), ("removed", None))
    assert all(now == re.sub(r"^7\b", "17", id) for id, (_, now) in fates.items())
    assert ruling["warnings"][-1].endswith(f"{reworded} (reworded, now 1{reworded}); {gone} (gone).")
    assert list(run(SCRIPT)[0].warnings) == ruling["warnings"]
    shown = judge("run", script)
    assert "may not hold in the newer edition 2.1" in shown
    assert f"{reworded} (1{reworded} in 2.1, reworded)" in shown


def test_an_earlier_edition_changes_no_ruling(judge, editions):
    _, new, script, *_ = editions
    new.write_text(new.read_text(encoding="utf-8").replace("Version 2.1", "Version 1.9"), encoding="utf-8")
    judge("import", new)
    assert "later_edition" not in judge("run", script, "--json")["scenarios"][0]


def test_a_lost_original_or_a_damaged_cache_costs_no_ruling(judge, editions, library_folder):
    _, new, script, *_ = editions
    judge("import", new)
    expected = judge("run", script, "--json")
    for cache in library_folder.glob("cache/*.json"):
        cache.write_bytes(cache.read_bytes()[:-9])
    assert judge("run", script, "--json") == expected
    next(library_folder.glob("originals/*/*")).unlink()
    assert judge("run", script, "--json")["scenarios"][0]["verdict"] == expected["scenarios"][0]["verdict"]


def test_running_loads_no_heavy_library(judge, editions):
    old, new, script, *_ = editions
    judge("import", old, new)
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-c",
        "from judge.cli.app import main; main()",
        "run",
        script,
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "newer edition 2.1" in done.stdout
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert loaded.isdisjoint({"networkx", "markdown", "whoosh", "pypdfium2", "rules_src.parsing"})


def test_diff_lists_the_rulings_to_review(judge, editions, monkeypatch, write):
    old, new, _, reworded, gone = editions
    nodes = [RulingNode(f"a.judge:{at}", "Why?", (id,)) for at, id in enumerate(["7.1", reworded, gone])]
    monkeypatch.setattr(diff_report, "shipped_nodes", lambda profile: nodes)
    touched = judge("diff", old, new, "--json")["rulings"]
    assert [(each["id"], each["rules"]) for each in touched] == [
        ("a.judge:1", [reworded]),
        ("a.judge:2", [gone]),
    ]
    # Between two later editions, the rulings' rules are first traced to the earlier of them.
    newest = write(new.read_text(encoding="utf-8").replace("Do so aloud.", "Do so quietly."), "newest.txt")
    assert [each["rules"] for each in judge("diff", new, newest, "--json")["rulings"]] == [[f"1{reworded}"]]
