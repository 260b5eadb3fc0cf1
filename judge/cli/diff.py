"""`judge diff`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.output import JsonFlag, print_json


def diff(
    old: Annotated[Path, typer.Argument(help="The earlier edition: a file, or a folder of its chapters.")],
    new: Annotated[Path, typer.Argument(help="The later edition.")],
    as_json: JsonFlag = False,
    everything: Annotated[bool, typer.Option("--all", help="List each rule that only moved, too.")] = False,
) -> None:
    """Show what changed between two editions of a rulebook, and which shipped rulings to review.

    Examples:
    judge diff kites-3.1.txt kites-3.2.txt
    judge diff kites-3.1.txt kites-3.2.txt --all
    """
    from judge.cli.diff_report import DiffReport
    from judge.cli.working import working
    from rules_src.books import parse_path

    with working(f"Reading {old}") as begin:
        earlier = parse_path(old).book
        begin(f"Reading {new}")
        later = parse_path(new).book
        begin("Comparing")
        report = DiffReport(earlier, later)
    if as_json:
        print_json(report.as_json())
    else:
        report.show(everything=everything)
