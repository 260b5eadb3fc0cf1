"""`judge search`."""

import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from judge.cli.arguments import BookOption, EditionOption, complete_game
from judge.cli.output import JsonFlag, print_json


def search(
    query: Annotated[list[str], typer.Argument(metavar="QUERY", help="Words, a question or a rule number.")],
    game: Annotated[
        str | None, typer.Option(help="One game; by default, all of them.", autocompletion=complete_game)
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many rules to show.")] = 10,
    book: BookOption = None,
    edition: EditionOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find rules, rulings and cards by words or by rule number.

    Examples:
    judge search "can a new unit block" --game argent-saga
    judge search deflect --limit 3
    """
    from rich.console import Console

    from judge.cli.search_view import show_results
    from judge.site.search import open_scope

    # The first search after an import builds the index, which takes some seconds.
    with Console(stderr=True).status("Reading the books") if sys.stderr.isatty() else nullcontext():
        scope = open_scope(game, book, edition)
        results = scope.search(" ".join(query), limit)
    for trouble in scope.troubles:
        print(f"warning: Cards were not searched. {trouble}", file=sys.stderr)
    if as_json:
        print_json(results.as_json())
    else:
        show_results(results)
