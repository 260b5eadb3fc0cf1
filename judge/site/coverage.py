"""A game's page of the rules that its engine lacks, and the mark on each such rule."""

from collections.abc import Sequence

from judge.coverage.declarations import declarations_file, read_declarations
from judge.coverage.report import Coverage, RuleCoverage, Status, by_chapter, measure, tally
from judge.coverage.runs import confirmed_citations
from judge.site.editions import volume_page
from judge.site.markup import Html, Page, counted, folded, join, tag
from judge.site.passages import wording
from judge.site.shipped import Filed
from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import game_url, rule_url, safe_name


def coverage_url(game: str) -> str:
    return f"{game_url(game)}coverage/"


def game_coverage(game: Game, volume: Volume, rulings: Sequence[Filed]) -> Coverage | None:
    """None for another edition, and for a game that declares nothing: its artwork would count as missing."""
    file = declarations_file(game.profile)
    if not (rulings and volume.is_engines and file.is_file()):
        return None
    return measure(volume, confirmed_citations(filed.ruling for filed in rulings), read_declarations(file))


def missing_mark(page: Page, volume: Volume, coverage: Coverage | None, id: str) -> Html:
    rule = coverage.rules.get(id) if coverage else None
    if rule is None or rule.status is not Status.MISSING:
        return Html()
    url = f"{coverage_url(volume.game)}#missing-{safe_name(id)}"
    return tag("p", page.link(url, "Not modelled", kind="gap", title=rule.reason))


def coverage_page(game: Game, volume: Volume, coverage: Coverage) -> Page:
    page = volume_page(game, volume, coverage_url(game.id), "Coverage")
    page.heading(1, "Coverage")
    page.add(
        tag("p", coverage.headline),
        tag(
            "p.provenance",
            "A rule is modelled when a confirmed ruling cites it, or a rule beneath it. "
            "If your question turns on a missing rule, rule from the book.",
        ),
    )
    chapters = by_chapter(volume, coverage)
    rows = (_chapter_row(page, f"{each.id} {each.title}", rules) for each, rules in chapters)
    page.add(tag("div.tallies", *rows))
    for chapter, rules in chapters:
        if missing := [rule for rule in rules if rule.status is Status.MISSING]:
            anchor = f"chapter-{safe_name(chapter.id)}"
            page.heading(2, f"Missing: {chapter.title or 'rules'}", number=chapter.id, anchor=anchor)
            page.add(*(_missing(page, volume, rule) for rule in missing))
    _no_effect(page, volume, coverage)
    return page


def _chapter_row(page: Page, title: str, rules: Sequence[RuleCoverage]) -> Html:
    counts = tally(rules)
    if not counts.affecting_play:
        return tag("p", tag("span", title), tag("span.aside", "no effect on play"))
    figure = (
        f"{counts.modelled} of {counts.affecting_play}{'' if rules[0].in_scope else ', not in the figure'}"
    )
    name = page.link(f"{page.url}#chapter-{safe_name(rules[0].id)}", title) if counts.missing else title
    bar = tag("progress", value=str(counts.modelled), max=str(counts.affecting_play), aria_hidden="true")
    return tag("p", tag("span", name), tag("span.aside", figure), bar)


def _missing(page: Page, volume: Volume, rule: RuleCoverage) -> Html:
    entry = volume.entries[rule.id]
    number = page.link(rule_url(volume, rule.id), rule.id, kind="number")
    lead = join([number, tag("strong", volume.heading(rule.id))], " ")
    note = tag("p.aside", rule.reason) if rule.reason else ""
    words = wording(page, volume, entry.rule, lead=lead)
    return tag("div.term", words, note, id=f"missing-{safe_name(rule.id)}")


def _no_effect(page: Page, volume: Volume, coverage: Coverage) -> None:
    by_reason: dict[str, list[str]] = {}
    for rule in coverage.rules.values():
        if rule.status is Status.NO_EFFECT:
            by_reason.setdefault(rule.reason, []).append(rule.id)
    if by_reason:
        page.heading(2, "No effect on play", anchor="no-effect")
    for reason, ids in by_reason.items():
        links = join((page.link(rule_url(volume, id), id) for id in ids), ", ")
        page.add(folded("reason", f"{reason} ({counted(len(ids), 'rule')})", tag("p", links)))
