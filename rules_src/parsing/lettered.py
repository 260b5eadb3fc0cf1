"""Items marked only "a." or "(a)" are rules of their own in a book that cites them as 1.2.3a."""

import re
from collections import Counter
from dataclasses import replace

from rules_src.parsing.drafts import Draft
from rules_src.parsing.schemes import Scheme

_ITEM = re.compile(r"\(?([a-z])[.)] (?=\S)")


def split_lettered(drafts: list[Draft], scheme: Scheme) -> tuple[list[Draft], Scheme]:
    """The drafts with each such item apart, and the scheme that can read the items' numbers."""
    letters = {
        (draft.id, item[1]) for draft in drafts for line in draft.body if (item := _ITEM.match(line.text))
    }
    if not letters:
        return drafts, scheme
    taken = {draft.id for draft in drafts}
    cited = re.compile(r"(?<![\w.-])(\d+(?:[.-]\d+)+)([.(]?)([a-z])\b")
    signs = Counter(
        found[2]
        for draft in drafts
        for line in (draft.head, *draft.body)
        for found in cited.finditer(line.text)
        if (found[1], found[3]) in letters and found[0] not in taken
    )
    if not signs:
        return drafts, scheme
    sign = signs.most_common(1)[0][0]
    form = "{}({})" if sign == "(" else "{}" + (sign and scheme.separator) + "{}"
    split = [part for draft in drafts for part in _items(draft, form, taken)]
    return split, replace(scheme, enclosed=scheme.enclosed or sign == "(")


def _items(draft: Draft, form: str, taken: set[str]) -> list[Draft]:
    if not (draft.numbered and draft.id[-1].isdigit()) or draft.id.isdigit():
        return [draft]
    parts, letter = [replace(draft, body=[])], "a"
    for line in draft.body:
        item = _ITEM.match(line.text)
        if item and item[1] == letter and (id := form.format(draft.id, letter)) not in taken:
            parts.append(Draft(id, replace(line, text=line.text[item.end() :], bullet=False)))
            letter = chr(ord(letter) + 1)
        else:
            parts[-1].body.append(line)
    return parts
