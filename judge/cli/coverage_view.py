"""A game's coverage, for the terminal and as JSON."""

from dataclasses import asdict
from textwrap import shorten

from judge.cli.plain_text import say
from judge.coverage.report import Coverage, Status, by_chapter, tally
from rules_src.volume import Volume

_EXCERPT = 110


def coverage_json(volume: Volume, found: Coverage) -> dict[str, object]:
    return {
        "game": volume.game,
        "edition": volume.edition,
        "scope": found.scope,
        "totals": {**asdict(found.measured), "percent": found.measured.percent},
        "stale": found.stale,
        "rules": [asdict(rule) for rule in found.rules.values()],
    }


def show_coverage(name: str, volume: Volume, found: Coverage, everything: bool) -> None:
    say(f"{name}, edition {volume.edition}. {found.headline}", "bold")
    for chapter, rules in by_chapter(volume, found):
        counts = tally(rules)
        figure = f"{counts.modelled} of {counts.affecting_play}" if counts.affecting_play else "no effect"
        outside = "" if rules[0].in_scope else " (not in the figure)"
        say(f"\n{chapter.id} {chapter.title}: {figure}{outside}", "bold")
        for rule in rules:
            if everything or (rule.status is Status.MISSING and rule.in_scope):
                entry = volume.entries[rule.id]
                words = shorten(
                    (entry.summary or entry.rule).text or entry.title, _EXCERPT, placeholder="..."
                )
                reason = f" [{rule.reason}]" if rule.reason else ""
                say(f"{rule.id} {rule.status}: {words}{reason}", indent=2)
    if found.stale:
        say("\nOut of date in coverage.toml", "yellow")
    for sentence in found.stale:
        say(sentence, indent=2)
