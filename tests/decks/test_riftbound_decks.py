from dataclasses import replace

import pytest

from judge.decks.report import DeckError

KITES = [f"Kite {letter}" for letter in "ABCDEFGHIJKLM"]
CARDS = """
Iron Sage: legend, fury, calm, tag Oren
Oren, Pilgrim: unit, champion, fury, tag Oren
Mira, Scout: unit, champion, calm, tag Mira
Sage's Hound: unit, signature, fury, tag Oren
Sage's Word: spell, signature, fury, calm, tag Oren
Scout's Trick: spell, signature, calm, tag Mira
Riddle: spell, mind
Half Riddle: spell, fury, mind
Gnat: unit, fury > Your deck can have any number of cards named Gnat.
Spark: unit, token
Pond: battlefield
Hill: battlefield
Ford: battlefield
Library: battlefield, mind
""" + "\n".join(f"{name}: unit, fury" for name in KITES)
MAIN = "\n".join(f"3 {name}" for name in KITES)
DECK = f"""Legend:
1 Iron Sage

Champion:
1 Oren, Pilgrim

MainDeck:
{MAIN}

Battlefields:
1 Pond
1 Hill
1 Ford

Runes:
6 Fury Rune
6 Calm Rune
"""
BARE = "\n".join(line for line in DECK.splitlines() if not line.endswith(":"))


@pytest.fixture(scope="module")
def cards(make_cards):
    return [replace(card, codes=(f"KIT-{n:03}/099",)) for n, card in enumerate(make_cards(CARDS), 1)]


@pytest.fixture(scope="module")
def check(checker, cards):
    return checker("riftbound", cards)


def broken(report):
    return [fault.rules[0] for fault in report.faults]


@pytest.mark.parametrize("deck", [DECK, BARE])
@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("", "", []),
        ("3 Kite A", "2 Kite A", ["103.2"]),
        ("3 Kite A", "4 Kite A", ["103.2.b"]),
        ("3 Kite A", "3 Kite A\n1 KITE-A", ["103.2.b"]),
        ("3 Kite A", "3 Kite A\n1 KIT-015a", ["103.2.b"]),
        ("3 Kite A", "3 Oren, Pilgrim", ["103.2.b"]),
        ("3 Kite A", "9 Gnat", []),
        ("3 Kite A", "3 Riddle", ["103.1.b.3"]),
        ("3 Kite A", "3 Half Riddle", ["103.1.b.4"]),
        ("3 Kite A", "3 Sage's Word", []),
        ("3 Kite A", "2 Sage's Word\n2 Sage's Hound", ["103.2.d.1"]),
        ("3 Kite A", "3 Scout's Trick", ["103.2.d.2"]),
        ("3 Kite A", "3 Kite A\n1 Spark", ["103.2"]),
        ("Oren, Pilgrim", "Mira, Scout", ["103.2.a.2"]),
        ("1 Iron Sage", "", ["103.1"]),
        ("1 Iron Sage", "2 Iron Sage", ["103.1"]),
        ("6 Calm", "5 Calm", ["103.3.a"]),
        ("6 Calm", "6 Mind", ["103.3.a.1"]),
        ("1 Ford", "", ["103.4.a"]),
        ("1 Ford", "1 Pond", ["103.4.c"]),
        ("1 Ford", "1 Library", ["103.4.b"]),
    ],
)
def test_each_rule_with_and_without_headings(check, deck, old, new, rules):
    report = check(deck.replace(old, new))
    assert (broken(report), report.legal) == (rules, not rules)


def test_a_heading_says_where_a_card_is(check):
    assert broken(check(DECK.replace("Oren, Pilgrim", "Sage's Hound"))) == ["103.2.d.3"]
    assert broken(check(DECK.replace("6 Calm Rune", "5 Calm Rune\n1 Gnat"))) == ["103.3.a"]
    assert broken(check(DECK.replace("3 Kite A", "3 Calm Rune"))) == ["103.2"]


def test_cards_set_apart_from_the_last_heading_find_their_own_part(check):
    assert check(DECK.replace("Battlefields:", "").replace("Runes:", "")).legal
    assert check(DECK.replace("\nMainDeck:\n", "")).legal


def test_formats(check):
    large, one_field = DECK.replace("3 Kite A", "4 Gnat"), DECK.replace("1 Hill\n1 Ford", "")
    assert check(large).legal
    assert [fault.source for fault in check(large, "Tournament").faults] == ["Tournament Rules 601.1.b"]
    assert (check(one_field).legal, check(f"Format: 2v2\n{one_field}").legal) == (False, True)
    assert check(f"Format: Sealed\n{DECK}").legal is None
    with pytest.raises(DeckError, match="formats are 1v1"):
        check(DECK, "cube")


def test_a_sideboard_shares_the_limit_on_copies(check):
    assert check(f"{DECK}\nSideboard:\n8 Gnat").legal
    assert broken(check(f"{DECK}\nSideboard:\n9 Gnat")) == ["103"]
    assert broken(check(f"{DECK}\nSideboard:\n1 Kite A\n1 Pond")) == ["103.2", "103.2.b"]


def test_a_run_of_codes_ends_with_the_sideboard(check, cards):
    runes = [replace(cards[0], name="Fury Rune", traits=("rune", "fury"), codes=("KIT-090",))]
    numbers = [1, 2, *[*range(15, 28)] * 3, 11, 12, 13, *[90] * 12, 9, 9]
    report = check(" ".join(f"KIT-{n:03}-1" for n in numbers), "tournament", [*cards, *runes])
    assert (report.legal, report.counts["sideboard"]) == (True, 2)


def test_an_unknown_card_is_not_passed(check):
    report = check(DECK.replace("1 Ford", "1 Fordd"))
    assert report.legal is None
    assert [(each.lines, "Did you mean Ford?" in each.message) for each in report.unchecked] == [
        ((25,), True)
    ]
    assert check(BARE.replace("6 Calm Rune", "6 Calm Run")).legal is None


@pytest.mark.parametrize("deck", [DECK, BARE])
def test_without_card_data_only_sure_faults_are_found(check, deck):
    assert check(deck, cards=()).legal is None
    assert broken(check(deck.replace("6 Calm", "5 Calm"), cards=())) == ["103.3.a"]
    assert broken(check(deck.replace("3 Kite A", "4 Kite A"), cards=())) == ["103.2.b"]
    assert broken(check(deck.replace("3 Kite A\n3 Kite B", ""), cards=())) == ["103.2"]
