"""A game's imported cards, by name. Text is compiled only when it is asked for."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.lists import Printing
from judge.script.cursor import key_of
from judge.script.model import printed_name
from judge.script.outline import CardLine, Line
from judge.script.text import tidy


def as_card_line(printing: Printing) -> CardLine:
    text = tuple(Line(0, tidy(line)) for line in printing.text if tidy(line))
    return CardLine(0, tidy(printing.name), printing.traits, text)


def _unpunctuated(name: str) -> str:
    if name.replace(" ", "").isalpha():
        return name
    return re.sub(r"['!?]", "", re.sub(r"(?<=\w)-(?=\w)", " ", name)).strip() or name


class Catalog:
    def __init__(
        self, define: Callable[[CardLine], CardDefinition], dialect: Dialect, printings: Sequence[Printing]
    ) -> None:
        self._define, self._dialect = define, dialect
        self._printings: dict[str, list[Printing]] = {}
        self._by_key: dict[tuple[str, ...], str] = {}
        for printing in printings:
            name = tidy(printing.name)
            name = self._by_key.setdefault(key_of(name), name)
            self._printings.setdefault(name, []).append(printing)
        self._versions: dict[str, list[CardDefinition]] = {}
        self._lines: dict[str, dict[str, CardLine]] = {}

    @property
    def names(self) -> list[str]:
        return list(self._printings)

    @cached_property
    def name_set(self) -> frozenset[str]:
        return frozenset(self._printings)

    @cached_property
    def aliases(self) -> dict[str, str]:
        """Other names, each with its card. One that could mean two cards means neither."""
        meanings: dict[str, set[str]] = {}
        for name, printings in self._printings.items():
            spellings = [tidy(alias) for printing in printings for alias in printing.aliases]
            for alias in (*spellings, *map(_unpunctuated, (name, *spellings))):
                if alias != name:
                    meanings.setdefault(alias, set()).add(name)
        return {
            alias: names.pop()
            for alias, names in meanings.items()
            if len(names) == 1 and key_of(alias) not in self._by_key
        }

    @cached_property
    def tags(self) -> frozenset[str]:
        traits = map(str.casefold, {trait for each in self._printings.values() for trait in each[0].traits})
        return frozenset(
            trait.partition(" ")[2] for trait in traits if trait.startswith(self._dialect.tag_trait)
        )

    @cached_property
    def token_names(self) -> frozenset[str]:
        return frozenset(name for name, each in self._printings.items() if "token" in each[0].traits)

    def __contains__(self, name: str) -> bool:
        return name in self._printings

    def token_makers_in(self, script: str) -> list[str]:
        """The cards that make tokens and that a script might name."""
        text = script.casefold()
        return [name for spelling, name in self._token_makers if spelling in text]

    @cached_property
    def _token_makers(self) -> list[tuple[str, str]]:
        makers = {
            name for name, each in self._printings.items() if "token" in " ".join(each[0].text).casefold()
        }
        spellings = {**{name: name for name in self._printings}, **self.aliases}
        return [(spelling.casefold(), name) for spelling, name in spellings.items() if name in makers]

    def find(self, typed: str) -> str | None:
        key = key_of(tidy(typed))
        return self._by_key.get(key) or self._by_alias.get(key)

    @cached_property
    def _by_alias(self) -> dict[tuple[str, ...], str]:
        return {key_of(alias): name for alias, name in self.aliases.items()}

    def printed(self, name: str) -> list[Printing]:
        return self._printings[name]

    def lines(self, name: str) -> dict[str, CardLine]:
        """A card's first entry under each word that picks a printing, such as `red`, or under no word."""
        if name in self._printings and name not in self._lines:
            found: dict[str, CardLine] = {}
            for line in map(as_card_line, self._printings[name]):
                found.setdefault(self._define(line).printing, replace(line, name=name))
            self._lines[name] = found
        return self._lines.get(name, {})

    def printed_line(self, printed: str) -> CardLine | None:
        """The entry that a name such as `Jab (red)` stands for."""
        lines = self.lines(name := printed.rpartition(" (")[0])
        return next((line for word, line in lines.items() if printed_name(name, word) == printed), None)

    def versions(self, name: str) -> list[CardDefinition]:
        """Each distinct wording, the one that a script gets first."""
        if name not in self._versions:
            lines = {(line.text, line.traits): line for line in map(as_card_line, self._printings[name])}
            compiled = (self._compile(CardLine(0, name, line.traits, line.text)) for line in lines.values())
            distinct: dict[object, CardDefinition] = {}
            for card in compiled:
                distinct.setdefault((card.abilities, tuple(each.text for each in card.unread)), card)
            self._versions[name] = list(distinct.values())
        return self._versions[name]

    def _compile(self, line: CardLine) -> CardDefinition:
        text = [(0, each.text) for each in line.text]
        return self._dialect.compile(self._define(line), text, self.tags, self.name_set)
