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
    "The target is checked again in the damage step, and an attack whose target is no longer valid deals "
    "no damage.",
)
NO_TOWER_STANDING = Reading(
    "No tower standing",
    ("5.3.1", "8.4.1.1"),
    "The towers can still be attacked when all five are destroyed, and only battle damage then wins.",
    "With no tower to select, the towers cannot be attacked, and any damage aimed at them wins.",
)
OVERRUN_EXCESS = Reading(
    "Overrun's excess",
    ("11.10.2",),
    "The excess is the attacker's power less the damage that the unit could still take. Immortal and "
    "Protection do not change it, and it is battle damage.",
    "A unit that is not destroyed leaves no excess, and what is carried over is damage from an effect.",
)
FACE_DOWN_TOWERS = Reading(
    "Face-down towers",
    ("4.5.4",),
    "A face-down tower can be targeted and hold counters. Damage or destruction turns it face-up.",
    "A face-down tower is out of reach of effects until a battle has revealed it.",
)
TOWER_EFFECTS = Reading(
    "Tower effects",
    ("2.4.4", "9.3.5.2.1"),
    'A tower\'s effect is its controller\'s, and compulsory unless it says "may" or "can". It applies once '
    "all that was destroyed with it has gone: the turn player's first, each player ordering their own.",
    "Every tower effect is optional, and each applies as its own tower falls, in the order in which they "
    "were hit.",
)
OMEGA_UNITS = Reading(
    "Omega units",
    ("2.6.3", "2.6.4"),
    "An Omega unit goes on its player's own units and needs no free zone. It takes over the slot, the "
    "orientation and the equipment, but no damage, counters, stun or boosts.",
    "It needs a free zone like any unit, may go on either player's units, and carries on as the unit "
    "beneath it.",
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
    "The card is a new one in its new zone, so the ability cannot find it.",
)
PROTECTION = Reading(
    "Protection and Immortal",
    ("10.2.3.1", "11.7.2"),
    "Immortal comes first, so no counter is spent. At 0 power, or with too many copies, a counter is spent "
    "and the check repeats.",
    "The counter is spent even on an Immortal unit, and it saves a unit from a game mechanic until the "
    "next check.",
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
    "It counts as new to its new controller, and cannot attack until their next turn.",
)
COSTS = Reading(
    "Changed costs",
    ("9.4.7", "3.3.3"),
    "A cost never falls below 0, removing it removes increases too, and X keeps the value that was chosen.",
    "Increases are still paid when the cost is removed, and X is whatever is finally paid.",
)
DRAINING_EXHAUSTED = Reading(
    "Shard Drain with exhausted shards",
    ("11.13.2",),
    "Shard Drain may return exhausted shards.",
    "Only active shards can pay a cost.",
)
FULL_ROW = Reading(
    "Full rows",
    ("1.1.3", "4.8.1"),
    "A unit that an effect would put into a full row is not made, moved or taken. An empty shard deck gives "
    "no shard and no loss.",
    "The unit is made or moved and then goes to the discard zone, as a player cannot place it.",
)
POSITIONS = Reading(
    "Positions",
    ("12.2.1", "12.2.2"),
    "Adjacency stays within one player's row of units, or of towers. Slot 1 faces the opponent's slot 5.",
    "Zones with the same number face each other, and a unit is adjacent to the towers beside its own column.",
)
LOSING_AT_ONCE = Reading(
    "Losing is immediate",
    ("5.3.2", "5.3.3"),
    "A player loses in the middle of an effect, and players who each draw do so at the same time.",
    "The effect finishes first, and the turn player draws before the other.",
)
LOOPS = Reading(
    "Loops",
    ("12.4.1.3",),
    "A loop is a draw only if the position recurs and no choice could end it. One that uses something up is "
    "played out.",
    "Any sequence that neither player chooses to stop is a draw, even if it would end by itself.",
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
    "It is also tested as the ability triggers, and the ability is not queued if it is false then.",
)
REPLACED_DESTRUCTION = Reading(
    "A replaced destruction",
    ("9.3.5.1", "11.12.4"),
    "A card whose destruction is replaced is not destroyed, so nothing triggers and no tower effect applies. "
    "Replacing only the zone that it goes to leaves it destroyed.",
    "The card still counts as destroyed, so Ruined and tower effects apply.",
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
CONCEDING = Reading(
    "Conceding",
    ("5.3.5",),
    "No rule covers conceding. A player who concedes loses at once.",
    "A game ends only in the ways that the rulebook lists.",
)
DELAYED = Reading(
    "Delayed effects",
    ("9.2.3.1", "9.3.1"),
    "No rule covers an effect that is put off. It is taken as a triggered ability of its card: it uses "
    "the queue when its moment next comes, wherever that card is by then.",
    "It happens at that moment without the queue, so nobody can respond.",
)
GAME_START = Reading(
    "Abilities at the start of the game",
    ("7.1.2",),
    "They apply without the queue, the first player's first.",
    "They are triggered abilities, which wait for the first priority sequence of the game.",
)
NEXT_TURN = Reading(
    'An effect for "next turn"',
    ("9.3.4.1",),
    "It lasts for the turn after the current one, whoever takes that turn.",
    "It lasts for the next turn of the affected card's controller.",
)
WHO_DESTROYS = Reading(
    "Which card destroys another",
    ("10.3.1", "12.7.1"),
    "A card destroys what its effect destroys, and what its damage was the last to hit before game "
    "mechanics destroyed it.",
    "Outside battle, damage destroys by game mechanics, and so by no card.",
)
COUNTING_FACE_UP = Reading(
    "Counting face-up towers",
    ("2.4.3.1",),
    "A destroyed tower remains face-up, and counting it neither targets nor affects it, so it counts.",
    "Text ignores destroyed towers unless it names them.",
)
EQUIPMENT_CONTROL = Reading(
    "Equipment on an opposing unit",
    ("1.2.3", "4.8.4"),
    "It sits in that unit's zone, so the unit's controller controls it and is the \"you\" of its text.",
    "The player who played it keeps control of it.",
)
UNIT_AS_EQUIPMENT = Reading(
    "A unit that is equipped to another",
    ("9.1.4", "10.4.2"),
    "It is a new card, an augment with no abilities, and has neither left nor entered the field.",
    "It leaves the field as a unit, so abilities that watch for that trigger.",
)
EXPELLED_ON_LEAVING = Reading(
    "A card that is expelled when it leaves the field",
    ("9.3.5.1", "11.12.4"),
    "It goes to the expel zone in place of any other zone.",
    "It goes to the other zone first, and a triggered ability then expels it.",
)
TRIGGERING_TWICE = Reading(
    "Triggering twice",
    ("9.2.3.1", "1.1.1"),
    "No rule covers this. The ability is queued twice, each time with its own costs and targets.",
    "It is queued once, and its effect is carried out twice.",
)
FORCED_ATTACKS = Reading(
    "A unit that must attack",
    ("7.4.2.4", "1.1.1"),
    "No rule covers this. Its controller cannot end the main phase while it could attack at no cost and "
    "has not attacked this turn.",
    "It must attack at the first chance, before anything else is done.",
)
RESTORING = Reading(
    "Restoring a tower",
    ("4.2.3", "2.4.3.1"),
    "No rule covers this. The tower stands again, face-up and with no damage.",
    "It is also turned face-down, as at the start of the game.",
)
SENT_AWAY = Reading(
    "A card whose own text sends it away",
    ("9.2.4.3", "6.2.1.1"),
    "The text is a static ability that is checked with the game mechanics, and the card is neither "
    "destroyed nor sacrificed.",
    "It is checked only as the card comes into play.",
)
ANY_COUNTER = Reading(
    "A counter of no stated kind",
    ("10.2.1.5",),
    "Text that removes a counter and names no kind can take any kind. From a player's own card it takes "
    "unnamed ones, if there are enough.",
    "It takes only counters that have no name.",
)

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Reading))
