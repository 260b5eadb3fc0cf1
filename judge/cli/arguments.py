"""Arguments that name something of a game's or of the library's, each with what Tab offers for it."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated

import typer

from rules_src.errors import InputError

Offer = Callable[[typer.Context], Iterable[str]]


def _completing(offer: Offer) -> Callable[[typer.Context, str], list[str]]:
    def complete(context: typer.Context, incomplete: str) -> list[str]:
        try:
            words = dict.fromkeys(offer(context))
        except InputError:  # The command itself says what is wrong.
            return []
        # Bash inserts a word as it is, so one that would need quoting is left out.
        plain = (word for word in words if re.fullmatch(r"[\w.,-]+", word))
        return [incomplete + word[len(incomplete) :] for word in plain if _begins(word, incomplete)]

    return complete


def _begins(text: str, start: str) -> bool:
    return text.lower().startswith(start.lower())


def _games(_: typer.Context) -> Iterable[str]:
    from rules_src.library.manifest import game_ids

    return game_ids()


def _editions_held(context: typer.Context) -> list[tuple[str, str]]:
    from rules_src.catalog import open_games

    games = (game for game in open_games() if _given(context, "game") in ("", game.id))
    return [key for game in games for key in game.editions]


def _books(context: typer.Context) -> Iterable[str]:
    return (book for book, _ in _editions_held(context))


def _editions(context: typer.Context) -> Iterable[str]:
    return (edition for book, edition in _editions_held(context) if _given(context, "book") in ("", book))


def _rules(context: typer.Context) -> Iterable[str]:
    from rules_src.catalog import open_game

    game = open_game(_given(context, "game"))
    volume = game.volume(_given(context, "book") or None, _given(context, "edition") or None)
    return [*volume.entries, *(keyword.name.lower().replace(" ", "-") for keyword in volume.keywords)]


def _words_of_cards(context: typer.Context) -> Iterable[str]:
    """A name is typed as several arguments, so this gives the word after those that are there."""
    from judge.cli.game_cards import open_cards

    cards = open_cards(_given(context, "game"))
    typed = "".join(f"{word} " for word in context.params.get("name") or ())
    names = (re.sub(r"['!?]", "", name) for name in (*cards.engine.built_in, *cards.catalog.names))
    return (name[len(typed) :].partition(" ")[0] for name in names if _begins(name, typed))


def _deck_formats(context: typer.Context) -> Iterable[str]:
    from judge.games import deck_rules_for, games_with_deck_rules

    games = (game for game in games_with_deck_rules() if _given(context, "game") in ("", game))
    return (name.lower().replace(" ", "-") for game in games for name in deck_rules_for(game).formats)


def _library_names(_: typer.Context) -> Iterable[str]:
    from rules_src.library.manifest import library_folder, read_manifest

    return (record.name for record in read_manifest(library_folder()).records)


def _given(context: typer.Context, name: str) -> str:
    """While an option waits for its value, the parser has yet to place the arguments. A game is the first."""
    unplaced = context.args[0] if name == "game" and context.args and context.info_name != "search" else ""
    return str(context.params.get(name) or unplaced)


complete_game = _completing(_games)

GameArgument = Annotated[
    str,
    typer.Argument(metavar="GAME", help="A game's id, such as argent-saga.", autocompletion=complete_game),
]
BookOption = Annotated[
    str | None,
    typer.Option(help="Which of the game's books. By default, core.", autocompletion=_completing(_books)),
]
EditionOption = Annotated[
    str | None,
    typer.Option(
        help="Which edition. By default the engine's, or else the newest.",
        autocompletion=_completing(_editions),
    ),
]
RuleArgument = Annotated[
    str,
    typer.Argument(
        metavar="ID", help="A rule's number, or a keyword's name.", autocompletion=_completing(_rules)
    ),
]
CardArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="NAME",
        help="An imported or built-in card's name.",
        autocompletion=_completing(_words_of_cards),
    ),
]
DeckFormatOption = Annotated[
    str,
    typer.Option(
        help="The format to check for, if not the list's own.", autocompletion=_completing(_deck_formats)
    ),
]
ImportedArgument = Annotated[
    str, typer.Argument(help="A name that `judge library` lists.", autocompletion=_completing(_library_names))
]
