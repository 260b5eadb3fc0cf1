"""What the parser saw and could not make a rule of. The words are kept; the reader is told where."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules_src.model import Remark
from rules_src.parsing.drafts import Outline
from rules_src.parsing.lines import front_matter
from rules_src.parsing.wording import could_be_title, ends_sentence

_NUMBERED = re.compile(r"[(\[]?(\d+(?:[.,:-]+[\da-zA-Z]{1,3}\b)+)[.)\]]? ?(?=[A-Z][a-z ])")


def unplaced(book: Outline, texts: list[str]) -> Iterator[Remark]:
    ids = {draft.id for draft in book.drafts}
    quoted: dict[str, list[int]] = {}
    appendix = ""
    for draft in book.drafts:
        if not draft.numbered and draft.parent is None:
            appendix = draft.title
        for before, line in pairwise([draft.head, *draft.body]):
            found = None if line.row or line.bullet else _NUMBERED.match(line.text)
            if not found or not (
                not before.text or ends_sentence(before.text) or could_be_title(before.text)
            ):
                continue
            if not draft.numbered:
                quoted.setdefault(appendix, []).append(line.number)
            elif found[1] not in ids and _is_like(found[1], draft.id):
                message = f"Could not place the number {found[1]}; its words are kept in rule {draft.id}."
                yield Remark("unplaced", draft.id, line.number, message)
    for title, lines in quoted.items():
        many = f"{len(lines):,} numbered lines" if len(lines) > 1 else "A numbered line"
        yield Remark("unplaced", None, lines[0], f"{many} in “{title}”: kept as its text, not as rules.")
    for text in texts:
        if pages := front_matter(text).get("pictured", "").split():
            listed = ", ".join(pages[:20]) + (" and more" if len(pages) > 20 else "")
            which = f"Pages {listed} have" if len(pages) > 1 else f"Page {listed} has"
            yield Remark("unplaced", None, 0, f"{which} a picture and no text; rules there were not read.")


def _is_like(number: str, id: str) -> bool:
    """As against a range or a time of day."""
    parts = re.split(r"\W+", number)
    return len(parts) > 2 or "." in number or parts[0] == re.split(r"\W", id)[0]
