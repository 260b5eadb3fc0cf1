"""Reading the card list, with its slips."""

import json

import pytest

from judge.cards.lists import ListError
from judge.games.shadowverse_evolve.card_list import read_card_list

ENTRY = {
    "name": "Reed Cutter",
    "class": "Forest",
    "type": "Follower",
    "trait": "Elf / Hunter",
    "cost": "2",
    "stats": "2/3",
    "cardText": "Ward.\n\nBane.",
}


def read(**changes):
    (printing,) = read_card_list(json.dumps([{**ENTRY, **changes}]))
    return printing


def test_an_entry():
    printing = read()
    assert printing.traits == (
        "follower",
        "forestcraft",
        "cost 2",
        "attack 2",
        "defense 3",
        "trait Elf",
        ("trait Hunter"),
    )
    assert printing.text == ("Ward.", "Bane.")


@pytest.mark.parametrize("listed_type", ["Evolved Follower", "Follower", "Evovled Follower"])
def test_an_evolved_card_is_known_by_its_name(listed_type):
    printing = read(name="Reed Cutter (Evolved)", type=listed_type, cost=None)
    assert printing.name == "Evolved Reed Cutter"
    assert printing.traits[:4] == ("follower", "evolved", "forestcraft", "attack 2")


def test_a_token_by_its_trait_and_an_amulet_with_stats():
    printing = read(type="amulet", trait="Dragonnewt / Token", **{"class": "Neutral"})
    assert printing.traits == ("amulet", "token", "neutral", "cost 2", "trait Dragonewt")


@pytest.mark.parametrize("text", ["", "1.1. A rule.", '[{"name": "Other", "abilityText": ""}]'])
def test_other_files_are_not_claimed(text):
    assert read_card_list(text) is None


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": ""}, "no name"),
        ({"type": None}, 'no "type"'),
        ({"cost": "two"}, '"cost" should be'),
        ({"stats": "2"}, '"stats" should be'),
        ({"cardText": 3}, "should be text"),
    ],
)
def test_a_damaged_entry_is_named(changes, message):
    with pytest.raises(ListError, match=f"Entry 1.*{message}"):
        read(**changes)


def test_a_list_that_is_cut_short():
    with pytest.raises(ListError, match="cut short"):
        read_card_list(json.dumps([ENTRY, ENTRY])[:-8])


def test_the_real_list(test_data):
    printings = read_card_list((test_data / "cards" / "shadowverse-evolve.json").read_text(encoding="utf-8"))
    names = {each.name for each in printings}
    assert len(names) == 330
    assert all(each.name.removeprefix("Evolved ") in names for each in printings if "evolved" in each.traits)
