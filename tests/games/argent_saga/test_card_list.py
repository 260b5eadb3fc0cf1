"""The reader of Argent Saga's card list."""

import json

import pytest

from judge.cards.lists import ListError
from judge.games.argent_saga.card_list import read_card_list

LISTED = {
    "spirits": [{"name": "Pip, the Sprite", "effect": " Soulburst: Stun target unit.\n\n"}],
    "units": [
        {"name": "Ox", "effect": ""},
        {"name": "Ox Lord", "effect": "Ω (Place on two of your units.)\nOverrun"},
    ],
}


def test_a_card_has_its_groups_type_and_a_paragraph_to_a_line():
    assert [(each.name, each.traits, each.text) for each in read_card_list(json.dumps(LISTED))] == [
        ("Pip, the Sprite", ("spirit",), ("Soulburst: Stun target unit.",)),
        ("Ox", ("unit",), ()),
        ("Ox Lord", ("omega unit",), ("Ω (Place on two of your units.)", "Overrun")),
    ]


@pytest.mark.parametrize("text", ["", "units and effect", '[{"name": "Ox", "effect": ""}]'])
def test_another_file_is_not_claimed(text):
    assert read_card_list(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(LISTED)[:-9], "cut short"),
        (json.dumps({**LISTED, "spells": 3}), '"spells" should be an array'),
        (json.dumps({**LISTED, "spells": ["Zap"]}), 'Entry 1 of "spells" is "Zap"'),
        (json.dumps({**LISTED, "spells": [{"name": "Zap"}]}), '(Zap): it has no "effect"'),
        (json.dumps({**LISTED, "spells": [{"name": "Zap", "effect": 3}]}), '"effect" should be text'),
        (json.dumps({**LISTED, "spels": [{"name": "Zap", "effect": ""}]}), '"spels" is no type of card'),
    ],
)
def test_a_damaged_list_is_refused_with_the_place(text, cause):
    with pytest.raises(ListError) as refusal:
        read_card_list(text)
    assert cause in str(refusal.value)


def test_an_imported_card_can_be_named_without_its_comma(judge, write, library_folder):
    judge("import", write(json.dumps(LISTED), "cards.json"))
    assert "Stun target unit" in judge("card", "argent-saga", "pip the sprite")


def test_a_spreadsheets_numbers_are_used_and_its_gaps_are_asked_for(judge, write, library_folder):
    sheet = "Name,Type,Cost,Power,Text\nOx,Unit,2,500,\nYak,Unit,,500,\n"
    judge("import", write(sheet, "cards.csv"), "--game", "argent-saga")
    script = (
        "game: argent-saga\nquestion: Paid?\ngiven:\nAlice hand: Ox\nAlice shards: 3\nwhen:\nAlice plays Ox\n"
    )
    judge("run", write(script + "then:\nAlice active shards = 1", "ox.judge"))
    assert "cost of Yak" in judge("run", write(script.replace("Ox", "Yak"), "yak.judge"), code=3)
