"""Arguments that the commands on rulebooks share."""

from typing import Annotated

import typer

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, such as argent-saga.")]
BookOption = Annotated[str | None, typer.Option(help="Which of the game's books: core, tournament...")]
EditionOption = Annotated[
    str | None, typer.Option(help="Which edition. By default the engine's, or else the newest.")
]
