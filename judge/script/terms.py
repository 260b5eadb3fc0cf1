"""Reads the things that a line can name: cards, players, zones and the game's own words."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from judge.script.cursor import Cursor, Phrases
from judge.script.errors import MAX_CARDS, ScriptError, check_limit, nearest
from judge.script.model import CardRef, Term, ZoneRef
from judge.script.text import listed
from judge.script.vocabulary import Slot, Vocabulary

T = TypeVar("T")

ADDITIONAL_COST = "additional cost"
_POSSESSIVE_ENDINGS = ("'s", "'")
_RULE_ID = re.compile(r"[0-9][\w.-]*")


@lru_cache(maxsize=1024)
def kept_phrases(proper: tuple[str, ...], synonyms: tuple[tuple[str, str], ...] = ()) -> Phrases:
    return Phrases(proper, dict(synonyms))


class Terms:
    def __init__(self, vocabulary: Vocabulary, players: tuple[str, ...], names: Phrases) -> None:
        self.vocabulary = vocabulary
        self.players = Phrases(players)
        self.possessives = Phrases(
            players, {player + ending: player for player in players for ending in _POSSESSIVE_ENDINGS}
        )
        self._synonyms = tuple(vocabulary.synonyms.items())
        self.names = names
        self.zones = self.phrases(zone.name for zone in vocabulary.zones)
        self.points = self.phrases(vocabulary.points)
        self.keywords = kept_phrases(vocabulary.keywords)
        self.options = self.phrases((*vocabulary.keywords, *vocabulary.options, ADDITIONAL_COST))
        self.words = self.phrases((*players, *self.zones.proper, *vocabulary.keywords, *vocabulary.words))
        self.mentioned: dict[CardRef, int] = {}
        self._named: set[str] = set()

    def phrases(self, proper: Iterable[str]) -> Phrases:
        return kept_phrases(tuple(proper), self._synonyms)

    def card_length(self, cursor: Cursor) -> int:
        """How many tokens a card takes here, with its player if one is named; 0 if none stands here."""
        whose = self._possessive_length(cursor)
        if cursor.peek(whose) == '"':
            return len(cursor.tokens)
        length = cursor.length(self.names, whose)
        return length and whose + length

    def _possessive_length(self, cursor: Cursor) -> int:
        whose = cursor.length(self.possessives)
        if not whose or not cursor.peek(whose - 1).endswith(_POSSESSIVE_ENDINGS):
            return 0
        return 0 if cursor.length(self.names) >= whose + max(1, cursor.length(self.names, whose)) else whose

    def name(self, cursor: Cursor) -> str:
        start = cursor.position
        quoted = not cursor.length(self.names) and cursor.skip('"')
        name = cursor.take(self.names)
        if name is None or (quoted and not cursor.skip('"')):
            cursor.position = start
            raise self.unknown_name(cursor)
        self._named.add(name)
        return name

    def unknown_name(self, cursor: Cursor, others: Iterable[str] = ()) -> ScriptError:
        if cursor.done:
            return cursor.expected("a card's name")
        typed = cursor.rest().strip('"')
        if cursor.peek() == '"' and cursor.tokens.count('"') % 2:
            return cursor.error("A double quote is not closed.")
        if cursor.peek().isdigit() and cursor.length(self.names, 1):
            return cursor.error(f"Write several copies as `{typed.replace(' ', ' x ', 1)}`.")
        if shortened := self._shortened_name(cursor):
            return shortened
        if close := nearest(typed, (*self.names.proper, *others)):
            return cursor.error(f"No card is named `{typed}`. Did you mean `{close}`?")
        return cursor.error(
            f"No card is named `{typed}`. Define it above `given:`: `card: NAME (TRAIT, ...)`."
        )

    def _shortened_name(self, cursor: Cursor) -> ScriptError | None:
        """For a name that stops before its comma. Cards that the script has already named come first."""
        meant: dict[str, int] = {}
        for key, name in self.names.by_key.items():
            length = key.index(",") if "," in key else 0
            is_head = cursor.tokens[cursor.position : cursor.position + length] == key[:length]
            if length and is_head and cursor.peek(length) != ",":
                meant[name] = length
        if not meant:
            return None
        names = [name for name in meant if name in self._named] or list(meant)
        typed = " ".join(cursor.rest().split()[: meant[names[0]]])
        options = listed([f"`{name}`" for name in names[:6]], "or")
        return cursor.error(f"No card is named `{typed}`. Did you mean {options}?")

    def card(self, cursor: Cursor) -> CardRef:
        card = self._all_in_quotes(cursor) or self._card(cursor)
        self.mentioned.setdefault(card, cursor.line.number)
        return card

    def _card(self, cursor: Cursor) -> CardRef:
        player = cursor.take(self.possessives) if self._possessive_length(cursor) else None
        name, printing = self.name(cursor), self.printing(cursor)
        copy = None
        if re.fullmatch(r"#[0-9]{1,9}", cursor.peek()):
            copy = int(cursor.peek()[1:])
            cursor.position += 1
        return CardRef(name, player, copy, printing or self.printing(cursor))

    def printing(self, cursor: Cursor) -> str:
        return next((word for word in self.vocabulary.printings if cursor.skip(f"({word})")), "")

    def _all_in_quotes(self, cursor: Cursor) -> CardRef | None:
        """`"Bob's Sentry"` or `"Sentry #2"`, where no card has that whole name."""
        start = cursor.position
        if cursor.skip('"') and cursor.peek(cursor.length(self.names)) != '"' and self.card_length(cursor):
            card = self._card(cursor)
            if cursor.skip('"'):
                return card
        cursor.position = start
        return None

    def term(self, cursor: Cursor) -> Term:
        card_length = self.card_length(cursor)
        if card_length and card_length >= cursor.length(self.words):
            return self.card(cursor)
        if (word := cursor.take(self.words)) is not None:
            return word
        if (number := cursor.take_number()) is not None:
            return number
        if whose := self._possessive_length(cursor):
            if cursor.length(self.zones, whose) and cursor.peek(whose) != self.vocabulary.player_card:
                raise cursor.error("Name the zone by itself here, without its player.")
            if not self.vocabulary.player_card or cursor.peek(whose) != self.vocabulary.player_card:
                return self.card(cursor)
            player = cursor.need(self.possessives, "a player")
            cursor.skip(self.vocabulary.player_card)
            return player
        raise self.unknown_name(cursor, self.words.proper)

    def sources(self, cursor: Cursor) -> tuple[Term, ...]:
        """What an order lists: terms, where a card may be narrowed to `CARD ability 2`."""

        def source(at: Cursor) -> Term:
            term = self.term(at)
            is_narrowed = isinstance(term, CardRef) and at.skip("ability")
            return f"{term} ability {at.need_number(least=1)}" if is_narrowed else term

        return self._repeatable(cursor, source)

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
            case Slot.PAIRS:
                if not self.card_length(cursor) and cursor.skip("nothing"):
                    return ()
                return tuple(card for pair in separated(cursor, self._pair) for card in pair)
            case Slot.PLAYER:
                return (cursor.need(self.players, "a player"),)
            case Slot.PLAYER_OR_NONE:
                return ("" if cursor.skip("none") else cursor.need(self.players, "a player"),)
            case Slot.ZONE:
                return (cursor.need(self.zones, "a zone"),)
            case Slot.TERM:
                return (self.term(cursor),)
            case Slot.TERMS:
                return self._repeatable(cursor, self.term)
            case Slot.OPTIONS:
                return separated(cursor, self._option)

    def _pair(self, cursor: Cursor) -> tuple[CardRef, CardRef]:
        first = self.card(cursor)
        cursor.need_word("with", "CARD with CARD; CARD with CARD")
        return first, self.card(cursor)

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

    def need_counters(self, cursor: Cursor) -> None:
        if advice := self.vocabulary.instead_of_counters:
            raise cursor.error(f"This game has no counters. {advice}")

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
        check_limit(len(items) + 1, MAX_CARDS, "cards in a scenario", cursor.line.number)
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
        cursor.skip(")")
    return tuple(rules)
