"""Whatever happens to the library's cache, each command answers as it did before."""

import shutil

import pytest

from judge import card_library
from judge.cli import ruling_view
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import CACHE

SCRIPT = "game: arkairos\nquestion: Who?\ngiven:\nAlice board: Viper\nwhen:\nAlice attacks with Viper\n"
DAMAGE = {
    "truncated": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "garbage": lambda file: file.write_bytes(bytes(range(256)) * 4),
    "empty": lambda file: file.write_bytes(b""),
    "another version": lambda file: file.write_bytes(b"0" * 64 + b'\n[["Viper", 1]]'),
    "a folder": lambda file: file.unlink() or file.mkdir(),
}


def test_every_cache_damaged_in_every_way(judge, write, kites, library_folder):
    judge("import", kites, "--game", "kites")
    judge("import", write("Name,Type,Stats,Text\nViper,Creature,power 2,TOXIN\n"), "--game", "arkairos")
    commands = [
        ("run", write(SCRIPT, "q.judge")),
        ("search", "gust", "--game", "kites"),
        ("cards", "arkairos"),
    ]

    def answers():
        card_library._printings.cache_clear()
        ruling_view._rules_of.cache_clear()
        return [judge(*command) for command in commands]

    expected = answers()
    for name, damage in DAMAGE.items():
        files = [file for file in (library_folder / CACHE).rglob("*") if file.is_file()]
        assert {"cards", "citations", "seal"} <= {file.name.partition("-")[0] for file in files}
        for file in files:
            damage(file)
        assert answers() == expected, name
    shutil.rmtree(library_folder / CACHE)
    (library_folder / CACHE).write_text("a file where the folder should be")
    assert answers() == expected


@pytest.mark.parametrize(
    ("error", "message"), [(OSError(28, "No space left"), "No space left"), (MemoryError(), "memory ran out")]
)
def test_a_machine_that_runs_short_gives_a_message(judge, library_folder, monkeypatch, error, message):
    def fail(*_):
        raise error

    monkeypatch.setattr("search_index.index.Index.build", fail)
    assert (
        message in judge("search", "guardian", "--game", "argent-saga", "--json", code=2)["error"]["message"]
    )


@pytest.mark.parametrize(("key", "rows"), [("one", ["kept"]), ("two", ["built"])])
def test_rows_are_kept_only_for_their_own_key(tmp_path, key, rows):
    cached_rows(tmp_path, "rows", "one", lambda: ["kept"])
    assert cached_rows(tmp_path, "rows", key, lambda: ["built"]) == rows
