"""The second pass over a book: with every id known, link references and keywords."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules_src import progress
from rules_src.linking.keywords import KeywordFinder, find_keywords
from rules_src.linking.references import Mention, ReferenceFinder
from rules_src.linking.targets import STEP, Targets
from rules_src.model import Book, Link, LinkKind, Rule
from rules_src.parsing.labels import spell_labels
from rules_src.parsing.reader import Reading

_BY_NAME = re.compile(r"\b[Ss]ee (?:also )?([A-Z][\w’'-]+(?: [A-Z][\w’'-]+){0,4})(?=[.,;)]|$)")
_SENTENCE_BREAK = re.compile(r"(?<=[a-z)])\. (?=[A-Z])|\n")


def link(
    reading: Reading,
    keyword_settings: Mapping[str, Any],
    *,
    summary: bool = False,
    official_ids: Collection[str] = (),
) -> Book:
    """`keyword_settings` is the `[keywords]` table of game.toml. A summary may also cite `official_ids`."""
    linker = _Linker(reading, keyword_settings, summary, official_ids)
    book = reading.book
    return replace(
        book,
        rules=tuple(map(linker.linked, progress.track(book.rules, "linking rule"))),
        appendices=tuple(map(linker.linked, book.appendices)),
        keywords=linker.keywords,
    )


class _Linker:
    def __init__(
        self, reading: Reading, settings: Mapping[str, Any], summary: bool, official_ids: Collection[str]
    ) -> None:
        book = reading.book
        self._reading, self._summary = reading, summary
        self._ids = {*book.by_id, *official_ids}
        spelt = {
            id: replace(rule, text=spell_labels(rule.text, reading.anchors)[0]) if "[[" in rule.text else rule
            for id, rule in book.by_id.items()
        }
        self._targets = Targets(spelt, reading.scheme)
        text = "\n".join(rule.text for rule in book.rules)
        bracketed = len(re.findall(r"\[\d+\.\d[\w.]*\]", text)) >= 5
        self._references = ReferenceFinder(reading.scheme, self._ids, bracketed_chapters=bracketed)
        self.keywords = find_keywords(book.rules, settings.get("sections", ()))
        lower = [k.rule for k in self.keywords if book.by_id[k.rule].parent in settings.get("lower_case", ())]
        self._mentions = KeywordFinder(self.keywords, set(lower), text)
        chapters = [int(rule.id) for rule in book.rules if rule.parent is None and rule.id.isdigit()]
        self._is_excerpt = len(chapters) == 1 or (bool(chapters) and 1 < min(chapters) < 100)

    def linked(self, rule: Rule) -> Rule:
        passages, links = [], []
        for example, source in [(None, rule.text), *enumerate(rule.examples)]:
            words, labels = spell_labels(source, self._reading.anchors)
            # A label can be wrong just as a number can.
            found = [
                self._link(rule, Mention(k.start, k.end, k.target), words) if k.target else k for k in labels
            ]
            for new in (
                *self._numbered(rule, words),
                *self._steps(rule, words),
                *self._named(rule, words),
                *self._keywords(rule, words),
            ):
                if not any(new.start < old.end and old.start < new.end for old in found):
                    found.append(new)
            passages.append(words)
            links += [replace(k, example=example) for k in sorted(found, key=lambda k: k.start)]
        return replace(rule, text=passages[0], examples=tuple(passages[1:]), links=tuple(links))

    def _numbered(self, rule: Rule, words: str) -> Iterator[Link]:
        return (self._link(rule, mention, words) for mention in self._references.find(words))

    def _link(self, rule: Rule, mention: Mention, words: str) -> Link:
        kind, target, note = self._resolve(rule, mention, words)
        return Link(kind, mention.start, mention.end, mention.id, target, note)

    def _resolve(self, rule: Rule, mention: Mention, words: str) -> tuple[LinkKind, str | None, str]:
        id = mention.id
        before = _SENTENCE_BREAK.split(words[max(0, mention.start - 250) : mention.start])[-1]
        after = words[mention.end : mention.end + 250]
        if mention.other_book and not self._is_own_name(before):
            return LinkKind.EXTERNAL, None, f"Rule {id} is in another book."
        if id in self._ids:
            if not self._summary and (meant := self._targets.meant_instead(rule, id, before, after)):
                note = f"The book says {id}, but “{meant[1]}” is at {meant[0]}, which is probably meant."
                return LinkKind.MISDIRECTED, meant[0], note
            return LinkKind.REFERENCE, id, ""
        if self._summary:
            return LinkKind.EXTERNAL, None, f"Rule {id} is in the official book, but not in this summary."
        if self._is_excerpt and self._reading.scheme.parts(id)[0] not in self._ids:
            return (
                LinkKind.EXTERNAL,
                None,
                f"Rule {id} is in a part of the book that this file does not hold.",
            )
        likely = self._targets.likely(rule, id, before + id + _SENTENCE_BREAK.split(after)[0])
        note = f"The book has no rule {id}" + (f"; {likely} is probably meant." if likely else ".")
        return LinkKind.DANGLING, likely, note

    def _is_own_name(self, before: str) -> bool:
        """Whether "CR 1.2" or "Tournament Rules 1.2" names this very book."""
        tournament = bool(re.search(r"\bTR\b|Tournament", before[-30:]))
        return tournament == (self._reading.book.book == "tournament")

    def _steps(self, rule: Rule, words: str) -> Iterator[Link]:
        """ "Return to Step 3: Execute" gives both a number and a name, which may disagree."""
        for found in STEP.finditer(words):
            named = self._targets.step_named(found[1], words[found.end() : found.end() + 100])
            if not named or named[0] is rule:
                continue
            (target, number), written = named, f"{found[1]} {found[2]}"
            kind, note = LinkKind.REFERENCE, ""
            if number != found[2]:
                kind = LinkKind.MISDIRECTED
                note = f"The book says {written}, but “{target.title}” ({target.id}) is probably meant."
            yield Link(kind, found.start(), found.end(2), written, target.id, note)

    def _named(self, rule: Rule, words: str) -> Iterator[Link]:
        for found in _BY_NAME.finditer(words):
            target = self._targets.titled(found[1])
            if target and target != rule.id:
                yield Link(LinkKind.REFERENCE, *found.span(1), found[1], target)

    def _keywords(self, rule: Rule, words: str) -> Iterator[Link]:
        """The first use of each keyword, outside its own definition."""
        seen = {rule.id}
        above = rule
        while above.parent is not None:
            seen.add(above.parent)
            above = self._reading.book.by_id[above.parent]
        for start, end, keyword in self._mentions.find(words):
            if keyword.rule not in seen:
                seen.add(keyword.rule)
                yield Link(LinkKind.KEYWORD, start, end, keyword.name, keyword.rule)
