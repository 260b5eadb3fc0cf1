"""A game's page of unclear rules: how the engine reads each, and the rulings that rest on that."""

from collections.abc import Mapping, Sequence

from judge.games import engine_for, games_with_engines
from judge.kernel.trace import Reading
from judge.site.citing import rule_link, with_rule_links
from judge.site.editions import volume_page
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.quotes import quote
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import game_url, slug

Readings = Mapping[Reading, Sequence[Filed]]


def unclear_url(game: str, reading: Reading | None = None) -> str:
    return f"{game_url(game)}unclear-rules/{f'#{_anchor(reading)}' if reading else ''}"


def game_readings(game: Game, volume: Volume, rulings: Sequence[Filed]) -> Readings:
    """Each reading with the rulings that rest on it, in the book's order."""
    if not (rulings and volume.is_engines and game.id in games_with_engines()):
        return {}
    resting: dict[Reading, list[Filed]] = {reading: [] for reading in engine_for(game.id).readings}
    for filed in rulings:
        for reading in {each for outcome in filed.ruling.outcomes for each in outcome.readings}:
            resting.setdefault(reading, []).append(filed)
    places = {id: place for place, id in enumerate(volume.entries)}

    def order(reading: Reading) -> tuple[int, str]:
        return next((places[id] for id in reading.rules if id in places), len(places)), reading.name

    return {reading: resting[reading] for reading in sorted(resting, key=order)}


def unclear_marks(page: Page, volume: Volume, readings: Readings, id: str) -> Html:
    return join(
        tag("p", page.link(unclear_url(volume.game, reading), f"Unclear: {reading.name}", kind="gap"))
        for reading in readings
        if id in reading.rules
    )


def unclear_page(game: Game, volume: Volume, readings: Readings) -> Page:
    page = volume_page(game, volume, unclear_url(game.id), "Unclear rules")
    page.heading(1, "Unclear rules")
    page.add(
        tag(
            "p.provenance",
            f"In {counted(len(readings), 'place')} the rulebook is silent, or can be read in two ways. "
            "These readings are ours: the publisher's ruling, or your head judge's, outranks them.",
        )
    )
    for reading, rulings in readings.items():
        page.heading(2, reading.name, anchor=_anchor(reading))
        page.add(_entry(page, volume, reading, rulings))
    return page


def _anchor(reading: Reading) -> str:
    return f"reading-{slug(reading.name, 12)}"


def _entry(page: Page, volume: Volume, reading: Reading, rulings: Sequence[Filed]) -> Html:
    def side(label: str, words: str) -> Html:
        return (
            tag("p", tag("span.label", label), " ", with_rule_links(page, volume, words)) if words else Html()
        )

    quotes = [
        tag("div.citation", tag("p.source", rule_link(page, volume, id)), quote(page, volume, id))
        for id in reading.rules
        if id in volume.entries
    ]
    questions = bullets("ul", (page.link(filed.url, filed.ruling.question) for filed in rulings))
    return tag(
        "div.unclear",
        tag("p", join((rule_link(page, volume, id) for id in reading.rules), ", ")),
        side("Reading taken", reading.taken),
        side("Other reading", reading.other),
        folded("quoted", "What the rules say", *quotes) if quotes else "",
        folded("citing", f"{counted(len(rulings), 'ruling')} on this reading", questions) if rulings else "",
    )
