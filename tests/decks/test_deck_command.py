import io

import pytest

CARD_LISTS = {
    "riftbound": "riftbound-origins.json",
    "shadowverse-evolve": "shadowverse-evolve.json",
}


def test_a_fault_names_its_line_and_quotes_its_rule(judge, write):
    file = write("Main deck:\n4 Kite\x1b[31m [bold]x\n".encode("utf-16"))
    printed = judge("deck", "riftbound", file, code=1)
    assert printed.startswith("Not legal for 1v1.")
    assert "Line 2: There are 4 copies of Kite [bold]x;" in printed
    assert "\n  103.2.b  " in printed
    answer = judge("deck", "riftbound", file, "--json", code=1)
    assert answer["legal"] is False
    assert {"rules": ["103.2.b"], "lines": [2]}.items() <= answer["faults"][-1].items()


def test_standard_input(judge, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"3 Kite")))
    assert "Not legal" in judge("deck", "riftbound", "-", code=1)


def test_bad_input(judge, write):
    assert "Did you mean riftbound?" in judge("deck", "riftbond", write("3 Kite"), code=2)
    assert "no such file" in judge("deck", "riftbound", "missing.txt", code=2)
    assert "at most 100 KB" in judge("deck", "riftbound", write("3 Kite\n" * 20_000), code=2)
    assert judge("deck", "riftbound", write("3 Kite\n-1 Ox"), "--json", code=2)["error"]["line"] == 2


@pytest.mark.parametrize("game", ["riftbound", "shadowverse-evolve"])
def test_real_lists_are_legal_but_only_once_their_cards_are_known(judge, library_folder, test_data, game):
    first, second = sorted((test_data / "cards/decklists").glob(f"{game}*"))
    answer = judge("deck", game, first, "--json", code=3)
    assert (answer["legal"], answer["faults"], bool(answer["unchecked"])) == (None, [], True)
    judge("import", test_data / "cards" / CARD_LISTS[game])
    for file in (first, second):
        answer = judge("deck", game, file, "--json")
        assert (answer["legal"], answer["counts"]["main deck"]) == (True, 40)


def test_real_flesh_and_blood_lists(judge, library_folder, test_data, write):
    """The older list dates from when Blitz allowed two copies."""
    older, newer = sorted((test_data / "cards/decklists").glob("flesh-and-blood*"))
    judge("deck", "flesh-and-blood", newer, code=3)
    judge("import", test_data / "cards/flesh-and-blood.csv")
    answer = judge("deck", "flesh-and-blood", newer, "--json")
    assert answer["counts"] == {"hero": 1, "arena-cards": 9, "deck-cards": 71}
    answer = judge("deck", "flesh-and-blood", older, "--json", code=1)
    assert {(*fault["rules"], fault["source"]) for fault in answer["faults"]} == {
        ("1.3.4", "Tournament Rules 7.3")
    }
    judge("deck", "flesh-and-blood", older, "--format", "upf")
    misspelt_class = write(newer.read_text(encoding="utf-8").replace("Snatch", "Double Strike"))
    judge("deck", "flesh-and-blood", misspelt_class)
