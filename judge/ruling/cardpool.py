"""The cards that a question can name. Text is compiled only for those that it uses."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from judge.cards.definition import CardDefinition
from judge.kernel.engine import Engine
from judge.script.cursor import Key, key_of
from judge.script.errors import ScriptError
from judge.script.outline import CardLine


@lru_cache(maxsize=32768)
def _traits(engine: Engine[Any], line: CardLine) -> CardDefinition:
    return engine.define(line)


@lru_cache(maxsize=8192)
def _compiled(engine: Engine[Any], line: CardLine, tags: frozenset[str]) -> CardDefinition:
    return engine.dialect.compile(
        _traits(engine, line), [(each.number, each.text) for each in line.text], tags
    )


class CardPool(Mapping[str, CardDefinition]):
    def __init__(self, engine: Engine[Any], lines: list[CardLine]) -> None:
        self.engine = engine
        spelling: dict[Key, str] = {key_of(name): name for name in engine.built_in}
        self.lines: dict[str, CardLine] = {}
        for line in lines:
            name = spelling.setdefault(key_of(line.name), line.name)
            self.lines[name] = (
                line if name == line.name else CardLine(line.line, name, line.traits, line.text)
            )
        self.tags = frozenset(tag for line in self.lines.values() for tag in _traits(engine, line).tags)
        self.tokens: dict[str, CardDefinition | None] = {}
        """None for a name that only unread text gives."""
        for name, line in self.lines.items():
            if any("token" in each.text.casefold() for each in line.text):
                for token_name, token in self._tokens_of(self[name]):
                    self.tokens.setdefault(spelling.setdefault(key_of(token_name), token_name), token)

    def _tokens_of(self, card: CardDefinition) -> Iterator[tuple[str, CardDefinition | None]]:
        yield from ((token.name, token) for token in self.engine.dialect.tokens(card))
        # So that the ruling blames the unread text, and not the line that names its token.
        for unread in card.unread:
            yield from (
                (name.strip(), None)
                for name in re.findall(r"((?:\b[A-Z]\w+ )+?)(?:[Uu]nit )?[Tt]oken", unread.text)
            )

    def __getitem__(self, name: str) -> CardDefinition:
        if line := self.lines.get(name):
            return _compiled(self.engine, line, self.tags)
        if definition := self.engine.built_in.get(name) or self.tokens[name]:
            return definition
        raise ScriptError(
            0, f"The token {name} is not defined. Give it a `card:` line with the trait `token`."
        )

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*self.lines, *self.engine.built_in, *self.tokens)))

    def __len__(self) -> int:
        return sum(1 for _ in self)
