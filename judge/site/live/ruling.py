"""A ruling as HTML, the answer first. Shipped rulings and those made in the browser both come from here."""

from collections.abc import Iterator

from judge.ruling.model import Check, Ruling
from judge.ruling.pictures import MOST_PICTURED_OUTCOMES
from judge.site.live.citations import Citations
from judge.site.live.outcomes import choices, comparison
from judge.site.live.steps import replay
from judge.site.markup import Html, bullets, join, tag

CHECK_LABELS = {True: ("holds", "Holds"), False: ("fails", "Fails"), None: ("unreached", "Not reached")}


def ruling_html(
    ruling: Ruling, citations: Citations, *, edit_link: str = "", level: int = 2, prefix: str = ""
) -> Html:
    """`level` is that of its headings, and `prefix` sets its anchors apart from another ruling's."""

    def heading(title: str, anchor: str) -> Html:
        return tag(f"h{level}", title, id=f"{prefix}{anchor}")

    def sections() -> Iterator[Html]:
        claims = join([heading("Claims", "claims"), tag("ul.claims", *map(_claim, ruling.checks))])
        # With no comment to say what the answer is, "confirmed" means little until the claims are read.
        if ruling.checks and not ruling.comment:
            yield claims
        for number, outcome in enumerate(ruling.outcomes[:MOST_PICTURED_OUTCOMES], 1):
            if len(ruling.outcomes) > 1:
                title = heading(f"Outcome {number}", f"outcome-{number}")
            else:
                title = heading("Step by step", "steps") if outcome.steps else Html()
            yield tag("div.path", title, choices(outcome), replay(outcome, citations))
        if ruling.checks and ruling.comment:
            yield claims
        if ruling.notes:
            yield join([heading("Notes", "notes"), bullets("ul.notes", ruling.notes)])
        if ruling.script:
            script = tag("pre.script", tag("code", ruling.script.rstrip()))
            yield tag("div.written", heading("Script", "script"), script)

    edit = tag("a.button.primary", "Edit this scenario", href=edit_link) if edit_link else ""
    return tag(
        "div.ruling",
        _answer(ruling, citations, prefix),
        tag("p.actions", edit),
        *sections(),
        data_question=ruling.question,
        data_verdict=ruling.verdict.value,
        data_source=citations.source,
    )


def _answer(ruling: Ruling, citations: Citations, prefix: str) -> Html:
    warnings = filter(None, (*ruling.warnings, citations.warning(ruling.rules)))
    parts = [tag("p.warning", with_code(warning)) for warning in warnings]
    if ruling.comment:
        # Before the verdict, since "confirmed" under a question could be taken for "yes".
        parts.append(tag("p.comment", citations.in_prose(ruling.comment)))
    parts.append(tag("p.verdict", tag("span.label", ruling.verdict.value), " ", with_code(ruling.answer)))
    if len(ruling.outcomes) > 1:
        parts.append(comparison(ruling, prefix, MOST_PICTURED_OUTCOMES))
    elif ruling.outcomes:
        parts.append(bullets("ul", (*ruling.outcomes[0].shown, *ruling.outcomes[0].summary)))
    readings = dict.fromkeys(reading for outcome in ruling.outcomes for reading in outcome.readings)
    return tag(f"div.answer.is-{ruling.verdict.value}", *parts, *map(citations.reading, readings))


def with_code(message: str) -> Html:
    """The engine quotes script lines in backticks, and marks unread card text with >>> and <<<."""
    before, _, rest = message.partition(">>>")
    unread, is_marked, after = rest.partition("<<<")
    if is_marked:
        return join([with_code(before), tag("mark", unread), with_code(after)])
    pieces = message.split("`")
    if len(pieces) % 2 == 0:
        return join([message])
    tick = tag("span.tick", "`")  # Not shown, but copied: a chat sets code in backticks too.
    return join(tag("code", tick, piece, tick) if at % 2 else piece for at, piece in enumerate(pieces))


def _claim(check: Check) -> Html:
    kind, label = ("depends", "Depends") if check.depends else CHECK_LABELS[check.holds]
    detail = tag("p.aside", with_code(check.detail)) if check.detail else ""
    return tag(f"li.{kind}", tag("span.label", label), " ", tag("code", check.text), detail)
