import pytest

from judge.cards.lists import ListError
from judge.cards.tables import read_table

CELLS = [{"name": "Imp, the Small", "card text": "One.\nTwo."}, {"name": "Ox", "card text": ""}]


def read(text):
    return read_table(text, "name", ("text", "card text"))


@pytest.mark.parametrize(
    "text",
    [
        'Name,Card Text\n"Imp, the Small","One.\nTwo."\nOx,\n',
        'Name, cardText\r\n"Imp, the Small", "One.\r\nTwo."\r\nOx',
        'sep=;\nNAME;CARD_TEXT;;\nImp, the Small;"One.\nTwo.";;\n;;;\nOx;;;\n',
        'My cards\n\n\tName\tCard text\n\tImp, the Small\t"One.\nTwo."\n\tName\tCard text\n\tOx\t\n',
        'name|card text\n# the first\nImp, the Small | "One.\nTwo."\nOx|\n',
    ],
)
def test_every_way_of_saving_gives_the_same_cells(text):
    assert [row.cells for row in read(text).rows] == CELLS


def test_a_markdown_table_keeps_its_quotation_marks():
    (row,) = read('| Name | Text |\n| --- | :-: |\n| Ox | "Moo" twice. |\n').rows
    assert (row.line, row.cells) == (3, {"name": "Ox", "text": '"Moo" twice.'})


def test_a_row_knows_its_first_line():
    assert [row.line for row in read('Cards\nname,text\nImp,"a\nb"\n\nOx,c').rows] == [3, 6]


@pytest.mark.parametrize("text", ["", "1.1. The name, text and cost of a card.", "name,cost\nOx,1", "{}"])
def test_other_text_is_no_table(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,text", "no cards under its header"),
        ("name,text,Text\nOx,a,b", 'two columns called "text"'),
        ("name,text\nOx,Draw, then discard.", "Line 2 has 3 cells"),
        ('name,text\nOx,"Draw.\nImp,b', "in line 2 is never closed"),
        ('name,text\nOx,"Moo" twice', "Line 2 has a stray quotation mark"),
        ("name,text\n" + "Ox,a\n" * 30 + "Im", "cut short at line 32"),
        pytest.param("name,text\nOx," + "a" * 200_000, "line 2 is far too long", id="long"),
    ],
)
def test_damage_is_named(text, message):
    with pytest.raises(ListError, match=message):
        read(text)
