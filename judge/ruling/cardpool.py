"""The cards that a question can name: its own, the game's, and the imported ones."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from judge.cards.catalog import Catalog
from judge.cards.definition import CardDefinition
from judge.kernel.engine import Engine
from judge.script.cursor import Key, key_of
from judge.script.errors import ScriptError
from judge.script.model import Scenario, ZoneLine, printed_name
from judge.script.outline import CardLine
from judge.script.text import listed


@lru_cache(maxsize=32768)
def _traits(engine: Engine[Any], line: CardLine) -> CardDefinition:
    return engine.define(line)


@lru_cache(maxsize=8192)
def _compiled(
    engine: Engine[Any], line: CardLine, tags: frozenset[str], names: frozenset[str]
) -> CardDefinition:
    return engine.dialect.compile(
        _traits(engine, line), [(each.number, each.text) for each in line.text], tags, names
    )


class CardPool(Mapping[str, CardDefinition]):
    """Text is compiled only for the cards that are used."""

    def __init__(
        self, engine: Engine[Any], lines: list[CardLine], catalog: Catalog | None = None, script: str = ""
    ) -> None:
        """`script` is the question's text, which tells which imported cards could make tokens in it."""
        self.engine = engine
        self.catalog = catalog or Catalog(engine.define, engine.dialect, ())
        self._remarks: dict[str, str] = {}
        spelling: dict[Key, str] = {key_of(name): name for name in engine.built_in}
        self.lines: dict[str, CardLine] = {}
        self.printed_lines: dict[str, CardLine] = {}
        """By name and printing, since `Jab (red)` does not redefine `Jab (blue)`."""
        for line in lines:
            imported = None if key_of(line.name) in spelling else self.catalog.find(line.name)
            is_the_listed_card = imported and (not line.text or key_of(imported) == key_of(line.name))
            name = spelling.setdefault(
                key_of(line.name), imported if imported and is_the_listed_card else line.name
            )
            self._remarks.pop(name, None)
            is_partial = name in self.catalog and name not in engine.built_in and not line.text
            self.lines[name] = (
                self._completed(name, line)
                if is_partial
                else CardLine(line.line, name, line.traits, line.text)
            )
            if printing := self._printing_of(self.lines[name].traits):
                self.printed_lines[printed_name(name, printing)] = self.lines[name]
        self.tags = self.catalog.tags.union(*(_traits(engine, line).tags for line in self.lines.values()))
        self._names = self.catalog.name_set.union(self.lines)
        self.tokens: dict[str, CardDefinition | None] = dict.fromkeys(engine.built_in_tokens())
        """None for one that is built in, and for a name that only unread text gives."""
        makers = [
            name
            for name, line in self.lines.items()
            if any("token" in each.text.casefold() for each in line.text)
        ]
        for name in (*makers, *self.catalog.token_makers_in(script)):
            for token_name, token in self._tokens_of(self[name]):
                self.tokens.setdefault(spelling.setdefault(key_of(token_name), token_name), token)

    def _completed(self, name: str, line: CardLine) -> CardLine:
        """A `card:` line with no text keeps the imported text, and the traits that it does not state."""
        printings = self.catalog.lines(name)
        imported = printings.get(self._printing_of(line.traits)) or next(iter(printings.values()))
        stated = {self.engine.trait_kind(trait) for trait in line.traits}
        kept = tuple(trait for trait in imported.traits if self.engine.trait_kind(trait) not in stated)
        self._remarks[name] = (
            f"{name} keeps its imported text and unstated traits, as its `card:` line has no `>` line."
        )
        return CardLine(line.line, name, (*line.traits, *kept), imported.text)

    def _printing_of(self, traits: Iterable[str]) -> str:
        return next(
            (each for each in map(str.casefold, traits) if each in self.engine.vocabulary.printings), ""
        )

    def check_printings(self, scenario: Scenario) -> None:
        """Each card under `given:` must be one printing, and one that exists."""
        words = self.engine.vocabulary.printings
        for given in scenario.given if words else ():
            for entry in given.entries if isinstance(given, ZoneLine) else ():
                name, imported = entry.name, self.catalog.lines(entry.name)
                known = [w for w in words if w in imported or printed_name(name, w) in self.printed_lines]
                is_plain = name in self.lines or name in self.engine.built_in or len(known) < 2
                if entry.printing in known or (is_plain and not entry.printing):
                    continue
                options = listed([f"`{printed_name(name, word)}`" for word in known or [""]], "or")
                fault = f"has no {entry.printing} printing" if entry.printing else "has several printings"
                raise ScriptError(given.line.number, f"{name} {fault}. Write {options}.")

    def _tokens_of(self, card: CardDefinition) -> Iterator[tuple[str, CardDefinition | None]]:
        yield from ((token.name, token) for token in self.engine.dialect.tokens(card))
        # So that the ruling blames the unread text, and not the line that names its token.
        for unread in card.unread:
            yield from (
                (name.strip(), None)
                for name in re.findall(r"((?:\b[A-Z]\w+ )+?)(?:[Uu]nit )?[Tt]oken", unread.text)
            )

    @property
    def token_names(self) -> frozenset[str]:
        """What a script may name before anything has made it."""
        defined = (name for name, line in self.lines.items() if "token" in _traits(self.engine, line).types)
        return self.catalog.token_names.union(self.tokens, defined)

    def remark(self, name: str) -> str | None:
        """What a ruling should own up to about a card on its table."""
        is_imported = name in self.catalog and name not in self.lines and name not in self.engine.built_in
        if is_imported and len(self.catalog.versions(name)) > len(self.catalog.lines(name)):
            return (
                f"The printings of {name} are worded differently. This is the first; `judge card` shows all."
            )
        return self._remarks.get(name)

    def __getitem__(self, name: str) -> CardDefinition:
        if line := self.lines.get(name):
            return _compiled(self.engine, line, self.tags, self._names)
        if name in self.engine.built_in:
            return self.engine.built_in[name]
        if name in self.catalog:
            return self.catalog.versions(name)[0]
        if line := self.printed_lines.get(name) or self.catalog.printed_line(name):
            return _compiled(self.engine, line, self.tags, self._names)
        if definition := self.tokens[name]:
            return definition
        raise ScriptError(
            0, f"The token {name} is not defined. Give it a `card:` line with the trait `token`."
        )

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*self.catalog.names, *self.lines, *self.engine.built_in, *self.tokens)))

    def __len__(self) -> int:
        return sum(1 for _ in self)
