"""Bundling Pyodide, with a stand-in for npm."""

import base64
import hashlib
import io
import json
import subprocess
import sys
import tarfile
import zipfile

import pytest

from judge.site import content, runtime
from judge.site.bundle import engine_archive, worker_files
from tests.site import invented, small
from tests.site.conftest import library_at


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Puts a shell script on the path as npm. `$ARCHIVE` is a package with the pinned checksum."""
    archive = tmp_path / "package.tgz"
    with tarfile.open(archive, "w:gz") as packed:
        for name in runtime.PYODIDE_FILES:
            packed.addfile(tarfile.TarInfo(f"package/{name}"))
    digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    monkeypatch.setattr(runtime, "PYODIDE", runtime.Package("pyodide", "1.0", f"sha512-{digest}"))
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("ARCHIVE", str(archive))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def home_and_note():
    files, note = worker_files()
    return json.loads(files["assets/judge/runtime.json"])["pyodide"], note


def test_the_runtime_is_fetched_once_and_again_only_if_its_copy_is_damaged(npm, tmp_path):
    npm('/bin/cp "$ARCHIVE" . && echo "$2" >> "$ARCHIVE.asked"')
    assert home_and_note() == home_and_note() == ("pyodide-1.0/", "")
    assert (tmp_path / "package.tgz.asked").read_text() == "pyodide@1.0\n"
    (tmp_path / "cache/pyodide-1.0.tgz").write_text("damaged")
    assert "assets/judge/pyodide-1.0/pyodide.asm.wasm" in worker_files()[0]


def test_a_cache_that_cannot_be_written_costs_nothing(npm, tmp_path):
    npm('/bin/cp "$ARCHIVE" .')
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert home_and_note() == ("pyodide-1.0/", "")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (None, "npm is not installed"),
        (
            "echo 'npm error code ENOTFOUND' >&2; exit 1",
            "npm could not fetch pyodide (npm error code ENOTFOUND)",
        ),
        ("exit 0", "npm could not fetch pyodide"),
        ("echo other > pyodide.tgz", "does not have the pinned checksum"),
    ],
)
def test_without_a_working_npm_the_runtime_comes_from_the_cdn(npm, script, reason):
    if script:
        npm(script)
    home, note = home_and_note()
    assert home == runtime.PYODIDE_CDN
    assert reason in note


def test_an_npm_that_never_answers_is_given_up(npm, monkeypatch):
    npm("exec /bin/sleep 600")
    monkeypatch.setattr(runtime, "NPM_PATIENCE", 0.1)
    assert "did not answer" in home_and_note()[1]


def test_the_build_says_when_the_runtime_is_not_bundled(npm, judge, monkeypatch, tmp_path):
    monkeypatch.setattr(content, "open_games", lambda official: invented.GAMES)
    assert "Pyodide is not bundled: npm is not installed" in judge("build", tmp_path / "site")
    assert f"{runtime.PYODIDE_CDN}pyodide.mjs" in (tmp_path / "site/offline.json").read_text()


def test_the_pinned_sizes_are_those_of_the_files():
    files = runtime.package_files(runtime.PYODIDE, list(runtime.PYODIDE_FILES))
    assert {name: len(data) for name, data in files.items()} == runtime.PYODIDE_FILES


def test_the_archive_holds_all_that_any_job_imports(tmp_path):
    with zipfile.ZipFile(io.BytesIO(engine_archive())) as archive:
        archive.extractall(tmp_path)
    jobs = [f"import judge.site.live.{file.stem}" for file in tmp_path.glob("judge/site/live/[a-z]*.py")]
    assert "import judge.site.live.judging" in jobs
    subprocess.run([sys.executable, "-S", "-E", "-c", "\n".join(jobs)], cwd=tmp_path, check=True)


def test_without_official_text_no_imported_card_is_published(small_library, small_site, tmp_path):
    def holding(site):
        words = (small.IMPORTED_NAME.encode(), b"quokka always")
        return [
            file for file in site.rglob("*.*") if file.is_file() and any(map(file.read_bytes().count, words))
        ]

    with library_at(small_library):
        public = small.build(tmp_path / "site", official=False)
    assert holding(small_site)
    assert holding(public) == []
