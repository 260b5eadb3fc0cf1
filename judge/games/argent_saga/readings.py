"""Where the rulebook is unclear, and the reading that the engine takes."""

from judge.kernel.trace import Reading

MAIN_PHASE_PRIORITY = Reading(
    "Main-phase priority",
    ("7.4.2", "6.4.1.4"),
    "A turn player with priority and an empty queue may take any main-phase action; if they pass, the "
    "opponent may act.",
    "The main phase has no priority sequence while the queue is empty, so the opponent cannot act then.",
)
CHECKS_WITHOUT_PRIORITY = Reading(
    "Checks without priority",
    ("7.4.1", "7.5.3.5", "8.5.5"),
    "Game mechanics are checked whenever the main phase begins or resumes, and in the transition step.",
    "They wait until some player next gains priority.",
)
EXHAUSTED_GUARDIAN = Reading(
    "Exhausted Guardians",
    ("8.3.1", "11.6.3"),
    "An exhausted Guardian cannot block, because blocking exhausts it.",
    "Exhausting it is no cost, so a Guardian that is already exhausted may block.",
)
CHANGED_BATTLE = Reading(
    "A changed battle",
    ("8.2.3", "8.4.1.2"),
    "An attack's target is picked and checked once. If it has left, no damage is dealt; if it has only "
    "recovered or changed sides, the attack goes on.",
)
NO_TOWER_STANDING = Reading(
    "No tower standing",
    ("5.3.1", "8.4.1.1"),
    "The towers can still be attacked when all five are destroyed, and only battle damage then wins.",
)
OVERRUN_EXCESS = Reading(
    "Overrun's excess",
    ("11.10.2",),
    "The excess is the attacker's power less the damage that the unit could still take. Immortal and "
    "Protection do not change it, and it is battle damage.",
)
FACE_DOWN_TOWERS = Reading(
    "Face-down towers",
    ("4.5.4",),
    "A face-down tower can be targeted and hold counters. Damage or destruction turns it face-up.",
)
TOWER_EFFECTS = Reading(
    "Tower effects",
    ("2.4.4", "9.3.5.2.1"),
    'A tower\'s effect is its controller\'s, and compulsory unless it says "may" or "can". It applies once '
    "all that was destroyed with it has gone: the turn player's first, each player ordering their own.",
)
OMEGA_UNITS = Reading(
    "Omega units",
    ("2.6.3", "2.6.4"),
    "An Omega unit goes on its player's own units and needs no free zone. It takes over the slot, the "
    "orientation and the equipment, but no damage, counters, stun or boosts.",
)
TRIGGER_COSTS = Reading(
    "Trigger costs",
    ("9.2.3.2", "9.2.3.3.1"),
    "A trigger's cost must be paid if it can be. If the cost or a target is lacking, the ability is not "
    "queued and nothing is paid.",
    "The player may decline to pay, and the ability is then not queued.",
)
TRIGGER_OUTLIVES_CARD = Reading(
    "A trigger whose card has left",
    ("9.1.2", "9.2.3.2"),
    "An ability that has triggered is queued even if its card leaves the field first, as Ruined is.",
    "It is no longer functional, so it cannot be added to the queue.",
)
RUINED_CARD = Reading(
    '"This card" in a Ruined ability',
    ("4.1.3", "11.12.2"),
    "The ability finds its card in the zone that it went to, although it is a new card there.",
)
PROTECTION = Reading(
    "Protection and Immortal",
    ("10.2.3.1", "11.7.2"),
    "Immortal comes first, so no counter is spent. At 0 power, or with too many copies, a counter is spent "
    "and the check repeats.",
)
STUN_LENGTH = Reading(
    "How long a stun lasts",
    ("11.15.2",),
    "A stun ends with the turn after the current one, whoever takes that turn.",
    "It lasts until the end of the stunned card's controller's next turn.",
)
CHANGE_OF_CONTROL = Reading(
    "Change of control",
    ("4.1.3", "8.2.1.1"),
    "A unit that changes control keeps its orientation and effects, and may attack at once if it has been on "
    "the field since the turn began.",
)
COSTS = Reading(
    "Changed costs",
    ("9.4.7", "3.3.3"),
    "A cost never falls below 0, removing it removes increases too, and X keeps the value that was chosen.",
)
DRAINING_EXHAUSTED = Reading(
    "Shard Drain with exhausted shards", ("11.13.2",), "Shard Drain may return exhausted shards."
)
FULL_ROW = Reading(
    "Full rows",
    ("1.1.3", "4.8.1"),
    "A unit that an effect would put into a full row is not made, moved or taken. An empty shard deck gives "
    "no shard and no loss.",
)
POSITIONS = Reading(
    "Positions",
    ("12.2.1", "12.2.2"),
    "Adjacency stays within one player's row of units, or of towers. Slot 1 faces the opponent's slot 5.",
)
LOSING_AT_ONCE = Reading(
    "Losing is immediate",
    ("5.3.2", "5.3.3"),
    "A player loses in the middle of an effect, and players who each draw do so at the same time.",
)
LOOPS = Reading(
    "Loops",
    ("12.4.1.3",),
    "A loop is a draw only if the position recurs and no choice could end it. One that uses something up is "
    "played out.",
)
FACE_DOWN_LEADER = Reading(
    "A face-down champion or spirit",
    ("11.14.4", "11.14.5"),
    "A face-down champion or spirit has no abilities.",
    "It keeps them, since no rule takes them away.",
)
TRIGGER_CONDITIONS = Reading(
    'An "if" in a triggered ability',
    ("9.2.3.2", "5.3.4"),
    'An "if" after the dash is tested only as the ability resolves, so the ability is queued either way.',
)
REPLACED_DESTRUCTION = Reading(
    "A replaced destruction",
    ("9.3.5.1", "11.12.4"),
    "A card whose destruction is replaced is not destroyed, so nothing triggers and no tower effect applies. "
    "Replacing only the zone that it goes to leaves it destroyed.",
)
ADJACENT_CLOUD = Reading(
    "A lasting effect on adjacent units",
    ("9.3.4.5.1", "12.2.1"),
    "Being adjacent is a condition, so the effect reaches units that come to stand there later, counting "
    "from where its card stands or last stood.",
    "It reaches only the units that were adjacent as it resolved.",
)
NESTED_TURNS = Reading(
    "An additional turn during another",
    ("12.1.1.1", "12.1.1.3.1"),
    "A turn gained during an additional turn comes straight after it, ahead of one that was waiting.",
    "The turn that was waiting comes first.",
)
CONCEDING = Reading("Conceding", ("5.3.5",), "No rule covers conceding. A player who concedes loses at once.")

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Reading))
