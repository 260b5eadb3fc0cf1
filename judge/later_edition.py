"""A ruling's citations in the newest edition that is imported."""

from dataclasses import asdict, replace
from functools import cache

from judge.ruling.model import Ruling
from rules_src.editions.renumbering import Renumbering, renumbering


class LaterEditions:
    """Each game's is looked up once, when its first ruling needs it."""

    def __init__(self) -> None:
        self._of = cache(renumbering)

    def of(self, ruling: Ruling) -> Renumbering | None:
        return self._of(ruling.game) if ruling.outcomes else None

    def warned(self, ruling: Ruling) -> Ruling:
        later = self.of(ruling)
        warning = later.warning(ruling.rules) if later else ""
        return replace(ruling, warnings=(*ruling.warnings, warning)) if warning else ruling

    def as_json(self, ruling: Ruling) -> dict[str, object]:
        """Routine steps' rules are listed too, though only the others give a warning."""
        later = self.of(ruling)
        if later is None:
            return asdict(ruling)
        cited = (id for outcome in ruling.outcomes for step in outcome.steps for id in step.rules)
        rules = [asdict(fate) for fate in later.of(cited)]
        return {
            **asdict(ruling),
            "later_edition": {"edition": later.edition, "newer": later.is_newer, "rules": rules},
        }
