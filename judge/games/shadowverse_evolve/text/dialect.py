"""How Shadowverse: Evolve's printed text is prepared for the grammar."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect, Reading
from judge.cards.printer import sentence_case
from judge.cards.words import Word
from judge.games.shadowverse_evolve.text import marks, persons
from judge.games.shadowverse_evolve.text.grammar import build_grammar
from judge.games.shadowverse_evolve.text.names import PROPER_NAMES, with_names
from judge.games.shadowverse_evolve.text.objections import objections

# An option, the definition of X, a limit on use, or a sentence that only changes the one before it.
_CONTINUES = re.compile(
    r"\([0-9]\)|X equals|(?:Perform this ability|Activate|Activate this ability) only|This ability can"
    r"|(?:If |\w+ \([0-9]+\)|Earth Rite)(?![^.]*\bwould\b)[^.]* instead\.",
    re.IGNORECASE,
)
# The engine quotes a node by its sort, which may be any of several categories.
_SORTS = {
    "what": ("what", "chosen", "target", "groups", "this_and_more"),
    "condition": ("condition", "gate"),
    "sentence": ("sentence", "move", "joint_move", "full_sentence", "text"),
    "modifier": ("gift", "counted_gift", "predicate", "setting"),
}


class ShadowDialect(Dialect):
    tag_trait = "trait "
    proper_names = PROPER_NAMES
    grammar = build_grammar()

    def category(self, card: CardDefinition) -> str:
        return "spell_paragraph" if "spell" in card.types else "permanent_paragraph"

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        paragraphs: list[tuple[int, str]] = []
        for index, (number, text) in enumerate(lines):
            start, before = paragraphs[-1] if paragraphs else (number, "")
            is_in_reminder = _opened(before) > 0 and any(_opened(later) < 0 for _, later in lines[index:])
            if before and (is_in_reminder or _CONTINUES.match(text)):
                paragraphs[-1] = (start, f"{before} {text}")
            else:
                paragraphs.append((number, text))
        return paragraphs

    def connected(self, paragraphs: Sequence[Reading], card: CardDefinition) -> Sequence[Reading]:
        """Equal paragraphs come from the cache as one object, but targets and uses go by identity."""
        return [deepcopy(each) if each in paragraphs[:at] else each for at, each in enumerate(paragraphs)]

    def rules_words(self, words: list[Word]) -> list[Word]:
        words = marks.with_options(marks.without_reminders(words))
        return persons.in_second_person(with_names(words, self.grammar.words))

    def spelt(self, text: str) -> str:
        return marks.as_printed(persons.in_third_person(text))

    def quote(self, category: str, node: object) -> str:
        *likely, last = _SORTS.get(category, (category,))
        for each in likely:
            with suppress(ValueError):
                return super().quote(each, node).removesuffix(".")
        return super().quote(last, node).removesuffix("." if likely else "")

    def english(self, card: CardDefinition) -> Iterator[str]:
        category = self.category(card).replace("paragraph", "ability")
        return (sentence_case(self.quote(category, ability)) for ability in card.abilities)

    def objection(self, ability: tree.Ability, card: CardDefinition) -> str | None:
        return next(objections(ability, card), None)

    def tokens(self, card: CardDefinition) -> Iterable[CardDefinition]:
        """Text only names tokens here: they are defined by the rulebook or by the card list."""
        return ()


def _opened(text: str) -> int:
    return text.count("(") - text.count(")")


DIALECT = ShadowDialect()
