"""The card table, as it is published and as spreadsheets save it."""

import csv
import io

import pytest

from judge.cards.lists import ListError
from judge.games.flesh_and_blood.card_list import read_card_list

HEADER = ("Name", "Color", "Pitch", "Cost", "Power", "Defense", "Functional Text", "Type Text")
ROWS = (
    ("Ember Lash", "Red", "1", "X1", "4", "*", 'It gets "Ward 1."\n\n**Go again**', "Ninja Action - Attack"),
    ("Invoke Ember", "Red", "1", "0", "", "", "Transform target ash into Ember.", "Action - Invocation"),
    ("Ember", "", "", "", "2", "", "", "Draconic - Wyvern Ally"),
)


def table(rows=ROWS, header=HEADER, **layout):
    text = io.StringIO()
    csv.writer(text, **{"delimiter": "\t", **layout}).writerows((header, *rows))
    return text.getvalue()


def test_a_row_is_a_printing():
    traits = ("ninja", "action", "attack", "red", "pitch 1", "cost X1", "power 4", "defense *")
    card = read_card_list(table())[0]
    assert (card.name, card.traits, card.text) == (
        "Ember Lash",
        traits,
        ('It gets "Ward 1."', "**Go again**"),
    )


def test_a_front_face_names_its_back_and_a_new_word_is_a_tag():
    _, front, back = read_card_list(table())
    assert "back Ember" in front.traits
    assert "tag wyvern" in back.traits


@pytest.mark.parametrize(
    "layout", [{"delimiter": ","}, {"delimiter": ";"}, {"quoting": csv.QUOTE_ALL}, {"lineterminator": "\n"}]
)
def test_a_saved_copy_gives_the_same_cards(layout):
    assert read_card_list("\ufeff" + table(**layout)) == read_card_list(table())


@pytest.mark.parametrize("text", ["", "[]", "Name,Cost\nEmber,1\n"])
def test_another_file_is_not_this_list(text):
    assert read_card_list(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table(header=("Card", *HEADER[1:])), 'no column "Name"'),
        (table([ROWS[0], (*ROWS[1], "more", "cells")]), "Line 5"),
        (table([("", *ROWS[2][1:])]), "Line 2 has no name"),
        (table([("Ember", "Green", *ROWS[2][2:])]), '"Color" should be'),
        (table([(*ROWS[2][:4], "two", *ROWS[2][5:])]), '"Power" should be'),
    ],
)
def test_a_damaged_list_is_refused_with_the_place(text, message):
    with pytest.raises(ListError, match=message):
        read_card_list(text)
