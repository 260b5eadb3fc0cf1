"""Weighs each claim over all paths, and explains those that fail."""

from contextlib import suppress
from dataclasses import replace

from judge.kernel.decisions import Procedure
from judge.quick_classes import dataclass
from judge.ruling.claims import check_expectation
from judge.ruling.director import Director, play_path
from judge.ruling.model import Check, Verdict
from judge.ruling.paths import MAX_PATHS, Case, Path
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Cites, Claim, PlayerLine, Quantifier

_MOST_TRACED = 20
"""Finding the step that set a value takes a replay, so only the first refuted claims get one."""


@dataclass(frozen=True)
class Weighed:
    check: Check
    verdict: Verdict | None
    """None if no path got as far as the claim."""


def weigh_claims(case: Case, paths: list[Path]) -> list[Weighed]:
    statements = (*case.scenario.when, *case.scenario.then)
    weighed, refuted = [], 0
    for each in statements:
        if isinstance(each, Claim) or (isinstance(each, PlayerLine) and each.illegal_by is not None):
            weighed.append(_weigh(case, each, paths, traces=refuted < _MOST_TRACED))
            refuted += weighed[-1].verdict is Verdict.REFUTED
    return weighed


def _weigh(case: Case, claim: Claim | PlayerLine, paths: list[Path], traces: bool) -> Weighed:
    line = claim.line
    tested = [path for path in paths if line.number in path.results]
    holding = [path for path in tested if path.results[line.number].holds]
    failing = [path for path in tested if not path.results[line.number].holds]

    def weighed(verdict: Verdict, detail: str = "") -> Weighed:
        holds, depends = verdict is Verdict.CONFIRMED, verdict is Verdict.DEPENDS
        return Weighed(Check(line.number, line.text, holds, detail, depends), verdict)

    def refuted(opening: str, path: Path) -> Weighed:
        cause = _what_set_it(case, claim, path) if traces and isinstance(claim, Claim) else ""
        return weighed(Verdict.REFUTED, f"{opening} {actual(path)} {cause}".strip())

    def actual(path: Path) -> str:
        return path.results[line.number].actual

    if not tested:
        return Weighed(
            Check(line.number, line.text, None, "Not tested: play stopped before this line."), None
        )
    quantifier = claim.quantifier if isinstance(claim, Claim) else Quantifier.ALWAYS
    if quantifier is Quantifier.NEVER:
        return (
            refuted(f"It does happen{_when(holding, failing)}:", holding[0])
            if holding
            else weighed(Verdict.CONFIRMED)
        )
    if holding and quantifier is Quantifier.POSSIBLY:
        return weighed(Verdict.CONFIRMED, f"It happens{_when(holding, failing)}." if failing else "")
    if not failing:
        return weighed(Verdict.CONFIRMED, "" if isinstance(claim, Claim) else actual(holding[0]))
    if holding:
        detail = f"It holds{_when(holding, failing)}. It fails{_when(failing, holding)}: {actual(failing[0])}"
        return weighed(Verdict.DEPENDS, detail)
    if not isinstance(claim, Claim):
        return refuted("", failing[0])
    varies = len({actual(path) for path in failing}) > 1
    return refuted("It fails in every outcome. In the first:" if varies else "In fact:", failing[0])


def _when(paths: list[Path], others: list[Path]) -> str:
    """The choices that lead to these paths and not to the others, as briefly as they can be told."""
    if not others:
        return ""
    anywhere_else = {choice for path in others for choice in path.choices}
    ways = []
    for path in paths:
        telling = next(([choice] for choice in path.choices if choice not in anywhere_else), path.choices)
        ways.append(" and ".join(f"`{choice}`" for choice in telling))
    distinct = list(dict.fromkeys(ways))
    more = f", or in {len(distinct) - 3} other ways" if len(distinct) > 3 else ""
    return f" if {', or if '.join(distinct[:3])}{more}"


def _what_set_it(case: Case, claim: Claim, path: Path) -> str:
    """Replay the path, looking at the claim's subject after every step."""
    watched = [each for each in claim.expectations if not isinstance(each, Cites)]
    seen: list[tuple[int, str]] = []

    def watch(director: Director) -> None:
        seen.clear()
        table = replace(director.table, complete=_without_choosing)

        def look() -> None:
            if claim.line.number not in director.path.results:
                actual = ""
                with suppress(ScriptError, Unsupported):
                    actual = " ".join(check_expectation(table, each).actual for each in watched)
                if not seen or seen[-1][1] != actual:
                    seen.append((len(director.game.steps), actual))

        look()
        director.game.after_step = look

    if not watched or any(
        getattr(getattr(each, "query", None), "name", "") == "priority" for each in watched
    ):
        return ""
    steps = play_path(case, path.route, [], MAX_PATHS, watch).game.steps[: seen[-1][0]]
    if not steps:
        return "No step changed that: it was so when the table was set."
    number = sum(not step.bookkeeping for step in steps)
    step = steps[-1]
    which = (
        f"a bookkeeping step {f'after step {number}' if number else 'before step 1'}"
        if step.bookkeeping
        else f"step {number}"
    )
    where = f", if {', then '.join(path.choices)}" if path.choices else ""
    return f"That was set by {which}{where}: {step.text} ({', '.join(step.rules)})"


def _without_choosing(procedure: Procedure[object]) -> object:
    try:
        next(procedure)
    except StopIteration as stop:
        return stop.value
    return "unknown"
