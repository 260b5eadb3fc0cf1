"""A "what changed" page for each step from one edition of a book to another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from judge.site.editions import edition_name, volume_page
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.editions.changes import ADDED, CHANGED, MOVED, REMOVED, Change
from rules_src.editions.history import Update
from rules_src.editions.marks import CUT, KEPT, marked
from rules_src.editions.prints import own_words
from rules_src.volume import Volume
from search_index.addresses import game_url, rule_url, safe_name

KIND_NAMES = {CHANGED: "reworded", ADDED: "added", REMOVED: "removed", MOVED: "renumbered"}


def updates_to(game: Game, volume: Volume) -> list[Update]:
    """From the edition before it, and for the newest also straight from the engine's."""
    history = game.history
    updates = dict.fromkeys([*history.steps(volume), history.since_engine])
    return [update for update in updates if update and update.new is volume]


def update_url(update: Update) -> str:
    old, new = update.old, update.new
    return f"{game_url(new.game)}changes/{safe_name(f'{new.book}-{old.edition}-to-{new.edition}')}/"


def update_title(update: Update) -> str:
    return f"What changed: {update.old.edition} to {update.new.edition}"


def change_url(update: Update, change: Change) -> str:
    return f"{update_url(update)}#{_anchor(change)}"


def tally(update: Update) -> str:
    kinds = Counter(change.apparent_kind for change in update.comparison.changes)
    told = (f"{kinds[kind]:,} {name}" for kind, name in KIND_NAMES.items() if kinds[kind])
    return ", ".join(told) or "No rule changed"


def update_page(game: Game, update: Update, rulings: Sequence[Filed]) -> Page:
    page = volume_page(game, update.new, update_url(update), update_title(update))
    page.heading(1, page.title)
    page.add(
        tag("p", f"{tally(update)}."),
        tag(
            "p.provenance",
            f"From {edition_name(update.old)} to {edition_name(update.new)}. ",
            "Rules are traced by their words, so a wholly rewritten one may show as removed and added. ",
            join([tag("del", "Words that went"), " and ", tag("ins", "words that came"), " are marked."])
            if update.old.official
            else f"Import edition {update.old.edition} too, to see which words changed.",
        ),
    )
    if update.old.is_engines:
        page.add(_rulings_to_review(page, update, rulings))
    for number, (chapter, changes) in enumerate(_by_chapter(update).items(), 1):
        page.heading(2, chapter, anchor=f"part-{number}")
        page.add(*(_entry(page, update, change) for change in changes if change.apparent_kind != MOVED))
        page.add(_renumbered(page, update, [each for each in changes if each.apparent_kind == MOVED]))
    return page


def marked_words(update: Update, change: Change) -> Html:
    old, new = _words(update.old, change.old), _words(update.new, change.new)
    if change.kind != CHANGED or not (old and new):
        return join(tag("p", line) for line in (new or old).splitlines())
    pieces = (
        words
        if mark == KEPT
        else join([tag("del" if mark == CUT else "ins", words.strip()), _space(mark, words)])
        for mark, words in marked(old, new)
    )
    return tag("p.marked-words", *pieces)


def number_link(page: Page, volume: Volume, id: str | None) -> Html:
    if id and id in volume.entries:
        return page.link(rule_url(volume, id), id, kind="number")
    return tag("span.number", id) if id else Html()


def _space(mark: str, words: str) -> str:
    return " " if mark == CUT or words[-1].isspace() else ""


def _words(volume: Volume, id: str | None) -> str:
    rule = volume.official.by_id.get(id or "") if volume.official else None
    return own_words(rule) if rule else ""


def _anchor(change: Change) -> str:
    return safe_name(change.new) if change.new else f"removed-{safe_name(change.old or '')}"


def _by_chapter(update: Update) -> dict[str, list[Change]]:
    """A removed rule goes with the one that it followed."""
    chapters, name = defaultdict(list), "At the start"
    changed = set(update.comparison.changes)
    for fate in update.comparison.fates:
        if fate.new and fate.new in update.new.entries:
            top = (*update.new.ancestors(fate.new), update.new.entries[fate.new])[0]
            name = f"{top.id if top.id[0].isdigit() else ''} {top.title}".strip() if top.title else name
        if fate in changed:
            chapters[name].append(fate)
    return chapters


def _entry(page: Page, update: Update, change: Change) -> Html:
    volume, id = (update.new, change.new) if change.new else (update.old, change.old or "")
    moved = change.new and change.old not in (None, change.new)
    head = [
        tag(f"span.label.is-{change.kind}", KIND_NAMES[change.kind]),
        number_link(page, volume, id),
        join(["(was ", number_link(page, update.old, change.old), ")"]) if moved else "",
        tag("span.aside", volume.heading(id)) if id in volume.entries else "",
    ]
    words = marked_words(update, change)
    if not words and id in volume.entries:
        words = tag("p", tag("span.label", "Summary"), " ", own_words(volume.entries[id].rule))
    return tag("div.change", tag("p", join(head, " ")), words, id=_anchor(change))


def _renumbered(page: Page, update: Update, changes: list[Change]) -> Html:
    """Rules that moved together are one line."""

    def line(change: Change) -> Html:
        return join(
            [number_link(page, update.old, change.old), " → ", number_link(page, update.new, change.new)]
        )

    def lines() -> Iterator[Html]:
        for _, family in groupby(changes, lambda change: update.new.heading(change.new or "")):
            first, *rest = family
            title = update.new.heading(first.new or "")
            yield join([tag("span.aside", title), " ", join(map(line, [first, *rest]), "; ")])

    changes = [change for change in changes if change.old != change.new and change.new in update.new.entries]
    label = f"{counted(len(changes), 'rule')} only renumbered"
    return folded("renumbered", label, bullets("ul", lines())) if changes else Html()


def _rulings_to_review(page: Page, update: Update, rulings: Sequence[Filed]) -> Html:
    rows = []
    for filed in rulings:
        if fates := [fate for fate in update.comparison.of(filed.ruling.rules) if fate.needs_review]:
            cited = (page.link(change_url(update, fate), fate.old or "", kind="direct") for fate in fates)
            rows.append(join([page.link(filed.url, filed.ruling.question), " (", join(cited, ", "), ")"]))
    return (
        folded("review", f"{counted(len(rows), 'ruling')} to review", bullets("ul", rows)) if rows else Html()
    )
