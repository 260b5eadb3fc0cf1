"""The files that the build writes for the worker's jobs, fetched when a job first asks for one."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from judge.cards.lists import Printing
from judge.site.live.citations import Citations, Cited
from judge.site.live.records import revive

_fetched: dict[str, str] = {}


class NotFetched(BaseException):
    """The worker fetches the file and calls the job again. No Exception, or it could become a verdict."""


def receive(name: str, text: str) -> None:
    _fetched[name] = text


@cache
def site_data(name: str) -> Any:
    """A file of `assets/judge/data/`."""
    if name not in _fetched:
        raise NotFetched(name)
    return json.loads(_fetched.pop(name))


def game_ids() -> list[str]:
    return [game["id"] for game in site_data("games.json")]


def _file(game: str, kind: str) -> str | None:
    return next((each["files"].get(kind) for each in site_data("games.json") if each["id"] == game), None)


@cache
def card_list(game: str) -> Sequence[Printing]:
    """The imported cards, if the site was built with any."""
    name = _file(game, "cards")
    return [revive(Printing, row) for row in site_data(name)] if name else ()


@cache
def citations(game: str) -> Citations:
    """Its links suit a page that is one folder below the site's root."""
    name = _file(game, "rules")
    data: dict[str, Any] = site_data(name) if name else {"rules": {}, "source": ""}
    rules = data["rules"]
    return Citations(
        lambda id: Cited(*rules[id]) if id in rules else None, data["source"], data.get("caution", "")
    )
