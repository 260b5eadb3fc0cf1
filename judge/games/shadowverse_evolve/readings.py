"""Where the rulebook is unclear, and the reading that the engine takes."""

from judge.kernel.trace import Reading

STORM = Reading(
    "Storm and the leader",
    ("12.9.2", "8.4.3.1"),
    "Storm also lets a new follower attack the leader. Otherwise the limit on Rush would mean nothing.",
    "Storm only lets it attack, so the leader stays out of reach.",
)
SPENT = Reading(
    "Faceup evolved cards",
    ("11.6.1", "12.2.2"),
    "A faceup card in the evolve deck is spent: it cannot be revealed again.",
    "An evolve ability can use a faceup card.",
)
ONE_POINT = Reading(
    "Evolution points",
    ("12.2.3", "3.2.5"),
    "An evolve ability takes at most one evolution point.",
    "Each play point of the cost can be paid with one.",
)
WARD = Reading(
    "When Ward binds",
    ("12.8.2",),
    "Ward binds only while the attacker could pick an engaged Ward follower.",
    "A reserved Ward follower binds an attacker with Assail.",
)
NO_TARGET = Reading(
    "A missing attack target",
    ("8.4.9", "1.3.2"),
    "If the target has left, no damage is dealt either way, nobody has fought, and the attacker stays "
    "engaged.",
    "The attack is taken back, so the attacker is reserved again.",
)
DAMAGE_ORDER = Reading(
    "Who orders changes to damage",
    ("10.10.2", "10.10.2.2"),
    "The controller of what takes the damage orders the replacements.",
    "The player who deals it does.",
)
NO_CEILING = Reading(
    "A leader's defense",
    ("2.8.3.1",),
    "A leader can have more defense than it began with, since no rule caps it.",
    "A leader's defense cannot go above 20.",
)
OPTIONAL_COST = Reading(
    "Costs of automatic abilities",
    ("10.4.7.4", "10.1.1.2.2"),
    "The cost is optional, and is offered only if it can be paid.",
    "The ability is compulsory, so its cost must be paid if it can be.",
)
LEAVING_TOGETHER = Reading(
    "Leaving together",
    ("10.7.4.1.2",),
    "A card sees the others that leave the field with it.",
    "Its ability stops working as it leaves.",
)
NOT_DESTROYED = Reading(
    "What counts as destroyed",
    ("5.5.1",),
    "A cost or a rule that puts a card into the cemetery triggers Last Words, but destroys nothing.",
    "Every move from the field to the cemetery destroys the card.",
)
CHANGING_FIELDS = Reading(
    "From field to field",
    ("10.9.2", "4.1.4"),
    "The card keeps its effects, damage, state and evolved card, but has just arrived for attacking.",
    "It is a new card, with none of those.",
)
PAYING_DEFENSE = Reading(
    "Paying defense",
    ("10.4.5", "13.5.2.2"),
    "Defense can be paid down to 0, and what is paid counts as lost for Sanguine.",
    "Only damage and effects make a leader lose defense, so paying it does not turn Sanguine on.",
)
CYCLES = Reading(
    "Telling a cycle",
    ("14.2.1.2", "14.2.1.3"),
    "The game repeats when the zones, values, states and effects are all as they were.",
    "Anything that the game could count, such as how often an ability was played, makes the state differ.",
)
DAMAGE_APART = Reading(
    "Setting the defense of a damaged follower",
    ("5.13.1", "10.9.1.4"),
    "Damage is kept apart from effects, so it still comes off a defense that has been set to a number.",
    "The follower ends up with exactly that defense.",
)
STILL_SILENCED = Reading(
    "Evolving after losing all abilities",
    ("5.15.3", "10.9.1.2"),
    "The loss also covers the abilities of the evolved card.",
    "It covers only the abilities that the follower had then.",
)
LATE_TARGET = Reading(
    "Selecting in mid-effect",
    ("10.6.2.3", "10.3.2"),
    "If text that selects comes to apply only as the effect resolves, its target is selected then.",
    "Nothing was selected as the card was played, so that text does nothing.",
)
NO_RULE = Reading(
    "Card text with no rule",
    ("1.3.1",),
    "The rulebook does not cover this wording, so the card is taken at its word.",
    "A rule of a later edition, or the publisher's ruling on the card, gives the words a narrower meaning.",
)
OLDEST_FIRST = Reading(
    "A passive change and a value that is set",
    ("10.9.1.6",),
    "All changes to numbers, passive ones too, apply oldest first, so a later setting overrides a passive"
    " bonus.",
    "A passive ability always applies on top of a value that an effect has set.",
)
RITE_AS_A_COST = Reading(
    "Earth Rite in the cost of an activated ability",
    ("10.4.7.1", "13.3.3.2"),
    "It is compulsory there, like any other part of the cost.",
    "It is optional there too, and the ability does nothing without it.",
)
NOTHING_SELECTED = Reading(
    "Targets under an unmet condition",
    ("10.3.2", "10.6.2.3.4"),
    "Text under an unmet condition or an unpaid cost selects nothing, so it needs no target.",
    "Every target in the text must be selected, or the card cannot be played.",
)
DIVIDING = Reading(
    'Divided damage with "up to"',
    ("10.6.2.3.2.1", "10.6.2.3.2"),
    "It needs at least one target.",
    '"Up to" allows none, and then no damage is dealt.',
)
DELAYED_LOSES_TRACK = Reading(
    "A delayed trigger whose card has moved",
    ("4.1.4", "10.7.5"),
    "It loses a card that has changed zones, even one that has come back.",
    "It follows the physical card.",
)
STATE_TRIGGERS = Reading(
    "When a state trigger is checked",
    ("10.7.6", "10.7.6.1"),
    "At all times, even in the middle of an effect.",
    "Only in Confirmation Timing, so a state that passes within an effect triggers nothing.",
)
LOSING_WAITS = Reading(
    "When a player loses",
    ("1.2.1.1", "11.1.2"),
    "Only in rules handling, so a leader can recover within one effect.",
    "The moment that the leader has 0 defense.",
)
COUNTS = Reading(
    "When Spellchain and Necrocharge count",
    ("13.3.1.4", "13.5.1.3.2"),
    "The number is fixed as the whole spell or ability starts to resolve, after its costs.",
    "It is fixed only when the sentence with the keyword is reached.",
)
EVOLVING_AGAIN = Reading(
    "Evolving an evolved follower",
    ("1.3.2.1", "11.6.2"),
    "It has already evolved, so nothing happens.",
    "A second evolved card is linked, and rules handling then sends the first back.",
)
DAMAGE_STAYS = Reading(
    "Damage at the end of the turn",
    ("5.13.1", "7.4.7"),
    "It never wears off, since no rule restores it.",
    "It ends with the turn, like an effect that lasts for the turn.",
)
EXCESS_DRAIN = Reading(
    "Drain and excess damage",
    ("12.13.2", "5.13.1.1"),
    "Drain counts all the damage dealt, even beyond the target's defense.",
    "It counts only the defense that the target had.",
)
PICKING = Reading(
    'Picking a card without "select"',
    ("10.6.2.3", "12.15.2"),
    "The card is picked as the effect resolves, so none is needed to play it. Aura still stops the pick.",
    "It is a target like any other, picked as the card or ability is played.",
)
DELAYED_IF = Reading(
    'An "if" after a delayed trigger',
    ("10.7.5",),
    "The sentence is part of the delayed trigger, and is tested when that resolves.",
    "It stands alone, and is tested at once.",
)
DONE_IN_PART = Reading(
    '"If you do" after too few cards',
    ("1.3.2",),
    "A deed that found fewer cards than it names is carried out, but does not count as done.",
    "Doing as much as possible counts.",
)
CURRENT_VALUES = Reading(
    "A keyword that depends on a value",
    ("10.9.1.2", "10.9.1.4"),
    "The passive ability goes by the attack or defense that the card has now.",
    "Abilities are settled before numbers, so it goes by the printed value.",
)

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Reading))
