"""Lists as people export and type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.cards.lists import Printing
from judge.decks.cards import CardIndex
from judge.decks.checking import check_deck
from judge.decks.decklist import read_decklist
from judge.decks.report import DeckError
from judge.games import deck_rules_for, games_with_deck_rules

CARDS = [
    Printing("Oren's Kite", ("unit",), (), codes=("KIT-007/099",)),
    *(
        Printing(name, ("unit",), ())
        for name in ("10,000 Kites", "Kite 2", "Art: Wind", "Oren, Pilgrim", "Gear")
    ),
]
INDEX = CardIndex(CARDS)


def read(text):
    return read_decklist(text, deck_rules_for("riftbound"), INDEX)


def cards(text):
    entries = read(text).entries
    return [(e.count, (INDEX.coded(e.code) or INDEX.named(e.name)[0]).name) for e in entries]


@pytest.mark.parametrize(
    "line",
    [
        *(f"{count}Oren's Kite" for count in ("3 ", "3x ", "3 x ", "x3 ", "(3) ", "3\t", "3,", "3 × ")),
        *(f"Oren's Kite{count}" for count in (" x3", " 3x", " (3)", " 3", ",3", "\t3", " - 3", ": 3", " ×3")),
        *(f"3 Oren's Kite {extra}" for extra in ("(KIT-007)", "[KIT-007a]", "(KIT) 7", "(Foil)", "# cheap")),
        *("3 KIT-007", "3 kit-007-2", "3 KIT-007 Oren's Kite", "KIT-007*/099 x3", "3 [KIT-007] Oren's Kite"),
        *(
            "- 3 Oren’s\u00a0Kite.",
            "1. 3x OREN'S KITE",
            "**3 orens kite**",
            '3;"Oren\'s Kite"',
            "3 Orén's Kite",
        ),
        "```text\n3 Oren's Kite\n```",
        "Is this fine\n```3 Oren's Kite```\nthanks",
        "Bob: is this fine\n~~~ text\n3 Oren's Kite\n~~~\nNote: thanks",
        'Here it is:\n````yaml title="deck"\n3 Oren\'s Kite',
        "```3 Oren's Kite\n```",
        "Name;Count\nOren's Kite;3.0",
        "Qty,Card Name,Cost\n3,Oren's Kite,1",
        "My deck\nby somebody\n\n// a remark\n3 Oren's Kite\n0 Kite 2\nTotal: 3\nSee https://example.com/1",
    ],
)
def test_one_entry_in_many_forms(line):
    assert cards(line) == [(3, "Oren's Kite")]


@pytest.mark.parametrize("name", [card.name for card in CARDS])
def test_a_known_name_is_never_taken_for_a_count_or_a_heading(name):
    assert cards(f"{name}\n2 {name}\n{name} x3") == [(1, name), (2, name), (3, name)]


@pytest.mark.parametrize(
    "heading",
    ["Main Deck", "MAINDECK:", "# Main deck (40)", "[Main]", "// Main", "== Units - 20 ==", "Main: 40 cards"],
)
def test_headings(heading):
    assert [entry.section for entry in read(f"{heading}\n3 Stranger").entries] == ["main deck"]


def test_headings_and_cards_between_code_fences_count():
    text = "Hello\n```\n3 Oren's Kite\n```\n**Sideboard:**\n```\n2 Kite 2\n```\nThanks"
    assert [(entry.count, entry.section) for entry in read(text).entries] == [(3, ""), (2, "sideboard")]
    assert cards("Kite 2\n```\n3 Oren's Kite\n```") == [(1, "Kite 2"), (3, "Oren's Kite")]


def test_a_labelled_line_may_hold_names_with_commas():
    assert cards("Sideboard: 2 Oren, Pilgrim, Kite 2") == [(2, "Oren, Pilgrim"), (1, "Kite 2")]
    assert [entry.name for entry in read("Legend: Mira, the Scout").entries] == ["Mira, the Scout"]


def test_one_line_may_hold_a_whole_list():
    assert cards("2 Oren, Pilgrim, 3x Kite 2; 1 Gear") == [(2, "Oren, Pilgrim"), (3, "Kite 2"), (1, "Gear")]


def test_a_bare_unknown_line_is_a_title_a_doubt_or_a_card():
    counted = read("Winter cup\n\n3 Aaa\n3 Bbb\nthanks\n3 Ccc")
    assert counted.titles == [(1, "Winter cup")]
    assert [entry.name for entry in counted.entries if entry.is_doubtful] == ["thanks"]
    assert [entry.is_doubtful for entry in read("Zzz\n3 Aaa\n3 Bbb\nAaa\n3 Ccc").entries[::3]] == [
        True,
        False,
    ]
    for text in ("Aaa\nBbb\nCcc", "Winter cup\n\nAaa\nBbb\nCcc"):
        assert [e.name for e in read(text).entries if not e.is_doubtful] == ["Aaa", "Bbb", "Ccc"]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 0, "no cards"),
        ("CEBAGAIAAECQCAYA", 0, "deck code"),
        ('{"deck": []}', 0, "JSON"),
        ("3 Aaa\n1.5 Bbb", 2, "whole number"),
        ("3 Aaa\n-1 Bbb", 2, "whole number"),
        ("3 Aaa\n3", 2, "names no card"),
        ("3 Aaa\n4000 Bbb", 2, "at most 999"),
        ("1. Aaa", 1, "count or a line number"),
        ("Count,Name,Notes\n,,cheap", 2, "whole number"),
        ("Count,Name\nmany,Aaa", 2, "whole number"),
        ("3 KIT-007 Kite 2", 1, "is Oren's Kite, not Kite 2"),
        pytest.param("a " * 200, 1, "too long", id="long"),
        pytest.param("3 Aaa\n" * 20_000, 0, "too large", id="large"),
    ],
)
def test_what_is_no_decklist_says_why(text, line, message):
    with pytest.raises(DeckError, match=message) as refused:
        check_deck(deck_rules_for("riftbound"), text, CARDS)
    assert refused.value.line == line


PIECES = [
    *'\n\n\n ,;:()[]#|x\t"-.²٣',
    "3 ",
    "0",
    "Kite 2",
    "KIT-007",
    "Hero",
    "Legend",
    "Main",
    "red",
    "Format",
    "name",
]


@pytest.mark.parametrize("game", games_with_deck_rules())
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(text=st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_a_scrap_of_text_is_refused_or_judged_and_never_passed(game, text):
    try:
        report = check_deck(deck_rules_for(game), text, CARDS)
    except DeckError as error:
        assert error.message
    else:
        assert not report.legal
