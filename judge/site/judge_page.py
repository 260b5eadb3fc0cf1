"""The page that rules in the browser, and each game's data for it."""

import base64
import zlib
from collections.abc import Mapping, Sequence

from judge.card_library import imported_cards
from judge.cards.lists import Printing
from judge.games import engine_for, games_with_engines
from judge.ruling.model import Verdict
from judge.script.model import Until
from judge.script.text import tidy
from judge.site.citing import citations
from judge.site.data_files import content_name
from judge.site.live.records import to_json
from judge.site.markup import Page
from judge.site.shipped import Filed
from rules_src.catalog import Game

JUDGE_URL = "judge/"
JUDGE_PAGE = "judge.md"
DATA = "assets/judge/data"

_MARKDOWN = """---
title: Judge
template: judge.html
hide: [toc]
---

# Rule on a scenario
"""


def scenario_url(script: str) -> str:
    """The form that `assets/judge/link.js` reads. zlib's checksum gives away a link that was cut short."""
    packed = base64.urlsafe_b64encode(zlib.compress(script.encode(errors="replace"), 9))
    return f"{JUDGE_URL}#z={packed.decode().rstrip('=')}"


def judge_files(
    games: Sequence[Game], rulings: Mapping[str, Sequence[Filed]], *, official: bool
) -> dict[str, str]:
    """A small catalogue, and files for each game, so that a phone fetches only those that it uses."""
    files, catalogue = {JUDGE_PAGE: _MARKDOWN}, []
    for game in games:
        about: dict[str, object] = {"id": game.id, "name": game.name}
        data: dict[str, object] = {"rules": _rules(game)} if game.volumes else {}
        cards = imported_cards(game.id) if official and game.id in games_with_engines() else ()
        if cards:
            data["cards"] = cards
        if game.id in games_with_engines():
            about["starter"] = starter(game, rulings.get(game.id, ()))
            data["words"] = _words(game, cards)
        names = {}
        for kind, text in ((kind, to_json(value)) for kind, value in data.items()):
            names[kind] = content_name(kind, text)
            files[f"{DATA}/{names[kind]}"] = text
        catalogue.append(about | {"files": names})
    return files | {f"{DATA}/games.json": to_json(catalogue)}


def starter(game: Game, rulings: Sequence[Filed]) -> str:
    """The game's own, else its shortest shipped ruling in which a card is played, else an empty table."""
    written = game.profile.folder / "starter.judge"
    if written.is_file():
        return written.read_text(encoding="utf-8")
    scripts = [filed.ruling.script for filed in rulings if filed.ruling.verdict is Verdict.CONFIRMED]
    plain = [script for script in scripts if " plays " in script and "illegal" not in script]
    empty = f"game: {game.id}\n\nquestion: What can Alice do?\nwhen:\n  show actions\n"
    return min(plain or scripts or [empty], key=len)


def _rules(game: Game) -> dict[str, object]:
    volume = game.engines_volume
    cited = citations(Page(JUDGE_URL, ""), volume, game)
    return {
        "source": cited.source,
        "caution": cited.caution,
        "rules": {id: cited.find(id) for id in (volume.entries if volume else ())},
    }


def _words(game: Game, cards: Sequence[Printing]) -> dict[str, object]:
    """What `assets/judge/suggestions.js` offers."""
    engine = engine_for(game.id)
    words = engine.vocabulary
    places = words.places
    return {
        "cards": [*engine.built_in, *sorted({tidy(card.name) for card in cards} - engine.built_in.keys())],
        "zones": [zone.name for zone in words.zones],
        "placeZone": places.zone if places else None,
        "places": places.by_players[min(places.by_players)] if places else (),
        "verbs": {
            name: {
                "subject": verb.subject.name,
                "clauses": {k: slot.name for k, slot in verb.clauses.items()},
            }
            for name, verb in words.verbs.items()
        },
        "steps": list(Until),
        "points": words.points,
        "keywords": words.keywords,
        "options": words.options,
        "others": words.words,
        "states": words.states,
        "printings": words.printings,
        "brackets": [*words.given_card_values, *words.boostable_values],
        "cardValues": words.card_values,
        "playerValues": words.player_values,
        "givenValues": words.given_player_values,
        "settings": {**words.settings, **dict.fromkeys(words.number_settings, ())},
        "gameValues": words.game_values,
        "gameNumbers": words.game_numbers,
    }
