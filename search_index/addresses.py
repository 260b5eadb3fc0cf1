"""Where a rule stands on the site. It lives here because every hit carries its address.

An address is relative to the site's root. It depends on the edition and the numbering alone, never on a
title or on what else is imported, so links to it last.
"""

import re

from rules_src.volume import Volume
from search_index.analysis import words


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
    """The name of a rule's page. Books that count 100, 101, 102 have a chapter for each hundred."""
    top = next((entry.id for entry in volume.ancestors(id)), id)
    if re.fullmatch("[0-9]{3}", top):
        return f"{top[0]}00"
    # A bare word might be taken by the glossary or the rulings.
    return f"chapter-{top}" if top.isalpha() else safe_name(top)


def rule_url(volume: Volume, id: str) -> str:
    return f"{volume_url(volume)}{chapter_of(volume, id)}/#{safe_name(id)}"
