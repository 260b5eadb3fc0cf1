"""The entry point. Commands import what they need when they run, so that each starts quickly."""

import sys

import typer

from judge.cli.output import print_json
from rules_src.errors import InputError

app = typer.Typer(
    name="judge",
    help="A rules reference and judge assistant for trading card games.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


def main() -> None:
    try:
        app()
    except InputError as error:
        if "--json" in sys.argv:
            file = None if error.file is None else str(error.file)
            print_json({"error": {"file": file, "line": error.line, "message": str(error)}})
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
