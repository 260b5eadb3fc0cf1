import json
import os
from pathlib import Path

import pytest

from judge.cli.app import main

KITES = """\
Kite Duel Rules

Version 3.1

1. Basics
1.1. Each player flies one kite card.
1.2. A kite with Gust moves twice (see 2.1).
2. Keywords
2.1. Gust
2.1.1. A gusting card ignores calm weather.
2.2. Tangle
2.2.1. A tangled card cannot move this turn.
"""


@pytest.fixture(scope="session")
def test_data():
    """The folder of publishers' rulebooks and card lists, which the project may not hold."""
    folder = os.environ.get("JUDGE_TEST_DATA")
    if not folder:
        pytest.skip("set JUDGE_TEST_DATA to the folder that holds rulebooks/")
    return Path(folder).resolve()


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_library(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_LIBRARY", str(tmp_path_factory.mktemp("empty-library")))
        yield


@pytest.fixture
def library_folder(tmp_path, monkeypatch):
    """A library of this test's own, not yet created."""
    monkeypatch.setenv("JUDGE_LIBRARY", str(tmp_path / "library"))
    return tmp_path / "library"


@pytest.fixture
def write(tmp_path):
    def write(text, name="book.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def kites(write):
    """A small invented rulebook."""
    return write(KITES, "kites.txt")


@pytest.fixture
def judge(monkeypatch, capsys):
    """Run a command in this process, check its exit code, and give what it printed."""

    def run(*arguments, code=0):
        monkeypatch.setattr("sys.argv", ["judge", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == code, printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("JUDGE_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, and JUDGE_TEST_NO_SKIPS allows no skip: {report.longrepr}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A folder's tests share costly fixtures, so one process takes them all. The site's go first."""
    items.sort(key=lambda item: item.path.parent.name != "site")
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name))
        if "browser" in item.fixturenames:
            # A browser or the download of its runtime can stall. The summary lists every second try.
            item.add_marker(pytest.mark.flaky(reruns=1))
