"""A search's results on a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from judge.site.search import Results
from search_index.excerpt import marks
from search_index.ranking import Hit


def show_results(results: Results) -> None:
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
    for hit in results.cards:
        place = f"({results.games[hit.shelf.game].name}, a card)"
        console.print(Text.assemble((hit.listing.title, "bold"), "  ", (place, "dim")))
        console.print(Padding(_marked(hit), (0, 0, 1, 2), expand=False))


def _marked(hit: Hit) -> Text:
    text = Text(hit.excerpt)
    for start, end in marks(text.plain, hit.terms):
        text.stylize("bold yellow", start, end)
    return Text.assemble((f"{hit.part.title or hit.part.id}  ", "bold"), text) if hit.part else text
