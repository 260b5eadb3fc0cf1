import pytest

ELVES = [f"Elf {letter}" for letter in "ABCDEFGHIJKLMN"]
CARDS = """
Warden: leader, forestcraft
Evolved Elf A: follower, evolved, forestcraft
Evolved Elf B: follower, evolved, forestcraft
Evolved Elf C: follower, evolved, forestcraft
Evolved Elf D: follower, evolved, forestcraft
Squire: follower, swordcraft
Pedlar: follower, neutral
Sapling: follower, forestcraft > [evolve][cost01]: Evolve this follower.
Clover: amulet, forestcraft > You can put up to 50 copies of this card into your deck.
Mote: follower, token, forestcraft
""" + "\n".join(f"{name}: follower, forestcraft" for name in ELVES)
MAIN = "\n".join(f"3 {name}" for name in ELVES)
DECK = f"My elves\n\n# Leader\n1 Warden\n\n# Main Deck\n{MAIN}\n\n# Evolve Deck\n3 Elf B\n3 Elf C (Evolved)\n"


@pytest.fixture(scope="module")
def check(checker, make_cards):
    return checker("shadowverse-evolve", make_cards(CARDS))


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("", "", []),
        ("3 Elf N", "1 Pedlar", []),
        ("3 Elf N", "", ["6.1.1.2"]),
        ("3 Elf N", "11 Clover", []),
        ("3 Elf N", "12 Clover", ["6.1.1.2"]),
        ("3 Elf N", "4 Elf N", ["6.1.1.4"]),
        ("3 Elf N", "3 Squire", ["6.1.1.5.1"]),
        ("3 Elf N", "3 Mote", ["6.1.1.2"]),
        ("3 Elf N", "3 Evolved Elf D", ["6.1.1.2"]),
        ("3 Elf N", "1 Warden", ["6.1.1.2"]),
        ("(Evolved)", "\n1 Elf C", ["6.1.1.4"]),
        ("(Evolved)", "\n3 Elf A\n2 Elf D", ["6.1.1.3"]),
        ("(Evolved)", "\n1 Pedlar", ["6.1.1.3"]),
        ("1 Warden", "2 Warden", ["6.1.1.1"]),
        ("1 Warden", "", ["6.1.1.1"]),
        ("# Evolve Deck\n3 Elf B\n", "", []),
    ],
)
def test_each_rule(check, old, new, rules):
    report = check(DECK.replace(old, new))
    assert ([fault.rules[0] for fault in report.faults], report.legal) == (rules, not rules)


def test_mixed_classes_are_a_fault_under_any_leader(check):
    (fault,) = check(DECK.replace("Warden", "Stranger").replace("Elf N", "Squire")).faults
    assert fault.rules == ("6.1.1.5",)


def test_an_evolved_card_that_is_not_imported_is_not_taken_for_its_follower(check):
    assert check(f"{DECK}1 Sapling").legal is None


def test_a_list_with_no_headings_is_not_failed_for_its_evolved_cards(check):
    report = check(f"1 Warden\n{MAIN}\n3 Elf B")
    assert (report.legal, report.counts["evolve deck"]) == (None, 3)
