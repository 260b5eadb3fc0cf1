"""`judge search`."""

from __future__ import annotations

import sys
from contextlib import nullcontext
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.arguments import BookOption, EditionOption, complete_game
from judge.cli.output import JsonFlag, print_json

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from judge.site.search import Results
    from search_index.ranking import Hit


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
        _print(results)


def _print(results: Results) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text

    console = Console(markup=False, emoji=False, highlight=False)
    if results.cards_lead:
        _print_cards(console, results)
    for hit in results.hits:
        listing, shelf = hit.listing, hit.shelf
        place = f"{results.games[shelf.game].name}, {shelf.book} {shelf.edition}"
        place += ", our summary" if hit.shown.is_ours else ""
        title = listing.title or listing.section
        console.print(
            Text.assemble((listing.id, "bold cyan"), "  ", (title, "bold"), "  ", (f"({place})", "dim"))
        )
        console.print(Padding(_marked(hit), (0, 0, 1, 2), expand=False))
    if not results.hits:
        console.print("No rule matches. Try other words.")
    if results.rulings:
        console.print("Rulings", style="bold")
    for hit in results.rulings:
        console.print(Padding(Text(hit.listing.title), (0, 0, 0, 2), expand=False))
        console.print(f"    {hit.listing.url}", style="dim", soft_wrap=True)
    if results.rulings and results.cards and not results.cards_lead:
        console.print()
    if not results.cards_lead:
        _print_cards(console, results)
    if results.without_rules:
        names = ", ".join(results.without_rules)
        console.print(f"\nNot searched: {names}. Add their rulebooks with `judge import`.", style="dim")


def _print_cards(console: Console, results: Results) -> None:
    from rich.padding import Padding
    from rich.text import Text

    for hit in results.cards:
        place = f"({results.games[hit.shelf.game].name}, a card)"
        console.print(Text.assemble((hit.listing.title, "bold"), "  ", (place, "dim")))
        console.print(Padding(_marked(hit), (0, 0, 1, 2), expand=False))


def _marked(hit: Hit) -> Text:
    from rich.text import Text

    from search_index.excerpt import marks

    text = Text(hit.excerpt)
    for start, end in marks(text.plain, hit.terms):
        text.stylize("bold yellow", start, end)
    return Text.assemble((f"{hit.part.title or hit.part.id}  ", "bold"), text) if hit.part else text
