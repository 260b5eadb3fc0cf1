"""The way from a page to the same rules in other editions, and each rule's history."""

from collections.abc import Sequence

from judge.site.markup import Html, Page, bullets, folded, join, tag
from judge.site.updates import change_url, marked_words, number_link, update_url, updates_to
from rules_src.catalog import Game
from rules_src.editions.changes import ADDED, REMOVED, Change
from rules_src.editions.history import Update
from rules_src.volume import Volume
from search_index.addresses import rule_url, volume_url

_RULES_TRIED = 20


def edition_switch(page: Page, game: Game, volume: Volume, ids: Sequence[str] = ()) -> Html:
    """Each edition's link leads to the first of these rules that it has, or else to its front page."""
    editions = game.history.editions(volume)
    if len(editions) < 2:
        return Html()
    numbers = [game.history.numbers(volume, id) for id in ids[:_RULES_TRIED]]

    def link(other: Volume) -> Html:
        if other is volume:
            return tag("strong", other.edition, aria_current="true")
        held = (id for each in numbers if (id := each.get(other.edition)) and id in other.entries)
        url = next((rule_url(other, id) for id in held), volume_url(other))
        return page.link(url, other.edition, kind="direct")

    # For the engine's edition, what matters is all that has changed since.
    since = game.history.since_engine if volume.is_engines else None
    update = since or next(iter(updates_to(game, volume)), None) or game.history.steps(volume)[0]
    changes = page.link(update_url(update), "What changed", kind="direct")
    return tag(
        "nav.editions", tag("span.aside", "Edition"), *map(link, editions), changes, aria_label="Editions"
    )


def rule_history(page: Page, game: Game, volume: Volume, id: str) -> Html:
    """Nothing for a rule that has always been the same."""
    events = [
        (update, change)
        for update, change in game.history.follow(volume, id)
        if change.old != change.new or change.needs_review
    ]
    if not events:
        return Html()
    editions = [each.edition for each in game.history.editions(volume)]
    later = [
        event for event in events if editions.index(event[0].new.edition) > editions.index(volume.edition)
    ]
    label, is_doubtful = _outlook(later) if later else (_origin(*events[-1]), False)
    lines = bullets("ul", (_event(page, volume, *event) for event in events))
    return folded("history.outdated" if is_doubtful else "history", label, lines)


def later_note(page: Page, game: Game, id: str) -> Html:
    """For a ruling's citation: the rule's number in the newest edition, linked to it or to what changed."""
    update, later = game.history.since_engine, game.history.renumbering
    if not (update and later and (fate := later.fates.get(id))):
        return Html()
    url = rule_url(update.new, fate.new) if fate.new and not fate.needs_review else change_url(update, fate)
    kind = "span.later.outdated" if fate.needs_review else "span.later"
    return tag(kind, "(", page.link(url, later.note(id), kind="direct"), ")")


def _outlook(later: list[tuple[Update, Change]]) -> tuple[str, bool]:
    """What has become of the rule since this edition, and whether its words no longer hold."""
    update, last = later[-1]
    if last.kind == REMOVED:
        return f"Gone in {update.new.edition}", True
    reworded = [each.new.edition for each, change in later if change.needs_review]
    if reworded:
        moved = last.new != later[0][1].old
        return f"Reworded in {reworded[-1]}" + (f", now {last.new}" if moved else ""), True
    return f"{last.new} in {update.new.edition}", False


def _origin(update: Update, change: Change) -> str:
    if change.kind == ADDED:
        return f"New in {update.new.edition}"
    return (
        f"Reworded in {update.new.edition}"
        if change.needs_review
        else f"Was {change.old} in {update.old.edition}"
    )


def _event(page: Page, volume: Volume, update: Update, change: Change) -> Html:
    old, new = number_link(page, update.old, change.old), number_link(page, update.new, change.new)
    numbers = join([old, new], " → ") if change.old != change.new else new
    told = {ADDED: "added as", REMOVED: "removed; it was"}.get(change.kind, "renumbered")
    if not (change.needs_review and change.new):
        return join([f"{update.new.edition}: {told} ", numbers])
    reworded = page.link(change_url(update, change), "reworded", kind="direct")
    # The words of every edition on every edition's page would grow as the square of their number.
    is_near = (volume is update.old or volume is update.new) and update.old.official
    return join(
        [f"{update.new.edition}: ", reworded, " ", numbers, marked_words(update, change) if is_near else ""]
    )
