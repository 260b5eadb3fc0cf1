"""What Tab offers, asked in the way that bash asks."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SHEET = """\
Name,Type,Stats,Text
Kite Runner,Unit,might 2,
"Kite Rider, Sky's Edge",Unit,might 3,
Kite (Promo),Unit,might 1,
"""


@pytest.fixture
def tab(judge, library_folder, monkeypatch):
    def tab(line):
        with monkeypatch.context() as patch:
            patch.setenv("_JUDGE_COMPLETE", "complete_bash")
            patch.setenv("COMP_WORDS", f"judge {line}")
            patch.setenv("COMP_CWORD", str(len(line.split(" "))))
            patch.setattr(sys.modules["__main__"], "__package__", None)  # Or the program is "python -m ...".
            return judge().split()

    return tab


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("ca", ["card", "cards"]),
        ("run --b", ["--brief"]),
        ("coverage ar", ["argent-saga", "arkairos"]),
        ("search ward --game f", ["flesh-and-blood"]),
        ("import mine.csv --game r", ["riftbound"]),
        ("rule argent-saga Guard", ["Guardian"]),
        ("rule riftbound --edition ", ["1.1"]),
        ("search arkairos --game riftbound --edition ", ["1.1"]),
        ("deck flesh-and-blood my-deck.txt --format cl", ["classic-constructed"]),
        ("card flesh-and-blood seismic s", ["surge"]),
        ("run ", []),  # Bash then offers files.
        ("rule no-such-game ", []),
        ("card no-such-game ", []),
    ],
)
def test_with_nothing_imported(tab, library_folder, line, offered):
    assert tab(line) == offered
    assert not library_folder.exists()


def test_what_is_imported_is_offered(tab, judge, kites):
    judge("import", kites, "--game", "kite-duel")
    assert tab("rule k") == ["kite-duel"]
    assert tab("rule kite-duel 2.") == ["2.1", "2.1.1", "2.2", "2.2.1"]
    assert tab("graph kite-duel --book ") == ["core"]
    assert tab("graph kite-duel --book core --edition ") == ["3.1"]
    assert tab("library remove ") == ["kite-duel-core-3.1"]


def test_a_card_is_completed_word_by_word_and_needs_no_quotes(tab, judge, write):
    judge("import", write(SHEET, "mine.csv"), "--game", "riftbound")
    assert tab("card riftbound kite ") == ["Runner", "Rider,"]
    assert tab("card riftbound kite Rider, ") == ["Skys"]
    found = judge("card", "riftbound", "kite", "Rider,", "Skys", "Edge", "--json")
    assert found["name"] == "Kite Rider, Sky's Edge"


def test_a_damaged_library_prints_nothing_over_the_command_line(tab, library_folder):
    library_folder.mkdir()
    (library_folder / "manifest.json").write_text("{")
    assert tab("library remove ") == []
    assert tab("rule rift") == ["riftbound"]


def test_bash_runs_the_script_that_we_print():
    ask = """
        source <(_JUDGE_COMPLETE=source_bash judge)
        COMP_WORDS=(judge rule rift) COMP_CWORD=2
        _judge_completion judge
        echo "${COMPREPLY[@]}"
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-c", ask], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.stdout == "riftbound\n", done.stderr
