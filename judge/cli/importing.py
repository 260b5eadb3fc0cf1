"""`judge import`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.arguments import complete_game
from judge.cli.output import JsonFlag, print_json


def import_files(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Rulebooks and card lists, or folders of them.")
    ],
    game: Annotated[
        str | None,
        typer.Option(
            help="A spreadsheet's game, or an id for a game that is not recognised.",
            autocompletion=complete_game,
        ),
    ] = None,
    book: Annotated[str | None, typer.Option(help="Which book this is, if not what it seems.")] = None,
    edition: Annotated[str | None, typer.Option(help="Which edition this is, if it does not say.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Add your own copies of rulebooks and card lists to your library.

    Examples:
    judge import rules.txt cards.json
    judge import mine.csv --game riftbound
    judge import kites-3.1.txt --game kite-duel
    """
    from judge.card_library import recognise_list
    from judge.cli.import_view import import_json, show_import
    from judge.cli.working import working
    from rules_src.citations import rule_texts
    from rules_src.editions.renumbering import renumbering
    from rules_src.library.changes import import_paths

    with working("Reading") as begin:
        report = import_paths(
            paths,
            game=game,
            book=book,
            edition=edition,
            recognise_list=recognise_list,
            on_path=lambda path: begin(f"Reading {path}"),
        )
        games = {item.record.game for item in report.books} | {item.record.game for item in report.lists}
        begin("Preparing the rules for rulings")
        for id in games:  # Fills the caches, so that the next ruling starts quickly.
            rule_texts(id)
            renumbering(id)
    if as_json:
        print_json(import_json(report))
    else:
        show_import(report)
