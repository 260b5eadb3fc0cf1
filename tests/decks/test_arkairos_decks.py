import pytest

from judge.cards.lists import Printing

NAMES = [f"Imp {letter}" for letter in "ABCDEFGHIJKLM"]
PLAIN = "".join(f"4 {name}\n" for name in NAMES) + "2 Crown\n"
GRADED = "".join(f"4 {name} (C)\n" for name in NAMES) + "2 Crown (GC)\n"


@pytest.fixture(scope="module")
def check(checker):
    return checker("arkairos", ())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4 Imp A", "3 Imp A", "has 53 cards"),
        ("2 Crown (GC)", "3 Crown (R)", "has 55 cards"),
        ("2 Crown (GC)", "1 Crown (GC)\n1 imp a", "5 copies of Imp A"),
        ("4 Imp A (C)", "3 Imp A (C)\n1 Orb [Game Changer]", "3 Game Changer cards"),
    ],
)
def test_each_rule(check, old, new, message):
    (fault,) = check(GRADED.replace(old, new)).faults
    assert message in fault.message
    assert fault.rules == ("9",)


def test_grades_must_come_from_the_list_or_the_cards(check):
    def cards(grade):
        return [Printing(name, ("creature",), (), facts=(("grade", grade),)) for name in NAMES]

    assert check(f"My BOOK\n{GRADED}").legal
    assert check(PLAIN).legal is None
    assert check(PLAIN, cards=cards("rare")).legal
    assert check(GRADED, cards=cards("gc")).legal is False
    assert check(PLAIN.replace("4 Imp M", "Game Changers:\n4 Imp M")).legal is False
