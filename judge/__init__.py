"""Rulings on trading card game scenarios."""

from judge.kernel.trace import Change, Reading, Step
from judge.ruling.model import Check, Outcome, Problem, Ruling, Verdict

__all__ = ["Change", "Check", "Outcome", "Problem", "Reading", "Ruling", "Step", "Verdict", "run"]


def run(script_text: str, file: str = "<script>") -> list[Ruling]:
    """A ruling for each question of a script. A mistake in the script is a verdict, never an exception."""
    from judge.card_library import cards_for_rulings
    from judge.later_edition import LaterEditions
    from judge.ruling.runner import rulings
    from rules_src.library.manifest import game_ids

    return list(map(LaterEditions().warned, rulings(script_text, file, game_ids(), cards_for_rulings)))
