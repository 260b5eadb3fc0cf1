"""A book's keywords from A to Z, each with the opening of its definition."""

from itertools import groupby

from judge.site.editions import volume_page, whose_words
from judge.site.markup import Page, join, tag
from judge.site.quotes import quote
from rules_src.catalog import Game
from rules_src.model import Keyword
from rules_src.volume import Volume
from search_index.addresses import keyword_urls, rule_url, slug, volume_url

# Many books open a keyword by saying only what kind it is, so its next rules are quoted too.
ENOUGH_TO_DEFINE = 160


def glossary(game: Game, volume: Volume) -> Page:
    page = volume_page(game, volume, f"{volume_url(volume)}keywords/", "Keywords")
    keywords = sorted(volume.keywords, key=lambda keyword: (_initial(keyword), keyword.name.casefold()))
    by_letter = [(letter, list(group)) for letter, group in groupby(keywords, _initial)]
    page.heading(1, "Keywords")
    letters = (page.link(f"{page.url}#letter-{letter}", letter.upper()) for letter, _ in by_letter)
    page.add(whose_words(volume), tag("nav.letters", *letters, aria_label="Initial letters"))
    urls = keyword_urls(volume)
    for letter, group in by_letter:
        page.heading(2, letter.upper(), anchor=f"letter-{letter}")
        for keyword in group:
            anchor = urls[keyword].split("/")[-2]
            title = page.link(urls[keyword], keyword.name)
            number = page.link(rule_url(volume, keyword.rule), keyword.rule, kind="direct")
            place = tag("span.aside", join([number, keyword.group], " · "))
            definition = quote(page, volume, keyword.rule, enough=ENOUGH_TO_DEFINE)
            page.add(
                tag("div.term", tag("p.term-name", title, " ", place), definition, id=f"keyword-{anchor}")
            )
    return page


def _initial(keyword: Keyword) -> str:
    return slug(keyword.name, 1)[:1] or "0"
