"""A site that is quick to build and can really rule: two games, a few rulings, an invented card list."""

import json

import pytest

from judge.ruling.runner import rulings
from judge.site import content
from judge.site.build import build_site
from judge.site.shipped import file_rulings
from rules_src.catalog import open_games

GAMES = ("argent-saga", "riftbound")
IMPORTED_NAME = "Quokka Kite Runner"
IMPORTED_TEXT = "[Tank] (A quokka always stands in front.)"

BOOST = """\
game: argent-saga
card: Squire (unit, power 1000)
card: Dart (spell)
> Deal 1000 to target unit.
card: Rally (spell)
> Instacast
> Target unit gets +500 this turn.

# Yes: the response resolves first (6.4.1.5).
question: Does a boost in response save the unit?
given:
  Alice hand: Dart
  Bob hand: Rally
  Bob units: Squire
when:
  Alice plays Dart targeting Squire
  Bob plays Rally targeting Squire
then:
  Squire in Bob units
"""
OPEN_CHOICE = """\
game: argent-saga
card: Squire (unit, power 1000)
card: Knight (unit, power 2000)
card: Slinger (unit, power 1500)
> Arrive - Deal 1000 to target unit.

question: Does the Squire outlive the Slinger's arrival?
given:
  Alice hand: Slinger
  Bob units: Squire; Knight
when:
  Alice plays Slinger
then:
  Squire in Bob units
"""


def filed(*scripts):
    found = (ruling for script in scripts for ruling in rulings(script, "basics.judge", pictured=True))
    return file_rulings(GAMES[0], found)


def url_of(script):
    return filed(script)[0].url


def write_card_list(folder):
    card = {"name": IMPORTED_NAME, "domains": ["Fury"], "cardTypes": ["Unit"], "superTypes": [], "tags": []}
    card |= {"energy": "3", "might": "7", "power": "", "abilityText": IMPORTED_TEXT}
    (folder / "kites.json").write_text(json.dumps({"cards": [card]}))
    return folder / "kites.json"


def build(folder, *, official=True):
    def games(official):
        return [game for game in open_games(official=official) if game.id in GAMES]

    shipped = {GAMES[0]: filed(BOOST, OPEN_CHOICE)}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(content, "open_games", games)
        patch.setattr(content, "game_rulings", lambda game: shipped.get(game.id, []))
        build_site(folder, official=official)
    return folder
