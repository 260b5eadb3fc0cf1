"""Where the manual is unclear, and the reading that the engine takes."""

from judge.kernel.trace import Reading

LINGERING = Reading(
    "When the destroyed leave",
    ("7.5", "7.4", "4.7"),
    "A creature beaten in combat is destroyed at once, with its destination fixed, "
    "but stays on the BOARD until combat's triggers have resolved in the Tally Step.",
    "It goes to LOST as soon as its damage is lethal.",
)
LASTING_DAMAGE = Reading(
    "Damage after combat",
    ("7.5", "7.7", "5.5"),
    "Only the end of a Tally Step clears damage, so damage dealt after combat lasts into the next turn.",
    "Damage is a temporary effect, and is gone when the turn ends.",
)
CLEARING_ORDER = Reading(
    "Damage clears before bonuses end",
    ("7.5", "8.2.reinforce"),
    "At the end of the Tally Step damage is cleared first, and then the bonuses of combat end.",
    "The bonuses end first, so a damaged creature can be destroyed as its POWER falls.",
)
DEFENDER_FIRST = Reading(
    "Priority after attackers",
    ("7.2", "5.8"),
    "If anything attacked, the defending player has priority first in the Attack Step.",
    "The active player has it first, as in every other step.",
)
RESOLUTION_PRIORITY = Reading(
    "Priority in the Resolution Step",
    ("7.4", "5.8", "7.5"),
    "Players have priority at the start of the Resolution Step, "
    "and not again until LAST STRIKE damage is dealt.",
    "They have it after the step's damage, or not at all in this step.",
)
KEEPING_PRIORITY = Reading(
    "Priority after a play",
    ("5.8", "5.7"),
    "Whoever plays a spell or activates an ability has priority next.",
    "The active player has it, whoever played.",
)
COUNTDOWN = Reading(
    "COUNTDOWN",
    ("6.2", "8.3"),
    "COUNTDOWN takes off one TIME counter in every Upkeep, and does nothing more.",
    "It is a reserved word with no effect, or it acts only in its controller's Upkeep.",
)
OWN_RESET = Reading(
    "Whose Reset",
    ("5.5", "6.1"),
    "Only the active player unturns cards and gets their USED pile back.",
    "Both players do, in every Reset Phase.",
)
EVERY_UPKEEP = Reading(
    "TOXIN in every Upkeep",
    ("6.2", "8.2.toxin"),
    "TOXIN counters take a player's cards in both players' Upkeeps.",
    "They do so only in that player's own Upkeep.",
)
UPKEEP_OFF_THE_STACK = Reading(
    "Upkeep effects and the Stack",
    ("6.2", "5.7"),
    "Start-of-turn effects resolve without the Stack, oldest source first, before anyone has priority.",
    "They are triggered abilities like any other, so they use the Stack and can be responded to.",
)
END_PHASE_ORDER = Reading(
    "Order of the End Phase",
    ("6.7", "5.8", "8.2.stun"),
    "End-of-turn triggers use the Stack and players have priority; then comes the discard, "
    "then STUN removal.",
    "Nobody has priority in the End Phase.",
)
UNTIL_THE_UNTURN_STEP = Reading(
    "When the turn's effects end",
    ("5.5", "6.7"),
    'Effects that last "until end of turn" or "this turn" end in the next Unturn Step.',
    "They end in the End Phase.",
)
PAYING_IN_FULL = Reading(
    "A cost that cannot be covered",
    ("2.2", "6.2"),
    "A cost that the pool and the BOOK cannot cover is not paid at all, and the play is refused.",
    "The player pays as much as they can, as for a mandatory effect.",
)
EVERYTHING_IS_A_SPELL = Reading(
    "What a spell is",
    ("5.7", "4.5", "3.2.2"),
    "Every card played and every TRAP flipped, a CREATURE-TRAP too, is a spell: "
    "it uses the Stack and can be countered.",
    "Only INSTANTs and INVOCATIONs are spells, and other cards take effect at once.",
)
ENERGY_ON_THE_STACK = Reading(
    "ENERGY abilities and the Stack",
    ("5.7", "2.2"),
    "An ability that adds ENERGY uses the Stack like any other.",
    "It resolves at once, so its ENERGY can go toward a cost that is being paid.",
)
SETTING = Reading(
    "Setting a TRAP",
    ("4.5.setting-a-trap", "6.5"),
    "A plain or Persistent TRAP must be set before it is used. "
    "Setting needs only priority in one's own Intervention, and does not use the Stack.",
    "A TRAP can be played from HAND, and setting one needs an empty Stack.",
)
FACE_UP_SLOTS = Reading(
    "Face-up TRAPs and the five slots",
    ("4.5.persistent-traps", "3.2.2"),
    "A face-up Persistent TRAP fills one of the five slots.",
    "The limit is on face-down TRAPs alone.",
)
DEACTIVATION = Reading(
    "Deactivation",
    ("4.5.persistent-traps", "5.7"),
    "A Persistent TRAP is deactivated without the Stack; if combat damage met its condition, "
    "that waits for the Tally Step.",
    "Its deactivation is a triggered ability, and can be responded to.",
)
TARGETS = Reading(
    "Targets",
    ("5.7", "6.2"),
    "A target must be legal when it is named and again on resolution. "
    "One that no longer is goes unaffected, and the rest of the text still happens.",
    "A spell or ability that has lost its target does nothing at all.",
)
LAST_KNOWN = Reading(
    "An ability without its source",
    ("5.7", "8.1.activated-abilities"),
    "An ability on the Stack outlives its source, and uses the source as it last was.",
    "It is lost with its source.",
)
TRIGGER_ORDER = Reading(
    "Simultaneous triggers",
    ("5.7", "5.8"),
    "Each player orders their own triggers. The active player's go on the Stack first, and so resolve last.",
    "The active player's resolve first.",
)
KEYWORD_TRIGGERS = Reading(
    "Keywords that use the Stack",
    ("8.1.triggered-abilities", "8.2.rage", "8.2.cleave", "8.2.life-drain"),
    "RAGE, CLEAVE and LIFE DRAIN are triggered abilities, with one trigger for the summed value.",
    "They apply at once, and cannot be responded to.",
)
RAGE_CAP = Reading(
    "The cap on activated RAGE",
    ("8.2.rage.activated-rage",),
    "The cap trims only the bonus from activations, and paying for more than it allows is legal.",
    "The cap holds the creature's whole POWER down, other bonuses included.",
)
UNBLOCKED_LAST_STRIKE = Reading(
    "Unblocked LAST STRIKE",
    ("8.2.last-strike", "7.4", "7.5"),
    "An unblocked creature with LAST STRIKE hits once, in the Tally Step.",
    "It hits twice: in the Resolution Step like any attacker, and again in the Tally Step.",
)
FULL_POWER = Reading(
    "The amount of LAST STRIKE",
    ("8.2.last-strike", "8.2.defense"),
    "LAST STRIKE deals the creature's full POWER, which its DEFENSE does not lessen.",
    "It is combat damage, so DEFENSE lessens it.",
)
WEAKEN_THEN_DEFENSE = Reading(
    "WEAKEN and DEFENSE",
    ("8.2.weaken", "8.2.defense", "8.2.reinforce"),
    "WEAKEN lowers every blocker of its creature from the block until combat ends, "
    "after all other changes to POWER and before DEFENSE.",
    "It lowers one blocker only, or applies before REINFORCE and other bonuses.",
)
STAYS_BLOCKED = Reading(
    "A blocker that has gone",
    ("7.4", "7.6.removed-from-combat"),
    "A blocked attacker stays blocked, and hits nothing if its blockers have gone.",
    "It becomes unblocked, and hits the player.",
)
STAYS_IN_COMBAT = Reading(
    "Turned in combat",
    ("7.3", "7.4"),
    "Turning, STUN, "
    "suppression or a DEATH lock after the declaration does not take a creature out of combat.",
    "A creature that could no longer attack or block deals no combat damage.",
)
SPELL_DAMAGE = Reading(
    "Spell damage during combat",
    ("7.7", "7.4"),
    "Damage from a spell or an ability is non-combat damage, even in the Battle Phase.",
    "All damage dealt in the Battle Phase is combat damage.",
)
NOT_DYING = Reading(
    "What counts as dying",
    ("4.7", "5.6", "5.9"),
    "Only a destroyed card that goes to LOST dies. A sacrifice, "
    "a replaced FIELD and a BOON that falls off or is CLEAVEd are not destroyed.",
    "Every move from the BOARD to LOST is destruction.",
)
CREDIT = Reading(
    "Who destroyed a creature",
    ("8.2.death", "8.2.life-drain", "8.2.last-strike"),
    "Each creature whose damage landed with the lethal blow has destroyed it, "
    "even if it is a token or goes somewhere other than LOST.",
    "A creature that does not reach LOST was not destroyed by anyone.",
)
TOXIN_KILL = Reading(
    "A kill by TOXIN counters",
    ("8.2.toxin", "8.1.power-counters", "8.2.restore"),
    "A creature that TOXIN counters bring to POWER 0 is destroyed by the rules: nobody is credited, "
    "and RESTORE does not stop it.",
    "The TOXIN creature has destroyed it, for DEATH, LAST STRIKE and LIFE DRAIN.",
)
PRECEDENCE = Reading(
    "Precedence leaves no choice",
    ("4.9",),
    "Of several zone replacements, only the one whose destination comes first in the list applies.",
    "The card's controller picks which applies.",
)
LOCKED_SACRIFICE = Reading(
    "Sacrificing a locked creature",
    ("8.2.death", "5.9"),
    "A creature under a DEATH lock can be sacrificed, by its own text or by its controller's choice.",
    'It cannot be "chosen", so its controller cannot pick it for a sacrifice.',
)
LOCKED_STAYS_TURNED = Reading(
    "Unturning a locked or suppressed creature",
    ("8.2.alert", "7.6.permanently-turned-creatures", "7.6.suppressed-permanents"),
    "Neither ALERT nor any effect unturns a creature that is under a DEATH lock or suppressed.",
    "ALERT overrides limits on turned cards, so it unturns the creature all the same.",
)
LOCKED_UNMODIFIED = Reading(
    "Modifying a locked creature",
    ("8.2.death",),
    "An effect that singles out a locked creature cannot modify it, even its own. "
    "Effects on a whole group, and BOONs already on it, still apply.",
    "The lock stops only targeting and choosing, so its own abilities can still change it.",
)
NEW_OBJECT = Reading(
    "Leaving for a hidden zone",
    ("5.6", "4.7"),
    "A card that leaves the BOARD for any zone loses its counters and modifications.",
    "It loses them only in LOST and EXILE.",
)
CONTROL = Reading(
    "A change of control",
    ("2.5", "8.2.summoning-delay"),
    "A change of control is not entering play: it brings no Summoning Delay, "
    "and it takes a creature out of combat.",
    "The creature is new to its controller, and must wait a turn to attack.",
)
COUNTERS_AND_BONUSES = Reading(
    "Counters against bonuses",
    ("8.1.power-counters", "8.2.toxin"),
    "Every TOXIN and -POWER counter counts against a creature's whole POWER, bonuses included. "
    "Only the total stops at 0.",
    "Counters stop once they have used up the printed POWER, and bonuses are added after that.",
)
BETWEEN_FIELDS = Reading(
    "Between two FIELDs",
    ("4.4", "8.1.power-counters"),
    (
        "The old FIELD is gone before the new one applies, "
        "and a creature that needed it is destroyed in between."
    ),
    "The exchange is one action, and creatures are looked at only when it is over.",
)
FIELD_NOT_PLAYED = Reading(
    "A FIELD that changes sides",
    ("4.4", "2.5"),
    "A FIELD that comes under a player's control replaces the one they have, as a played FIELD does.",
    "Only a FIELD that is played replaces another, so the player picks which to keep.",
)
MOVING_THE_DESTROYED = Reading(
    "Moving a destroyed creature",
    ("7.5", "5.6"),
    "Until a creature destroyed in combat leaves, it is on the BOARD for every effect and cost, "
    "and goes where one of them sends it.",
    "Its destination is fixed, and nothing can send it anywhere else.",
)
LEAVING_FOR_USED = Reading(
    "Leaving play for USED",
    ("4.6", "8.1.triggered-abilities"),
    "A permanent that goes to USED sets off abilities that watch for its leaving play.",
    "A card that enters USED sets off nothing at all, unless the ability names USED.",
)
PRINTED_KEYWORD_LOST = Reading(
    "Losing a printed keyword",
    ("11", "8.1.static-abilities"),
    "An effect that takes a keyword away takes a printed one too, even from a card that was played later.",
    "The two cards contradict each other, so the newer card keeps its keyword.",
)
REVIVING_A_KILLER = Reading(
    "REVIVE and the keyword DEATH",
    ("8.2.revive", "8.2.death"),
    "REVIVE lifts what DEATH has done to a creature, and leaves that creature's own DEATH alone.",
    "REVIVE also takes the keyword DEATH from a creature that has it.",
)
CONCEDING = Reading(
    "Conceding",
    ("10",),
    "A player may concede at any time, and loses.",
    "The manual lists only two ways to lose, and conceding is not one.",
)

ALL = tuple(each for each in list(globals().values()) if isinstance(each, Reading))
