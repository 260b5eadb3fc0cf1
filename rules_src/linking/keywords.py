"""Which rules define keywords, and where other rules use them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from rules_src.model import Keyword, Rule
from rules_src.parsing.wording import without_placeholders

_LISTS_KEYWORDS = re.compile(r"\b(?:keywords?|lexicon)\b", re.IGNORECASE)
_NOT_A_KEYWORD = re.compile(r"(?:general|overview|introduction)\b|.*\bkeywords?\b", re.IGNORECASE)
_CAPITALISED_BEFORE = re.compile(r"[^\s.:\"“•(] [A-Z][a-z]+[ -]$")
_CAPITALISED_AFTER = re.compile(r"[ -][A-Z][a-z]")
_SENTENCE_START = re.compile(r"(?:^|[.:!?][\"”)]? |\n|• )$")


def find_keywords(rules: Sequence[Rule], sections: Collection[str]) -> tuple[Keyword, ...]:
    """The titled rules in the given sections; failing those, in sections whose titles speak of keywords."""
    children: dict[str | None, list[Rule]] = defaultdict(list)
    for rule in rules:
        children[rule.parent].append(rule)
    lists = [rule for rule in rules if rule.id in sections]
    lists = lists or [
        rule for rule in rules if _LISTS_KEYWORDS.search(rule.title) and _is_list(rule, children)
    ]
    found: dict[str, Keyword] = {}
    for section in lists:
        for rule in children[section.id]:
            below = children[rule.id]
            is_group = bool(below) and not rule.text and all(child.title for child in below)
            for entry in below if is_group else [rule]:
                if entry.title and not _NOT_A_KEYWORD.match(entry.title):
                    name = without_placeholders(entry.title)
                    found[entry.id] = Keyword(name, entry.id, (rule if is_group else section).title)
    return tuple(found.values())


def _is_list(section: Rule, children: Mapping[str | None, list[Rule]]) -> bool:
    below = children[section.id]
    return sum(bool(rule.title) for rule in below) * 2 >= len(below)


class KeywordFinder:
    """Many keywords are everyday words too, so case decides, and a name that two keywords share is left."""

    def __init__(self, keywords: Sequence[Keyword], any_case: Collection[str], book_text: str) -> None:
        """`any_case` holds the defining rules of those keywords that the book writes in lower case."""
        names = Counter(name.lower() for keyword in keywords for name in _names(keyword))
        usage = Counter(re.findall(r"[a-z]+", book_text))
        self._spellings: dict[str, Keyword] = {}
        self._everyday: set[str] = set()
        for keyword in keywords:
            for name in _names(keyword):
                if names[name.lower()] > 1:
                    continue
                spellings = {name, name.upper()}
                if " " in name:
                    spellings |= {name.title(), name.capitalize()}
                if keyword.rule in any_case:
                    spellings |= {name.lower(), name.capitalize()}
                elif usage[name.lower()] > 2:
                    self._everyday.add(name.capitalize())
                self._spellings |= dict.fromkeys(spellings, keyword)
        longest_first = sorted(self._spellings, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])")

    def find(self, words: str) -> Iterator[tuple[int, int, Keyword]]:
        for found in self._pattern.finditer(words) if self._spellings else ():
            before = words[max(0, found.start() - 30) : found.start()]
            if found[0] in self._everyday and _SENTENCE_START.search(before):
                continue
            # "Limited Action" and "Action Phase" are terms of their own.
            in_longer_term = _CAPITALISED_BEFORE.search(before) or _CAPITALISED_AFTER.match(
                words, found.end()
            )
            if not (in_longer_term and found[0].istitle() and " " not in found[0]):
                yield found.start(), found.end(), self._spellings[found[0]]


def _names(keyword: Keyword) -> list[str]:
    """ "Put / Return (object)" is used as "Put" and as "Return"."""
    return [name for name in re.sub(r"(?<=.) \(.*\)$", "", keyword.name).split(" / ") if len(name) > 1]
