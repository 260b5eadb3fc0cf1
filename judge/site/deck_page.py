"""The page that checks a decklist in the browser."""

import json
from collections.abc import Sequence

from judge.games import deck_rules_for, games_with_deck_rules
from judge.site.markup import Html, tag
from rules_src.catalog import Game

DECK_PAGE = "deck.md"

_OPENING = """---
title: Deck check
template: deck.html
hide: [toc]
---

# Check a deck

"""


def deck_files(games: Sequence[Game]) -> dict[str, str]:
    options = (_option(game) for game in games if game.id in games_with_deck_rules())
    choices = tag(
        "div.deck-choices",
        tag("select", tag("option", "Choose a game…", value=""), *options, aria_label="Game", data_game=""),
        tag("select", aria_label="Format", data_format="", hidden=""),
    )
    return {DECK_PAGE: f"{_OPENING}{choices}\n"}


def _option(game: Game) -> Html:
    formats = json.dumps(list(deck_rules_for(game.id).formats))
    return tag("option", game.name, value=game.id, data_formats=formats)
