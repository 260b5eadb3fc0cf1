"""A reworded rule, with the words that went and the words that came."""

import re
from difflib import SequenceMatcher

KEPT, CUT, NEW = "kept", "cut", "new"

Mark = tuple[str, str]
"""Its kind, and its words with the space that follows them."""

# A rule's number is one word, and so is "can't".
_TOKEN = re.compile(r"(?:\w+(?:[.'’-]\w+)*|[^\w\s])\s*")
_PLAIN = str.maketrans("‘’“”–—", "''\"\"--")
_MOST_PAIRS = 4_000_000  # Comparing takes quadratic time.


def marked(old: str, new: str) -> list[Mark]:
    """The kept and new pieces make up the new text, and the kept and cut ones the words of the old."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    ours, theirs = ([word.strip().casefold().translate(_PLAIN) for word in side] for side in (before, after))
    matcher = SequenceMatcher(None, ours, theirs, autojunk=len(ours) * len(theirs) > _MOST_PAIRS)
    steps = matcher.get_opcodes()
    marks: list[Mark] = []
    cut = added = ""
    for index, (step, start, end, new_start, new_end) in enumerate(steps):
        gone, come = "".join(before[start:end]), "".join(after[new_start:new_end])
        # A lone "the" between two changes reads better as a part of one.
        is_crumb = 0 < index < len(steps) - 1 and len(come.strip()) < 4
        if step != "equal" or is_crumb:
            cut, added = cut + gone, added + come
        else:
            marks += [(CUT, cut), (NEW, added), (KEPT, come)]
            cut = added = ""
    return [mark for mark in (*marks, (CUT, cut), (NEW, added)) if mark[1]]
