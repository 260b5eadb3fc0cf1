"""The sanctioned Modes of Play (458 to 462), each with its own number for what they all settle."""

from judge.quick_classes import dataclass


@dataclass(frozen=True)
class Mode:
    players: int
    victory_score: int
    battlefields: int
    victory_rule: str
    count_rule: str
    selection_rule: str
    format_rule: str
    first_turn_rule: str
    first_brings_none_rule: str = ""
    """For a mode in which the First Player's battlefields are not used."""


MATCH, TEAMS = "match", "2v2"
MODES = {
    "duel": Mode(2, 8, 2, "458.3", "458.4.a", "458.5", "458.6", "458.7"),
    MATCH: Mode(2, 8, 2, "459.3", "459.4.a", "459.5", "459.6", "459.7"),
    "skirmish": Mode(3, 8, 3, "460.3", "460.4.a", "460.5", "460.6", "460.7"),
    "war": Mode(4, 8, 3, "461.3", "461.4.a", "461.5", "461.6", "461.7", "461.4.b"),
    TEAMS: Mode(4, 11, 3, "462.3", "462.4.a", "462.5.a", "462.6", "462.7", "462.4.b"),
}


def usual_mode(players: int) -> Mode:
    return next(mode for mode in MODES.values() if mode.players == players)
