from dataclasses import replace

import pytest

IMPS = [f"Imp {letter}" for letter in "ABCDEFGHIJKLMN"]
ELEMENTS = ("fire", "water", "air", "light", "dark")
CARDS = "\n".join(
    (
        "Baron: champion, element fire",
        "Ripple: spirit, element water, affinity 4",
        "Ember: spirit, element fire, affinity 4",
        "Eel: unit, element water",
        "Wave: spell, element water",
        "Gust: spell, element air",
        "Cog: augment, element argent",
        "Old King: unit, element fire, subtype Legendary Dragon",
        "Pawn: unit, element argent > Your deck may have any number of copies of this card.",
        "Ruby: shard, element argent",
        "Plain Keep: tower, element argent",
        "High Keep: tower, element air > Use only if your champion or spirit is Air.",
        *(f"{element} keep: tower, element {element}" for element in ELEMENTS),
        *(f"{name}: unit, element fire" for name in IMPS),
    )
)
MAIN = "\n".join(f"3 {name}" for name in IMPS)
TOWERS = ", ".join(f"{element} keep" for element in ELEMENTS)
DECK = f"Champion: Baron\nSpirit: Ripple\nTowers: {TOWERS}\nMain deck (42)\n{MAIN}\nShards\n10 Argent Shard\n"


@pytest.fixture(scope="module")
def cards(make_cards):
    return make_cards(CARDS)


@pytest.fixture(scope="module")
def check(checker, cards):
    return checker("argent-saga", cards)


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("", "", []),
        ("Spirit: Ripple", "", ["5.1.1"]),
        ("Baron", "Cog", ["5.1.1"]),
        ("3 Imp A", "", ["5.1.6"]),
        ("3 Imp A", "21 Pawn", []),
        ("3 Imp A", "22 Pawn", ["5.1.6"]),
        ("3 Imp A", "3 Ruby", ["5.1.6"]),
        ("3 Imp A", "4 Cog", ["5.1.8"]),
        ("3 Imp A", "2 Old King", ["5.1.8.1"]),
        ("3 Imp A", "3 Gust", ["5.1.2"]),
        ("3 Imp A", "3 Eel", ["5.1.3"]),
        ("3 Imp A", "3 Eel\n1 Wave", []),
        ("3 Imp A", "3 Eel\n2 Wave", ["5.1.3"]),
        ("Ripple", "Ember", []),
        ("10 Argent Shard", "9 Argent Shard", ["5.1.7"]),
        ("10 Argent Shard", "5 Argent Shard Set 2\n5 Argent Shard", []),
        ("10 Argent Shard", "6 Argent Shard\n4 Ruby", ["5.1.8"]),
        ("10 Argent Shard", "9 Argent Shard\n1 Cog", ["5.1.7"]),
        (", dark keep", "", ["5.1.5"]),
        ("dark keep", "air keep", ["5.1.5"]),
        ("dark keep", "Plain Keep", ["5.1.5"]),
        ("air keep", "High Keep", ["5.1.5.1"]),
    ],
)
def test_each_rule(check, old, new, rules):
    report = check(DECK.replace(old, new))
    assert ([fault.rules[0] for fault in report.faults], report.legal) == (rules, not rules)


def test_a_list_with_types_alone_cannot_pass_a_deck(check, cards):
    report = check(DECK, cards=[replace(card, traits=card.traits[:1]) for card in cards])
    assert report.legal is None
    assert [each.rules[0] for each in report.unchecked] == ["5.1.2", "5.1.8.1"]


def test_an_unknown_card_may_make_up_the_affinity(check):
    assert check(DECK.replace("3 Imp A", "3 Eel\n1 Stranger")).legal is None
