"""Where the rulebook is unclear, and the reading that the engine takes."""

from judge.kernel.trace import Reading

WINNING_AT_ONCE = Reading(
    "When a player wins",
    ("445", "322.1"),
    "A player wins the moment they reach the Victory Score.",
    "They win in the next Cleanup, so the effect in progress finishes first.",
)
CONQUER_WITHOUT_POINT = Reading(
    "A conquer that draws a card",
    ("444.1.b.2", "376.4.b.2.c"),
    "It still counts as scoring that battlefield, and conquer abilities still trigger.",
    "With no point gained it is no Score, so nothing triggers and the battlefield can be conquered again.",
)
POINT_FROM_TEXT = Reading(
    "Points from card text",
    ("444.1.a.1",),
    'Text that says "score 1 point" is not a Score, so the limit on the final point does not apply.',
    "The word makes it a Score, which cannot give the final point.",
)
REACTION_NEEDS_PRIORITY = Reading(
    "Reactions on another player's turn",
    ("312.2", "729.2"),
    "Reaction gives no priority: in another player's Neutral Open state nobody else may act, a partner "
    "aside.",
    "A Reaction may be played at any moment of any player's turn.",
)
MARKED_DAMAGE = Reading(
    "Lethal damage",
    ("439.1.d.2", "140.2.a"),
    "Damage already on a unit counts towards what is lethal for it, and any surplus goes to the last unit.",
    "Lethal damage is the unit's whole Might, whatever is marked on it.",
)
ONE_SIDE_LEFT = Reading(
    "Combat with one side left",
    ("439.1.a", "439.1.a.1"),
    "Combat damage needs units on both sides. The Combat Cleanup happens either way.",
    "The damage step is skipped only if neither side remains.",
)
COMBAT_DEATH_TRIGGERS = Reading(
    "Triggers from combat deaths",
    ("440",),
    "They resolve after units are healed and control is settled, beneath any conquer triggers.",
    "They resolve straight after the deaths, while the survivors are still damaged.",
)
ABANDONED_CONTEST = Reading(
    "A contest with nobody left",
    ("345.2", "435.2", "181.3.c"),
    "Contested is cleared, with no score, when the contesting units are gone. If the defenders leave "
    "before combat begins, there is a showdown without combat.",
    "Nothing clears Contested, so control of the battlefield stays frozen until a later combat.",
)
CONTROL_LOST_AT_ONCE = Reading(
    "Losing an empty battlefield",
    ("181.4.c", "322.4"),
    "For what may be played there, control is lost at once; facedown cards go in the next Cleanup.",
    "Control lasts until the next Cleanup, so a unit may still be played there.",
)
SHOWDOWN_BEFORE_COMBAT = Reading(
    "Two players at an uncontrolled battlefield",
    ("322.7", "345.2.b"),
    "The open showdown finishes first, with no attackers or defenders, and then combat begins.",
    "The showdown becomes a combat as soon as a second player has a unit there.",
)
FOCUS_AFTER_PERMANENT = Reading(
    "Focus after a unit or gear",
    ("343",),
    "Focus passes whenever a chain empties, so after a unit or gear too, but not after an Add ability.",
    "A unit or gear never waits on the chain, so its player keeps focus.",
)
DEATHKNELL = Reading(
    "Deathknell off the board",
    ("724.1.d", "376.2.c.2"),
    "Deathknell triggers for the last controller, with the unit's last place and Might.",
    "The unit has left the board, so it has no place or Might for its ability to use.",
)
NO_CLEANUP_MID_EFFECT = Reading(
    "Lethal damage during an effect",
    ("151.3.a", "322.2", "140.2.a"),
    "Lethal damage kills only in the Cleanup after the spell or ability has finished.",
    "The unit dies at once, before the next instruction.",
)
TRIGGER_COSTS = Reading(
    "Deflect against a trigger",
    ("392.2", "725.1.c"),
    "Deflect is owed once for each permanent chosen. A trigger whose cost cannot be paid leaves the chain.",
    "Deflect is owed each time the permanent is chosen, and a target that cannot be paid for may not be "
    "chosen.",
)
PLAY_FOR_A_PRICE = Reading(
    '"Pay to play me"',
    ("406.3.b",),
    "The cost that the text names takes the place of the card's own.",
    "It is paid on top of the card's own cost.",
)
PLAYED_ON_RESOLVING = Reading(
    "What turns Legion on",
    ("406.4.a", "728.1.c"),
    "A card is played only once it resolves. Tokens, abilities and hiding do not count.",
    "A card counts from the moment it is finalized on the chain, even if it is then countered.",
)
ONE_REPLACEMENT = Reading(
    "One replacement for several deaths",
    ("368",),
    "Its controller picks the unit that it saves.",
    "The deaths are one event, so it replaces them all.",
)
PREVENTION = Reading(
    "Prevention",
    ("365",),
    "No rule covers it. It works as a replacement, so prevented damage is not taken.",
    "The damage is still dealt and taken, and only its marking is prevented.",
)
SNAPSHOT = Reading(
    "A minimum on a reduction",
    ("450.3.b",),
    "The reduction is fixed from the unit's Might at that moment, with all its effects.",
    "It is fixed from the Might that the earlier layers give, before any increase.",
)
KEPT_TARGETS = Reading(
    "A group of targets that no longer fits",
    ("352.11.b",),
    "The targets kept must be a set to which no further original target could be added.",
    "Any smaller set that fits may be kept.",
)
HIDING_IN_SHOWDOWNS = Reading(
    "When a card can be hidden",
    ("727.1.b", "398.1.a"),
    "Hiding is allowed in any Open state of one's own turn, showdowns included.",
    "It is allowed only in a Neutral Open state.",
)
PARTNERS = Reading(
    "Partners",
    ("456.3", "462.6"),
    "In 2v2 the points, and what has been scored, are the team's. Partners never share a battlefield.",
    "Each partner scores apart, and their units may stand at one battlefield.",
)
HEALED_BEFORE_MIGHT_FALLS = Reading(
    "Might lost through a combat death",
    ("440.1.a.1", "322.2"),
    "Survivors are healed before damage is compared with Might again, so they stay alive.",
    "The deaths are repeated until nothing more dies, and only then are units healed.",
)
HOLDS_TOGETHER = Reading(
    "Holding several battlefields",
    ("315.2.b.1", "442.2"),
    "All the holds of a Scoring Step happen at once, so their triggers are ordered together.",
    "Each battlefield is held in turn, and its triggers resolve before the next.",
)
PASSIVE_MINIMUM = Reading(
    "A minimum on a passive reduction",
    ("450.3.b", "449"),
    "A passive ability is worked out afresh, after all other changes, whenever Might is needed.",
    "Its reduction is fixed when it first applies to the unit.",
)
FLOOR_COMES_LAST = Reading(
    "Might below 0",
    ("140.2.b", "450.3.c"),
    "Might is treated as 0 only after all the arithmetic, so an increase must first make up the shortfall.",
    "Might is raised to 0 after each change, so a later increase counts in full.",
)
SPLIT_IN_FULL = Reading(
    "Split damage that has lost a target",
    ("352.14.e", "356.3.e.8"),
    "The whole amount is divided among the targets that are still legal.",
    "The lost target still takes up at least 1, which is not dealt.",
)
BONUS_ON_NOTHING = Reading(
    "Bonus Damage on no damage",
    ("715", "404.1"),
    "An instruction that works out to 0 damage deals none, so Bonus Damage has nothing to add to.",
    "The Bonus Damage is dealt by itself.",
)
TURN_OF_A_LEAVER = Reading(
    "The turn of a player who concedes",
    ("652.5.a.1",),
    "Any chain or showdown is finished and this turn's effects expire. The next turn then starts from its"
    " Awaken Phase, with no Ending Step before it.",
    "The turn goes through its Ending Step first, so units are healed and stuns wear off.",
)
PARTNER_OFF_TURN = Reading(
    "A partner's battlefield on the other team's turn",
    ("442.1.a", "462.8.b"),
    "On any turn, a player cannot score what their partner controlled in that turn's Beginning Phase.",
    "The limit binds only the team whose turn it is.",
)
CHAIN_OF_A_LEAVER = Reading(
    "Passes on an item that leaves with its player",
    ("652.4", "652.5.c.2"),
    "They do not count for the item beneath it, so everybody may still respond to that.",
    "They still count, so the item beneath it may resolve at once.",
)
NEXT_TO_CONTEST = Reading(
    "A contest that two other players are left with",
    ("181.3.a", "345.2.b.1"),
    "When the player who contested a battlefield has left it, whoever came there next contests it.",
    "Contested is cleared with its player, and the turn player says who attacks.",
)
KILL_BY_A_UNIT = Reading(
    "A kill by a unit that a spell names",
    ("415.5.c", "404.6.b.3"),
    "The unit deals the damage, so its controller has killed, and not with a spell.",
    "The spell applied the damage, so it is responsible too.",
)
ALONE = Reading(
    '"Alone"',
    ("002",),
    "No rule defines it. A unit is alone if its controller has no other unit there.",
    "It is alone only if no other unit at all is there.",
)
OPEN_BATTLEFIELD = Reading(
    '"Open battlefield"',
    ("002",),
    "No rule defines it. It is one with no units and no controller.",
    "It is any battlefield with no units, whoever controls it.",
)
TIED_COMBAT = Reading(
    "A tied combat",
    ("002",),
    "No rule defines it. It is one that leaves both sides with units there.",
    "It is one in which both sides have the same total Might.",
)
EXCESS_DAMAGE = Reading(
    '"Excess damage"',
    ("002",),
    "No rule defines it. It is combat damage assigned beyond what was lethal.",
    "It is the amount by which the attackers' total Might exceeds the defenders'.",
)
DOUBLING = Reading(
    "Doubling Might",
    ("002",),
    "No rule defines it. The unit's Might at that moment is added as an increase.",
    "Might is doubled afresh whenever it changes, for as long as the effect lasts.",
)
ADD_SPELL = Reading(
    "A spell that adds resources",
    ("416.2", "333.1.c"),
    "It resolves as it is finalized, like an Add ability, so nobody can react to it.",
    "It is finalized at once, but then waits on the chain like any spell.",
)
TOKEN_COST = Reading(
    "The cost of a token",
    ("176.2.a",),
    "It has none, so it meets no limit on cost, and a number taken from its cost is ignored.",
    "It counts as costing 0.",
)
NULL_CONDITION = Reading(
    "A condition about something that is gone",
    ("356.3.e.12",),
    'It is not met, and neither is its opposite. An "otherwise" after it still happens.',
    'The "otherwise" rests on the same check, so it is ignored too.',
)
KEYWORD_ORDER = Reading(
    "A keyword that triggers together with the same card's other text",
    ("719", "376.3"),
    "Each is a triggered ability of its own, so their controller orders them.",
    "They happen in the order in which they are printed.",
)
SPELL_TAKEN_OVER = Reading(
    "Taking control of a spell",
    ("002",),
    'No rule defines it. The new controller is its "you" and counts as playing it. New choices must all '
    "be legal for that player, and cost nothing.",
    "It still counts as played by its first player, and new targets cost their Deflect.",
)
PARTNER_ACTS = Reading(
    "Acting on a partner's turn",
    ("316.2.b.1", "316.2.c", "312.2"),
    "In the Neutral Open state the partner may act as if the turn player had invited it.",
    "The partner never has priority there, and must wait for a chain or a showdown.",
)
MAY_WAITS = Reading(
    'The "may" of a trigger with targets',
    ("390.3.b", "391.1.b"),
    'Its targets must be chosen as it goes on the chain. The "may", and any cost in its text, wait until '
    "it resolves.",
    "Its controller decides, and pays, as it goes on the chain, and needs no target on declining.",
)
TOKEN_PENDING = Reading(
    "A token that an effect plays",
    ("176.1.a", "177"),
    "Like a card, it is pending until the effect ends, so the rest of that effect does not find it on the"
    " board.",
    "It is created on the board at once.",
)
REPLACEMENT_NOT_USED_UP = Reading(
    "A second replacement for one death",
    ("368",),
    "Once the first has applied there is no death to replace, so the second is not used up.",
    "Both apply, in the order chosen.",
)
UNITS_ARE_FIXED = Reading(
    "A change that an effect gives to a group",
    ("450.3.b", "447"),
    "It applies to the units that fit as the effect resolves, and to none that come later.",
    "Like a passive ability, it applies to whatever fits for as long as it lasts.",
)
GEAR_FROM_FACEDOWN = Reading(
    "A gear played from facedown",
    ("144.2", "144.3", "431.1"),
    "It enters at that battlefield, and is recalled in the next Cleanup.",
    "It goes straight to its player's base, and is never at the battlefield.",
)
PLACES_FOR_UNITS = Reading(
    "Playing a unit to a contested battlefield",
    ("352.2", "722.3"),
    "A unit may be played to any battlefield that its player controls, contested or not.",
    "A contested battlefield is no valid place until its control is settled.",
)
ONCE_A_COMBAT = Reading(
    "A unit that leaves a combat and returns",
    ("376.4.d.2.a", "376.4.e.2.a"),
    "Its attack or defend trigger does not fire again, as the rulebook says.",
    "It fires again, as the publisher's Origins FAQ has it.",
)
REFLEXIVE_KILL = Reading(
    "A kill by a spell's reflexive trigger",
    ("415.5.d",),
    "It is a kill with that spell, as the rulebook says.",
    "Only deaths during the spell or in the Cleanup after it count, as the publisher's Origins FAQ has it.",
)
BATTLEFIELDS_IN_2V2 = Reading(
    "Battlefields brought to a 2v2 game",
    ("462.4.a", "462.5.a"),
    "One rule gives each player one and the other three. One is selected at random from as many as the "
    "script lists.",
    "Each player brings exactly one, so there is nothing to select.",
)
DONE_IN_PART = Reading(
    '"If you do" after doing a part',
    ("356.3.e.11",),
    'As much as possible is done, but "if you do" needs the whole number that the text asks for.',
    "Doing as much as possible is enough.",
)
AFTER_EXPIRY = Reading(
    "What an expiry sets off",
    ("317.3.a", "319.6"),
    'A trigger or a combat that follows from it is dealt with in that turn, and "this turn" effects then '
    "expire again.",
    'It waits for the next turn, or what it gives "this turn" lasts through the next.',
)
DONE_TO_A_PENDING_CARD = Reading(
    'An effect that plays a permanent and then acts on "it"',
    ("351.3", "175.3"),
    "That part waits, and is done as soon as the permanent has entered the board.",
    "The permanent is still pending, so that part does nothing.",
)
EFFECTS_SET_OFF = Reading(
    "Activating a conquer effect",
    ("002",),
    "No rule defines it. The ability goes on the chain as if its unit had conquered where it stands, and "
    "nobody scores.",
    "Its instructions are carried out at once, with no chain item.",
)
CANNOT_SCORE = Reading(
    '"Can\'t score points"',
    ("444.1.a.1", "418.2.c"),
    "It stops every point, those from card text and from a burn out included.",
    "It stops only the points from conquering and holding.",
)
SHARED_ABILITIES = Reading(
    "Having the [E] abilities of other cards",
    ("450.2.a",),
    'They are the activated abilities with [E] among their costs. "Me" and "this" in them mean the card '
    "that now has them.",
    "Only abilities whose whole cost is [E] count.",
)

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Reading))
