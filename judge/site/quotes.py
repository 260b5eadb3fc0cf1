"""A rule quoted away from its chapter."""

from collections.abc import Iterator

from judge.site.markup import Html, Page, join, tag
from judge.site.passages import wording
from rules_src.volume import Entry, Volume


def quote(page: Page, volume: Volume, id: str, *, enough: int = 1) -> Html:
    """The rule's words, and those of the rules beneath it until there are `enough` characters."""
    quoted, length = [], 0
    for entry in _with_descendants(volume, volume.entries[id]):
        rule = entry.rule if entry.rule.text else entry.summary
        if rule is None or not rule.text:
            continue
        is_marked = volume.official is not None and rule is entry.summary
        lead = [
            tag("span.aside", entry.id) if entry.id != id else "",
            tag("span.label", "Summary") if is_marked else "",
        ]
        quoted.append(wording(page, volume, rule, lead=join(lead, " ")))
        length += len(rule.text)
        if length >= enough:
            break
    return join(quoted)


def _with_descendants(volume: Volume, entry: Entry) -> Iterator[Entry]:
    yield entry
    for child in volume.children(entry.id):
        yield from _with_descendants(volume, child)
