import pytest

from tests.ruling.table import ask, confirm

TWO_SQUIRES = "Alice units: Squire / Bob units: Squire (exhausted)"


@pytest.mark.parametrize(
    "name",
    [
        "Ogre in Armour",
        "Mira, Keeper of Keys",
        "Broken Doll #1",
        "Bob's Squire",
        "Counter Spell",
        "Show of Force",
        "Turn the Tide",
        "Plan B: Run & Hide",
        'Jim "Rock"',
        '"Lucky" Jim',
        "3 x Trouble",
        "Dr. Éclair",
    ],
)
def test_an_awkward_name_is_one_name(name):
    confirm(
        f"Alice hand: {name}; Ogre / Bob units: Squire",
        f"check Alice hand holds 1 x {name} / Alice plays {name}",
        f"{name} in Alice units / {name} power = 700 / Alice hand holds no {name}",
        cards=f"card: {name} (unit, power 700)",
    )


def test_a_host_may_have_counter_in_its_name():
    confirm(
        "Alice units: Bean Counter / Alice augments: Blade (host Bean Counter)",
        then="Blade host = Bean Counter",
        cards="card: Bean Counter (unit, power 1) / card: Blade (augment) / > Equip to target unit.",
    )


def test_quotes_stop_the_longest_match():
    confirm(
        'Alice units: "Ogre" / Bob units: Ogre is exhausted; "A; B"',
        then='"Ogre" is not exhausted / "A; B" in Bob units',
        cards='card: Ogre is exhausted (unit, power 1) / card: "A; B" (unit, power 1)',
    )


@pytest.mark.parametrize(
    "name", ["Bob's Squire", "Squire #2", "squire#2", 'Bob\'s "Squire"', '"Squire" #2', '"Bob\'s Squire"']
)
def test_copies_are_told_apart(name):
    confirm(TWO_SQUIRES, then=f"{name} is exhausted / Alice's Squire is not exhausted")


def test_a_possessive_may_be_a_bare_apostrophe():
    confirm(
        "players: James; Ann / James units: Squire / Ann hand: Squire", then="James' Squire in James units"
    )


def test_an_action_takes_the_lowest_numbered_of_like_copies():
    confirm("Alice hand: 3 x Squire", "Alice plays Squire", "Squire #1 in Alice units / Alice hand = 2")


def test_copies_that_differ_must_be_told_apart():
    ruling = ask(f"{TWO_SQUIRES} / Alice hand: Dart", "Alice plays Dart targeting Squire")
    assert ruling.verdict == "invalid"
    assert "`Alice's Squire`" in ruling.answer and "`Bob's Squire`" in ruling.answer


def test_a_claim_never_picks_among_copies():
    assert ask("Alice hand: 2 x Squire", then="Squire in Alice hand").verdict == "invalid"
