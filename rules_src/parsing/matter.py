"""What stands before and after the rules: the contents list, glossaries, appendices and change logs."""

import re

from rules_src.parsing.line import Line
from rules_src.parsing.wording import could_be_title, ends_sentence

_BACK_MATTER = re.compile(
    r"appendix\b.{0,60}|glossary(?: of \w+)?|credits|index|acknowledge?ments|change ?log|patch notes"
    r"|(?:\w+ )?(?:update|revision|version|change|document)s? (?:summary|history|log|notes)\b.{0,30}"
    r"|(?:summary|list|history) of (?:changes|updates|revisions)\b.{0,30}"
    r"|(?:changes|updates) (?:from|since|in) (?:the )?(?:previous|last|this|version)\b.{0,30}",
    re.IGNORECASE,
)
_CONTENTS = re.compile(r"(?:table of )?contents\b.{0,8}", re.IGNORECASE)
_LEADER = re.compile(r"(?:(?:\. ?){4}|…\.*|\t) ?[0-9]{1,3}$")


def opens_back_matter(line: Line) -> bool:
    named = len(line.text) < 90 and _BACK_MATTER.fullmatch(line.text)
    return bool(named) and not (ends_sentence(line.text) or line.bullet or line.row)


def is_contents_line(line: Line) -> bool:
    return line.text[-1:].isdigit() and bool(_LEADER.search(line.text[-20:])) and line.text.count("\t") < 3


def introduction(lines: list[Line], contents: range) -> list[Line]:
    """What precedes the rules, without the contents list and the bare titles that trail it."""
    heading = next((index for index, line in enumerate(lines) if _CONTENTS.fullmatch(line.text)), None)
    if heading is not None and contents:
        contents = range(min(heading, contents.start), contents.stop)
    return [
        line
        for index, line in enumerate(lines)
        if index not in contents
        and not (contents and index >= contents.stop and could_be_title(line.text))
        and not (is_contents_line(line) or _CONTENTS.fullmatch(line.text))
    ]
