"""`judge graph`."""

from enum import StrEnum
from typing import Annotated

import typer

from judge.cli.arguments import BookOption, EditionOption, GameArgument
from judge.cli.output import JsonFlag, print_json


class Format(StrEnum):
    GRAPHML = "graphml"
    JSON = "json"


def graph(
    game: GameArgument,
    form: Annotated[Format, typer.Option("--format", help="What to write.")] = Format.JSON,
    book: BookOption = None,
    edition: EditionOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a game's rule graph to standard output: rules, keywords, rulings and their links.

    Examples:
    judge graph arkairos
    judge graph arkairos --format graphml
    """
    from judge.cli.ruling_nodes import ruling_nodes
    from rules_src import graph as graphs
    from rules_src.catalog import open_game

    opened = open_game(game)
    volume = opened.volume(book, edition)
    built = graphs.build_graph(volume, ruling_nodes(opened.profile, volume))
    if as_json or form is Format.JSON:
        print_json(graphs.as_json(built))
    else:
        print(graphs.as_graphml(built))
