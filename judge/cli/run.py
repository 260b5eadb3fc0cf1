"""`judge run`."""

from typing import Annotated

import typer

from judge.cli.output import JsonFlag


def run(
    paths: Annotated[list[str], typer.Argument(help="Scripts, or folders of them; - is standard input.")],
    as_json: JsonFlag = False,
    every_step: Annotated[
        bool, typer.Option("--all", help="Show bookkeeping steps, such as passes, and every outcome.")
    ] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Give the answers without the steps.")] = False,
) -> None:
    """Rule on scenarios, step by step, citing a rule for each step.

    Exits with 1 if the answer is no or depends, 2 for a mistake, and 3 if it cannot rule.

    Examples:
    judge run boost.judge
    judge run boost.judge --brief
    judge run questions/ --json
    """
    from judge.cli.run_report import report_rulings

    raise typer.Exit(report_rulings(paths, as_json=as_json, every_step=every_step, brief=brief))
