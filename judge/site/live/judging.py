"""The judge page's job."""

from collections.abc import Sequence
from dataclasses import replace

from judge.cards.lists import Printing
from judge.ruling.model import Ruling, Verdict
from judge.ruling.runner import rulings
from judge.site.live.data import card_list, citations, game_ids
from judge.site.live.ruling import ruling_html, with_code


def rule(script: str) -> list[dict[str, object]]:
    """The rulings of `judge run`, each as HTML and with the marks for its lines in the editor."""
    found = rulings(script, "scenario", game_ids(), _cards_and_rules, pictured=True)
    return [_shown(ruling, number) for number, ruling in enumerate(found, 1)]


def _cards_and_rules(game: str) -> Sequence[Printing]:
    citations(game)  # Asked for now, so that no ruling is made twice for want of it.
    return card_list(game)


def _shown(ruling: Ruling, number: int) -> dict[str, object]:
    # A comment is the writer's opinion, perhaps of an earlier draft, and must not pass for the answer.
    plain = replace(ruling, comment="")
    return {
        "question": ruling.question,
        "verdict": ruling.verdict,
        "answer": with_code(ruling.answer),
        "errorLine": ruling.error.line if ruling.error else None,
        "marks": _marks(ruling),
        "html": ruling_html(plain, citations(ruling.game), level=3, prefix=f"question-{number}-"),
    }


def _marks(ruling: Ruling) -> dict[int, str]:
    marks = {
        check.line: "depends" if check.depends else "holds" if check.holds else "fails"
        for check in ruling.checks
        if check.holds is not None
    }
    if ruling.error:
        marks[ruling.error.line] = "depends" if ruling.verdict is Verdict.UNSUPPORTED else "fails"
    return marks
