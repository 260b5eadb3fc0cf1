"""A game's shipped rulings, as the graph knows them. Running them takes seconds, so they are cached."""

from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING

from judge.coverage.runs import ruling_inputs
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import library_folder
from rules_src.model import RulingNode
from rules_src.profiles import Profile
from rules_src.versions import stamp

if TYPE_CHECKING:
    from rules_src.volume import Volume


def ruling_nodes(profile: Profile, volume: "Volume") -> list[RulingNode]:
    """None for another edition or book, where the same numbers mean other rules."""
    return shipped_nodes(profile) if volume.is_engines else []


def shipped_nodes(profile: Profile) -> list[RulingNode]:
    if not any(profile.rulings_folder.glob("*.judge")):
        return []
    rows = cached_rows(
        library_folder(),
        f"rulings-{profile.id}",
        stamp([Path(__file__), *ruling_inputs(profile)]),
        lambda: [astuple(node) for node in _run(profile)],
    )
    return [RulingNode(id, question, tuple(rules)) for id, question, rules in rows]


def _run(profile: Profile) -> list[RulingNode]:
    from judge.ruling.shipped import shipped_rulings

    return [
        RulingNode(f"{Path(ruling.file).name}:{ruling.line}", ruling.question, ruling.rules)
        for ruling in shipped_rulings(profile.rulings_folder)
    ]
