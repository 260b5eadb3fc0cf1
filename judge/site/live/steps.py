"""The steps of one outcome, each with the rules that govern it, and the data for its picture."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from judge.kernel.trace import Step
from judge.ruling.model import Outcome, Picture
from judge.site.live.citations import Citations
from judge.site.markup import Html, bullets, counted, folded, join, tag

MOST_STEPS = 2_000


def replay(outcome: Outcome, citations: Citations) -> Html:
    """`assets/ruling/replay.js` draws the table from the picture. The steps need no script."""
    left_out = len(outcome.steps) - MOST_STEPS
    steps = tag("div.steps", *_runs(outcome.steps[:MOST_STEPS], citations))
    if left_out > 0:
        return join([steps, tag("p.notice", f"And {counted(left_out, 'more step')}: `judge run` shows all.")])
    return tag("div.replay", _picture(outcome.picture), steps) if outcome.picture and outcome.steps else steps


def _picture(picture: Picture) -> Html:
    data = {
        "players": picture.players,
        "areas": [vars(area) for area in picture.areas],
        "pieces": picture.pieces,
        "frames": [{key: value for key, value in vars(frame).items() if value} for frame in picture.frames],
    }
    # Entities mean nothing in a script element, so JSON's own escapes keep a name from closing it.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c").replace("&", "\\u0026")
    return tag("script", Html(text), type="application/json")


def _runs(steps: Sequence[Step], citations: Citations) -> Iterator[Html]:
    """`data-after` counts the steps taken, routine ones too, as the picture's frames do."""
    number, taken = 0, 0
    quoted: set[str] = set()
    for is_routine, group in groupby(steps, lambda step: step.bookkeeping):
        run = list(group)
        if is_routine:
            lines = bullets("ul", (_routine_step(step, citations) for step in run))
            fold = folded("bookkeeping", counted(len(run), "routine step"), lines)
            yield tag("div.routine", fold, data_after=str(taken + len(run)))
        else:
            items = (
                _step(step, citations, quoted, number + at, taken + at) for at, step in enumerate(run, 1)
            )
            yield tag("ol", *items, start=str(number + 1))
            number += len(run)
        taken += len(run)


def _routine_step(step: Step, citations: Citations) -> Html:
    return join([step.text, " ", citations.links(step.rules), *map(citations.reading, step.readings)])


def _step(step: Step, citations: Citations, quoted: set[str], number: int, after: int) -> Html:
    """A rule's words are given the first time that it is cited."""
    rules = [citations.quoted(id, with_words=id not in quoted) for id in step.rules]
    quoted.update(step.rules)
    return tag(
        "li.step.refusal" if step.refusal else "li.step",
        tag("p.step-text", step.text),
        *rules,
        *map(citations.reading, step.readings),
        data_step=str(number),
        data_after=str(after),
    )
