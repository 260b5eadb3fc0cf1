"""What `judge run` does. It loads no Typer."""

import json

from judge.cli.scripts import rule_on_scripts
from judge.later_edition import LaterEditions


def report_rulings(paths: list[str], *, as_json: bool, every_step: bool, brief: bool) -> int:
    """Gives the exit code."""
    later = LaterEditions()
    pending = map(later.warned, rule_on_scripts(paths))
    if as_json:
        rulings = list(pending)
        print(json.dumps({"scenarios": [later.as_json(ruling) for ruling in rulings]}, indent=2))
    else:
        from judge.cli.ruling_view import RulingView

        rulings, view = [], RulingView(every_step=every_step, brief=brief)
        for ruling in pending:
            rulings.append(ruling)
            view.show(ruling, later.of(ruling))
        view.tally(rulings)
    return max(ruling.verdict.exit_code for ruling in rulings)
