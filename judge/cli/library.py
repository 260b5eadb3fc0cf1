"""`judge library` and `judge library remove`."""

import typer

from judge.cli.arguments import ImportedArgument
from judge.cli.output import JsonFlag, print_json

library = typer.Typer()


@library.callback(invoke_without_command=True)
def list_contents(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List the rulebooks and card lists that you have imported.

    Examples:
    judge library
    judge library --json
    """
    if context.invoked_subcommand:
        return
    from dataclasses import asdict

    from judge.cli.plain_text import say, say_table
    from rules_src.catalog import open_games
    from rules_src.library.manifest import is_engines, library_folder, read_manifest

    folder = library_folder()
    manifest = read_manifest(folder)
    records = sorted(manifest.books, key=lambda record: record.name)
    cited = {r.name for game in open_games() for r in game.records if is_engines(r, game.profile)}
    if as_json:
        books = [{**asdict(record), "engine": record.name in cited} for record in records]
        lists = [asdict(record) for record in manifest.lists]
        print_json({"folder": str(folder), "books": books, "lists": lists})
        return
    if not manifest.records:
        say(f"The library at {folder} is empty. Add a rulebook or a card list with `judge import PATH`.")
        return
    say(f"Library at {folder}")
    if records:
        rows = [
            [r.name, r.game, r.book, r.edition, f"{r.rules:,}", "yes" if r.name in cited else ""]
            for r in records
        ]
        say()
        say_table([["Rulebook", "Game", "Book", "Edition", "Rules", "Cited"], *rows])
    if manifest.lists:
        rows = [[r.name, r.game, f"{r.names:,}", f"{r.printings:,}", r.imported[:10]] for r in manifest.lists]
        say()
        say_table([["Card list", "Game", "Cards", "Printings", "Imported"], *rows])


@library.command()
def remove(name: ImportedArgument, as_json: JsonFlag = False) -> None:
    """Take a rulebook or card list out of the library. Your own file is not touched.

    Examples:
    judge library remove riftbound-cards-mine
    judge library remove kite-duel
    """
    from judge.cli.plain_text import say
    from rules_src.library import changes

    record = changes.remove(name)
    if as_json:
        print_json({"removed": record.name})
    else:
        say(f"Removed {record.name}.")
