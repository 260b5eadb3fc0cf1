"""What an import added, for the terminal and as JSON."""

from dataclasses import asdict

from judge.cli.book_report import describe, notes, tally
from judge.cli.plain_text import count, say
from rules_src.catalog import open_game
from rules_src.editions.renumbering import renumbering
from rules_src.library.changes import Imported, ImportedList, Report
from rules_src.library.manifest import is_engines
from rules_src.model import CORE
from rules_src.recognition import has_engine_numbers


def import_json(report: Report) -> dict[str, object]:
    books = [
        {**asdict(item.record), **tally(item.book), "new": item.is_new, "notes": notes(item.book)}
        for item in report.books
    ]
    lists = [
        {**asdict(item.record), "new": item.is_new, "unused_columns": item.unused} for item in report.lists
    ]
    skipped = [{"file": str(error.file), "message": error.cause} for error in report.skipped]
    return {"imported": books, "lists": lists, "skipped": skipped}


def show_import(report: Report) -> None:
    items: list[Imported | ImportedList] = [*report.books, *report.lists]
    for item in items:
        if not item.is_new:
            say(f"{item.path} is already in the library, as {item.record.name}.")
            continue
        say(f"Imported {item.path} as {item.record.name}", "bold")
        if isinstance(item, ImportedList):
            _describe_list(item)
        else:
            describe(item.book)
            say(_standing(item), indent=2)
    for error in report.skipped:
        say(f"Skipped {error.file}: {error.cause}", "yellow")


def _describe_list(item: ImportedList) -> None:
    record = item.record
    say(f"{count(record.printings, 'printing')} of {count(record.names, 'card')}.", indent=2)
    if item.unused:
        columns = ", ".join(item.unused)
        say(f"These columns mean nothing in this game, and were left out: {columns}.", "yellow", indent=2)
    say(f"Scripts can now name them. `judge cards {record.game}` says which the engine can run.", indent=2)


def _standing(item: Imported) -> str:
    """What this book will be used for."""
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
