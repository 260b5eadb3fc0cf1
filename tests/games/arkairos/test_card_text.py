"""Wordings that must be read, and those that must not be guessed at."""

import pytest

from judge.games.arkairos import ENGINE
from judge.script.outline import CardLine, Line

READ = {
    "instant": """
        Deal 2 damage to target creature or player.
        Deal 1 damage to each creature and each player.
        deal 2 damage to each abyss creature.
        DESTROY TARGET CREATURE WITH FLYING.
        Deal 3 damage to target creature and 1 damage to its controller.
        Deal damage to target player equal to the number of creatures you control.
        Deal 1 damage to each creature your opponent controls.
        Deal 2 damage to each creature without FLYING.
        Deal 4 damage to target attacking or blocking creature.
        Target creature you control deals damage equal to its POWER to another target creature.
        Prevent all damage that would be dealt to you this turn.
        Prevent all damage that would be dealt to all creatures this turn.
        Prevent all damage that would be dealt to creatures you control this turn.
        Prevent the next 2 damage that would be dealt to target creature this turn.
        Destroy target TOOL or FIELD.
        Destroy target non-WALL creature with POWER 3 or less.
        Destroy target creature with ABYSS SHIELD.
        Destroy all TOOLs and all BOONs.
        Destroy up to two target turned creatures.
        Destroy target creature. Its controller draws a card.
        Put target creature into EXILE.
        Exile target creature card from your opponent's LOST.
        Return all creatures to their owners' HANDs.
        Return each creature to its owner’s HAND.
        Return target TRAP to its owner's HAND.
        Return target creature card from your LOST to the BOARD.
        Put target creature on top of its owner's BOOK.
        Shuffle target creature into its owner's BOOK.
        Each player sacrifices a creature.
        Target opponent discards two cards at random.
        Draw 2 cards, then discard a card.
        Draw a card for each TOOL you control.
        Each player draws a card.
        Target player draws 2 cards, then discards a card.
        Draw a card for each creature or TRAP spell.
        Target creature gains POWER equal to the number of TOOLs you control until end of turn.
        Counter target INSTANT or INVOCATION spell.
        Counter target spell unless its controller pays {2}.
        Counter target spell. Put it into EXILE instead of LOST.
        Search your BOOK for a TOOL card, reveal it, and put it into your HAND, then shuffle.
        Search your BOOK for a card and put it into your HAND. Shuffle your BOOK.
        Target player moves the top 3 cards of their BOOK to their USED pile.
        Target creature gains 2 POWER and FLYING until end of turn.
        Target creature gets -2 POWER until end of turn.
        Target creature gains RAGE (2) until end of turn.
        Target creature gains EMBER SHIELD until end of turn.
        Target creature gains PHANTOM until end of turn. (Opponents cannot target it.)
        Target creature gains 1 POWER until end of phase.
        Target creature loses FLYING until end of turn.
        Target creature can't block this turn.
        Creatures you control gain +1 POWER until end of combat.
        Each creature gains DEFENSE (1) until end of turn.
        Put 2 TOXIN counters on each player.
        Put a +POWER counter on each creature you control.
        Put 1 STUN counter on target TOOL.
        Remove all STUN counters from target creature.
        Turn all creatures.
        Unturn target TOOL. Draw a card.
        Remove each creature from combat.
        Gain control of target creature until end of turn. Unturn it.
        Target spell's Affinity becomes EMBER.
        Create a NEUTRALIZER token.
        Create 2 NEUTRALIZER tokens.
        Create a Ink Blot CREATURE token with POWER 2 and FLYING.
        create 3 wisp creature tokens with power 1.
        Create a Shade CREATURE token with POWER 2, Affinity ABYSS, and DEATH.
        Create a token that is a copy of target TOOL. Put it into EXILE at end of turn.
        CLEANSE.
        CLEANSE (2). Draw a card.
        CLEANSE target creature.
        RESEARCH (2), then draw a card.
        RESEARCH (3) (Look at the top three cards.)
        REVIVE target creature. Unturn it.
        RESTORE target TOOL.
        Add 2 ENERGY. You cannot lose the game this turn.
        Target player loses the game.
        Draw a card. Activate only as a Invocation.
        Play only as a Invocation.
        You may sacrifice a creature. If you do, draw 2 cards.
        If you control a FIELD, draw 2 cards. Otherwise, draw a card.
        Choose one: • Draw a card. • Destroy target TOOL.
        As an additional cost to play this card, discard a card.
        This spell cannot be countered.
    """,
    "creature, power 2": """
        FLYING, RAGE (2)
        quick strike, defense(1), aether shield
        LIFE DRAIN, LIFE DRAIN
        WEAKEN (1) (Its blocker is weaker.), REACH
        MENACE, ECHO, CHARGE CELL
        Protection from EMBER spells and abilities.
        Protection from ABYSS spells.
        {X}: RAGE (2)
        {X}, {T}: This creature deals X damage to target creature.
        {2}, {T}, Sacrifice a creature: Draw a card. Activate only as a Invocation.
        {1}: This creature gains 1 POWER until end of turn. Activate only once per turn.
        Sacrifice this creature: Add 2 ENERGY.
        Sacrifice another creature: Put a +POWER counter on this creature.
        Discard a card: RESTORE.
        {1}: Unturn this creature.
        {1}: Return this creature to its owner's HAND.
        {T}: CLEANSE (1).
        Upkeep Cost: {1} or deal 2 damage to you.
        Upkeep Cost: {2} or this creature deals 2 damage to you.
        Upkeep Cost: Sacrifice a creature or turn this creature.
        UPKEEP COST: {2} or put this creature into EXILE.
        When this creature enters play, it deals 1 damage to target player.
        When this creature enters play, create a token that is a copy of target creature.
        When this creature dies, return it to its owner's HAND.
        When this creature dies, create 2 Wisp CREATURE tokens with POWER 1.
        When this creature dies, deal damage equal to its POWER to target player.
        Whenever another creature you control dies, put a +POWER counter on this creature.
        Whenever a creature token dies, draw a card.
        Whenever a creature leaves play, deal 1 damage to each player.
        Whenever this creature deals combat damage to a player, that player discards a card.
        Whenever this creature deals combat damage to a player, deal 1 damage to that player.
        Whenever this creature deals combat damage to a player, draw that many cards.
        Whenever this creature deals combat damage to a creature, put a STUN counter on that creature.
        Whenever this creature attacks, you may pay {1}. If you do, it gains FLYING until end of turn.
        Whenever an opponent plays an INSTANT, RESEARCH (1).
        The first time each turn an opponent targets one of your TOOLs with a spell or ability, RESTORE.
        At the start of your turn, sacrifice this creature.
        At the end of your turn, put this creature into EXILE.
        At the end of your turn, if you control no other creatures, you lose the game.
        Other creatures you control have +1 POWER and REACH.
        Creatures your opponent controls have -1 POWER.
        This creature has +1 POWER for each TOOL you control.
        This creature has FLYING as long as you control a FIELD.
        This creature cannot be blocked by more than one creature.
        This creature enters play with 2 +POWER counters on it.
        All creatures lose DEFENSE.
        If this creature would be destroyed, put it on the bottom of its owner's BOOK instead.
        If a creature you control would be destroyed, return it to its owner's HAND instead.
        If you would discard a card, put it into its owner's USED pile instead.
    """,
    "boon": """
        (BIND TOOL)
        (BIND CREATURE) (This goes on a creature.)
        (BIND CREATURE you control)
        Bound creature has REINFORCE (1).
        Bound creature has ABYSS SHIELD.
        Bound creature has REACH. (This creature may block fliers.)
        Bound creature has protection from ABYSS spells and abilities.
        Bound creature cannot attack or block.
        When bound creature dies, draw a card.
        At the start of your turn, put a TOXIN counter on bound creature.
        (BIND PLAYER) At the start of bound player's turn, that player discards a card.
        (BIND PLAYER) At the start of bound player's turn, put 1 TOXIN counter on that player.
    """,
    "tool": """
        COUNTDOWN
        ABYSS SHIELD
        {1}, Sacrifice this TOOL: Destroy target FIELD.
        {T}: Put a Soil token on this TOOL.
        Creature spells you play cost {1} less.
        You cannot lose the game.
        You may control an additional FIELD.
        You may have up to three FIELDs in play.
        {T}: Gain control of target TRAP.
        At the start of your turn, if this TOOL has no TIME counters, destroy this TOOL.
    """,
    "trap, persistent": """
        Deal 2 damage to target creature.
        Creatures your opponent controls have -1 POWER.
        All creatures lose FLYING.
        Whenever a creature dies, draw a card.
        At the end of your turn, draw a card.
        Deactivate this TRAP when a creature dies.
        Creatures you control have REACH. Deactivate this TRAP at the start of your turn.
        Draw a card. Deactivate this TRAP at end of turn.
        If a creature would be destroyed, put it into EXILE instead.
    """,
}

