import shutil
from types import SimpleNamespace

import pytest

from judge.cli import ruling_nodes
from judge.ruling import shipped
from rules_src.profiles import Profile

SCRIPT = """\
game: argent-saga
question: What follows the main phase?
when:
  end turn
"""


@pytest.fixture
def game(tmp_path, monkeypatch, write, library_folder):
    """A game with one ruling and one file of code, which counts how often its rulings are run."""
    runs, run = [], shipped.shipped_rulings
    monkeypatch.setattr(shipped, "shipped_rulings", lambda folder: runs.append(folder) or run(folder))
    monkeypatch.setattr("rules_src.profiles.GAMES_FOLDER", tmp_path / "games")
    monkeypatch.setattr("judge.__file__", str(tmp_path / "judge/__init__.py"))
    return SimpleNamespace(
        runs=runs,
        script=write(SCRIPT, "games/argent-saga/rulings/turn.judge"),
        code=write("", "judge/games/argent_saga/effects/draw.py"),
        nodes=lambda: ruling_nodes.shipped_nodes(Profile("argent-saga", "Argent Saga")),
    )


def test_rulings_run_once(game):
    (node,) = game.nodes()
    assert node.rules
    assert (game.nodes(), len(game.runs)) == ([node], 1)


def test_the_cache_follows_the_scripts_and_the_code(game):
    game.nodes()
    game.script.write_text(SCRIPT.replace("What follows", "What ends"))
    assert game.nodes()[0].question == "What ends the main phase?"
    game.code.write_text("# changed")
    game.nodes()
    assert len(game.runs) == 3


def test_the_cache_can_be_damaged_deleted_or_unwritable(game, library_folder):
    expected = game.nodes()
    cache = library_folder / "cache" / "rulings-argent-saga.json"
    cache.write_bytes(cache.read_bytes().replace(b"follows", b"fellows"))
    assert game.nodes() == expected
    shutil.rmtree(cache.parent)
    cache.parent.write_text("a file where the folder should be")
    assert game.nodes() == expected
