"""Where the rulebook is unclear, and the reading that the engine takes."""

from judge.kernel.trace import Reading

BETWEEN_LINKS = Reading(
    "Actions between links",
    ("7.0.1a", "8.1.1b", "7.6.3a"),
    (
        "In the resolution step the only action allowed is an attack: "
        "8.1.1b lifts its own ban, not that of 7.0.1a."
    ),
    "Any action may be played in the resolution step, with the chain still open.",
)
PHANTASM = Reading(
    "Phantasm and mirage",
    ("8.3.13a", "8.3.25", "5.3.2b"),
    (
        "Phantasm and mirage trigger when their condition first becomes true, "
        "and it is tested again as they resolve."
    ),
    "They trigger only as a card starts to defend, and then destroy whatever changes.",
)
FROM_HAND = Reading(
    "A card from hand",
    ("8.4.3", "8.3.4b"),
    "A defense reaction played from hand is a card from hand, for reprise as for dominate.",
    "Only a card declared from hand in the defend step counts for reprise.",
)
INTIMIDATE = Reading(
    "The intimidated card",
    ("8.5.10", "1.8.6"),
    "The card is picked at random, as it is at the table.",
    "The rule does not say so, which would leave the choice to the card's owner.",
)
PREVENTIONS = Reading(
    "Several preventions",
    ("6.5.5", "6.4.2", "1.9.1b"),
    "Their controller orders them, and once no damage is left the later ones do not apply.",
    "Every prevention that could apply to the damage does, even when none is left.",
)
AMP = Reading(
    "Amp and a Runechant",
    ("8.5.47", "8.6.3"),
    "Amp adds to the damage of a token such as a Runechant, since its controller controls that event.",
    "Amp adds only to the damage of a card.",
)
RUNE_GATE = Reading(
    "Rune gate and cost increases",
    ("8.3.27", "5.1.6a", "5.4.4b"),
    "Rune gate waives only the card's own cost, so an increase is still paid.",
    "Rune gate waives the whole resource cost.",
)
CRANK = Reading(
    "Crank and counters",
    ("8.3.29", "6.5.3"),
    "The counters that a card enters with come first, so that crank has one to remove.",
    "Its controller orders the two, and crank may find no counter.",
)
ON_THE_CHAIN = Reading(
    "Equipment on the chain",
    ("7.7.5", "3.0.1a"),
    "Equipment and weapons on the combat chain keep their zones, and so still count as equipped.",
    "They have left their zones until the chain closes.",
)
CHI = Reading(
    "Chi at the end of the turn",
    ("4.4.3d", "1.13.5"),
    "Chi is lost with resources in the end phase.",
    "The rule names only action and resource points, so chi stays.",
)
WAGER = Reading(
    "A wager on a link that never resolves",
    ("8.5.46",),
    "Nobody wins a wager on a link that never resolves.",
    "The attack has not hit, so the other player wins it.",
)
CONTRACT = Reading(
    "A contract and several cards",
    ("8.5.39b", "1.9.2"),
    "Each fitting card is banished in an event of its own, and completes the contract once.",
    "Cards banished together complete it once in all.",
)
FREEZE = Reading(
    "Freezing a face-down card",
    ("8.5.34", "1.8.6b", "1.0.1a"),
    "An effect that names the arsenal may pick a face-down card there.",
    "Only a public card can be picked.",
)
EACH_HERO = Reading(
    "Damage to each hero",
    ("1.9.2c", "4.5.4a"),
    "Heroes are dealt the damage one at a time, but those found at zero in the same check draw.",
    "The first to reach zero loses.",
)
INVOCATION = Reading(
    "Go again on an invocation",
    ("8.5.36b", "5.3.5a"),
    "A card that turns to its back face as it resolves still pays the go again of its front.",
    "The back face has no go again, so none is paid.",
)
MELD = Reading(
    "The types of a melded card",
    ("8.3.38c", "8.1.1c"),
    "A melded card has both types, so an action half makes it cost an action point and wait its turn.",
    "An instant half lets the whole card be played as an instant.",
)
ZEN_STATE = Reading(
    "Zen State",
    ("8.6.5", "6.4.10"),
    'In spite of its "whenever", Zen State is a prevention effect, for 1 of each damage event.',
    "It is a trigger, which would resolve after the damage and prevent nothing.",
)
FEALTY = Reading(
    "Fealty's second sentence",
    ("8.6.31",),
    "Fealty's sentence about the end phase is a triggered ability of the token.",
    "It is part of the activated ability, which has already destroyed the token.",
)

ALL = (
    BETWEEN_LINKS,
    PHANTASM,
    FROM_HAND,
    INTIMIDATE,
    PREVENTIONS,
    AMP,
    RUNE_GATE,
    CRANK,
    ON_THE_CHAIN,
    CHI,
    WAGER,
    CONTRACT,
    FREEZE,
    EACH_HERO,
    INVOCATION,
    MELD,
    ZEN_STATE,
    FEALTY,
)
