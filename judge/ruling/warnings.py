"""Says when a refusal or a failed check rests on a default, or on a step that the script left out."""

from dataclasses import replace

from judge.kernel.refusal import Refusal
from judge.ruling.director import play_path
from judge.ruling.paths import MAX_PATHS, Case, Path, Refused, Route
from judge.script.errors import ScriptError, Unsupported
from judge.script.model import Action, Answer, Claim, Passing, Quantifier, Statement, Until


def warning_for(case: Case, path: Path, refused: Refused) -> str | None:
    if refused.refusal.unstated:
        return _about_default(refused.line, refused.refusal)
    if refused.index is None:
        return None
    remedies: list[tuple[Until, ...]] = [(Until.RESOLVE,)] * refused.is_waiting
    remedies += [(Until.FINISH_COMBAT,), (Until.FINISH_COMBAT, Until.RESOLVE)] * refused.in_combat
    for steps in remedies:
        is_cured, refusal = _after(case, path, refused.index, steps)
        if is_cured:
            text = f"Line {refused.line} is refused {_only_because(steps)}"
            return f"{text} {_about_default(refused.line, refusal, 'then')}" if refusal else text
    return None


def warning_for_check(case: Case, path: Path, line: int) -> str | None:
    """For a `check` that fails on this path, and would hold once the chain or the combat was over."""
    when = case.scenario.when
    index = next((at for at, each in enumerate(when) if each.line.number == line), None)
    if index is None or not isinstance(claim := when[index], Claim):
        return None
    has_begun = any(isinstance(each, Action | Passing) for each in when[:index])
    if not has_begun or claim.quantifier is Quantifier.NEVER:
        return None
    for steps in ((Until.RESOLVE,), (Until.FINISH_COMBAT,), (Until.FINISH_COMBAT, Until.RESOLVE)):
        trial = _replay(case, path, index, (*(Passing(claim.line, step) for step in steps), claim))
        if trial and line in trial.results and trial.results[line].holds:
            return f"Line {line} fails {_only_because(steps)}"
    return None


def _only_because(steps: tuple[Until, ...]) -> str:
    why = "the combat is still going on" if Until.FINISH_COMBAT in steps else "something has yet to resolve"
    lines = " and then ".join(f"`{step}`" for step in steps)
    return f"only because {why}. If that was over first, add {lines} above it."


def _about_default(line: int, refusal: Refusal, when: str = "") -> str:
    assert refusal.unstated
    opening = "It would then rest" if when else f"The refusal of line {line} rests"
    advice = f"If that is not so, add `{refusal.unstated.line}` under `given:`."
    return f"{opening} on a default that the script does not state: {refusal.unstated.assumption}. {advice}"


def _after(case: Case, path: Path, index: int, steps: tuple[Until, ...]) -> tuple[bool, Refusal | None]:
    """Try the action again after these steps: whether that helps, and any refusal by default that remains."""
    when = case.scenario.when
    action = when[index]
    assert isinstance(action, Action)
    answers = []
    for statement in when[index + 1 :]:
        if not isinstance(statement, Answer):
            break
        answers.append(statement)
    passings = (Passing(action.line, step) for step in steps)
    # Marked as illegal, the action is tried and taken back, and the verdict on it is kept.
    ending: tuple[Statement, ...] = (
        *passings,
        replace(action, illegal_by=()),
        *(each for each in answers if each.illegal_by is None),
    )
    trial = _replay(case, path, index, ending)
    attempt = trial.route.attempts.get(index + len(steps)) if trial else None
    if attempt is None:
        return False, None
    return attempt.refusal is None or attempt.refusal.unstated is not None, attempt.refusal


def _replay(case: Case, path: Path, index: int, ending: tuple[Statement, ...]) -> Path | None:
    """The path with another ending from this place under `when:`; None if that cannot be played."""
    earlier = {at: attempt for at, attempt in path.route.attempts.items() if at < index}
    scenario = replace(case.scenario, when=(*case.scenario.when[:index], *ending), then=())
    try:
        return play_path(
            replace(case, scenario=scenario), Route(path.route.picks, earlier), [], MAX_PATHS
        ).path
    except (ScriptError, Unsupported):
        return None
