"""Rules as they are while a book is being cut up."""

from dataclasses import dataclass, field

from rules_src.model import Remark
from rules_src.parsing.line import Line
from rules_src.parsing.schemes import Scheme


@dataclass(slots=True)
class Draft:
    id: str
    head: Line
    """Its first line, without the number."""
    body: list[Line] = field(default_factory=list)
    title: str = ""
    parent: str | None = None
    numbered: bool = True
    """False for an appendix and what it holds."""


@dataclass
class Outline:
    scheme: Scheme
    front: list[Line]
    drafts: list[Draft]
    remarks: list[Remark] = field(default_factory=list)


def free_id(wanted: str, taken: set[str]) -> str:
    """That id, or it with -2, -3; which is then taken."""
    id, copies = wanted, 1
    while id in taken:
        copies += 1
        id = f"{wanted}-{copies}"
    taken.add(id)
    return id
