"""A grammar of card text, as forms that both read English and print it.

A form's pattern is its wording, with three marks:

- `<a|b>` is either wording, and prints as the first. `[a|b]` is either or neither, and is not printed.
- `{field:category}`, or `{category}` where the two agree, is a part that another form reads.
- After the category, `?` makes the part optional, `*` and `+` repeat it, and `+,` or `+<,|and>`
  repeats it with that between.

A form builds a node from its parts, so it can also print one. A form that builds through a function
is another spelling: it is read and never printed. A function returns None to reject a reading.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import field
from functools import cache, cached_property
from typing import Any

from judge.cards.words import keys_of
from judge.quick_classes import dataclass

_MARK = re.compile(r"(\{[^}]*\}|<[^>]*>|\[[^\]]*\])")
_PART = re.compile(r"\{(?:(\w+):)?(\w+)(\?|\*|\+[^}]*)?\}")

# Categories that are one word of an open class.
NUMBER, QUOTED, TAG, NAME_WORD = OPEN_CLASSES = ("number", "quoted", "tag", "name_word")


@dataclass(frozen=True)
class Wording:
    printed: str
    spellings: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Part:
    field: str
    category: str
    repeat: str

    @property
    def separator(self) -> str:
        """What is printed between its repeats."""
        return self.repeat[1:].removeprefix("<").partition("|")[0]


@dataclass(frozen=True, eq=False)
class Form:
    category: str
    pattern: str
    build: Callable[..., Any] | None = None
    """None passes on the form's one part, or else gives `constant`."""
    fixed: Mapping[str, Any] = field(default_factory=dict)
    constant: Any = None

    @cached_property
    def items(self) -> tuple[Wording | Part, ...]:
        return tuple(map(_item, filter(None, _MARK.split(self.pattern))))

    def value(self, parts: Mapping[str, Any]) -> Any:
        if self.build is not None:
            return self.build(**parts, **self.fixed)
        return next(iter(parts.values()), self.constant)


@dataclass(frozen=True)
class Joined:
    """Builds one string from a form's `words`. Unlike a function, it can be undone, and so printed."""

    between: str = " "

    def __call__(self, words: tuple[str, ...]) -> str:
        return self.between.join(words)


@cache
def _item(piece: str) -> Wording | Part:
    if part := _PART.fullmatch(piece):
        return Part(part[1] or part[2], part[2], part[3] or "")
    if piece[0] == "[":
        return Wording("", ((), *map(keys_of, piece[1:-1].split("|"))))
    choices = piece[1:-1].split("|") if piece[0] == "<" else [piece]
    return Wording(choices[0], tuple(map(keys_of, choices)))


class Grammar:
    def __init__(self) -> None:
        self.by_category: dict[str, list[Form]] = {}
        self.settlers: dict[str, list[Callable[[Any], Any]]] = {}

    def form(
        self, category: str, pattern: str, build: Callable[..., Any] | None = None, /, **fixed: Any
    ) -> None:
        self.by_category.setdefault(category, []).append(Form(category, pattern, build, fixed))

    def constants(self, category: str, meanings: Mapping[str, Any]) -> None:
        for pattern, meaning in meanings.items():
            self.by_category.setdefault(category, []).append(Form(category, pattern, constant=meaning))

    def reject(self, category: str, is_misread: Callable[[Any], bool]) -> None:
        """Rule out readings, where English has a habit that settles which of two is meant."""
        self.settle(category, lambda value: None if is_misread(value) else value)

    def settle(self, category: str, settled: Callable[[Any], Any]) -> None:
        """Bring each reading to one shape, so that two ways to say a thing agree. None rejects it."""
        self.settlers.setdefault(category, []).append(settled)

    def __iter__(self) -> Iterator[Form]:
        return (form for forms in self.by_category.values() for form in forms)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that some form spells out. Ask only once the grammar is complete."""
        patterns = "\n".join(form.pattern for form in self)
        choices = _MARK.sub(lambda mark: "\n" if mark[0][0] == "{" else f"|{mark[0][1:-1]}|", patterns)
        return frozenset().union(*map(keys_of, set(re.split(r"[|\n]", choices))))
