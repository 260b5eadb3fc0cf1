"""`judge import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.arguments import complete_game
from judge.cli.output import JsonFlag, print_json

if TYPE_CHECKING:
    from rules_src.library.changes import Imported, ImportedList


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
    from dataclasses import asdict

    from judge.card_library import recognise_list
    from judge.cli.book_report import describe, notes, tally
    from judge.cli.plain_text import say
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
        books = [
            {**asdict(item.record), **tally(item.book), "new": item.is_new, "notes": notes(item.book)}
            for item in report.books
        ]
        lists = [
            {**asdict(item.record), "new": item.is_new, "unused_columns": item.unused}
            for item in report.lists
        ]
        skipped = [{"file": str(error.file), "message": error.cause} for error in report.skipped]
        print_json({"imported": books, "lists": lists, "skipped": skipped})
        return
    for item in report.books:
        if not item.is_new:
            say(f"{item.path} is already in the library, as {item.record.name}.")
            continue
        say(f"Imported {item.path} as {item.record.name}", "bold")
        describe(item.book)
        say(_standing(item), indent=2)
    for cards in report.lists:
        _describe_list(cards)
    for error in report.skipped:
        say(f"Skipped {error.file}: {error.cause}", "yellow")


def _describe_list(item: "ImportedList") -> None:
    from judge.cli.plain_text import count, say

    record = item.record
    if not item.is_new:
        say(f"{item.path} is already in the library, as {record.name}.")
        return
    say(f"Imported {item.path} as {record.name}", "bold")
    say(f"{count(record.printings, 'printing')} of {count(record.names, 'card')}.", indent=2)
    if item.unused:
        say(
            f"These columns mean nothing in this game, and were left out: {', '.join(item.unused)}.",
            "yellow",
            indent=2,
        )
    say(f"Scripts can now name them. `judge cards {record.game}` says which the engine can run.", indent=2)


def _standing(item: "Imported") -> str:
    """What this book will be used for."""
    from rules_src.catalog import open_game
    from rules_src.editions.renumbering import renumbering
    from rules_src.library.manifest import is_engines
    from rules_src.model import CORE
    from rules_src.recognition import has_engine_numbers

    record = item.record
    game = open_game(record.game)
    if not game.profile.edition:
        return "This game has no engine: you get its rules reference and search, but no rulings."
    if record not in game.records:
        return (
            "It is kept, but the library has a fuller or better-known copy of this edition, and shows that."
        )
    if is_engines(record, game.profile):
        return f"This is the edition that {game.name} rulings cite."
    if has_engine_numbers(item.book, game.profile):
        return (
            "It has the rule numbers of the edition that rulings cite, but other words, so it is kept apart. "
            f"If it is that edition, import it with `--edition {game.profile.edition}`."
        )
    later = renumbering(game.id)
    traced = later and (record.book, record.edition) == (CORE, later.edition)
    also = ", and give each rule's number in this one, with a warning where it has changed" if traced else ""
    return (
        f"Rulings still cite the core rules in edition {game.profile.edition}{also}. "
        f"To read this book, add `--book {record.book} --edition {record.edition}`."
    )
