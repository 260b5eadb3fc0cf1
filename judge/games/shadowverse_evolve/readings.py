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
    "If the target has left, no damage is dealt either way, "
    "nobody has fought, and the attacker stays engaged.",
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
)
CYCLES = Reading(
    "Telling a cycle",
    ("14.2.1.2", "14.2.1.3"),
    "The game repeats when the zones, values, states and effects are all as they were.",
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
)

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Reading))
