"""A page for each ruling, which opens with the answer, and a game's list of them."""

from collections.abc import Sequence
from itertools import groupby

from judge.ruling.model import Check, Outcome, Ruling
from judge.site.editions import volume_page
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.shipped import Filed, rulings_url
from judge.site.steps import reading_note, step_list, with_rule_links
from rules_src.catalog import Game
from rules_src.volume import Volume
from search_index.addresses import safe_name, slug

CHECK_LABELS = {True: ("holds", "Holds"), False: ("fails", "Fails"), None: ("unreached", "Not reached")}


def rulings_index(game: Game, volume: Volume | None, rulings: Sequence[Filed]) -> Page:
    page = _page(game, volume, rulings_url(game.id), "Rulings")
    page.is_index = True
    page.heading(1, "Rulings")
    about = f"{counted(len(rulings), 'question')}, each played out by the engine with invented cards."
    page.add(tag("p.provenance", about))
    for topic, group in groupby(rulings, lambda filed: filed.topic):
        page.heading(2, topic, anchor=_topic_anchor(topic))
        page.add(bullets("ul.rows", (page.link(filed.url, filed.ruling.question) for filed in group)))
    return page


def ruling_page(game: Game, volume: Volume | None, filed: Filed) -> Page:
    ruling = filed.ruling
    page = _page(game, volume, filed.url, ruling.question)
    topic = page.link(f"{rulings_url(game.id)}#{_topic_anchor(filed.topic)}", filed.topic)
    page.add(tag("p.question-topic", page.link(rulings_url(game.id), "Rulings"), " › ", topic))
    page.heading(1, ruling.question)
    page.add(_answer(page, volume, ruling))
    for number, outcome in enumerate(ruling.outcomes, 1):
        if len(ruling.outcomes) > 1:
            page.heading(2, f"Outcome {number}", anchor=f"outcome-{number}")
            page.add(tag("div.choices", _choices(outcome), _other_choices(outcome)))
        elif outcome.steps:
            page.heading(2, "Step by step", anchor="steps")
            if outcome.choices:
                page.add(tag("div.choices", _choices(outcome), _other_choices(outcome)))
        page.add(step_list(page, volume, outcome.steps))
    if ruling.checks:
        page.heading(2, "Claims", anchor="claims")
        page.add(tag("ul.claims", *map(_claim, ruling.checks)))
    if ruling.notes:
        page.heading(2, "Notes", anchor="notes")
        page.add(bullets("ul", ruling.notes))
    if ruling.script:
        page.heading(2, "Script", anchor="script")
        page.add(tag("pre.script", tag("code", ruling.script.rstrip())))
    return page


def _page(game: Game, volume: Volume | None, url: str, title: str) -> Page:
    if volume is None:
        return Page(url, title, safe_name(game.id), (game.name,))
    return volume_page(game, volume, url, title)


def _topic_anchor(topic: str) -> str:
    return f"topic-{slug(topic, 8)}"


def _answer(page: Page, volume: Volume | None, ruling: Ruling) -> Html:
    parts = [tag("p.warning", warning) for warning in ruling.warnings]
    if ruling.comment:
        # Before the verdict, since "confirmed" under a question could be taken for "yes".
        parts.append(tag("p.comment", with_rule_links(page, volume, ruling.comment)))
    parts.append(tag("p.verdict", tag("span.label", ruling.verdict.value), " ", ruling.answer))
    if ruling.error and ruling.error.message not in ruling.answer:
        parts.append(tag("p", ruling.error.message))
    common = ruling.common_summary
    for number, outcome in enumerate(ruling.outcomes, 1):
        results = bullets("ul", (*outcome.shown, *(line for line in outcome.summary if line not in common)))
        if len(ruling.outcomes) > 1:
            title = page.link(f"{page.url}#outcome-{number}", f"Outcome {number}")
            results = tag("div.outcome", tag("p", tag("strong", title)), _choices(outcome), results)
        parts.append(results)
    if common:
        parts.append(tag("div.outcome", tag("p", tag("strong", "In every outcome")), bullets("ul", common)))
    readings = dict.fromkeys(reading for outcome in ruling.outcomes for reading in outcome.readings)
    parts += [reading_note(page, volume, reading) for reading in readings]
    return tag(f"div.answer.is-{ruling.verdict.value}", *parts)


def _lines(choices: Sequence[str]) -> Html:
    return join((tag("code", choice) for choice in choices), " then ")


def _choices(outcome: Outcome) -> Html:
    return tag("p", "If ", _lines(outcome.choices)) if outcome.choices else Html()


def _other_choices(outcome: Outcome) -> Html:
    if not outcome.other_choices:
        return Html()
    label = f"{counted(len(outcome.other_choices), 'other way')} to the same end"
    return folded("others", label, bullets("ul", map(_lines, outcome.other_choices)))


def _claim(check: Check) -> Html:
    kind, label = CHECK_LABELS[check.holds]
    detail = tag("p.aside", check.detail) if check.detail else ""
    return tag(f"li.{kind}", tag("span.label", label), " ", tag("code", check.text), detail)
