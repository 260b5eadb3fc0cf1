"""The words of the rules that a ruling cites."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_src.catalog import open_game


@dataclass(frozen=True)
class CitedRule:
    id: str
    title: str
    """Its own, or that of its nearest ancestor that has one."""
    official: str
    """From the imported book of the engine's edition, or empty."""
    summary: str


def rule_texts(game: str) -> Mapping[str, CitedRule]:
    return {
        id: CitedRule(id, volume.heading(id), "", entry.rule.text)
        for volume in open_game(game).volumes
        for id, entry in volume.entries.items()
    }
