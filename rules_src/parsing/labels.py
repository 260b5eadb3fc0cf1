"""Markdown books refer by label: `@@rule:draw@@` marks a rule, and `[[rule:draw]]` points at it."""

import re
from collections.abc import Mapping

from rules_src.model import Link, LinkKind

_LABEL = re.compile(r"\[\[([A-Za-z]+:[\w.-]+)\]\]")
_ELSEWHERE = "This points to a part of the book that this file does not hold."


def spell_labels(source: str, anchors: Mapping[str, str]) -> tuple[str, list[Link]]:
    """Write each label as its rule's number, `[8.5.6]`, or if that is unknown as words, `[see draw]`."""
    words, *rest = _LABEL.split(source)
    links = []
    for label, following in zip(rest[0::2], rest[1::2], strict=True):
        if target := anchors.get(label):
            words += "["
            links.append(Link(LinkKind.REFERENCE, len(words), len(words) + len(target), target, target))
            words += f"{target}]{following}"
        else:
            name = label.partition(":")[2].replace("_", " ")
            words += "[see " if words[-1:] in ("", " ", "(") else " [see "
            links.append(Link(LinkKind.EXTERNAL, len(words), len(words) + len(name), label, None, _ELSEWHERE))
            words += f"{name}]{following}"
    return words, links
