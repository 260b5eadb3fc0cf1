"""A book's own faults: a note at each rule that has one, and a page of them all."""

from collections import defaultdict

from judge.site.editions import volume_page
from judge.site.markup import Html, Page, bullets, counted, join, tag
from rules_src.catalog import Game
from rules_src.lint import findings
from rules_src.volume import Volume
from search_index.addresses import rule_url, volume_url


class NumberingNotes:
    """A wrong reference's note is a part of its passage; these are the others."""

    def __init__(self, volume: Volume) -> None:
        self._messages: dict[str | None, list[str]] = defaultdict(list)
        for remark in volume.official.remarks if volume.official else ():
            self._messages[remark.rule].append(remark.message)

    def at(self, id: str) -> Html:
        return join(tag("p.reference-note", message) for message in self._messages.get(id, ()))


def faults_page(game: Game, volume: Volume) -> list[tuple[Page, str]]:
    """The page and a few words for the link to it, if there is anything to list."""
    found = findings(volume.official) if volume.official else []
    unplaced = [r.message for r in volume.official.remarks if r.kind == "unplaced"] if volume.official else []
    if not (found or unplaced):
        return []
    page = volume_page(game, volume, f"{volume_url(volume)}faults/", "Faults in the text")
    page.heading(1, page.title)
    page.add(
        tag("p.provenance", "Found by a program, from the book's own words. The text is shown as printed.")
    )
    lines = (
        join([page.link(rule_url(volume, f.rule), f.rule, kind="number"), " ", f.message]) for f in found
    )
    page.add(bullets("ul", lines))
    if unplaced:
        page.heading(2, "What the import could not place", anchor="unplaced")
        page.add(bullets("ul", unplaced))
    return [(page, counted(len(found) + len(unplaced), "note"))]
