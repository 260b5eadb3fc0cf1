"""A ruling in the terminal: the answer first, then the steps with their rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from rich.console import Console
from rich.text import Text

from judge.cli.plain_text import inert
from judge.kernel.trace import Step
from judge.ruling.model import Outcome, Ruling, Verdict
from judge.script.text import counted
from rules_src.citations import CitedRule, rule_texts
from rules_src.editions.renumbering import Renumbering

_COLOURS = {
    Verdict.CONFIRMED: "green",
    Verdict.RULED: "cyan",
    Verdict.DEPENDS: "yellow",
    Verdict.UNSUPPORTED: "yellow",
}
_MOST_OUTCOMES = 8
_MARKS = {True: ("yes", "green"), False: ("NO ", "bold red"), None: ("-  ", "dim")}

_rules_of = cache(rule_texts)


class RulingView:
    def __init__(self, *, every_step: bool, brief: bool) -> None:
        self.every_step, self.brief = every_step, brief
        self.console = Console(highlight=False)
        self.lines: list[Text] = []
        self.explained: set[object] = set()
        self.later: Renumbering | None = None

    def show(self, ruling: Ruling, later: Renumbering | None = None) -> None:
        self.lines, self.explained, self.later = [], set(), later
        self._answer(ruling)
        outcomes = ruling.outcomes if self.every_step else ruling.outcomes[:_MOST_OUTCOMES]
        common = ruling.common_summary
        told = (*common, *_told_by_the_answer(ruling))
        for number, outcome in enumerate(outcomes, 1):
            self._outcome(outcome, f"Outcome {number}" if len(ruling.outcomes) > 1 else "", told)
        if hidden := len(ruling.outcomes) - len(outcomes):
            self._line(f"And {counted(hidden, 'more outcome')}: --all shows them.", "dim", 2)
        if common:
            self._line("In every outcome:", "bold", 2)
            self._bullets(common, 4)
        self._claims(ruling)
        if not self.brief and (ruling.rules or (self.every_step and outcomes)):
            self._steps(ruling, outcomes)
        for note in ruling.notes:
            self._line(note, lead="Note: ")
        self.console.print(Text("\n").join([*self.lines, Text()]), soft_wrap=True)

    def tally(self, rulings: list[Ruling]) -> None:
        if len(rulings) > 1:
            counts = Counter(ruling.verdict for ruling in rulings)
            verdicts = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])
            self.console.print(Text(f"{len(rulings)} questions: {verdicts}.", "bold"), soft_wrap=True)

    def _line(
        self, words: str, style: str = "", indent: int = 0, lead: str = "", lead_style: str = "bold"
    ) -> None:
        """A wrapped line hangs under its first word. Off a terminal it stays whole, to search and paste."""
        start, text = Text(" " * indent) + inert(lead, lead_style), inert(" ".join(words.split()), style)
        if not self.console.is_terminal:
            self.lines.append(start + text)
            return
        width = self.console.width
        # In a narrow terminal, a long lead would leave only a thin column for the words.
        margin = len(start) if len(start) <= max(indent + 5, width // 6) else indent + 2
        parts = list((start[margin:] + text).wrap(self.console, max(20, width - margin)))
        for index, part in enumerate(parts):
            part.rstrip()
            self.lines.append((Text(" " * margin) if index else start[:margin]) + part)

    def _answer(self, ruling: Ruling) -> None:
        line = ruling.error.line if ruling.error and ruling.verdict is not Verdict.ILLEGAL else ruling.line
        if ruling.question:
            self._line(ruling.question, "bold")
        self._line(f"{ruling.file}:{line}", "dim")
        for warning in ruling.warnings:
            self._line(warning, lead="Check first: ", lead_style="bold yellow")
        self._line(
            ruling.answer,
            lead=f"{ruling.verdict.upper()}  ",
            lead_style=f"bold {_COLOURS.get(ruling.verdict, 'red')}",
        )

    def _outcome(self, outcome: Outcome, name: str, told: tuple[str, ...]) -> None:
        if name:
            others = f" (or by {counted(len(outcome.other_choices), 'other way')})" * bool(
                outcome.other_choices
            )
            self._line(f"if {', then '.join(outcome.choices)}{others}:", "bold", 2, f"{name}, ")
        own = [sentence for sentence in (*outcome.shown, *outcome.summary) if sentence not in told]
        self._bullets(own or ["Nothing more."] * bool(name), 4 if name else 2)

    def _bullets(self, sentences: Iterable[str], indent: int) -> None:
        for sentence in sentences:
            self._line(sentence, indent=indent, lead="- ", lead_style="")

    def _claims(self, ruling: Ruling) -> None:
        checks = [check for check in ruling.checks if not (self.brief and check.holds)]
        if checks:
            self.lines += [Text(), Text("Claims", "bold")]
        for check in checks:
            mark, style = ("?  ", "bold yellow") if check.depends else _MARKS[check.holds]
            self._line(check.text, indent=2, lead=f"{mark} ", lead_style=style)
            is_told = check.detail in ruling.answer or (
                check.holds and check.text.lower().startswith("illegal")
            )
            if check.detail and not is_told:
                self._line(check.detail, "dim", 6)

    def _steps(self, ruling: Ruling, outcomes: tuple[Outcome, ...]) -> None:
        rules = _rules_of(ruling.game)
        for index, outcome in enumerate(outcomes):
            title = f"Steps of outcome {index + 1}" if len(ruling.outcomes) > 1 else "Steps"
            shared = _shared_length(outcomes[0].steps, outcome.steps) if index else 0
            number = sum(not step.bookkeeping for step in outcome.steps[:shared])
            self.lines += [Text(), Text(title + f", after step {number} of outcome 1" * bool(number), "bold")]
            for step in outcome.steps[shared:]:
                number += not step.bookkeeping
                if self.every_step or not step.bookkeeping:
                    self._step(step, "     " if step.bookkeeping else f"{number:>3}. ", rules)
        if not any(rule.official for rule in rules.values()):
            self._line("The rules are in our summary's words; `judge import` adds the official ones.", "dim")

    def _step(self, step: Step, lead: str, rules: Mapping[str, CitedRule]) -> None:
        style = "red" if step.refusal else "dim" if step.bookkeeping else ""
        self._line(f"{step.text} [{', '.join(step.rules)}]", style, lead=lead)
        for number in step.rules:
            if number not in self.explained and (rule := rules.get(number)):
                self.explained.add(number)
                now = f" ({note})" if self.later and (note := self.later.note(number)) else ""
                self._line(rule.official or rule.summary or rule.title, "dim", 7, f"{number}{now}  ", "cyan")
        for reading in step.readings:
            if reading not in self.explained:
                self.explained.add(reading)
                other = f" Another reading: {reading.other}" if reading.other else ""
                self._line(f"{reading.taken}{other}", "", 7, "Unclear rule; our reading: ", "yellow")


def _told_by_the_answer(ruling: Ruling) -> list[str]:
    """The refusal that ended play, which the summary would only repeat."""
    if ruling.verdict is not Verdict.ILLEGAL or len(ruling.outcomes) > 1:
        return []
    return [step.text for step in ruling.outcomes[0].steps[-1:] if step.refusal]


def _shared_length(first: tuple[Step, ...], second: tuple[Step, ...]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))
