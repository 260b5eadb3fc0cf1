"""A deck check on a terminal."""

from collections.abc import Sequence

from judge.cli.plain_text import say
from judge.decks.report import DeckReport, Finding
from rules_src.citations import rule_texts

_STYLES = {True: "bold green", False: "bold red", None: "bold yellow"}


def show_deck(game: str, report: DeckReport) -> None:
    say(report.headline, _STYLES[report.legal])
    say(report.tally)
    _show_findings("Faults", report.faults)
    _show_findings("Not checked", report.unchecked)
    _show_rules(game, report.faults)
    say()
    for note in report.notes:
        say(note, "dim")
    if report.unchecked:
        say(f"Card data comes from `judge import FILE --game {game}`: a card list, or a spreadsheet.", "dim")


def _show_findings(heading: str, findings: Sequence[Finding]) -> None:
    if findings:
        say()
        say(heading, "bold")
    for finding in findings:
        cited = ", ".join(filter(None, (*finding.rules, finding.source)))
        say(" ".join(filter(None, (finding.place, finding.message, cited and f"[{cited}]"))), indent=2)


def _show_rules(game: str, faults: Sequence[Finding]) -> None:
    if not (cited := dict.fromkeys(id for fault in faults for id in fault.rules)):
        return
    texts = rule_texts(game)
    say()
    say("Rules", "bold")
    for rule in (texts[id] for id in cited):
        words = rule.official or (rule.summary and f"{rule.summary} (our summary)") or rule.title
        say(f"{rule.id}  {' '.join(words.split())}", indent=2)
