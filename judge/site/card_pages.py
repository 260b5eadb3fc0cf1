"""A game's imported cards: a page for each initial."""

import re
from collections.abc import Sequence
from itertools import groupby

from judge.cards.lists import Printing
from judge.site.card_listing import CARDS, ListedCard, text_lines, traits_line
from judge.site.markup import Html, Page, counted, join, tag
from judge.site.passages import with_symbols
from rules_src.catalog import Game
from rules_src.model import Keyword
from rules_src.words import words_of
from search_index.addresses import game_url, rule_url, safe_name


def card_pages(game: Game, cards: Sequence[ListedCard]) -> list[Page]:
    """The list of initials, then a page for each."""
    strip = (game.name, "Imported cards", "Official text")
    by_page = [(url, list(group)) for url, group in groupby(cards, lambda card: card.page_url)]
    initials = {url: url[-2].upper().replace("0", "#") for url, _ in by_page}

    def opened(url: str, title: str, *, is_index: bool = False) -> Page:
        page = Page(url, title, safe_name(game.id), strip, is_index)
        page.heading(1, title)
        page.add(
            tag("nav.letters", *(page.link(*each) for each in initials.items()), aria_label="Initial letters")
        )
        return page

    pages = [opened(f"{game_url(game.id)}{CARDS}/", "Cards", is_index=True)]
    pages[0].add(
        tag("p.provenance", f"{counted(len(cards), 'card')}, from your copy of the publisher's list.")
    )
    links = _KeywordLinks(game)
    for url, group in by_page:
        pages.append(page := opened(url, f"Cards: {initials[url]}"))
        for card in group:
            versions = (_version(game, version) for version in card.versions)
            name = tag("p.term-name", card.name)
            page.add(tag("div.term", name, *versions, links.of(page, card), id=card.url.partition("#")[2]))
    return pages


def _version(game: Game, printing: Printing) -> Html:
    paragraphs = (tag("p", with_symbols(game.id, line)) for line in text_lines(printing))
    return join([tag("p.aside", traits_line(printing)), *paragraphs])


class _KeywordLinks:
    """A keyword of one word is known by its capital, since many are everyday words too."""

    def __init__(self, game: Game) -> None:
        self._volume = game.engines_volume
        self._spelled = words_of(game.id).spelled_out
        self._keywords: dict[str, Keyword] = {}
        for keyword in reversed(self._volume.keywords) if self._volume else ():
            self._keywords[keyword.name.lower()] = keyword
        names = "|".join(map(re.escape, sorted(self._keywords, key=len, reverse=True)))
        self._pattern = re.compile(rf"\b(?:{names})\b", re.IGNORECASE)

    def of(self, page: Page, card: ListedCard) -> Html:
        if not (self._volume and self._keywords):
            return Html()
        text = self._spelled("\n".join(line for version in card.versions for line in version.text))
        found = (name for name in self._pattern.findall(text) if " " in name or not name.islower())
        keywords = dict.fromkeys(filter(None, (self._keywords.get(name.lower()) for name in found)))
        links = [page.link(rule_url(self._volume, keyword.rule), keyword.name) for keyword in keywords]
        return tag("p.aside", "Rules: ", join(links, ", ")) if links else Html()
