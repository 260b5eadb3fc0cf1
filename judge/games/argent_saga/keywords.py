"""What each static keyword does (section 11). The rest of the engine asks for a power, not for a keyword."""

from enum import Enum, auto

from judge.games.argent_saga import values
from judge.games.argent_saga.state import ArgentGame
from judge.games.argent_saga.text.nodes import Deed
from judge.kernel.table import Card
from judge.quick_classes import dataclass


class Power(Enum):
    PLAY_WITH_PRIORITY = auto()
    ACT_WHEN_NEW = auto()
    ATTACK_ANY_UNIT_WHEN_NEW = auto()
    ATTACK_ACTIVE_UNITS = auto()
    PAY_TO_BATTLE = auto()
    BLOCK = auto()
    STOP_BLOCKS = auto()
    HIT_TWO_TOWERS = auto()
    CARRY_EXCESS_OVER = auto()
    SURVIVE_DAMAGE_AND_EFFECTS = auto()


@dataclass(frozen=True)
class Granted:
    by: str
    rule: str
    value: int = 0


_KEYWORDS = {
    Power.PAY_TO_BATTLE: Granted("Animate", "11.1.3"),
    Power.ATTACK_ANY_UNIT_WHEN_NEW: Granted("Brawler", "11.3.2"),
    Power.HIT_TWO_TOWERS: Granted("Destroyer", "11.4.3"),
    Power.BLOCK: Granted("Guardian", "11.6.2"),
    Power.SURVIVE_DAMAGE_AND_EFFECTS: Granted("Immortal", "11.7.2"),
    Power.PLAY_WITH_PRIORITY: Granted("Instacast", "11.8.3"),
    Power.CARRY_EXCESS_OVER: Granted("Overrun", "11.10.2"),
    Power.ACT_WHEN_NEW: Granted("Quickness", "11.11.2"),
    Power.ATTACK_ACTIVE_UNITS: Granted("Target Attack", "11.16.2"),
    Power.STOP_BLOCKS: Granted("Unblockable", "11.17.2"),
}


def granted(game: ArgentGame, card: Card, power: Power) -> Granted | None:
    """What gives the card this power, if anything does."""
    if power is Power.ACT_WHEN_NEW and card.is_a("omega"):
        return Granted("being an Omega unit", "2.6.7")
    keyword = _KEYWORDS[power]
    total = values.keywords(game, card).get(keyword.by)
    if (
        total is None
        and power is Power.STOP_BLOCKS
        and (ban := values.prohibition(game, card, Deed.BE_BLOCKED))
    ):
        return Granted(f'"cannot be blocked" from {ban.origin}', "1.1.2")
    return None if total is None else Granted(keyword.by, keyword.rule, total)
