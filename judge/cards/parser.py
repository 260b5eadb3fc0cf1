"""Finds every reading of a line of card text, with Lark's Earley parser.

A whole game's grammar is slow to prepare, so each line gets only the forms whose words it holds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedEOF, UnexpectedToken
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.lexer import Token
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import TokenNode

from judge.cards.grammar import NAME_WORD, NUMBER, OPEN_CLASSES, QUOTED, TAG, Form, Grammar, Part
from judge.cards.words import Word

_MOST_READINGS = 16


@dataclass(frozen=True)
class _Production:
    """One way to spell a form. `fields` names the field that each symbol fills, if any."""

    origin: str
    symbols: tuple[str, ...]
    fields: tuple[str | None, ...]
    form: Form


class NoReading(Exception):
    """`position` is the index of the first word that no reading gets past."""

    def __init__(self, position: int) -> None:
        self.position = position


def readings(grammar: Grammar, start: str, words: Sequence[Word]) -> list[Any]:
    """The distinct values that the words can have in a category."""
    classes = [_classes(grammar, word) for word in words]
    present = {name for word in classes for name in word}
    try:
        return _parse(_productive(_productions(grammar, start, present), present), start, classes, grammar)
    except NoReading:
        # Only the whole grammar can tell how far the line was on the right track.
        everything = {f"'{word}" for word in grammar.words} | set(OPEN_CLASSES)
        return _parse(_productions(grammar, start, everything), start, classes, grammar)


def _classes(grammar: Grammar, word: Word) -> dict[str, Any]:
    """The terminals that a word can be, each with its value. A spelt-out word's begins with `'`."""
    classes: dict[str, Any] = {f"'{word.key}": None}
    digits = word.key.replace(",", "")
    if digits.isascii() and digits.isdigit() and len(digits) < 10:
        classes[NUMBER] = int(digits)
    elif len(word.text) > 2 and word.text[0] == '"':
        classes[QUOTED] = word.text[1:-1].strip()
    elif word.key[0].isalpha():
        is_open = word.key not in grammar.words
        if is_open and word.is_tag:
            classes[TAG] = word.key.capitalize()
        if is_open or word.is_tag:
            classes[NAME_WORD] = word.key.capitalize()
    return classes


def _productions(grammar: Grammar, start: str, present: set[str]) -> list[_Production]:
    productions: list[_Production] = []
    waiting, seen = [start], {start}
    while waiting:
        category = waiting.pop()
        for form in _list_forms(category) or grammar.by_category.get(category, ()):
            for production in _spellings(category, form, present):
                productions.append(production)
                new = {name for name in production.symbols if not _is_terminal(name)} - seen
                seen |= new
                waiting.extend(sorted(new))
    return productions


def _list_forms(category: str) -> tuple[Form, ...]:
    item, plus, separator = category.partition("+")
    if not plus:
        return ()
    return (
        Form(category, f"{{last:{item}}}", lambda last: (last,)),
        Form(category, f"{{most:{category}}} {separator} {{last:{item}}}", lambda most, last: (*most, last)),
    )


def _spellings(origin: str, form: Form, present: set[str]) -> Iterator[_Production]:
    choices: list[list[tuple[tuple[str, str | None], ...]]] = []
    for item in form.items:
        if isinstance(item, Part):
            name = item.category + {"*": "+", "?": ""}.get(item.repeat, item.repeat)
            choices.append([((name, item.field),), *[()] * (item.repeat in ("?", "*"))])
        else:
            spelt = ([f"'{word}" for word in spelling] for spelling in item.spellings)
            choices.append(
                [tuple((name, None) for name in names) for names in spelt if present.issuperset(names)]
            )
        if not choices[-1]:
            return
    for choice in product(*choices):
        symbols, fields = zip(*(pair for pairs in choice for pair in pairs), strict=True)
        yield _Production(origin, symbols, fields, form)


def _productive(productions: list[_Production], present: set[str]) -> list[_Production]:
    known, size = set(present), -1
    while len(known) != size:
        size = len(known)
        known.update([rule.origin for rule in productions if known.issuperset(rule.symbols)])
    return [rule for rule in productions if known.issuperset(rule.symbols)]


def _is_terminal(name: str) -> bool:
    return name[0] == "'" or name in OPEN_CLASSES


class _Words:
    def __init__(self, count: int) -> None:
        self.count = count

    def lex(self, _expected: object) -> Iterator[Token]:
        return (Token("WORD", str(index)) for index in range(self.count))


def _parse(
    productions: list[_Production], start: str, classes: list[dict[str, Any]], grammar: Grammar
) -> list[Any]:
    origins = {production.origin for production in productions}
    if start not in origins:
        raise NoReading(0)

    def symbol(name: str) -> Symbol:
        return NonTerminal(name) if name in origins else Terminal(name)

    # Lark keeps only one of two rules that are spelt alike, and both must stay readings.
    rules: dict[Rule, list[_Production]] = {}
    for production in productions:
        rule = Rule(NonTerminal(production.origin), [symbol(name) for name in production.symbols])
        rules.setdefault(rule, []).append(production)
    parser: Any = Parser(
        LexerConf([], None),  # type: ignore[arg-type]
        ParserConf(list(rules), {}, [start]),
        lambda terminal, token: terminal.name in classes[int(token)],
        tree_class=None,
    )
    try:
        forest = parser.parse(_Words(len(classes)), start)
    except UnexpectedToken as error:
        raise NoReading(int(error.token)) from None
    except UnexpectedEOF:
        raise NoReading(len(classes)) from None
    return _Forest(rules, classes, grammar).values(forest)


class _Forest:
    """Builds the values of Lark's shared parse forest."""

    def __init__(
        self, rules: dict[Rule, list[_Production]], classes: list[dict[str, Any]], grammar: Grammar
    ) -> None:
        self.rules, self.classes, self.rejections = rules, classes, grammar.rejections
        self.built: dict[int, list[Any]] = {}

    def values(self, node: Any) -> list[Any]:
        if id(node) not in self.built:
            values: list[Any] = []
            for family in node:
                for production, children in product(self.rules[family.rule], self._children(family)):
                    parts = {
                        name: child for name, child in zip(production.fields, children, strict=True) if name
                    }
                    value = production.form.value(parts)
                    if value is None or any(
                        test(value) for test in self.rejections.get(production.origin, ())
                    ):
                        continue
                    if value not in values and len(values) < _MOST_READINGS:
                        values.append(value)
            self.built[id(node)] = values
        return self.built[id(node)]

    def _children(self, family: Any) -> list[tuple[Any, ...]]:
        heads = (
            [()] if family.left is None else [head for left in family.left for head in self._children(left)]
        )
        if not isinstance(family.right, TokenNode):
            return [(*head, last) for head in heads for last in self.values(family.right)]
        classes, symbols = self.classes[int(family.right.token)], self.rules[family.rule][0].symbols
        return [(*head, classes[symbols[len(head)]]) for head in heads]
