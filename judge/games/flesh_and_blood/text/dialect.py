"""Flesh and Blood's card language."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect, Reading
from judge.cards.printer import english, sentence_case
from judge.cards.words import Word
from judge.games.flesh_and_blood.text import nodes as n
from judge.games.flesh_and_blood.text import spelling
from judge.games.flesh_and_blood.text.connecting import connected
from judge.games.flesh_and_blood.text.grammar import build_grammar
from judge.games.flesh_and_blood.text.lexicon import TOKENS
from judge.games.flesh_and_blood.text.names import with_names_marked
from judge.games.flesh_and_blood.text.objections import objections
from judge.games.flesh_and_blood.text.unfolding import as_paragraphs, as_spoken
from judge.games.flesh_and_blood.traits import BACK

_LONGEST = 2000
_QUOTES = str.maketrans("‹›", '""')


class FleshAndBloodDialect(Dialect):
    proper_names = frozenset(TOKENS)
    grammar = build_grammar()

    def category(self, card: CardDefinition) -> str:
        return "paragraph"

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        return spelling.joined_modes(lines)

    def prepared(self, text: str, card: CardDefinition, known_names: frozenset[str]) -> str:
        if len(text) > _LONGEST:
            return text
        return with_names_marked(spelling.plain(text), card.name, known_names, self.grammar.words)

    def compile(
        self,
        card: CardDefinition,
        lines: Sequence[tuple[int, str]],
        known_tags: frozenset[str] = frozenset(),
        known_names: frozenset[str] = frozenset(),
    ) -> CardDefinition:
        """What could not be read is shown with the quotation marks that the card has."""
        card = super().compile(card, lines, known_tags, known_names)
        return replace(
            card, unread=tuple(replace(each, text=each.text.translate(_QUOTES)) for each in card.unread)
        )

    def rules_words(self, words: list[Word]) -> list[Word]:
        return spelling.rules_words(words)

    def connected(self, paragraphs: Sequence[Reading], card: CardDefinition) -> Sequence[Reading]:
        return connected(paragraphs, card)

    def objection(self, ability: n.Ability, card: CardDefinition) -> str | None:
        return next(objections(ability, card), None)

    def tokens(self, card: CardDefinition) -> Iterable[CardDefinition]:
        return ()

    def needs(self, card: CardDefinition) -> Iterable[str]:
        made = (each.name for ability in card.abilities for each in ability.find(n.Create))
        into = (each.into for ability in card.abilities for each in ability.find(n.Transform))
        back = card.stats.get(BACK) if "figment" not in card.tags else None
        return (name for name in (*made, *into, back) if isinstance(name, str))

    def spelt(self, text: str) -> str:
        return spelling.spelt(text)

    def english(self, card: CardDefinition) -> Iterator[str]:
        for pieces in as_paragraphs(card.abilities):
            yield sentence_case(self.spelt(english(self.grammar, "paragraph", pieces)))

    def quote(self, category: str, node: object) -> str:
        """Any node as words. Its type tells its category."""
        assert isinstance(node, n.Node)
        return self.spelt(english(self.grammar, *as_spoken(node)))


DIALECT = FleshAndBloodDialect()
