import os
from pathlib import Path

import pytest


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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("JUDGE_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, and JUDGE_TEST_NO_SKIPS allows no skip: {report.longrepr}"
    return report
