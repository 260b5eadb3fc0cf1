"""`judge coverage`."""

from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.arguments import GameArgument
from judge.cli.output import JsonFlag, print_json

if TYPE_CHECKING:
    from judge.coverage.report import Coverage
    from rules_src.volume import Volume

EXCERPT = 110


def coverage(
    game: GameArgument,
    everything: Annotated[bool, typer.Option("--all", help="List every rule, not just the missing.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Say which rules the engine models, which have no effect on play, and which it lacks.

    Examples:
    judge coverage arkairos
    judge coverage arkairos --all
    """
    from judge.coverage.declarations import declarations_file, read_declarations
    from judge.coverage.report import measure
    from judge.coverage.runs import shipped_citations
    from rules_src.catalog import open_game
    from rules_src.errors import InputError
    from rules_src.profiles import profiles

    opened = open_game(game)
    if not opened.profile.edition:
        advice = f"Coverage is measured for: {', '.join(profiles())}."
        raise InputError(f"{opened.name} has no engine, so none of its rules is modelled.", advice=advice)
    volume = opened.volume(edition=opened.profile.edition)
    declared = read_declarations(declarations_file(opened.profile))
    found = measure(volume, shipped_citations(opened.profile), declared)
    if as_json:
        print_json(_json(volume, found))
    else:
        _show(opened.name, volume, found, everything)


def _json(volume: "Volume", found: "Coverage") -> dict[str, object]:
    from dataclasses import asdict

    return {
        "game": volume.game,
        "edition": volume.edition,
        "scope": found.scope,
        "totals": {**asdict(found.measured), "percent": found.measured.percent},
        "stale": found.stale,
        "rules": [asdict(rule) for rule in found.rules.values()],
    }


def _show(name: str, volume: "Volume", found: "Coverage", everything: bool) -> None:
    from textwrap import shorten

    from judge.cli.plain_text import say
    from judge.coverage.report import Status, by_chapter, tally

    say(f"{name}, edition {volume.edition}. {found.headline}", "bold")
    for chapter, rules in by_chapter(volume, found):
        counts = tally(rules)
        figure = f"{counts.modelled} of {counts.affecting_play}" if counts.affecting_play else "no effect"
        outside = "" if rules[0].in_scope else " (not in the figure)"
        say(f"\n{chapter.id} {chapter.title}: {figure}{outside}", "bold")
        for rule in rules:
            if everything or (rule.status is Status.MISSING and rule.in_scope):
                entry = volume.entries[rule.id]
                words = shorten((entry.summary or entry.rule).text or entry.title, EXCERPT, placeholder="...")
                reason = f" [{rule.reason}]" if rule.reason else ""
                say(f"{rule.id} {rule.status}: {words}{reason}", indent=2)
    if found.stale:
        say("\nOut of date in coverage.toml", "yellow")
    for sentence in found.stale:
        say(sentence, indent=2)
