"""Whether the engine can run an imported card, and what stops those that it cannot."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from judge.cards.definition import Unread
from judge.cli.game_cards import GameCards
from judge.script.errors import ScriptError

COMPILED, HANDWRITTEN, UNSUPPORTED = "compiled", "handwritten", "unsupported"
_OPENING_WORDS = 3


@dataclass(frozen=True)
class Obstacle:
    kind: str
    """The same for cards that one change to the engine might free."""
    reason: str
    marked: str = ""


@dataclass(frozen=True)
class Support:
    name: str
    support: str
    obstacles: tuple[Obstacle, ...] = ()

    @property
    def problem(self) -> str | None:
        lines = (": ".join(filter(None, (each.reason, each.marked))) for each in self.obstacles)
        return "\n".join(lines) or None


def support_of(cards: GameCards, name: str) -> Support:
    """A name is only as well supported as the worst of its versions."""
    try:
        versions = [own] if (own := cards.built_in(name)) else cards.catalog.versions(name)
    except ScriptError as error:
        return Support(name, UNSUPPORTED, (Obstacle("Traits that the engine does not know", error.message),))
    worst = max((card.support for card in versions), key=(COMPILED, HANDWRITTEN, UNSUPPORTED).index)
    obstacles = [_obstacle(unread) for card in versions for unread in card.unread]
    needed = (each for card in versions for each in cards.engine.dialect.needs(card))
    obstacles += filter(None, (_lack(cards, each) for each in needed))
    return Support(name, UNSUPPORTED if obstacles else worst, tuple(dict.fromkeys(obstacles)))


def _lack(cards: GameCards, name: str) -> Obstacle | None:
    if cards.built_in(name):
        return None
    if name not in cards.catalog:
        return Obstacle("A card that it brings in is not in the list", f"{name} is not in the list")
    if any(card.unread for card in cards.catalog.versions(name)):
        return Obstacle("A card that it brings in is unsupported", f"{name} is unsupported")
    return None


def by_obstacle(cards: Iterable[Support]) -> list[tuple[str, dict[str, Obstacle]]]:
    """Each kind of obstacle with the cards that it stops, the most frequent first."""
    groups: dict[str, dict[str, Obstacle]] = defaultdict(dict)
    for card in cards:
        for obstacle in card.obstacles:
            groups[obstacle.kind].setdefault(card.name, obstacle)
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))


def _obstacle(unread: Unread) -> Obstacle:
    """The marked words run to the end of their sentence, so only the first few are compared."""
    words = re.sub(r"[0-9]+", "N", unread.text[unread.start : unread.end].casefold()).split()
    opening = " ".join(words[:_OPENING_WORDS]).strip(".,; ")
    # Other reasons, such as an ambiguity, mark the whole line and blame no word of it.
    blames_words = opening and "marked" in unread.reason
    return Obstacle(f'"{opening}"' if blames_words else unread.reason, unread.reason, unread.marked)
