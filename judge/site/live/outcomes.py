"""The outcomes of open choices, side by side."""

from collections.abc import Sequence

from judge.ruling.model import Outcome, Ruling
from judge.site.markup import Html, bullets, counted, folded, join, tag

MOST_COMPARED = 50
MOST_OTHER_WAYS = 20


def comparison(ruling: Ruling, prefix: str, with_steps: int) -> Html:
    """What each outcome has of its own, then what all share. The first `with_steps` link to their steps."""
    common, cards = ruling.common_summary, []
    outcomes = ruling.outcomes[:MOST_COMPARED]
    for number, outcome in enumerate(outcomes, 1):
        name = f"Outcome {number}"
        title = tag("a", name, href=f"#{prefix}outcome-{number}") if number <= with_steps else name
        own = [*outcome.shown, *(line for line in outcome.summary if line not in common)]
        heading = tag("p", tag("strong", title))
        cards.append(
            tag("div.outcome", heading, _condition(outcome), bullets("ul", own or ["Nothing more."]))
        )
    more = len(ruling.outcomes) - len(outcomes)
    rest = f"And {counted(more, 'more outcome')}. Answer a choice under when: to see fewer."
    shared = tag("div.outcome", tag("p", tag("strong", "In every outcome")), bullets("ul", common))
    return join(
        [
            tag("div.outcomes", *cards),
            tag("p.notice", rest) if more else "",
            shared if common else "",
            _differences(outcomes),
        ]
    )


def choices(outcome: Outcome) -> Html:
    """The ways to an outcome."""
    if not outcome.choices:
        return Html()
    others = outcome.other_choices
    ways = [*map(_lines, others[:MOST_OTHER_WAYS]), *(["…"] if others[MOST_OTHER_WAYS:] else [])]
    fold = folded("others", f"{counted(len(others), 'other way')} to the same end", bullets("ul", ways))
    return tag("div.choices", _condition(outcome), fold if others else "")


def _lines(lines: Sequence[str]) -> Html:
    return join((tag("code", line) for line in lines), " then ")


def _condition(outcome: Outcome) -> Html:
    return tag("p", "If ", _lines(outcome.choices)) if outcome.choices else Html()


def _differences(outcomes: Sequence[Outcome]) -> Html:
    """A row for each fact on which the outcomes disagree. One that an outcome leaves alone is as it was."""
    before = {(each.subject, each.aspect): each.before for outcome in outcomes for each in outcome.changes}
    after = [{(each.subject, each.aspect): each.after for each in outcome.changes} for outcome in outcomes]
    rows = []
    for (subject, aspect), was in before.items():
        values = [facts.get((subject, aspect), was) for facts in after]
        goes_with_the_zone = aspect == "slot" and (subject, "zone") in before
        if len(set(values)) > 1 and not goes_with_the_zone:
            name = tag(
                "th", "" if subject == "game" else f"{subject} ", tag("span.aside", aspect), scope="row"
            )
            rows.append(tag("tr", name, *(_cell(value, was) for value in values)))
    if not rows:
        return Html()
    numbers = (tag("th", f"Outcome {number}", scope="col") for number in range(1, len(outcomes) + 1))
    head = tag("thead", tag("tr", tag("th", "At the end", scope="col"), *numbers))
    table = tag("table.differences", head, tag("tbody", *rows))
    return tag("div.scrolls", table, tabindex="0", role="group", aria_label="Where the outcomes differ")


def _cell(value: str, was: str) -> Html:
    if value == was:
        return tag("td", value or tag("span.aside", "unchanged"))
    return tag("td", tag("mark", value or ("no" if was == "yes" else "none")))
