"""`judge lint`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.output import JsonFlag, print_json


def lint(
    path: Annotated[Path, typer.Argument(help="A rulebook: a file, or a folder of its chapters.")],
    as_json: JsonFlag = False,
) -> None:
    """Find a rulebook's wrong references, repeated numbers and odd numbering. Exits with 1 if it has any.

    Examples:
    judge lint rules.txt
    judge lint rules.txt --json
    """
    from judge.cli.plain_text import count, say
    from judge.cli.working import working
    from rules_src.books import parse_path
    from rules_src.lint import findings

    with working(f"Reading {path}"):
        book = parse_path(path).book
    found = findings(book)
    if as_json:
        print_json({"findings": [finding.as_json() for finding in found]})
    else:
        for finding in found:
            say(f"{finding.rule}  {finding.kind}", "bold")
            say(finding.message, indent=2)
        for remark in book.remarks:
            if remark.kind == "unplaced":
                say(f"Not checked: {remark.message}", "dim")
        say(
            f"{count(len(found), 'finding') if found else 'No findings'} in {count(len(book.rules), 'rule')}."
        )
    raise typer.Exit(1 if found else 0)
