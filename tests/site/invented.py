"""An invented game that has every kind of thing a page can show, with markup wherever text may stand."""

from pathlib import Path

from judge.kernel.trace import Reading, Step
from judge.ruling.model import Check, Outcome, Ruling, Verdict
from rules_src.catalog import Game
from rules_src.model import CORE, Book, Keyword, Link, LinkKind, Rule
from rules_src.profiles import Profile
from rules_src.volume import Volume

MARKUP = (
    "<blink>b</blink> <script>window.ran=1</script> <img src=x onerror=window.ran=1> \"'> &amp; **bold** "
    "[link](nowhere.md) `code` {{ 7*7 }} {% raw %} {: onclick=x } [red]rich[/red] [/] :smile: <!-- \\ #"
)


def linked(id, text, parent, kind, written, target, note=""):
    start = text.index(written)
    return Rule(id, "", text, (), parent, (Link(kind, start, start + len(written), written, target, note),))


OFFICIAL = (
    Rule("1", "Gates"),
    linked("1.1", "A gate opens at dawn (see 2.1).", "1", LinkKind.REFERENCE, "2.1", "2.1"),
    linked("1.2", "A Sentinel guards it.", "1", LinkKind.KEYWORD, "Sentinel", "2.1"),
    linked("1.3", "See 9.9, Sentinel.", "1", LinkKind.DANGLING, "9.9", "2.1", "There is no rule 9.9."),
    Rule("1.4", "", "Tolls:\nPiece\tToll\nCart\t3\n• on foot\n• by boat", ("A cart pays three.",), "1"),
    Rule("2", "Keywords"),
    Rule("2.1", "Sentinel", parent="2"),
    Rule("2.1.1", "", "This piece stands watch.", parent="2.1"),
    Rule("3", f"Chapter {MARKUP}"),
    Rule("3.1", f"Title {MARKUP}", f"Text {MARKUP}\n```\n---\n# x", (f"Example {MARKUP}",), "3"),
)
SUMMARY = (
    Rule("1", "Gates"),
    Rule("1.1", "", "Mornings unlock the gates.", parent="1"),
    Rule("1.5", "", "Only our summary has this.", parent="1"),
)
KEYWORDS = (Keyword("Sentinel", "2.1", "Keywords"), Keyword(f"Keyword {MARKUP}", "3.1", MARKUP))


class Gates(Game):
    volumes = (
        Volume(
            "gates",
            CORE,
            "1.0",
            Book("gates", CORE, "1.0", f"Book {MARKUP}", OFFICIAL, KEYWORDS, intro=MARKUP),
            Book("gates", CORE, "1.0", "Gates summary", SUMMARY),
            is_engines=True,
        ),
        Volume("gates", CORE, "2.0", Book("gates", CORE, "2.0", "Gates", OFFICIAL[:1]), None),
        Volume("gates", "events", MARKUP, Book("gates", "events", MARKUP, "Events", OFFICIAL[:1]), None),
    )
    newer_editions = ("2.0",)


class Bare(Game):
    volumes = ()


GAMES = (
    Gates(Profile("gates", "Gates <blink>", "1.0"), Path(), ()),
    Bare(Profile("bare", "Bare", "3.0"), Path(), ()),
)

UNCLEAR = Reading("dawn", ("1.1",), "Dawn comes first.", "Dawn comes last.")
STEPS = (
    Step("The gate opens.", ("1.1",), readings=(UNCLEAR,)),
    Step("Alice passes.", ("1.4",), bookkeeping=True),
    Step("The cart may not enter.", ("2.1.1", "7.7"), refusal=True),
)
DEPENDS = Ruling(
    "tolls.judge",
    3,
    "gates",
    "Does the cart get in?",
    Verdict.DEPENDS,
    "It depends on Bob's choice.",
    warnings=("No coins were given.",),
    checks=(Check(9, "Cart in Bob town", False, "Only in outcome 2."),),
    outcomes=(
        Outcome(("Bob accepts Sentinel",), STEPS, ("The cart stays out.",)),
        Outcome(
            ("Bob declines Sentinel",), STEPS[:1], ("The cart is in.",), other_choices=(("Bob passes",),)
        ),
    ),
    script="game: gates\n\nquestion: Does the cart get in?",
    comment="Only by day (1.1).",
)
MARKED_UP = Ruling(
    "tolls.judge",
    20,
    "gates",
    f"Question {MARKUP}",
    Verdict.RULED,
    f"Answer {MARKUP}",
    checks=(Check(1, MARKUP, None, MARKUP),),
    outcomes=(Outcome((MARKUP,), (Step(f"Step {MARKUP}", ("3.1",)),), (MARKUP,)),),
    notes=(MARKUP,),
    script=f"```\n\n# Script {MARKUP}\n```",
    comment=MARKUP,
)
