"""One game's card language, and the compiler from printed text to abilities."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from judge.cards.capitals import lacks_capitals, printed_names, with_capitals
from judge.cards.definition import CardDefinition, Unread
from judge.cards.grammar import Grammar
from judge.cards.parser import NoReading, readings
from judge.cards.printer import english, sentence_case
from judge.cards.tree import Ability
from judge.cards.words import Word, keys_of, split_words

MAX_WORDS = 200
_LONGEST = 2000
Reading = tuple[Ability, ...]


class Dialect(ABC):
    tag_trait = "tag "
    """How a `card:` line gives a subtype."""

    proper_names: frozenset[str] = frozenset()
    """The rulebook's own tokens and subtypes, which text may name though no card in a script has them."""

    grammar: Grammar

    @abstractmethod
    def category(self, card: CardDefinition) -> str:
        """The grammar's category for one paragraph of this card. It reads as a tuple of abilities."""

    @abstractmethod
    def rules_words(self, words: list[Word]) -> list[Word]:
        """The words that count: no reminder text, and a full stop at the end."""

    @abstractmethod
    def objection(self, ability: Ability, card: CardDefinition) -> str | None:
        """Why an ability that reads well still cannot be run on this card, if it cannot."""

    @abstractmethod
    def tokens(self, card: CardDefinition) -> Iterable[CardDefinition]:
        """The tokens that this card's text defines."""

    def needs(self, card: CardDefinition) -> Iterable[str]:
        """The names of other cards that this one brings into the game, and cannot run without."""
        return ()

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        """Numbered lines, with those that belong together joined."""
        return lines

    def prepared(self, text: str, card: CardDefinition, known_names: frozenset[str]) -> str:
        """A paragraph as the grammar is to see it, where that depends on the names of cards."""
        return text

    def connected(self, paragraphs: Sequence[Reading], card: CardDefinition) -> Sequence[Reading]:
        """The abilities of each paragraph, where what one means depends on those before it."""
        return paragraphs

    def rewording(self, words: Sequence[Word]) -> str | None:
        """Words of our own for a paragraph that only one card has."""
        return None

    def doubt(self, words: Sequence[Word]) -> str | None:
        """Why a paragraph with these words cannot be run, however it might be read."""
        return None

    def spelt(self, text: str) -> str:
        """Printed forms as the game's cards spell them."""
        return text

    def quote(self, category: str, node: object) -> str:
        return self.spelt(english(self.grammar, category, node))

    def compile(
        self,
        card: CardDefinition,
        lines: Sequence[tuple[int, str]],
        known_tags: frozenset[str] = frozenset(),
        known_names: frozenset[str] = frozenset(),
    ) -> CardDefinition:
        """The card with its text. Every paragraph ends up in `abilities` or in `unread`."""
        read: list[tuple[int, str, tuple[Ability, ...]]] = []
        unread: list[Unread] = []
        for number, printed in self.paragraphs(lines):
            text, result, is_reworded = self._paragraph(printed, card, known_tags, known_names)
            if isinstance(result, Unread) and len(printed) < _LONGEST and lacks_capitals(printed):
                names = printed_names(known_names, self.proper_names)
                recased = with_capitals(printed, printed_names(names, known_tags))
                again = self._paragraph(recased, card, known_tags, names)
                if not isinstance(again[1], Unread):
                    text, result, is_reworded = again
            if is_reworded:
                card = replace(card, is_handwritten=True)
            if isinstance(result, Unread):
                unread.append(replace(result, line=number))
            else:
                read.append((number, text, result))
        connected = self.connected([abilities for *_, abilities in read], card)
        read = [(number, text, each) for (number, text, _), each in zip(read, connected, strict=True)]
        draft = replace(card, abilities=tuple(ability for *_, abilities in read for ability in abilities))
        runnable = list(card.abilities)
        for number, text, abilities in read:
            if reason := next(filter(None, (self.objection(ability, draft) for ability in abilities)), None):
                unread.append(Unread(text, 0, len(text), reason, number))
            else:
                runnable.extend(abilities)
        return replace(card, abilities=tuple(runnable), unread=tuple(unread))

    def _paragraph(
        self, printed: str, card: CardDefinition, known_tags: frozenset[str], known_names: frozenset[str]
    ) -> tuple[str, Reading | Unread, bool]:
        """Its text as prepared, its reading, and whether that took words of our own."""
        text = self.prepared(printed, card, known_names)
        tags = frozenset(
            key for word in keys_of(text) for key in (word, word.removesuffix("s")) if key in known_tags
        )
        result = _read(self, self.category(card), text, tags)
        if (
            isinstance(result, Unread)
            and len(text) < _LONGEST
            and (own := self.rewording(self.rules_words(split_words(text))))
        ):
            return text, _read(self, self.category(card), own, tags), True
        return text, result, False

    def english(self, card: CardDefinition) -> Iterator[str]:
        """How the card was read, an ability to a line."""
        for ability in card.abilities:
            yield sentence_case(self.quote(self.category(card) + "_ability", ability))


@lru_cache(maxsize=8192)
def _read(dialect: Dialect, category: str, text: str, tags: frozenset[str]) -> tuple[Ability, ...] | Unread:
    words = split_words(text, tags)
    if len(words) > MAX_WORDS:
        return Unread(text[:80] + "...", 0, 80, f"a paragraph can have at most {MAX_WORDS} words and marks")
    words = dialect.rules_words(words)
    if not words:
        return ()
    if reason := dialect.doubt(words):
        return Unread(text, 0, len(text), reason)
    try:
        found = readings(dialect.grammar, category, words)
    except NoReading as failure:
        stuck = words[min(failure.position, len(words) - 1) :]
        if not stuck[0].text.strip("."):
            return Unread(text, 0, len(text), "the sentence stops short of any wording that the engine knows")
        last = next((word for word in stuck if word.key == "."), stuck[-1])
        return Unread(text, stuck[0].start, last.end, "the engine does not know the marked wording")
    if len(found) != 1:
        reason = "it can be read in more than one way" if found else "its parts do not fit together"
        return Unread(text, 0, len(text), reason)
    abilities: tuple[Ability, ...] = found[0]
    return abilities
