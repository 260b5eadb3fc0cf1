"""A list that has been read once is kept in the library's cache."""

from judge import card_library
from rules_src.library.manifest import CACHE

SHEET = "name,type,cost,power,text\nSquire,unit,2,1000,Guardian\n"


def read_afresh():
    card_library._printings.cache_clear()
    return card_library.imported_cards("argent-saga")


def test_it_gives_the_same_cards_survives_damage_and_goes_with_the_list(judge, write, library_folder):
    judge("import", write(SHEET, "cards.csv"), "--game", "argent-saga")
    first = read_afresh()
    (file,) = (library_folder / CACHE).glob("cards-*.json")
    assert [card.name for card in first] == ["Squire"]
    assert read_afresh() == first
    file.write_bytes(file.read_bytes().replace(b"Squire", b"Knight"))
    assert read_afresh() == first
    judge("library", "remove", "argent-saga")
    assert not file.exists()
