import pytest

from rules_src.lint import findings

BOOK = """\
1. Basics
1.1. {}
2. Turns
2.1. Launch Phase
2.1.1. A player lifts a card.
2.2. Landing Phase
2.2.1. A player lowers a card.
3. Tangles
3.1. Step 1: Pull
3.2. Step 2: Cut
4. Conduct
4.1. Littering: A player leaves string on the meadow.
4.2. Shouting: A player is too loud.
"""


def brief(book):
    return [(each.kind, each.rule, each.target, each.suggestion) for each in findings(book)]


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        ("Return to Step 1: Cut.", ("misdirected", "Step 1", "3.2")),
        ("See 4.1 for more information on shouting.", ("misdirected", "4.1", "4.2")),
        ("See rule 3.1, “Cut.”", ("misdirected", "3.1", "3.2")),
        (
            "The landing phase is short. In the landing phase, no card flies.[2.1]",
            ("misdirected", "2.1", "2.2"),
        ),
        ("Do as it says in 2.1.4 first.", ("dangling", "2.1.4", None)),
        ("Return to Step 2: Cut.", None),
        ("See 4.2 for more information on shouting.", None),
        ("The launch phase comes before the landing phase, and the landing phase is last.[2.1]", None),
        ("This changed in 7.3.1 of the app.", None),
    ],
)
def test_a_reference_is_checked_against_its_words(parse, words, wrong):
    expected = [(wrong[0], "1.1", *wrong[1:])] if wrong else []
    assert brief(parse(BOOK.format(words))) == expected


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [
        ("1.1 1.2 1.4", [("numbering", "1.4", "1.4", "1.3")]),
        ("1.1 1.1b", [("numbering", "1.1b", "1.1b", "1.1a")]),
        ("1.1 1.2 1.2 1.4", [("duplicate", "1.2", "1.2", "1.3")]),
        ("1.1 1.2 1.9 1.4 1.5", [("numbering", "1.9", "1.9", "1.3")]),
        ("1.1 1.2.1", [("numbering", "1.2.1", "1.2.1", None)]),
        ("1.1 " + " ".join(f"1.1{letter}" for letter in "abcdefghijkmnp"), []),
        ("1.1 1.2 1.10 1.11", []),
    ],
)
def test_odd_numbers(parse, numbers, expected):
    rules = (f"{id}. Each player draws {count} cards.\n" for count, id in enumerate(numbers.split()))
    assert brief(parse("1. Basics\n" + "".join(rules))) == expected


def test_a_rule_printed_twice_is_a_duplicate(parse):
    words = "Each player draws a card when the turn begins."
    assert brief(parse(f"1. Basics\n1.1. {words}\n1.2. {words}\n")) == [("duplicate", "1.2", "1.2", "1.1")]


def test_the_command_says_no_only_when_there_are_findings(judge, write, kites):
    assert judge("lint", kites, "--json") == {"findings": []}
    assert "No findings" in judge("lint", kites)
    faulty = write(BOOK.format("It sticks (see 2.1 Landing Phase)."))
    (finding,) = judge("lint", faulty, "--json", code=1)["findings"]
    assert list(finding.values())[:4] == ["misdirected", "1.1", "2.1", "2.2"]
    assert finding["message"] in judge("lint", faulty, code=1)
    assert "not look like a rulebook" in judge("lint", write("Dear tenant,\nHello.\n"), code=2)


def test_a_rule_that_has_the_topic_only_in_an_aside_is_not_the_one_meant(parse):
    book = BOOK.format("A card costs wind points (6.1).") + "5. Wind Points\n6. Costs\n"
    book += "6.1. A cost (such as wind points) is its player's to pay.\n"
    book += "6.2. A wind-point icon takes that many wind points from a player.\n"
    assert brief(parse(book)) == [("misdirected", "1.1", "6.1", "6.2")]
