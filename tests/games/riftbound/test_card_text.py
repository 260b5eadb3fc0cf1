"""Invented card texts: wordings that agree, print back and run rightly, and those that are refused."""

from pathlib import Path

import pytest

from judge.cards.definition import CardDefinition
from judge.games.riftbound import ENGINE
from judge.ruling.runner import rulings

SAME = """
    spell | Target unit gets +7 Might until end of turn. | Give a unit +7 [M] this turn.
    spell | Give +7 [M] to a unit this turn. | Give a unit +7 :rb_might: this turn.
    spell | Your units gain [Tank] this turn. | Give all units you control [Tank] this turn.
    spell | [Stun] every enemy unit. | Stun all enemy units.
    spell | You draw a card, then discard two cards. | Draw 1, then discard 2.
    spell | Draw cards equal to the number of friendly gear. | Draw 1 for each friendly gear.
    spell | Deal damage to a unit equal to your score. | Deal damage equal to your points to a unit.
    spell | Kill a unit that has at least 7 Might. | Kill a unit with 7 [M] or more.
    spell | Kill a gear that costs 7 or less. | Kill a gear with Energy cost no more than [7].
    spell | Give a token unit a buff. | Buff a unit token.
    spell | Play four Recruit tokens. | Play four 1 [M] Recruit unit tokens.
    spell | Each opponent must kill two of their gear. | Each opponent kills two gear they control.
    spell | Draw 7 if you have less than 3 cards in hand. | Draw 7 if you have 2 or less cards in hand.
    spell | Draw 7 if a Wolf is stunned. | If there is a stunned Wolf, draw 7.
    spell | Stun a unit. If it has a buff, draw 7. | Stun a unit. If it's buffed, draw 7.
    unit | Deathknell: Draw 7. | [Deathknell][>] Draw 7.
    unit | [Legion][>] I cost [7] less to play. | [Legion] - I cost [7] less.
    unit | Whenever this unit is dealt damage, draw 7. | When I take damage, draw 7.
    unit | When you score here, draw 7. | When you conquer or hold here, draw 7.
    unit | When I conquer a battlefield, draw 7. | When I conquer, draw 7.
    unit | This unit has +7 Might while stunned. | As long as I'm stunned, I have +7 [M].
    unit | During your turn, I have [Tank]. | I have [Tank] while it's your turn.
    unit | While a Wolf is attacking, it has [Tank]. | Attacking Wolf units have [Tank].
    gear | [Reaction][>] Exhaust: Draw 7. | [E]: [Reaction] - Draw 7.
    spell | Set a unit's Might to 7 this turn. | A unit's Might becomes 7 this turn.
    spell | At end of turn, draw 7. | Draw 7 at the end of this turn.
    spell | Move all defenders in bases to their bases. | Move all defending units in base to base.
    spell | Recycle your trash. | Recycle all cards in your trash.
    unit | Your opponents' spells cost [7] more. | Spells your opponents play cost [7] more.
    unit | When I enter the board, draw 7. | When I'm played, draw 7.
    unit | While I'm an attacker, I have [Tank]. | I have [Tank] while attacking.
    unit | [Legion] - I have +7 [M]. | Legion: This unit gets +7 Might.
    spell | Buff your Clay Guards. | Buff all Clay Guard units you control.
    spell | Draw 7 for each gear you played this turn. | Draw 7 for each time you played a gear this turn.
"""

PRINTED_AS_WRITTEN = """
    spell | Each opponent kills a gear they control.
    spell | Each player discards two cards, then channels 1 rune.
    spell | If there are 1 or less cards in your hand, you score 1 point.
    spell | Kill a unit. If it was an enemy unit, draw 7.
    spell | Put the top seven cards of your Main Deck into your trash.
    spell | If an opponent has three or more cards in their hand, draw 7.
    unit | Spend my buff: Double my Might this turn.
    unit | When I hold, you may pay [7]. If you do, return me to my owner's hand.
    gear | [E]: [Add] [7].
"""

REFUSED = """
    gear | [Equip] [7] | no rule for Equip
    spell | [Repeat] [7] | no rule for Repeat
    spell | Kill an Equipped unit. | no rule for Equip
    unit | When I hold, gain 7 XP. | no rule for XP
    unit | [Level 7][>] I have [Tank]. | no rule for Level
    unit | When I hold, play two Gold gear tokens. | no rule for Gold tokens
    unit | When I win a combat, draw 7. | no rule for winning or losing a combat
    spell | Choose an opponent. Kill a unit they control. | whose things
    spell | Choose an opponent. Banish a card from their trash. | whose things
    spell | Each opponent kills a unit you control. | whose things
    spell | Each player kills an enemy unit. | whose side
    spell | An opponent kills a unit you control. | do not fit
    spell | Play a Wolf. | do not fit
    spell | Recycle a card. | where the card is
    spell | Banish a spell. | only by countering
    spell | Kill all gear. Its controller draws 7. | nothing says
    spell | Stun a unit. If it was stunned, draw 7. | does not remember
    spell | Give a unit +1 [M] this turn for each enemy unit there. | before it knows the target
    spell | You may discard 7. If you can't, draw 7. | declining
    spell | Deal 1 to two units. If it's stunned, deal 7 instead. | do not fit
    unit | When you conquer, buff it. | nothing says
    unit | When I move from a battlefield, buff all units there. | either end
    unit | When you play a unit from your trash, draw 7. | which zone
    unit | Your spells have [Reaction]. | being played
    unit | Your Wolf units have [Accelerate]. | being played
    unit | When you recycle me, draw 7. | does not work where
    unit | When you attack alone, draw 7. | which unit is alone
    unit | When I take damage with a spell, draw 7. | cannot tell
"""


def rows(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


def compiled(card_type, *lines):
    return ENGINE.dialect.compile(CardDefinition("Sample", frozenset((card_type,))), list(enumerate(lines)))


@pytest.mark.parametrize(("card_type", "text", "other"), rows(SAME))
def test_two_wordings_read_alike_and_print_back(card_type, text, other):
    card = compiled(card_type, text)
    assert card.abilities
    assert card.abilities == compiled(card_type, other).abilities
    assert card.abilities == compiled(card_type, *ENGINE.dialect.english(card)).abilities


@pytest.mark.parametrize(("card_type", "text"), rows(PRINTED_AS_WRITTEN))
def test_plain_text_prints_as_written(card_type, text):
    assert list(ENGINE.dialect.english(compiled(card_type, text))) == [text]


@pytest.mark.parametrize(("card_type", "text", "reason"), rows(REFUSED))
def test_text_that_would_run_wrongly_is_refused(card_type, text, reason):
    card = compiled(card_type, text)
    assert not card.abilities
    assert reason in card.unread[0].reason


def test_each_wording_runs_rightly():
    found = list(rulings(Path(__file__).with_name("card_text.judge").read_text(encoding="utf-8")))
    assert found
    assert [(ruling.question, ruling.answer) for ruling in found if ruling.verdict != "confirmed"] == []
