"""`judge parse`."""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.output import JsonFlag, print_json


def parse(
    path: Annotated[Path, typer.Argument(help="A rulebook: a file, or a folder of its chapters.")],
    as_json: JsonFlag = False,
    fingerprints: Annotated[
        bool, typer.Option("--fingerprints", help="Print the fingerprints.tsv that a game's engine ships.")
    ] = False,
) -> None:
    """Read a rulebook without importing it, and show what was found.

    Examples:
    judge parse rules.txt
    judge parse rules.txt --json
    """
    from judge.cli.book_report import describe, notes
    from judge.cli.plain_text import say
    from judge.cli.working import working
    from rules_src.books import parse_path
    from rules_src.editions.prints import as_table, prints_of, thinned
    from rules_src.recognition import numbering_digest

    with working(f"Reading {path}"):
        parsed = parse_path(path)
    book = parsed.book
    if fingerprints and not as_json:
        print(as_table(thinned(prints_of(book))), end="")
        return
    if as_json:
        print_json(
            {
                "game": book.game or None,
                "book": book.book,
                "edition": book.edition,
                "title": book.title,
                "scheme": book.scheme,
                "digests": {"wording": parsed.identity.wording, "numbering": numbering_digest(book)},
                "intro": book.intro,
                "rules": [rule.as_json() for rule in book.rules],
                "appendices": [rule.as_json() for rule in book.appendices],
                "keywords": [{"name": k.name, "rule": k.rule, "group": k.group} for k in book.keywords],
                "notes": notes(book),
            }
        )
        return
    say(book.title, "bold")
    game = book.game or "not recognised (import it with --game ID)"
    say(f"Game: {game}. Book: {book.book}. Edition: {book.edition}.", indent=2)
    say(f"Numbering: {book.scheme}", indent=2)
    describe(book)
    say()
    for rule in book.rules:
        if rule.parent is None and rule.title:
            say(f"{rule.id:>5}  {rule.title}")
    say("\nAdd --json for every rule.", "dim")
