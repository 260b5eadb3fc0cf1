"""A game's books, as shelves to search."""

from collections.abc import Iterator

from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import rule_url, safe_name
from search_index.cache import cached_index
from search_index.entries import Entry
from search_index.shelf import Shelf
from search_index.vocabulary import Wordings

KEYWORD_BOOST = 1.15
# Of two rules that match alike, the more general is the better place to start reading.
DEPTH_BOOST = 0.96
LEVELS_BENEATH = 2


def game_wordings(game: Game) -> Wordings:
    wordings: Wordings = game.profile.settings.get("search", {})
    return wordings


def open_shelf(game: Game, volume: Volume) -> Shelf:
    entries = list(rule_entries(volume))
    kind = "official" if volume.official else "summaries"
    index = cached_index(f"{kind}/{_name(volume)}", repr(entries), lambda: entries)
    return Shelf(game.id, volume.book, volume.edition, index, bool(volume.official), game_wordings(game))


def _name(volume: Volume) -> str:
    return "_".join(safe_name(part) for part in (volume.game, volume.book, volume.edition))


def rule_entries(volume: Volume) -> Iterator[Entry]:
    keywords = {keyword.rule: keyword.name for keyword in reversed(volume.keywords)}
    for id, entry in volume.entries.items():
        ancestors = volume.ancestors(id)
        ours = entry.summary if entry.official else None
        yield Entry(
            id=id,
            title=entry.title,
            text=entry.rule.text,
            url=rule_url(volume, id),
            name=keywords.get(id, ""),
            summary=ours.text if ours else "",
            examples="\n".join(entry.rule.examples + (ours.examples if ours else ())),
            headings=tuple(above.title for above in ancestors if above.title),
            lead_in=ancestors[-1].rule.text if ancestors and not ancestors[-1].title else "",
            beneath="\n".join(_beneath(volume, id, LEVELS_BENEATH)),
            boost=(KEYWORD_BOOST if id in keywords else 1) * DEPTH_BOOST ** len(ancestors),
        )


def _beneath(volume: Volume, id: str, levels: int) -> Iterator[str]:
    for child in volume.children(id) if levels else ():
        yield " ".join(filter(None, (child.title, child.rule.text)))
        yield from _beneath(volume, child.id, levels - 1)
