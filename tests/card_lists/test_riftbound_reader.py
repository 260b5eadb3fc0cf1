import json

import pytest

from judge.cards.lists import ListError, Printing
from judge.games.riftbound.card_list import read_card_list


def read_one(entry):
    (printing,) = read_card_list(json.dumps({"cards": [entry]}))
    return printing


def test_traits_are_those_of_a_card_line_and_text_is_as_printed(entry):
    text = "[Tank] (Kites first.)\n\nPay :rb_energy_1: [>] fly."
    card = entry(text=text, superTypes=["Champion"], domains=["Fury", "Calm"], power="1", tags=["Lee Wind"])
    traits = ("unit", "champion", "fury", "calm", "energy 3", "power 1", "might 2", "tag Lee Wind")
    assert read_one(card) == Printing(
        "Kite Runner", traits, ("[Tank] (Kites first.)", "Pay :rb_energy_1: [>] fly.")
    )


def test_colorless_basic_and_absent_numbers_are_no_traits(entry):
    card = entry(cardTypes=["Rune"], superTypes=["Basic"], domains=["Colorless"], energy="0", might="")
    assert read_one(card).traits == ("rune", "energy 0")


def test_a_bare_array_with_nulls_numbers_and_extra_keys_is_read(entry):
    card = entry(text=None, energy=3, might=2.0, power=None, tags=None, superTypes=None, art={"by": "Ann"})
    assert read_card_list(json.dumps([card])) == [
        Printing("Kite Runner", ("unit", "fury", "energy 3", "might 2"), ())
    ]


def test_typing_slips_in_names_and_traits_are_mended(entry):
    typed = entry("Wren’s  Kite\x00", domains=["Ｆury."])
    assert read_card_list(f"// saved today\n{json.dumps([typed])}") == [read_one(entry("Wren's Kite"))]


def test_html_becomes_lines_but_a_picture_is_not_dropped(entry):
    text = "<p><b>[Tank]</b><br />I&#39;m [&gt;]&nbsp;up.</p><ul><li>Pay <img src=x>.</li></ul>"
    printing = read_one(entry("Kite &amp; String", text))
    assert (printing.name, printing.text) == ("Kite & String", ("[Tank]", "I'm [>] up.", "Pay <img src=x>."))


@pytest.mark.parametrize(
    "name", ["High Flyer", "Wren, High Flyer", "Wren - High Flyer", "High Flyer - Starter"]
)
def test_a_legend_goes_by_its_title_with_or_without_its_champion(entry, name):
    legend = read_one(entry(name, cardTypes=["Legend"], tags=["Wren"]))
    forms = {"High Flyer", "Wren, High Flyer", "Wren - High Flyer", "Wren High Flyer"}
    assert legend.name == name
    assert set(legend.aliases) >= forms - {name}
    assert not {name, "Wren", "Starter"} & set(legend.aliases)


def test_a_units_subtitle_alone_is_no_alias(entry):
    assert read_one(entry("Wren, Soaring", tags=["Wren", "Bird"])).aliases == (
        "Wren - Soaring",
        "Wren Soaring",
    )


@pytest.mark.parametrize(
    "text", ["", "1.1. Rules", '[{"name": "Elf", "cardText": "Ward."}]', 'Use "abilityText": and "domains":']
)
def test_other_texts_are_not_this_games_list(text):
    assert read_card_list(text) is None


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": " "}, "Entry 2: it has no name"),
        ({"might": "two"}, r'Entry 2 \(Kite Runner\): "might" should be a whole number .* "two"'),
        ({"energy": True}, '"energy" should be a whole number'),
        ({"tags": [3]}, '"tags" should be a list of words'),
        ({"abilityText": {"rich": "x"}}, '"abilityText" should be text'),
    ],
)
def test_a_damaged_entry_is_named_with_the_cause(entry, changes, message):
    with pytest.raises(ListError, match=message):
        read_card_list(json.dumps([entry(), {**entry(), **changes}]))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-3], "cut short at line"),
        (lambda text: text.replace('"3",', '"3"'), "breaks at line 12"),
        (lambda text: text[:-1] + ", 7]", "Entry 2 is 7, not a card"),
        (lambda text: f'{{"deck": {text}}}', 'under the key "cards"'),
        (lambda text: "[" * 100_000 + text, "nests too deeply"),
    ],
)
def test_damaged_json_is_located(entry, damage, message):
    with pytest.raises(ListError, match=message):
        read_card_list(damage(json.dumps([entry()], indent=1)))


def test_origins_is_read_whole(test_data):
    printings = read_card_list((test_data / "cards/riftbound-origins.json").read_text(encoding="utf-8"))
    assert (len(printings), len({printing.name for printing in printings})) == (376, 322)
    names = {alias: printing.name for printing in printings for alias in printing.aliases}
    assert names["Jinx, Loose Cannon"] == "Loose Cannon"
    assert names["Annie - Dark Child"] == "Dark Child - Starter"
