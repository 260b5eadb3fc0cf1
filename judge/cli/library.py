"""`judge library` and `judge library remove`."""

from typing import Annotated

import typer

from judge.cli.output import JsonFlag, print_json

library = typer.Typer()


@library.callback(invoke_without_command=True)
def list_books(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List the rulebooks that you have imported."""
    if context.invoked_subcommand:
        return
    from dataclasses import asdict

    from judge.cli.plain_text import say, say_table
    from rules_src.catalog import open_games
    from rules_src.library.manifest import is_engines, library_folder, read_records

    folder = library_folder()
    records = sorted(read_records(folder), key=lambda record: record.name)
    cited = {r.name for game in open_games() for r in game.records if is_engines(r, game.profile)}
    if as_json:
        books = [{**asdict(record), "engine": record.name in cited} for record in records]
        print_json({"folder": str(folder), "books": books})
    elif not records:
        say(f"The library at {folder} is empty. Add a rulebook with `judge import PATH`.")
    else:
        say(f"Library at {folder}")
        rows = [
            [r.name, r.game, r.book, r.edition, f"{r.rules:,}", "yes" if r.name in cited else ""]
            for r in records
        ]
        say_table([["Name", "Game", "Book", "Edition", "Rules", "Cited"], *rows])


@library.command()
def remove(
    name: Annotated[str, typer.Argument(help="A name that `judge library` lists.")], as_json: JsonFlag = False
) -> None:
    """Take a rulebook out of the library. The file that you imported it from is not touched."""
    from judge.cli.plain_text import say
    from rules_src.library import changes

    record = changes.remove(name)
    if as_json:
        print_json({"removed": record.name})
    else:
        say(f"Removed {record.name}.")
