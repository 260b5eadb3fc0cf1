"""One card, for the terminal and as JSON."""

from dataclasses import asdict

from judge.cli.card_report import CardReport, KeywordRules, Version
from judge.cli.card_support import COMPILED, HANDWRITTEN, UNSUPPORTED
from judge.cli.plain_text import count, say
from judge.games import engine_for

_MOST_RULES = 12
_MOST_RULINGS = 5
_STANDING = {
    COMPILED: ("The engine can run this card.", "green"),
    HANDWRITTEN: ("The engine can run this card; its reading was written for it alone.", "green"),
    UNSUPPORTED: ("The engine cannot run this card, so a question that needs it gets no ruling.", "yellow"),
}


def card_json(report: CardReport) -> dict[str, object]:
    versions = [
        {**asdict(version), "unread": [{**asdict(each), "marked": each.marked} for each in version.unread]}
        for version in report.versions
    ]
    rulings = [{"id": ruling.id, "question": ruling.question} for ruling in report.rulings]
    return {**asdict(report), "versions": versions, "rulings": rulings}


def show_card(report: CardReport) -> None:
    say(f"{report.name} (built in)" if report.built_in else report.name, "bold")
    say(*_STANDING[report.support])
    if report.problem and not any(version.unread for version in report.versions):
        say(report.problem, "yellow")
    if len(report.versions) > 1 and not report.built_in:
        words = [
            each for each in engine_for(report.game).vocabulary.printings if each in report.versions[0].traits
        ]
        how = f"A script says which: `{report.name} ({words[0]})`." if words else "Scripts get the first."
        say(f"Its printings differ. {how}")
    for number, version in enumerate(report.versions, 1):
        say()
        if len(report.versions) > 1:
            say(
                f"Version {number} of {len(report.versions)} ({count(version.printings, 'printing')})", "bold"
            )
        _show_version(version)
    for keyword in report.keywords:
        _show_keyword(report.game, keyword)
    if report.rulings:
        say("\nRulings on its keywords", "bold")
    for ruling in report.rulings[:_MOST_RULINGS]:
        say(f"{ruling.question} ({ruling.id})", indent=2)
    if len(report.rulings) > _MOST_RULINGS:
        say(f"And {len(report.rulings) - _MOST_RULINGS} more; --json gives them all.", "dim", indent=2)


def _show_version(version: Version) -> None:
    say(", ".join(version.traits) or "No traits.")
    if not version.text and not version.read_as:
        say("No text.", "dim")
    for title, lines in (("Printed", version.text), ("Read as", version.read_as)):
        if lines:
            say(title, "cyan")
        for line in lines:
            say(line, indent=2)
    for unread in version.unread:
        say(f"Not read: {unread.reason}", "yellow")
        say(unread.marked, indent=2)


def _show_keyword(game: str, keyword: KeywordRules) -> None:
    worded = [rule for rule in keyword.rules if rule.official or rule.summary]
    official = [rule for rule in worded if rule.official]
    whose = "official text" if official else "our summary"
    say(f"\n{keyword.keyword.title()}: rule {keyword.rule}" + (f" ({whose})" if worded else ""), "bold")
    rules = official or worded
    for rule in rules[:_MOST_RULES]:
        say(f"{rule.id}  {' '.join((rule.official or rule.summary).split())}", indent=2)
    if len(rules) > _MOST_RULES:
        say(f"And {len(rules) - _MOST_RULES} more: `judge rule {game} {keyword.rule}`.", "dim", indent=2)
