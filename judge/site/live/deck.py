"""The deck page's job."""

from collections.abc import Sequence

from judge.decks.checking import check_deck
from judge.decks.report import DeckError, DeckReport, Finding
from judge.games import deck_rules_for
from judge.site.live.citations import Citations
from judge.site.live.data import card_list, citations
from judge.site.live.ruling import with_code
from judge.site.markup import Html, bullets, join, tag

_TONES = {True: "is-legal", False: "is-illegal", None: "is-unsupported"}
_NO_CARDS = (
    "This site was built without this game's cards. To check them, import a card list and build it again."
)


def check(game: str, text: str, format: str = "") -> dict[str, str]:
    cards, cited = card_list(game), citations(game)
    try:
        report = check_deck(deck_rules_for(game), text, cards, format)
    except DeckError as error:
        said = tag("p.verdict", _line_buttons((error.line,) if error.line else ()), with_code(error.message))
        return {"verdict": "invalid", "html": tag("div.answer.is-invalid", said)}
    if report.unchecked and not cards:
        report.notes.append(_NO_CARDS)
    return {"verdict": report.verdict, "html": _report(report, cited)}


def _report(report: DeckReport, cited: Citations) -> Html:
    answer = tag(
        f"div.answer.{_TONES[report.legal]}", tag("p.verdict", report.headline), tag("p", report.tally)
    )
    return join(
        (
            answer,
            _findings("Faults", report.faults, cited, is_quoted=True),
            _findings("Not checked", report.unchecked, cited, is_quoted=False),
            bullets("ul.aside", map(with_code, report.notes)),
            tag("p.aside", cited.source) if report.faults else "",
        )
    )


def _findings(heading: str, findings: Sequence[Finding], cited: Citations, *, is_quoted: bool) -> Html:
    """A rule is quoted under the first fault that cites it, and linked from the rest."""
    items, quoted = [], set[str]()
    for finding in findings:
        fresh = [id for id in finding.rules if is_quoted and id not in quoted]
        quoted.update(fresh)
        sources = join(
            (cited.links(tuple(id for id in finding.rules if id not in fresh)), finding.source), ", "
        )
        said = tag("p", _line_buttons(finding.lines), with_code(finding.message), " ", sources)
        items.append(join((said, *map(cited.quoted, fresh))))
    return join((tag("h2", heading), bullets("ul.findings", items))) if items else Html()


def _line_buttons(lines: Sequence[int]) -> Html:
    buttons = [tag("button.plain", f"Line {line}", type="button", data_line=str(line)) for line in lines[:3]]
    return join((join(buttons, ", "), ", …" * (len(lines) > len(buttons)), ": ")) if lines else Html()