REFUSED = [
    ("creature, power 1", "BARRIER", "never defines it"),
    ("creature, power 1", "FLYING, SEAL", "never defines it"),
    ("instant", "Target creature gains RECORDED until end of turn.", "never defines it"),
    ("creature, power 1", "MENACE (Needs two blockers.)", "does not know"),
    ("creature, power 1", "FLYING, ECHO (It happens twice.)", "does not know"),
    ("instant", "Draw a card. (Then draw another.)", "does not know"),
    ("creature, power 1", "RAGE", "needs its number"),
    ("creature, power 1", "{2}: RAGE (1)", "only as"),
    ("instant", "TOXIN", "only for a creature"),
    ("instant", "Deal X damage to target player.", "what X is"),
    ("instant", "Destroy it.", "which card"),
    ("instant", "That player discards a card.", "which player"),
    ("instant", "RESTORE.", "needs a target"),
    ("instant", "Destroy target Tapped creature.", "neither an Affinity"),
    ("instant", "Exile target creature card.", "which zone"),
    ("instant", "Create a Wisp ABYSS CREATURE token with POWER 1.", "part of the name"),
    ("instant", "Creatures you control have +1 POWER.", "do not fit"),
    ("tool", "Bound creature has FLYING.", "only a BOON"),
    ("boon", "Bound TOOL has PHANTOM.", "BIND TOOL"),
    (
        "creature, power 1",
        "This creature has POWER equal to the number of TOOLs you control.",
        "does not know",
    ),
    ("instant", "Target creature deals 1 damage to itself.", "itself"),
    ("tool", "Whenever you activate a TOOL, draw a card.", "only a TRAP"),
    ("field", "Each creature has +1 POWER for each Soil token on it.", "each card in turn"),
    ("instant", "Turn target TOOL. Deal damage to each creature equal to its POWER.", "each card in turn"),
    ("trap, persistent", "When this TRAP enters play, draw a card.", "does not enter"),
    ("instant", "Add ENERGY equal to a creature's POWER.", "yet to be chosen"),
    ("field", "{T}: Draw a card.", "no orientation"),
    (
        "creature, power 1",
        "Whenever this creature deals combat damage to a creature, turn it.",
        "either creature",
    ),
    ("trap, persistent", "Target creature cannot attack.", "when the TRAP does"),
    ("instant", "Counter target spell or ability.", "does not know"),
    ("boon", "This creature has +2 POWER.", "bound creature"),
    ("tool", "You may control X FIELDs.", "what X is"),
    ("field", "All creatures lose SUMMONING DELAY.", "only with QUICK STRIKE"),
    ("instant", "Destroy each creature unless its controller pays {1}.", "each card in turn"),
    ("instant", "Destroy two target creatures. Its controller draws a card.", "each card in turn"),
    ("instant", "Draw a card unless each player pays {1}.", "one payment"),
    (
        "tool",
        "{1}: This TOOL deals 1 damage to each creature for each TOXIN counter on it.",
        "each card in turn",
    ),
    (
        "tool",
        "{1}: This TOOL deals damage to each creature equal to that creature's POWER.",
        "each card in turn",
    ),
    (
        "tool",
        "Whenever a creature dies, deal 1 damage to each creature for each STUN counter on it.",
        "each card in turn",
    ),
]


def compiled(traits, *text):
    card = ENGINE.define(
        CardLine(1, "Trial", tuple(traits.split(", ")), tuple(Line(2, each) for each in text))
    )
    return ENGINE.dialect.compile(card, [(2, each) for each in text])


@pytest.mark.parametrize(
    ("traits", "text"),
    [(traits, line.strip()) for traits, block in READ.items() for line in block.strip().splitlines()],
)
def test_a_wording_is_read_and_prints_back_to_the_same_tree(traits, text):
    card = compiled(traits, text)
    assert [(each.marked, each.reason) for each in card.unread] == []
    assert card.abilities
    assert compiled(traits, *ENGINE.dialect.english(card)).abilities == card.abilities


@pytest.mark.parametrize(("traits", "text", "reason"), REFUSED)
def test_a_wording_that_cannot_be_run_is_not_guessed_at(traits, text, reason):
    (unread,) = compiled(traits, text).unread
    assert reason in unread.reason
