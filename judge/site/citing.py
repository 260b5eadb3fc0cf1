"""A book's rules as citations for a page."""

from dataclasses import replace
from functools import cache

from judge.site.editions import edition_name
from judge.site.live.citations import Citations, Cited
from judge.site.markup import Html, Page
from judge.site.quotes import quote
from judge.site.rule_history import later_note
from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import rule_url


def citations(page: Page, volume: Volume | None, game: Game | None = None) -> Citations:
    """They suit this page and any other in its folder. Each rule is quoted once, however often cited."""

    later = game.history.renumbering if game else None

    @cache
    def find(id: str) -> Cited | None:
        if volume is None or id not in volume.entries:
            return None
        cited = Cited(page.href(rule_url(volume, id)), volume.heading(id), quote(page, volume, id))
        return (
            replace(cited, later=later_note(page, game, id), doubt=later.doubt(id))
            if game and later
            else cited
        )

    source = [game.name] if game else []
    if volume:
        source += [edition_name(volume), "official text" if volume.official else "our summary"]
    return Citations(find, " · ".join(source), later.caution if later else "")


def rule_link(page: Page, volume: Volume | None, id: str) -> Html:
    return citations(page, volume).link(id)


def with_rule_links(page: Page, volume: Volume | None, text: str) -> Html:
    return citations(page, volume).in_prose(text)
