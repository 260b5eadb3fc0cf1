"""Every form of card text is read and prints back, and doubtful text is never guessed at."""

from dataclasses import replace

import pytest

from judge.cards.definition import CardDefinition
from judge.games.argent_saga import ENGINE
from judge.ruling.runner import rulings

FORMS = {
    "unit": """
        Animate 2, Brawler, Destroyer, Guardian, Immortal
        Instacast, Overrun, Quickness, Target Attack, Unblockable
        Guardian (Only a unit like this one can block.)
        Exhaust, pay (2): Stun target unit.
        Pay 1, Offering 2, Shard Drain 1, sacrifice a unit: Recover this unit.
        Once per turn, pay (3): Recover target shard.
        During your turn, Soulburst: Stun a unit your opponent controls.
        Remove two Rune counters from this card: Draw X cards. (X is this card's cost.)
        Arrive - Offering 1: Stun the unit in front of this card.
        Arrive – You may pay (2): If you do, stun it.
        Ruined - Put this card into play.
        Ruined - You can put this card from your discard zone into play.
        When this card attacks - Deal damage equal to this card's power to target tower.
        Whenever this unit is attacked - This card gets +700 until the end of battle.
        When this card uses Guardian - Units adjacent to this card get +700 this turn.
        When a unit is destroyed - Place a counter on this card.
        When a unit you control is destroyed - Return it to its owner’s hand.
        If this card is in your hand, when one of your towers is destroyed - Put this card into play.
        At the start of your turn - If you control five or more units, you win the game.
        At the end of your turn - If you control no units, discard two cards.
        All units you control get +700.
        Units your opponent controls get -700.
        Units adjacent to this card get +700.
        This card gets +700 while you control no other units.
        This card cannot be targeted by spells or abilities.
        You can only control one "Old Rex".
        Your spells cost (2) less to play.
        Your units cost (0) to play.
        Cards cost your opponent (2) more to play.
        You play Rider units without paying their shardlight cost.
        This card costs (2) less to play for each Rider unit you control.
        This card costs (0) to play if you control no units.
        Arrive abilities cannot be added to the queue.
        When this card attacks a unit or is blocked - Recover it after that battle.
        When a Rider unit is returned to your hand for the second time in a turn - Draw two cards.
        When you destroy a tower in battle - For each Rider unit you control, draw a card.
        When you use Shard Drain - You may give another target unit +700 and Overrun this turn.
        Arrive - Choose a cost. Stun all units with the chosen cost.
        Arrive - Search your deck or discard zone for a Saddle and equip it to this card.
        Discard a Rider unit or sacrifice a Saddle: Deal X00 to target unit or tower. (X is this card's cost.)
        Expel any number of Riders from your discard zone: Draw a card for each card expelled this way.
        Your Air spells cost (2) less to play while you control three or more Saddles.
        This card cannot be targeted by your opponent's abilities of cards with cost (3) or more.
        This card comes into play with two Rune counters on it.
        If this card would be destroyed, return it to its owner's hand instead.
        If a unit your opponent controls would be put into the discard zone, expel it instead.
        Arrive: This card deals damage equal to its power to the attacking unit.
        Once each turn, during combat, when this card is blocked by a Rider - That unit gets -700 this battle.
        When a unit card is put into your discard zone from the field - Your opponent exhausts a shard.
        When another Rider enters play under your control - Sacrifice it unless you discard a card.
        Spells your opponent casts cost (1) more unless they control an equipped unit.
        If this card is exhausted, this card can't be the target of spells.
        If this card would leave the field, expel it instead.
        You have no maximum hand size.
        (2): Choose a unit you don't control. Stun it. Activate only during your opponent's turn.
    """,
    "spell": """
        Choose one. * Stun target unit. * Destroy target shard with cost (X) or less.
        As an additional cost to play this card, sacrifice a unit.
        As an additional cost to play this card, you may Shard Drain 2. If you do, draw a card.
        Play only if you control two or more units.
        Deal 700 to target face-up tower and 300 to each tower adjacent to it.
        Deal X000 to all units your opponent controls.
        Deal 700 to up to two target Units, and if you do, each player draws a card.
        Prevent all damage that would be dealt to all units this turn.
        Take control of target augment. Your opponent sacrifices a unit. Your opponent discards a card.
        Switch one of your shards to active.
        Return target shard to the top of its owner's deck.
        Expel target unit, then return it to the field.
        Put a unit from your discard zone into play.
        Search your deck for a Rider unit and add it to your hand.
        Put into play X Wolf unit tokens with Guardian (Unit * Beast/Air/700).
        Put into play one Wolf Unit Token (Unit * Air/700).
        Put into play two Wolf tokens (Unit/Beast/Air/700).
        Target unit gains Overrun this turn. Put two Protection counters on it.
        Look at the top two cards of your deck. Add one of those cards to your hand and expel the rest.
        Deal 700 to target unit. If you have more destroyed towers than your opponent, deal 900 instead.
        Stun any number of target units whose combined cost is (6) or less.
        Expel target augment until the end of the turn. Its owner draws two cards.
        Put into play two Wolf tokens (Unit/Air/700) that have "Ruined - Stun target unit."
        Take an additional turn after this one.
        Each player shuffles their hand into their deck, then draws two cards.
        Search your deck for a Rider, reveal it, put it into your hand, then shuffle.
        Expel the unit with the highest cost. Its owner sends the top card of their deck to the discard zone.
        Deal damage to each of up to two target units equal to its cost.
        Players can't play units that aren't Fire this turn.
    """,
    "tower": """
        When this tower is destroyed, stun a unit your opponent controls.
        When this card is destroyed: You may draw a card. Use this effect only if you control no units.
    """,
    "shard": "Exhaust: Produce (1).",
    "augment": """
        Equip to target unit. It gets +700.
        Equip to target unit. The equipped unit gains Overrun.
    """,
    "omega unit": """
        Ω (Place on one of your units.)
        Ω (Place on two of your Rider units.)
    """,
}


