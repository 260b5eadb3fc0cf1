import json
import shutil
import subprocess
import sys

import pytest

from rules_src.catalog import fingerprint, open_game
from rules_src.citations import rule_texts
from rules_src.errors import InputError
from rules_src.library.changes import import_paths, remove
from rules_src.library.manifest import read_records

pytestmark = pytest.mark.usefixtures("library_folder")

IMPORT = """
import sys
from pathlib import Path
from rules_src.library.changes import import_paths
import_paths([Path(sys.argv[1])], game=sys.argv[2])
"""
DIE_BEFORE_THE_MANIFEST = """
import os, pathlib
replace = pathlib.Path.replace
pathlib.Path.replace = lambda path, to: os._exit(9) if to.name == "manifest.json" else replace(path, to)
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def names(folder):
    return sorted(record.name for record in read_records(folder))


def test_an_import_keeps_the_original_untouched(kites, write, library_folder):
    original = write(kites.read_text().replace("\n", "\r\n").encode("utf-16"), "saved.txt")
    before = fingerprint()
    import_paths([original], game="kites")
    assert [path.read_bytes() for path in library_folder.glob("originals/*/*")] == [original.read_bytes()]
    assert json.loads((library_folder / "manifest.json").read_text())["format"] == 1
    assert open_game("kites").volume().entries["2.1"].title == "Gust"
    assert fingerprint() != before


def test_the_same_book_saved_again_is_not_imported_twice(kites, write):
    again = write(kites.read_text().replace(" ", "\u00a0").encode("utf-8-sig"))
    assert [book.is_new for book in import_paths([kites, again], game="kites").books] == [True, False]


def test_no_edition_replaces_another_and_the_newest_is_the_default(kites, write):
    newer = write(kites.read_text().replace("3.1", "3.10"), "newer.txt")
    reworded = write(kites.read_text().replace("twice", "thrice"), "reworded.txt")
    import_paths([newer, kites, reworded], game="kites")
    game = open_game("kites")
    assert (len(game.volumes), game.volume().edition) == (3, "3.10")
    assert "twice" in game.volume(edition="3.1").entries["1.2"].rule.text


def test_a_book_cannot_pass_for_the_engines_edition(kites, write):
    lookalike = write(kites.read_text().replace("Kite Duel", "Argent Saga").replace("3.1", "2.0"))
    with pytest.raises(InputError, match="rule numbers differ"):
        import_paths([lookalike], edition="2.0")
    record = import_paths([lookalike]).books[0].record
    assert record.game == "argent-saga"
    assert record.edition != "2.0"
    assert open_game("argent-saga").volume().official is None
    assert not any(rule.official for rule in rule_texts("argent-saga").values())


@pytest.mark.parametrize(("game", "cause"), [(None, "--game"), ("../up", "not an id")])
def test_an_unknown_game_needs_a_sound_id(kites, library_folder, game, cause):
    with pytest.raises(InputError, match=cause):
        import_paths([kites], game=game)
    assert not library_folder.exists()


def test_one_bad_path_stops_the_whole_import(kites, write, library_folder):
    import_paths([kites], game="first")
    before = contents(library_folder)
    with pytest.raises(InputError):
        import_paths([kites, write("Not rules.")], game="second")
    assert contents(library_folder) == before


def test_a_folders_other_files_are_skipped_and_reported(kites, write):
    write("Bring sleeves.", "notes.txt")
    report = import_paths([kites.parent], game="kites")
    assert (len(report.books), len(report.skipped)) == (1, 1)


def test_a_full_disk_leaves_the_library_as_it_was(kites, write, library_folder, monkeypatch):
    import_paths([kites], game="first")
    before = contents(library_folder)

    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(InputError, match="No space"):
        import_paths([write(kites.read_text() + "2.2.2. More cards fly.\n")], game="second")
    assert contents(library_folder) == before


def test_a_killed_import_loses_nothing_and_blocks_nothing(kites, library_folder):
    import_paths([kites], game="first")
    killed = subprocess.run([sys.executable, "-c", DIE_BEFORE_THE_MANIFEST + IMPORT, kites, "second"])
    assert (killed.returncode, names(library_folder)) == (9, ["first-core-3.1"])
    import_paths([kites], game="second")
    assert names(library_folder) == ["first-core-3.1", "second-core-3.1"]


def test_imports_at_the_same_time_all_count(kites, library_folder):
    running = [subprocess.Popen([sys.executable, "-c", IMPORT, kites, f"game{n}"]) for n in range(5)]
    assert [process.wait() for process in running] == [0] * 5
    assert len(names(library_folder)) == 5


def test_removing_a_book_leaves_files_that_another_shares(kites, library_folder):
    import_paths([kites], game="first")
    import_paths([kites], game="second")
    remove("first")
    assert open_game("second").volume().official
    with pytest.raises(InputError, match="Did you mean second-core"):
        remove("second-core-3.2")
    remove("second-core-3.1")
    assert list(library_folder.glob("originals/*")) == []


def test_a_changed_original_is_noticed_and_importing_again_mends_it(kites, library_folder):
    import_paths([kites], game="kites")
    next(library_folder.glob("originals/*/*")).write_text("1. Other")
    with pytest.raises(InputError, match="has been changed"):
        open_game("kites").volume()
    import_paths([kites], game="kites")
    assert "2.2.1" in open_game("kites").volume().entries


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [("{", "damaged"), ('{"format": 1, "books": [3]}', "damaged"), ('{"format": 2}', "Upgrade")],
)
def test_an_unreadable_manifest_is_never_overwritten(kites, write, manifest, cause):
    file = write(manifest, "library/manifest.json")
    with pytest.raises(InputError, match=cause):
        import_paths([kites], game="kites")
    assert file.read_text() == manifest
    assert rule_texts("argent-saga")["1.1.1"].summary


def test_citations_need_no_library_and_no_heavy_module(library_folder):
    code = (
        "import sys; from rules_src.citations import rule_texts;"
        "print(rule_texts('argent-saga')['11.14.2'].title,"
        "{'markdown', 'networkx', 'whoosh'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "Soulburst set()"
    assert not library_folder.exists()


def test_the_citation_cache_can_be_damaged_deleted_or_unwritable(kites, library_folder):
    import_paths([kites], game="kites")
    expected = rule_texts("argent-saga")
    cache = library_folder / "cache" / "citations-argent-saga.json"
    cache.write_bytes(cache.read_bytes().replace(b"Soulburst", b"Soulbursx"))
    assert rule_texts("argent-saga") == expected
    shutil.rmtree(cache.parent)
    cache.parent.write_text("a file where the folder should be")
    assert rule_texts("argent-saga") == expected
