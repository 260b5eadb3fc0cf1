"""Each game's script gives one ruling however it was saved, from a file, standard input or Python."""

import io
from dataclasses import asdict

import pytest

from judge import run
from judge.games import games_with_engines
from tests.as_brought import PASTED, RETYPED, SAVED, starter


def gist(scenario):
    steps = [step["rules"] for outcome in scenario["outcomes"] for step in outcome["steps"]]
    return scenario["verdict"], [check["holds"] for check in scenario["checks"]], steps


@pytest.mark.parametrize("game", games_with_engines())
def test_a_file_and_standard_input(judge, write, monkeypatch, game):
    def ruled(path):
        return list(map(gist, judge("run", path, "--json")["scenarios"]))

    clean = ruled(write(starter(game), "clean.judge"))
    for name, save in SAVED.items():
        data = save(starter(game))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert ruled(write(data, "saved.judge")) == ruled("-") == clean, name


@pytest.mark.parametrize("game", games_with_engines())
def test_the_python_call(game):
    def ruled(text):
        return [gist(asdict(ruling)) for ruling in run(text)]

    clean = ruled(starter(game))
    assert clean[0][0] == "confirmed"
    for name, change in (PASTED | RETYPED).items():
        assert ruled("\ufeff" + change(starter(game))) == clean, name
