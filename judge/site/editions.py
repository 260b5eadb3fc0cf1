"""Which book a page shows, and in whose words."""

from judge.site.markup import Html, Page, join, tag
from rules_src.catalog import Game
from rules_src.model import CORE
from rules_src.volume import Volume
from search_index.addresses import safe_name, volume_url


def edition_name(volume: Volume) -> str:
    book = "Core rules" if volume.book == CORE else volume.book.replace("-", " ").capitalize()
    return f"{book} {volume.edition}" if volume.edition[:1].isdigit() else f"{book}, {volume.edition}"


def scope_of(game: Game, volume: Volume) -> str:
    """The name by which the site's search knows a book."""
    parts = [game.id] if volume is game.volumes[0] else [game.id, volume.book, volume.edition]
    return "_".join(safe_name(part) for part in parts)


def volume_page(game: Game, volume: Volume, url: str, title: str, *, is_index: bool = False) -> Page:
    strip = (game.name, edition_name(volume), "Official text" if volume.official else "Our summary")
    return Page(url, title, scope_of(game, volume), strip, is_index)


def whose_words(volume: Volume) -> Html:
    if not volume.official:
        return tag(
            "p.provenance",
            "This is our summary, in our own words under the official numbers. The rulebook governs.",
        )
    beside = " Our own words are marked “Summary”." if volume.summary else ""
    return tag("p.provenance", f"The publisher's text, from your copy of {volume.title}.{beside}")


def other_edition_notice(page: Page, game: Game, volume: Volume) -> Html:
    """A judge must not quote an old edition unawares, nor take another's numbers for the rulings'."""
    if volume.is_engines:
        newer = [
            page.link(volume_url(other), edition_name(other))
            for other in game.volumes
            if other.book == CORE and other.edition in game.newer_editions
        ]
        if newer:
            follows = f". Rulings follow this one, {volume.edition}."
            return tag("p.notice", "A newer edition is imported: ", join(newer, ", "), follows)
    elif volume.book == CORE and (main := game.volumes[0]) is not volume and main.book == CORE:
        role = "Rulings follow " if main.is_engines else "The newest edition imported is "
        other = page.link(volume_url(main), edition_name(main))
        return tag("p.notice", role, other, ", whose numbers may differ from these.")
    return Html()
