"""Each book as JSON, for bots, and a list of the books."""

from collections.abc import Mapping, Sequence

from judge.site.chapters import rulings_by_rule
from judge.site.data_files import compact_json
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.volume import Entry, Volume
from rules_src.words import words_of
from search_index.addresses import keyword_urls, rule_url, volume_url

FORMAT = 1
BOOK_FILE = "book.json"
LIST = "rules/books.json"


def book_json_url(volume: Volume) -> str:
    return f"{volume_url(volume)}{BOOK_FILE}"


def book_files(games: Sequence[Game], rulings: Mapping[str, Sequence[Filed]]) -> dict[str, str]:
    files, books = {}, []
    for game in games:
        for volume in game.volumes:
            about = {
                "game": game.id,
                "name": game.name,
                "book": volume.book,
                "edition": volume.edition,
                "title": volume.title,
                "official": volume.official is not None,
                "url": volume_url(volume),
            }
            contents = _contents(volume, rulings.get(game.id, ()) if volume.is_engines else ())
            files[book_json_url(volume)] = compact_json({"format": FORMAT} | about | contents)
            books.append(about | {"json": book_json_url(volume)})
    return files | {LIST: compact_json({"format": FORMAT, "books": books})}


def _contents(volume: Volume, rulings: Sequence[Filed]) -> dict[str, object]:
    # A much-cited ruling is written out once, and each rule gives its place in the list.
    places = {filed.url: place for place, filed in enumerate(rulings)}
    citing = rulings_by_rule(volume, rulings)
    return {
        "symbols": words_of(volume.game).symbols,
        "keywords": [
            {"name": keyword.name, "rule": keyword.rule, "group": keyword.group, "url": url}
            for keyword, url in keyword_urls(volume).items()
        ],
        "rules": [
            _rule(volume, entry) | {"rulings": [places[filed.url] for filed in citing.get(id, ())]}
            for id, entry in volume.entries.items()
        ],
        "rulings": [{"question": filed.ruling.question, "url": filed.url} for filed in rulings],
    }


def _rule(volume: Volume, entry: Entry) -> dict[str, object]:
    return entry.rule.as_json() | {
        "title": entry.title,
        "source": "official" if entry.official else "summary",
        "summary": entry.summary.text if entry.summary else None,
        "backlinks": volume.backlinks(entry.id),
        "url": rule_url(volume, entry.id),
    }
