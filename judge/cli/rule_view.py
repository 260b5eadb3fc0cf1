"""One rule in its context, for the terminal and as JSON."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import shorten

from judge.cli.plain_text import say, say_table
from rules_src.catalog import Game
from rules_src.model import LinkKind, Rule, RulingNode
from rules_src.volume import Entry, Volume

_MOST_LISTED = 15
_MOST_IN_FULL = 25


def rule_json(volume: Volume, entry: Entry, rulings: Sequence[RulingNode]) -> dict[str, object]:
    return {
        "game": volume.game,
        "book": volume.book,
        "edition": volume.edition,
        **entry.rule.as_json(),
        "source": "official" if entry.official else "summary",
        "summary": entry.summary.text if entry.summary else None,
        "ancestors": [above.id for above in volume.ancestors(entry.id)],
        "children": [child.id for child in volume.children(entry.id)],
        "backlinks": list(volume.backlinks(entry.id)),
        "keywords": _keywords(entry),
        "mentioned_by": list(volume.mentions(entry.id)),
        "rulings": [{"id": ruling.id, "question": ruling.question} for ruling in rulings],
    }


def show_rule(game: Game, volume: Volume, entry: Entry, rulings: Sequence[RulingNode]) -> None:
    whose = "official text" if entry.official else "our summary, not the official text"
    say(f"{game.name}, {volume.book} rules, edition {volume.edition} ({whose})", "dim")
    if volume.is_engines and game.newer_editions:
        say(f"A newer edition is imported: add --edition {game.newer_editions[0]}.", "yellow")
    for above in volume.ancestors(entry.id):
        say(_label(above), "dim")
    say()
    _wording(entry.rule, 0, "bold")
    if entry.official and entry.summary and entry.summary.text:
        say("In short:", "cyan", indent=2)
        _passage(entry.summary.text, 4)

    below = volume.descendants(entry.id)
    if len(below) <= _MOST_IN_FULL:
        depth = len(volume.ancestors(entry.id))
        for child in below:
            _wording(child.rule, 2 * (len(volume.ancestors(child.id)) - depth), "")
    else:
        for child in volume.children(entry.id):
            say(_label(child), indent=2)

    def labels(ids: Iterable[str]) -> list[str]:
        return [_label(volume.entries[id]) for id in ids]

    _section("Refers to", labels(entry.rule.refs))
    _section("Keywords", labels(_keywords(entry)))
    _section("Referred to by", labels(volume.backlinks(entry.id)))
    _section("Mentioned in", labels(volume.mentions(entry.id)))
    _section("Rulings", [f"{ruling.question} ({ruling.id})" for ruling in rulings])


def _keywords(entry: Entry) -> list[str]:
    return list(dict.fromkeys(k.target for k in entry.rule.links if k.kind is LinkKind.KEYWORD and k.target))


def _label(entry: Entry) -> str:
    return f"{entry.id}  {entry.title or shorten(entry.rule.text, 70, placeholder='…')}"


def _wording(rule: Rule, indent: int, style: str) -> None:
    opening, rest = (rule.title, rule.text) if rule.title else rule.text.partition("\n")[::2]
    say(f"{rule.id}  {opening}", "bold" if rule.title else style, indent=indent)
    _passage(rest, indent + 2)
    for example in rule.examples:
        _passage(f"Example: {example}", indent + 2, "italic")
    for note in dict.fromkeys(link.note for link in rule.links if link.note):
        say(f"Note: {note}", "yellow", indent=indent + 2)


def _passage(text: str, indent: int, style: str = "") -> None:
    for is_table, lines in groupby(text.splitlines(), lambda line: "\t" in line):
        if is_table:
            say_table([line.split("\t") for line in lines], indent=indent)
        else:
            for line in lines:
                say(line, style, indent=indent)


def _section(title: str, lines: Sequence[str]) -> None:
    if lines:
        say(f"\n{title}", "bold")
    for line in lines[:_MOST_LISTED]:
        say(line, indent=2)
    if len(lines) > _MOST_LISTED:
        say(f"And {len(lines) - _MOST_LISTED} more; --json gives them all.", "dim", indent=2)
