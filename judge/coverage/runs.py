"""What the shipped rulings cite. Running them takes seconds, so the result is cached."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import judge
from rules_src.library.cache import cached_rows
from rules_src.library.manifest import library_folder
from rules_src.profiles import Profile
from rules_src.versions import stamp

if TYPE_CHECKING:
    from judge.ruling.model import Ruling

_SHARED_PACKAGES = ("script", "cards", "kernel", "ruling")


def confirmed_citations(rulings: "Iterable[Ruling]") -> list[list[str]]:
    """For each confirmed ruling, the rules that its steps cite, routine steps and refusals included."""
    return [
        sorted({rule for outcome in ruling.outcomes for step in outcome.steps for rule in step.rules})
        for ruling in rulings
        if ruling.verdict == "confirmed"
    ]


def shipped_citations(profile: Profile) -> list[list[str]]:
    def run() -> list[list[str]]:
        from judge.ruling.shipped import shipped_rulings

        return confirmed_citations(shipped_rulings(profile.rulings_folder))

    key = stamp([Path(__file__), *ruling_inputs(profile)])
    return cached_rows(library_folder(), f"coverage-{profile.id}", key, run)


def ruling_inputs(profile: Profile) -> list[Path]:
    """The files on which a game's shipped rulings depend: their scripts and the engine's code."""
    root = Path(judge.__file__).parent
    folders = [*(root / name for name in _SHARED_PACKAGES), root / "games" / profile.id.replace("-", "_")]
    code = [file for folder in folders for file in folder.rglob("*.*") if file.parent.name != "__pycache__"]
    return [*sorted(profile.rulings_folder.glob("*.judge")), *sorted(code)]
