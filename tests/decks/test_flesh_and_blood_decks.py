from dataclasses import replace

import pytest

JABS = [f"Jab {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
CARDS = """
Ser Oren Vale, the Tall: hero, light, warrior
Oren: hero, young, light, warrior
Mira, the Green: hero, elemental, warrior > **Essence of Earth and Ice**
Mimic, the Many: hero, warrior > You may have **specialization** cards of any hero in your deck.
Scarlet, the Stern: hero, warrior > You may only have red cards in your deck.
Oddball, the Odd: hero, warrior > You may only have shiny cards in your deck.
Saber: warrior, weapon, sword, 1h
Dawn: light, action, red
Dusk: shadow, warrior, action, red
Stone: earth, action, red
Gem: resource, blue > **Legendary** *(Only one.)*
Oren's Oath: warrior, action, red > **Oren Specialization**
Last Word: action, red > **Legendary Mira or Oren Specialization**
Kit's Trick: ninja, action, red > **Kit Specialization**
Tutor: mentor
Wisp: action > **Ephemeral**
Spark: token, aura
Pebble: action, red > You may have any number of Pebble in your deck.
Brawl: brute, warrior, action, red
Sneak: ninja, assassin, action, red
Glow // Chill: light, action // ice, instant, red
Party Hat: equipment, head
""" + "\n".join(f"{name}: action, attack, {colour}" for name in JABS for colour in ("red", "blue"))
FACTS = {
    "Brawl": (("type box", "Brute / Warrior Action"),),
    "Sneak": (("type box", "Assassin / Ninja Action"),),
    "Party Hat": (("not legal", "cc"),),
}
HERO = "Ser Oren Vale, the Tall"
DECK = f"Hero: {HERO}\nFormat: Classic Constructed\n\nArena cards\n2x Saber\n\nDeck cards\n" + "".join(
    f"3x {name} (red)\n" for name in JABS
)
BLITZ = "Hero: Oren\nWeapons: Saber, Party Hat\n\n" + "".join(
    f"(1) {name} (red)\n(1) {name} (blue)\n" for name in JABS
)


@pytest.fixture(scope="module")
def check(checker, make_cards):
    cards = [replace(card, facts=FACTS.get(card.name, ())) for card in make_cards(CARDS)]
    return checker("flesh-and-blood", cards)


def broken(report):
    assert report.faults or report.legal
    return [fault.rules[0] for fault in report.faults]


@pytest.mark.parametrize(
    ("hero", "added", "rules"),
    [
        (HERO, "3 Dawn\n3 Brawl\n3 Oren's Oath\n1 Last Word\n1 Gem\n3 Jab A blue", []),
        (HERO, "18 Pebble", []),
        (HERO, "19 Pebble", ["1.1.3"]),
        (HERO, "Inventory\n1 Jab A (r)", ["1.3.4"]),
        (HERO, "1 Dusk", ["1.1.3"]),
        (HERO, "1 Sneak", ["1.1.3b"]),
        (HERO, "1 Glow||Chill", ["9.2.2a"]),
        (HERO, "2 Gem", ["8.3.6"]),
        (HERO, "2 Last Word", ["8.3.6"]),
        (HERO, "1 Kit's Trick", ["8.3.7"]),
        (HERO, "1 Tutor", ["8.1.10a"]),
        (HERO, "1 Wisp", ["8.3.21a"]),
        (HERO, "1 Spark", ["1.3.2b"]),
        (HERO, "Tokens\n1 Spark", []),
        (HERO, "1 Saber", ["4.1.5a"]),
        (HERO, "1 Oren", ["1.1.2"]),
        (HERO, "Equipment: Party Hat", ["1.1.3"]),
        (HERO, "7 Jab A", ["1.3.4"]),
        ("Oren", "1 Tutor", ["1.1.2"]),
        ("Mira, the Green", "3 Stone\n1 Last Word", []),
        ("Mira, the Green", "1 Oren's Oath", ["8.3.7"]),
        ("Mimic, the Many", "1 Kit's Trick", []),
        ("Scarlet, the Stern", "1 Jab A (blue)", ["5.4.3"]),
    ],
)
def test_each_rule(check, hero, added, rules):
    assert broken(check(DECK.replace(HERO, hero) + added)) == rules


@pytest.mark.parametrize("heading", ["Red:", "# Pitch 1 (60)", "REDS - 60"])
def test_a_heading_may_give_the_colour(check, heading):
    assert check(DECK.replace(" (red)", "").replace("Deck cards", heading) + "Blue\n3 Jab A").legal


def test_the_limits_of_a_format_name_the_tournament_rule(check):
    (fault,) = check(DECK.replace("3x Jab A", "2x Jab A")).faults
    assert (fault.rules, fault.source) == (("4.1.5",), "Tournament Rules 7.1")


def test_the_format_comes_from_the_option_the_list_its_title_or_its_hero(check):
    doubled = f"{BLITZ}1 Jab A (red)"
    assert (check(BLITZ).format, check(BLITZ).legal) == ("Blitz", True)
    assert (check(doubled).format, check(doubled).legal) == ("Silver Age", None)
    assert broken(check(f"My blitz deck\n\n{doubled}")) == ["1.3.4"]
    assert check(f"Format: Blitz\n{doubled}", "upf").legal
    assert check(DECK.replace("Format: Classic Constructed", "")).format == "Classic Constructed"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Jab A (red)", "Jab A"),
        ("Jab A (red)", "Jab A (yellow)"),
        (HERO, "Oddball, the Odd"),
        ("Classic C", "Cube C"),
    ],
)
def test_what_cannot_be_checked_is_not_passed(check, old, new):
    assert check(DECK.replace(old, new)).legal is None


def test_without_card_data(check):
    assert check(DECK, cards=()).legal is None
    assert broken(check(DECK.replace("3x Jab A", "4x Jab A"), cards=())) == ["1.3.4"]
    assert broken(check(DECK.replace("3x Jab A", "2x Jab A"), cards=())) == ["4.1.5"]
