"""Text that was pasted from a chat: a code fence, and the talk round it."""

import re

from judge.script.text import split_lines

# A language's name is a few words that end the line. Anything else after the marks is the text itself.
_TAG = r"""(?:[ \t]*+[a-z][a-z+#-]*+\d?(?:="[^"\n]*+")?){0,3}+[ \t.]*+$"""
_MARK = re.compile(rf"(?:```++|^[ \t]*+~~~++(?={_TAG}))(?:{_TAG})?", re.IGNORECASE | re.MULTILINE)


def has_fence(text: str) -> bool:
    return "```" in text or "~~~" in text


def fenced_lines(text: str) -> list[tuple[str, bool]]:
    """Each line without the fence's marks, and whether it stands inside. An open fence runs to the end."""
    lines, is_inside = [], False
    for line in split_lines(text):
        pieces = _MARK.split(line) if has_fence(line) else [line]
        inside = " ".join(pieces[0 if is_inside else 1 :: 2])
        lines.append((inside, True) if inside.strip() else (" ".join(pieces), False))
        is_inside ^= len(pieces) % 2 == 0
    return lines
