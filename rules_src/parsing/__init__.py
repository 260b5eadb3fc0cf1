"""A rulebook's text to a Book."""

import re

from rules_src.model import CORE, Book, Keyword, Link, LinkKind, Rule
from rules_src.profiles import Profile


def parse_summary(profile: Profile) -> Book | None:
    if not profile.summary_file.exists():
        return None
    text = profile.summary_file.read_text(encoding="utf-8")
    items = re.findall(r"^(#+ )?(\d+(?:\.\d+)*)\. ((?:.+\n?)+)", text, re.MULTILINE)
    ids = {id for _, id, _ in items}
    rules = []
    for heading, id, words in items:
        words = " ".join(words.split())
        parent = id.rpartition(".")[0]
        while parent and parent not in ids:
            parent = parent.rpartition(".")[0]
        links = tuple(
            Link(LinkKind.REFERENCE, *found.span(1), found[1], found[1])
            for found in re.finditer(r"(?:see|rule) (\d+(?:\.\d+)*)", words)
            if found[1] in ids and not heading
        )
        rules.append(Rule(id, words if heading else "", "" if heading else words, (), parent or None, links))
    sections = {rule.id for rule in rules if rule.title == "Keywords"}
    keywords = tuple(Keyword(rule.title, rule.id, "Keywords") for rule in rules if rule.parent in sections)
    return Book(profile.id, CORE, profile.edition, text.split("\n")[0].lstrip("# "), tuple(rules), keywords)
