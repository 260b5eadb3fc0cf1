"""Whether a book's numbers follow on from one another."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rules_src.model import Remark, Rule
from rules_src.parsing.schemes import Scheme, steps_between

_LONGEST_SLIP = 2  # A longer jump leaves room on purpose.
_LIKE_DIGITS = "lo"  # Some books never use these letters.


def checked(rules: Sequence[Rule], scheme: Scheme, remarks: Sequence[Remark]) -> list[Remark]:
    """The remarks, each misprint's with the number that is meant, and more for gaps and repeated words."""
    families: dict[str | None, list[Rule]] = defaultdict(list)
    for rule in rules:
        if not any(len(part) > 2 and part.islower() for part in scheme.parts(rule.id)):
            families[scheme.parent(rule.id)].append(rule)
    ids = {rule.id for rule in rules}
    gaps = [
        gap
        for parent, family in families.items()
        if parent is None or parent in ids
        for gap in _gaps(family, scheme, from_one=parent is not None)
    ]
    result = _with_suggestions(remarks, rules, scheme, {rule.id: missing[0] for rule, missing in gaps})
    told = {id for remark in result for id in (remark.rule, remark.suggestion)}
    for rule, missing in gaps:
        if told.isdisjoint([rule.id, *missing]):
            message = f"The numbering skips {' and '.join(missing)} before {rule.id}."
            result.append(Remark("numbering", rule.id, rule.line, message, missing[0]))
    parents = {rule.parent for rule in rules}
    return result + [
        Remark(
            "duplicate", rule.id, rule.line, f"Rule {rule.id} repeats {before.id} word for word.", before.id
        )
        for family in families.values()
        for before, rule in pairwise(family)
        if len(rule.text) > 30 and (rule.title, rule.text) == (before.title, before.text)
        if rule.id not in parents and rule.examples == before.examples
    ]


def _gaps(family: list[Rule], scheme: Scheme, *, from_one: bool) -> Iterator[tuple[Rule, list[str]]]:
    """Each rule that comes after a few missing numbers, and those numbers."""
    before = None
    for rule in sorted(family, key=lambda rule: scheme.key(rule.id)):
        part, last = scheme.parts(rule.id)[-1], scheme.key(rule.id)[-1]
        origin = (0.0, "") if part.isdigit() else (last[0], "`" if part.islower() else "@")
        steps = steps_between(before or origin, last) if before or from_one else None
        before = last
        is_round = not from_one and last[0] % 10 == 0
        if not steps or not 1 < steps <= _LONGEST_SLIP + 1 or is_round or not rule.id.endswith(part):
            continue
        if part.isdigit():
            skipped = [str(int(part) - back).zfill(len(part) * (part[0] == "0")) for back in range(1, steps)]
        else:
            skipped = [chr(ord(part) - back) for back in range(1, steps)] if last[1] else []
        if missing := [rule.id.removesuffix(part) + each for each in skipped if each not in _LIKE_DIGITS]:
            yield rule, missing[::-1]


def _with_suggestions(
    remarks: Sequence[Remark], rules: Sequence[Rule], scheme: Scheme, missing_before: dict[str, str]
) -> list[Remark]:
    """A misprinted number is the one that is missing just where its rule stands."""
    printed = sorted(rules, key=lambda rule: rule.line)
    lines = [rule.line for rule in printed]
    result = []
    for remark in remarks:
        place = bisect_left(lines, remark.line)
        fitting = [
            missing
            for rule in printed[place : place + 12]
            if place and (missing := missing_before.get(rule.id))
            if scheme.comes_next(missing, printed[place - 1].id)
        ]
        if fitting:
            meant = f"{remark.message} {fitting[0]} is probably meant."
            remark = replace(remark, suggestion=fitting[0], message=meant)
        result.append(remark)
    return result
