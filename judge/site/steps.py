"""The steps of one outcome, each with the rules that govern it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from judge.kernel.trace import Reading, Step
from judge.site.markup import Html, Page, bullets, counted, folded, join, tag
from judge.site.quotes import quote
from rules_src.volume import Volume
from search_index.addresses import rule_url


def step_list(page: Page, volume: Volume | None, steps: Sequence[Step]) -> Html:
    return tag("div.steps", *_runs(page, volume, steps))


def rule_link(page: Page, volume: Volume | None, id: str) -> Html:
    if volume is None or id not in volume.entries:
        return tag("span.number", id)
    return page.link(rule_url(volume, id), id, kind="number", title=volume.heading(id))


def with_rule_links(page: Page, volume: Volume | None, text: str) -> Html:
    """Link each rule number of several parts; a lone number is more likely an amount."""
    pieces = re.split(r"(\b\d+[a-z]?(?:[.-][0-9a-z]+)+)", text)
    return join(
        page.link(rule_url(volume, piece), piece)
        if place % 2 and volume and piece in volume.entries
        else piece
        for place, piece in enumerate(pieces)
    )


def reading_note(page: Page, volume: Volume | None, reading: Reading) -> Html:
    rules = join((rule_link(page, volume, id) for id in reading.rules), ", ")
    return tag(
        "div.reading",
        tag("p", tag("span.label", "Unclear rule"), " ", rules, " ", reading.taken),
        tag("p", "Another reading: ", reading.other) if reading.other else "",
    )


def _runs(page: Page, volume: Volume | None, steps: Sequence[Step]) -> Iterator[Html]:
    number = 1
    for is_bookkeeping, group in groupby(steps, lambda step: step.bookkeeping):
        run = list(group)
        if is_bookkeeping:
            lines = bullets("ul", (_routine_step(page, volume, step) for step in run))
            yield folded("bookkeeping", counted(len(run), "routine step"), lines)
        else:
            items = (_step(page, volume, step, place) for place, step in enumerate(run, number))
            yield tag("ol", *items, start=str(number))
            number += len(run)


def _routine_step(page: Page, volume: Volume | None, step: Step) -> Html:
    rules = join((rule_link(page, volume, id) for id in step.rules), ", ")
    return join([step.text, " ", rules, *(reading_note(page, volume, each) for each in step.readings)])


def _step(page: Page, volume: Volume | None, step: Step, number: int) -> Html:
    return tag(
        "li.step.refusal" if step.refusal else "li.step",
        tag("p.step-text", step.text),
        *(_citation(page, volume, id) for id in step.rules),
        *(reading_note(page, volume, reading) for reading in step.readings),
        data_step=str(number),
    )


def _citation(page: Page, volume: Volume | None, id: str) -> Html:
    if volume is None or id not in volume.entries:
        return tag("div.citation", tag("p", rule_link(page, volume, id)))
    source = tag("p.source", rule_link(page, volume, id), " ", volume.heading(id))
    return tag("div.citation", source, quote(page, volume, id))
