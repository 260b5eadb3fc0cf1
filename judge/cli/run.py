"""`judge run`."""

from typing import Annotated

import typer

from judge.cli.output import JsonFlag, print_json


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
    from judge.cli.ruling_view import RulingView
    from judge.cli.scripts import rule_on_scripts
    from judge.later_edition import LaterEditions

    view = None if as_json else RulingView(every_step=every_step, brief=brief)
    rulings, later = [], LaterEditions()
    for ruling in map(later.warned, rule_on_scripts(paths)):
        rulings.append(ruling)
        if view:
            view.show(ruling, later.of(ruling))
    if view:
        view.tally(rulings)
    else:
        print_json({"scenarios": [later.as_json(ruling) for ruling in rulings]})
    raise typer.Exit(max(ruling.verdict.exit_code for ruling in rulings))
