"""Each format of card list gives the same cards however it was saved or typed."""

import json
import re

import pytest

from judge.card_library import imported_cards
from judge.script.text import tidy
from tests.as_brought import SAVED

KITE = {"name": "Oren's Kite", "class": "Forest", "type": "Follower", "trait": "Bird / Token", "cost": "2"}
GALLERY = {"name": "Oren's Kite", "cardTypes": ["Unit"], "domains": ["Fury"], "energy": "2"}
TABLE = "Name\tColor\tPitch\tCost\tFunctional Text\tType Text\tCC Legal\tLL Legal\n"
LISTS = {
    "argent-saga": json.dumps({"units": [{"name": "Oren's Kite", "effect": 'Gain "Guardian"'}]}, indent=1),
    "arkairos": 'Name,Type,Stats,Text\nOren\'s Kite, Creature, "energy 2, power 1","WALL\nTOXIN"\n',
    "flesh-and-blood": TABLE
    + 'Oren\'s Kite\tRed\t1\t2\t"Dominate\n\nGo again"\tNinja Action - Attack\tNo\t\n' * 25,
    "riftbound": json.dumps([{**GALLERY, "abilityText": "[Tank]\nDraw 1."}], indent=1),
    "shadowverse-evolve": json.dumps([{**KITE, "stats": "3/4", "cardText": "Ward."}], indent=1),
}
VALUES = r"\b(Red|No|Forest|Follower|Token|Unit|Fury|Creature|Attack|3/4|(?<=[\t\"])2)\b"
RETYPED = {
    "full stops": lambda text: re.sub(VALUES, r"\1.", text),
    "upper case": lambda text: re.sub(VALUES, lambda value: value[0].upper(), text),
    "lower case": lambda text: re.sub(VALUES, lambda value: value[0].lower(), text),
    "full width": lambda text: text.replace("2", "２").replace("Red", "Ｒｅｄ").replace("Fo", "Ｆｏ"),
    "keys in capitals": lambda text: re.sub(r'"\w+":|^Name.*', lambda key: key[0].upper(), text),
    "a comma too many": lambda text: re.sub(r"(?=\n *[\]}])", ",", text),
}


@pytest.mark.parametrize("game", LISTS)
def test_the_same_cards(judge, write, game):
    def read(data):
        judge("import", write(data, "cards"), "--game", game)
        cards = [(card.name, card.traits, card.facts, *map(tidy, card.text)) for card in imported_cards(game)]
        judge("library", "remove", game)
        return cards

    clean = read(LISTS[game])
    assert clean[0][0] == "Oren's Kite"
    for name, change in (SAVED | RETYPED).items():
        assert read(change(LISTS[game])) == clean, name


def test_a_row_outside_the_fence_is_not_taken_for_talk(judge, write):
    judge_says = judge(
        "import", write("```\nName,Type,Text\nKite,Unit,\n```\nOx,Unit,\n"), "--game", "riftbound", code=2
    )
    assert "Line 4" in judge_says
