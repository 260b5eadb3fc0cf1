"""A scenario: the table, what the players did, and what is claimed."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum

from judge.quick_classes import dataclass
from judge.script.outline import Line
from judge.script.vocabulary import Vocabulary


@dataclass(frozen=True)
class CardRef:
    """A card as a line names it: `Sentry`, `Bob's Sentry` or `Sentry #2`."""

    name: str
    player: str | None = None
    copy: int | None = None
    printing: str = ""

    def __str__(self) -> str:
        whose = f"{self.player}'s " if self.player else ""
        return (
            whose + printed_name(self.name, self.printing) + ("" if self.copy is None else f" #{self.copy}")
        )


def printed_name(name: str, printing: str) -> str:
    return f"{name} ({printing})" if printing else name


Term = CardRef | int | str
"""Something that a line names. A string is a player or one of the game's words, in its proper spelling."""


# given:


@dataclass(frozen=True)
class Entry:
    """`3 x Sentry (exhausted, damage 2)`."""

    name: str
    count: int = 1
    states: tuple[str, ...] = ()
    values: Mapping[str, Term] = field(default_factory=dict)
    counters: Mapping[str, int] = field(default_factory=dict)
    boosts: tuple[tuple[str, int], ...] = ()
    keywords: tuple[tuple[str, int | None], ...] = ()
    printing: str = ""


@dataclass(frozen=True)
class ZoneLine:
    line: Line
    player: str
    """Empty for the zone of a game's places."""
    zone: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class ValueLine:
    line: Line
    player: str
    name: str
    value: int


@dataclass(frozen=True)
class Setting:
    line: Line
    name: str
    value: str


Given = ZoneLine | ValueLine | Setting


# What an expectation or `show` can ask for.


@dataclass(frozen=True)
class CardValue:
    card: CardRef
    name: str


@dataclass(frozen=True)
class PlayerValue:
    player: str
    name: str


@dataclass(frozen=True)
class GameValue:
    name: str


@dataclass(frozen=True)
class CounterCount:
    holder: CardRef | str
    kind: str


@dataclass(frozen=True)
class ZoneRef:
    player: str
    zone: str


@dataclass(frozen=True)
class ZoneEnd:
    zone: ZoneRef
    end: str


Query = CardValue | PlayerValue | GameValue | CounterCount | ZoneRef | ZoneEnd


# then:


@dataclass(frozen=True)
class Equals:
    query: Query
    expected: Term
    wanted: bool = True


@dataclass(frozen=True)
class InZone:
    card: CardRef
    zone: ZoneRef
    wanted: bool


@dataclass(frozen=True)
class InState:
    card: CardRef
    state: str
    wanted: bool


@dataclass(frozen=True)
class HasKeyword:
    card: CardRef
    keyword: str
    value: int | None
    wanted: bool


@dataclass(frozen=True)
class Holds:
    zone: ZoneRef
    name: str
    count: int
    printing: str = ""


@dataclass(frozen=True)
class ResolvesBefore:
    first: Term
    second: Term


@dataclass(frozen=True)
class Cites:
    rules: tuple[str, ...]


Expectation = Equals | InZone | InState | HasKeyword | Holds | ResolvesBefore | Cites


class Quantifier(StrEnum):
    ALWAYS = "always"
    POSSIBLY = "possibly"
    NEVER = "never"


@dataclass(frozen=True)
class Claim:
    line: Line
    expectations: tuple[Expectation, ...]
    quantifier: Quantifier = Quantifier.ALWAYS


@dataclass(frozen=True)
class Show:
    line: Line
    subject: Query | CardRef


# when:


@dataclass(frozen=True)
class PlayerLine:
    line: Line
    player: str
    verb: str
    illegal_by: tuple[str, ...] | None
    """None unless the line is claimed to be illegal."""

    @property
    def deed(self) -> str:
        """The line without any `illegal:` in front of it."""
        return self.line.text if self.illegal_by is None else self.line.text.partition(":")[2].strip()


@dataclass(frozen=True)
class Action(PlayerLine):
    """`Alice plays Bolt targeting Ogre`."""

    subject: tuple[Term, ...]
    clauses: Mapping[str, tuple[Term, ...]]

    def number(self, clause: str) -> int | None:
        return next((term for term in self.clauses.get(clause, ()) if isinstance(term, int)), None)


@dataclass(frozen=True)
class Answer(PlayerLine):
    """`Alice chooses Keep`. For `assigns`, `amounts` runs alongside `terms`."""

    terms: tuple[Term, ...]
    amounts: tuple[int, ...]


class Until(StrEnum):
    RESOLVE_TOP = "resolve top"
    RESOLVE = "resolve"
    FINISH_COMBAT = "finish combat"
    POINT = "continue to"
    END_TURN = "end turn"


@dataclass(frozen=True)
class Passing:
    line: Line
    until: Until
    point: str = ""


Statement = Action | Answer | Passing | Claim | Show

CHANCE = "chance"


@dataclass(frozen=True)
class Scenario:
    line: int
    players: tuple[str, ...]
    given: tuple[Given, ...]
    when: tuple[Statement, ...]
    then: tuple[Claim | Show, ...]
    mentioned: Mapping[CardRef, int]
    """Every card that a line names, as it names it, with the first such line."""
    speaks_of_slots: bool
    vocabulary: Vocabulary
    """The game's, with a zone for each of this scenario's places."""

    def setting(self, name: str) -> Setting | None:
        return next((line for line in self.given if isinstance(line, Setting) and line.name == name), None)