def compiled(kind, lines):
    card = CardDefinition("Sample", frozenset(kind.split()), stats={"cost": "X"})
    return ENGINE.dialect.compile(card, list(enumerate(lines)))


def reread(card):
    lines = list(enumerate(ENGINE.dialect.english(card)))
    return ENGINE.dialect.compile(replace(card, abilities=()), lines)


@pytest.mark.parametrize(
    ("kind", "text"),
    [(kind, line.strip()) for kind, text in FORMS.items() for line in text.strip().splitlines()],
)
def test_a_form_is_read_and_prints_back(kind, text):
    card = compiled(kind, [text])
    assert card.unread == ()
    assert card.abilities
    assert reread(card).abilities == card.abilities


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("unit", "This card cannot attack (unless you control a Rider unit)."),
        ("spell", "Target unit gains Guardian (until end of turn)."),
        ("unit", "Pay (1): Draw a card. (Only once each turn.)"),
        ("spell", "Destroy target Enemy unit."),
        ("spell", "Deal 700 to the unit in front of this card."),
        ("unit", "Arrive - Draw X cards."),
        ("unit", "It gets +700."),
        ("unit", "Draw a card."),
        ("unit", "Pay (1): Stun target unit. If this card is exhausted, destroy it."),
        ("unit", "Pay (1): If you control a unit adjacent to this card, destroy it."),
        ("unit", "Pay (1): Stun target unit. If your spirit is Air, flip it face-down."),
        ("unit", "When this card destroys a unit - Expel it."),
        ("unit", "Arrive - Draw cards equal to the sacrificed unit's cost."),
        ("unit", "Arrive - Add a unit among them to your hand."),
        ("unit", "Arrive - Put two target spells from your discard zone under this card."),
        ("spell", "Destroy target exhausted unit or augment."),
        ("spell", "Each player draws two cards, then they discard two cards."),
        ("spell", "Put a Rider unit into play."),
        ("spell", "Destroy target spell."),
        ("spell", "Pay (1): Draw two cards."),
        ("spell", "Target unit gets +700 this turn. If you control no units, it gets +900 instead."),
        ("spell", "Target tower gets +700 this turn."),
        ("unit", "When this card attacks - Stun that unit."),
        ("unit", "When this card attacks a unit - Stun it."),
        ("unit", "When a unit you control blocks a Rider - Stun that unit."),
        ("unit", "When this card attacks - Deal X to target unit, where X is its power."),
        ("spell", "Units you control get +700 this turn for each counter on them."),
        ("spell", "Look at your opponent's hand. Choose a unit. Expel it."),
        ("spell", "Target unit deals 700 to each other unit."),
        ("spell", "Your opponent destroys a unit you control."),
        ("spell", "If a unit is destroyed, draw a card."),
        ("spell", "Put target unit on top of your deck."),
        ("unit", "Arrive - Stun target unit. Deal 700 to each other unit."),
        ("unit", "Exhaust: Stun target unit. Use this only if it is attacking."),
        ("unit", "While you control a Rider, this card gets +700 for each counter on it."),
        ("spell", "Destroy all units unless its controller pays (1)."),
    ],
)
def test_doubtful_text_is_not_read(kind, text):
    card = compiled(kind, [text])
    assert (card.abilities, len(card.unread)) == ((), 1)


@pytest.mark.parametrize(
    "given", ["Bob standing towers: 6", "Bob towers: 5 x Plain Tower\nBob destroyed towers: 1"]
)
def test_a_count_of_towers_that_cannot_be_is_an_error(given):
    (ruling,) = rulings(f"game: argent-saga\nquestion: How many?\ngiven:\n{given}")
    assert ruling.verdict == "invalid"
    assert "towers" in ruling.answer


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Arrive - Equip an augment from your discard zone to this card.", "whose text does not equip"),
        (
            "If a unit would be put into a discard zone, expel it instead.\n> Arrive - Discard a card.",
            "not on the field",
        ),
    ],
)
def test_what_no_rule_settles_is_unsupported(text, reason):
    cards = f"card: Sample (unit, power 500)\n> {text}\ncard: Hall (augment)\n> Units you control get +700."
    table = "given:\nAlice hand: 2 x Sample\nAlice discard: Hall\nwhen:\nAlice plays Sample"
    (ruling,) = rulings(f"game: argent-saga\n{cards}\nquestion: What happens?\n{table}")
    assert ruling.verdict == "unsupported"
    assert reason in ruling.answer
