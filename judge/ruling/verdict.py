"""From the explored paths to the ruling."""

from contextlib import suppress
from dataclasses import replace

from judge.ruling.checks import Weighed, weigh_claims
from judge.ruling.exploring import Ending, checked_table, explore
from judge.ruling.model import Outcome, Problem, Ruling, Verdict
from judge.ruling.paths import Case, Path
from judge.ruling.pictures import MOST_PICTURED_OUTCOMES, picture
from judge.ruling.summary import Comparison
from judge.ruling.warnings import warning_for, warning_for_check
from judge.script.text import counted


def rule_on(case: Case, heading: Ruling, *, pictured: bool = False) -> Ruling:
    """`heading` says which question this is."""
    start = checked_table(case)
    comparison = Comparison(start)
    case, endings = explore(case, start)
    paths = [path for ending in endings for path in ending.paths]
    weighed = weigh_claims(case, paths)
    warnings = _warnings(case, paths, weighed)
    verdict, answer, error = _decide(weighed, paths, len(endings), warnings)
    outcomes = [_outcome(ending, comparison) for ending in endings]
    for at, ending in enumerate(endings[:MOST_PICTURED_OUTCOMES] if pictured else ()):
        # The verdict must be the terminal's, whatever becomes of its illustration.
        with suppress(Exception):
            outcomes[at] = replace(outcomes[at], picture=picture(case, ending))
    return replace(
        heading,
        verdict=verdict,
        answer=answer,
        warnings=tuple(warnings.values()),
        checks=tuple(each.check for each in weighed),
        outcomes=tuple(outcomes),
        notes=tuple(dict.fromkeys(remark for ending in endings for remark in ending.game.remarks)),
        error=error,
    )


def _warnings(case: Case, paths: list[Path], weighed: list[Weighed]) -> dict[int, str]:
    first = {refused.line: (path, refused) for path in reversed(paths) for refused in path.refusals}
    found = {line: warning_for(case, path, refused) for line, (path, refused) in sorted(first.items())}
    if failed := next((each.check.line for each in weighed if each.verdict is Verdict.REFUTED), None):
        tested = next(path for path in paths if failed in path.results)
        found.setdefault(failed, warning_for_check(case, tested, failed))
    return {line: warning for line, warning in found.items() if warning}


def _decide(
    weighed: list[Weighed], paths: list[Path], outcomes: int, warnings: dict[int, str]
) -> tuple[Verdict, str, Problem | None]:
    halts = [halt for path in paths if (halt := path.halt)]
    if len(halts) == len(paths):
        halt = max(halts, key=lambda each: each.line)
        reason = f"{halt.refusal.reason} ({', '.join(halt.refusal.rules)})"
        answer = f"Line {halt.line} is against the rules: {halt.text}. {reason}"
        if warning := warnings.get(halt.line):
            answer = f"As the script stands, line {halt.line} is refused: {halt.text}. {reason}"
        return Verdict.ILLEGAL, answer, Problem(halt.line, f"{warning} {answer}" if warning else answer)
    for verdict, fate in ((Verdict.REFUTED, "is false"), (Verdict.DEPENDS, "depends on an open choice")):
        if checks := [each.check for each in weighed if each.verdict is verdict]:
            others = f" The same goes for {counted(len(checks) - 1, 'other claim')}." * (len(checks) > 1)
            return verdict, f"`{checks[0].text}` {fate}. {checks[0].detail}{others}", None
    if halts:
        return (
            Verdict.DEPENDS,
            f"Line {halts[0].line} is legal only under some of the open choices: {halts[0].text}.",
            None,
        )
    if weighed:
        claims = {1: "The claim holds", 2: "Both claims hold"}.get(
            len(weighed), (f"All {len(weighed)} claims hold")
        )
        return (
            Verdict.CONFIRMED,
            claims + (f", across {outcomes} possible outcomes." if outcomes > 1 else "."),
            None,
        )
    if outcomes > 1:
        return (
            Verdict.RULED,
            f"There are {outcomes} possible outcomes, by the choices that the script leaves open.",
            None,
        )
    return Verdict.RULED, "This is what happens.", None


def _outcome(ending: Ending, comparison: Comparison) -> Outcome:
    first, *others = ending.paths
    summary, changes = comparison.of(ending.game, first)
    other_choices = tuple(tuple(path.choices) for path in others)
    return Outcome(
        tuple(first.choices), tuple(ending.game.steps), summary, changes, tuple(first.shown), other_choices
    )
