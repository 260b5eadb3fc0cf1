"""`judge coverage`."""

from typing import Annotated

import typer

from judge.cli.arguments import GameArgument
from judge.cli.output import JsonFlag, print_json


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
    from judge.cli.coverage_view import coverage_json, show_coverage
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
        print_json(coverage_json(volume, found))
    else:
        show_coverage(opened.name, volume, found, everything)
