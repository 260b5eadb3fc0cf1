"""Reads the things that a line can name: cards, players, zones and the game's own words."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from judge.script.cursor import Cursor, Phrases
from judge.script.errors import ScriptError, nearest
from judge.script.model import CardRef, Term, ZoneRef
from judge.script.vocabulary import Slot, Vocabulary

T = TypeVar("T")

ADDITIONAL_COST = "additional cost"
_RULE_ID = re.compile(r"[0-9][\w.-]*")


class Terms:
    def __init__(self, vocabulary: Vocabulary, players: tuple[str, ...], names: Iterable[str]) -> None:
        self.vocabulary = vocabulary
        self.players = Phrases(players)
        self.possessives = Phrases(players, {f"{player}'s": player for player in players})
        self.names = Phrases(names)
        self.zones = self.phrases(zone.name for zone in vocabulary.zones)
        self.points = self.phrases(vocabulary.points)
        self.keywords = Phrases(vocabulary.keywords)
        self.options = Phrases((*vocabulary.keywords, ADDITIONAL_COST))
        self.words = self.phrases((*players, *self.zones.proper, *vocabulary.keywords, *vocabulary.words))
        self.mentioned: dict[CardRef, int] = {}

    def phrases(self, proper: Iterable[str]) -> Phrases:
        return Phrases(proper, self.vocabulary.synonyms)

    def card_length(self, cursor: Cursor) -> int:
        """How many tokens a card takes here, with its player if one is named; 0 if none stands here."""
        whose = self._possessive_length(cursor)
        if cursor.peek(whose) == '"':
            return len(cursor.tokens)
        length = cursor.length(self.names, whose)
        return length and whose + length

    def _possessive_length(self, cursor: Cursor) -> int:
        whose = cursor.length(self.possessives)
        if not whose or not cursor.peek(whose - 1).endswith("'s"):
            return 0
        return 0 if cursor.length(self.names) >= whose + max(1, cursor.length(self.names, whose)) else whose

    def name(self, cursor: Cursor) -> str:
        quoted = cursor.skip('"')
        start = cursor.position
        name = cursor.take(self.names)
        if name is None or (quoted and not cursor.skip('"')):
            cursor.position = start
            raise self.unknown_name(cursor)
        return name

    def unknown_name(self, cursor: Cursor, others: Iterable[str] = ()) -> ScriptError:
        if cursor.done:
            return cursor.expected("a card's name")
        typed = cursor.rest().strip('"')
        if close := nearest(typed, (*self.names.proper, *others)):
            return cursor.error(f"No card is named `{typed}`. Did you mean `{close}`?")
        return cursor.error(
            f"No card is named `{typed}`. Define it above `given:`: `card: NAME (TRAIT, ...)`."
        )

    def card(self, cursor: Cursor) -> CardRef:
        player = cursor.take(self.possessives) if self._possessive_length(cursor) else None
        name = self.name(cursor)
        copy = None
        if re.fullmatch(r"#[0-9]{1,9}", cursor.peek()):
            copy = int(cursor.peek()[1:])
            cursor.position += 1
        card = CardRef(name, player, copy)
        self.mentioned.setdefault(card, cursor.line.number)
        return card

    def term(self, cursor: Cursor) -> Term:
        card_length = self.card_length(cursor)
        if card_length and card_length >= cursor.length(self.words):
            return self.card(cursor)
        if (word := cursor.take(self.words)) is not None:
            return word
        if (number := cursor.take_number()) is not None:
            return number
        if self._possessive_length(cursor):
            return self.card(cursor)
        raise self.unknown_name(cursor, self.words.proper)

    def zone(self, cursor: Cursor) -> ZoneRef:
        player = cursor.need(self.possessives, "a player and a zone")
        return ZoneRef(player, cursor.need(self.zones, "a zone"))

    def fill(self, cursor: Cursor, slot: Slot) -> tuple[Term, ...]:
        match slot:
            case Slot.NOTHING:
                return ()
            case Slot.NUMBER:
                return (cursor.need_number(),)
            case Slot.NUMBERS:
                return separated(cursor, Cursor.need_number)
            case Slot.CARD:
                return (self.card(cursor),)
            case Slot.CARDS:
                return self._repeatable(cursor, self.card)
            case Slot.PLAYER:
                return (cursor.need(self.players, "a player"),)
            case Slot.ZONE:
                return (cursor.need(self.zones, "a zone"),)
            case Slot.TERM:
                return (self.term(cursor),)
            case Slot.TERMS:
                return self._repeatable(cursor, self.term)
            case Slot.OPTIONS:
                return separated(cursor, self._option)

    def _option(self, cursor: Cursor) -> str:
        option = cursor.need(self.options, Slot.OPTIONS.value)
        cursor.take_number()
        return option

    def _repeatable(self, cursor: Cursor, read: Callable[[Cursor], Term]) -> tuple[Term, ...]:
        if not self.card_length(cursor) and cursor.skip("nothing"):
            return ()
        groups = separated(cursor, lambda at: (self.multiplier(at), read(at)))
        if sum(count for count, _ in groups) > 1000:
            raise cursor.error("One line can name at most 1,000 cards.")
        return tuple(term for count, term in groups for _ in range(count))

    def multiplier(self, cursor: Cursor) -> int:
        """The 3 of `3 x Sentry`; 1 if there is none."""
        if cursor.peek(1) != "x" or self.card_length(cursor):
            return 1
        count = cursor.need_number(least=0)
        cursor.skip("x")
        return count


def separated(cursor: Cursor, read: Callable[[Cursor], T]) -> tuple[T, ...]:
    items = [read(cursor)]
    while cursor.skip(";") and not cursor.done:
        items.append(read(cursor))
    if cursor.peek() in (",", "and"):
        raise cursor.error(f"Separate a list with `;`, not with `{cursor.peek()}`.")
    return tuple(items)


def rule_ids(cursor: Cursor) -> tuple[str, ...]:
    """`10.3.1 or 8.4.3`."""
    rules: list[str] = []
    while not rules or cursor.skip("or"):
        cursor.skip("rule")
        if not _RULE_ID.fullmatch(cursor.peek()):
            raise cursor.expected("a rule's number", advice="Write it like `10.3.1`, or `10.3.1 or 8.4.3`.")
        rules.append(cursor.peek())
        cursor.position += 1
    return tuple(rules)
