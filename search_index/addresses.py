"""Where a rule stands on the site. It lives here because every hit carries its address.

An address is relative to the site's root. It depends on the edition and the numbering alone, never on a
title or on what else is imported, so links to it last.
"""

import re
from itertools import chain, count

from rules_src.model import Keyword
from rules_src.volume import Volume
from search_index.analysis import words
from search_index.paging import chapter_number, page_starts


def safe_name(text: str) -> str:
    """Fit for a file's name and a URL, and unchanged for an ordinary rule number or edition."""
    return re.sub(r"[^A-Za-z0-9.]+", "-", text).strip(".-") or "x"


def slug(text: str, most_words: int) -> str:
    return "-".join(words(text)[:most_words])[:80].strip("-")


def game_url(game: str) -> str:
    return f"rules/{safe_name(game)}/"


def volume_url(volume: Volume) -> str:
    if volume.is_engines:
        return game_url(volume.game)
    return f"{game_url(volume.game)}{safe_name(volume.book)}-{safe_name(volume.edition)}/"


def chapter_of(volume: Volume, id: str) -> str:
    """The name of the first page of a rule's chapter."""
    return _page_name(chapter_number(next((entry.id for entry in volume.ancestors(id)), id)))


def page_of(volume: Volume, id: str) -> str:
    """The name of a rule's page. A long chapter's later pages take the number of their first rule."""
    start = page_starts(volume).get(id)
    return _page_name(start) if start else chapter_of(volume, id)


def _page_name(number: str) -> str:
    # A bare word might be taken by the glossary or the rulings.
    return f"chapter-{number}" if number.isalpha() else safe_name(number)


def rule_url(volume: Volume, id: str) -> str:
    return f"{volume_url(volume)}{page_of(volume, id)}/#{safe_name(id)}"


def keyword_urls(volume: Volume) -> dict[Keyword, str]:
    """Each keyword's own page. Of two with one name, the later is numbered."""
    urls: dict[str, Keyword] = {}
    for keyword in volume.keywords:
        name = slug(keyword.name, 6) or "keyword"
        # MkDocs would take a page called "index" for the glossary itself.
        names = chain([] if name == "index" else [name], (f"{name}-{number}" for number in count(2)))
        urls[next(each for each in names if each not in urls)] = keyword
    return {keyword: f"{volume_url(volume)}keywords/{name}/" for name, keyword in urls.items()}
