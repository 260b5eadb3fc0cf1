"""The commands. They import what they need when they run, so that each starts quickly."""

import typer

from judge.cli.build import build
from judge.cli.card import card
from judge.cli.cards import cards
from judge.cli.coverage import coverage
from judge.cli.deck import deck
from judge.cli.diff import diff
from judge.cli.graph import graph
from judge.cli.importing import import_files
from judge.cli.library import library
from judge.cli.lint import lint
from judge.cli.parse import parse
from judge.cli.rule import rule
from judge.cli.run import run
from judge.cli.search import search
from judge.cli.serve import serve

app = typer.Typer(
    name="judge",
    help="""A rules reference and judge assistant for trading card games.

    Examples:
    judge serve
    judge search guardian --game argent-saga
    judge run boost.judge
    judge run --help
    """,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(run)
app.command()(serve)
app.command()(build)
app.command()(search)
app.command()(rule)
app.command()(card)
app.command()(cards)
app.command()(deck)
app.command()(coverage)
app.command("import")(import_files)
app.add_typer(library, name="library")
app.command()(parse)
app.command()(lint)
app.command()(diff)
app.command()(graph)
