import json
import shutil
import subprocess
import sys

import pytest

from judge.card_library import imported_cards
from judge.cards.lists import Printing
from rules_src.errors import InputError


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def texts():
    return [(printing.name, *printing.text) for printing in imported_cards("riftbound")]


def test_a_list_is_imported_untouched_listed_and_removed(judge, card_list, entry, library_folder):
    assert imported_cards("riftbound") == ()
    assert not library_folder.exists()
    file = card_list(entry(), entry(), entry("Tail"), name="Riftbound Kites.json")
    assert "3 printings of 2 cards" in judge("import", file)
    assert [path.read_bytes() for path in library_folder.glob("originals/*/*")] == [file.read_bytes()]
    assert "riftbound-cards-kites" in judge("library")
    assert judge("library", "--json")["lists"][0].items() >= {"game": "riftbound", "names": 2}.items()
    assert (len(imported_cards("riftbound")), imported_cards("argent-saga")) == (3, ())
    judge("library", "remove", "riftbound-cards-kites")
    assert (texts(), list(library_folder.glob("originals/*"))) == ([], [])


def test_lists_add_up_and_the_latest_comes_first(judge, card_list, entry):
    judge("import", card_list(entry(), entry("Tail")))
    judge("import", card_list(entry(text="[Shield]")))
    assert texts() == [("Kite Runner", "[Shield]"), ("Kite Runner", "[Tank]"), ("Tail", "[Tank]")]
    assert len({record["name"] for record in judge("library", "--json")["lists"]}) == 2


def test_importing_again_changes_nothing(judge, card_list, entry, write, library_folder):
    first = card_list(entry())
    judge("import", first, card_list(entry(text="[Shield]"), name="later.json"))
    cards, before = imported_cards("riftbound"), contents(library_folder)
    saved_again = write(first.read_text().replace("\n", "\r\n").encode("utf-16"), "again.txt")
    assert [record["new"] for record in judge("import", first, saved_again, "--json")["lists"]] == [False] * 2
    assert contents(library_folder) == before
    assert imported_cards("riftbound") is cards


def test_a_list_in_a_code_fence_is_read(judge, entry, write):
    judge("import", write(f"```json\n{json.dumps([entry()])}\n```\n"))
    assert texts() == [("Kite Runner", "[Tank]")]


def test_a_list_among_chapters_is_no_chapter(judge, card_list, entry, kites, write):
    basics, _, keywords = kites.read_text().partition("2. Keywords")
    write(basics, "all/1.txt")
    write(f"2. Keywords{keywords}".replace("card ignores", "card in Riftbound ignores"), "all/2.txt")
    write("Name,Cost,Text\nRed Kite,1,Gust\n", "all/sheet.txt")
    folder = card_list(entry(), name="all/cards.txt").parent
    report = judge("import", folder, "--game", "riftbound", "--json")
    assert [book["files"] for book in report["imported"]] == [["1.txt", "2.txt"]]
    assert [cards["file"] for cards in report["lists"]] == ["cards.txt"]
    assert ["no reader" in skipped["message"] for skipped in report["skipped"]] == [True]


def test_a_damaged_list_stops_the_whole_import_even_in_a_folder(judge, card_list, entry, library_folder):
    card_list(entry(), name="sets/a.json")
    damaged = card_list(entry(), entry("Tail", might="lots"), name="sets/b.json")
    message = judge("import", damaged.parent, code=2)
    assert f"{damaged}: This card list of riftbound is damaged. Entry 2 (Tail)" in message
    assert not library_folder.exists()


def test_a_bad_book_stops_a_good_list(judge, card_list, entry, write, library_folder):
    assert "not look like a rulebook" in judge("import", card_list(entry()), write("Hello."), code=2)
    assert not library_folder.exists()


def test_refusals_say_what_the_file_is(judge, card_list, entry, write):
    file = card_list(entry())
    assert "no reader" in judge("import", write('[{"name": "Red Kite", "cost": 1}]'), code=2)
    assert "of riftbound, not of kites" in judge("import", file, "--game", "kites", code=2)
    assert "not a card list" in judge("import", file, "--edition", "2", code=2)
    assert "card list, not a rulebook" in judge("parse", file, code=2)


def test_a_list_that_two_games_can_read_needs_its_game(judge, write, monkeypatch):
    monkeypatch.setattr("judge.card_library.games_with_card_lists", lambda: ["arkairos", "riftbound"])
    monkeypatch.setattr(
        "judge.card_library.card_list_reader", lambda game: lambda text: [Printing(text, (game,), ())]
    )
    assert "--game arkairos" in judge("import", write("Red Kite"), code=2)
    judge("import", write("Red Kite"), "--game", "arkairos")
    assert imported_cards("arkairos") == (Printing("Red Kite", ("arkairos",), ()),)


@pytest.mark.parametrize("damage", [lambda file: file.unlink(), lambda file: file.write_text("[]")])
def test_a_damaged_copy_is_an_error_until_it_is_imported_again(
    judge, card_list, entry, library_folder, damage
):
    file = card_list(entry())
    judge("import", file)
    before = texts()
    damage(next(library_folder.glob("originals/*/*")))
    with pytest.raises(InputError, match="riftbound-cards-kites is missing or has been changed"):
        texts()
    judge("import", file)
    assert texts() == before


@pytest.mark.parametrize("change", [{"file": "../kites.json"}, {"folder": ".."}, {"names": "two"}])
def test_a_damaged_manifest_is_an_error_and_loses_no_list(judge, card_list, entry, library_folder, change):
    judge("import", card_list(entry()))
    file = library_folder / "manifest.json"
    manifest = json.loads(file.read_text())
    manifest["lists"][0] |= change
    file.write_text(json.dumps(manifest))
    with pytest.raises(InputError, match="manifest is damaged"):
        texts()
    file.unlink()
    judge("import", library_folder / "originals")
    assert texts() == [("Kite Runner", "[Tank]")]


def test_a_list_whose_reader_is_gone_is_an_error(judge, card_list, entry, monkeypatch):
    judge("import", card_list(entry()))
    monkeypatch.setattr("judge.card_library.games_with_card_lists", list)
    with pytest.raises(InputError, match="cannot read the card list riftbound-cards-kites"):
        texts()


def test_reading_cards_needs_no_cache_and_no_heavy_module(judge, card_list, entry, library_folder):
    judge("import", card_list(entry()))
    shutil.rmtree(library_folder / "cache")
    code = (
        "import sys; from judge.card_library import imported_cards;"
        "print(len(imported_cards('riftbound')),"
        "{'markdown', 'networkx', 'whoosh', 'rules_src.parsing'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "1 set()"
