"""How Argent Saga's printed text is prepared for the grammar."""

import re
from collections.abc import Iterable, Iterator, Sequence

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.words import Word
from judge.games.argent_saga.text import handwritten, marks, nodes
from judge.games.argent_saga.text.grammar import build_grammar
from judge.games.argent_saga.text.objections import objections
from judge.games.argent_saga.text.shapes import everywhere
from judge.games.argent_saga.text.spelling import as_printed

_PLAIN_MARKS = str.maketrans("’“”–—", '\'""--')
_THEY = re.compile(r"\bthey (?:have|draw|discard|sacrifice|control (?:more|less|fewer|no|an?|at|\w+ or))\b")


class ArgentDialect(Dialect):
    tag_trait = "subtype "

    def __init__(self) -> None:
        self.grammar = build_grammar()

    def category(self, card: CardDefinition) -> str:
        return next((name for name in ("spell", "tower") if name in card.types), "permanent")

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        paragraphs: list[tuple[int, str]] = []
        for number, printed in lines:
            text = printed.translate(_PLAIN_MARKS)
            if paragraphs and (
                text.startswith(("*", "•", "·")) or text.lower().startswith("use this effect")
            ):
                start, before = paragraphs.pop()
                paragraphs.append(
                    (start, f"{before}{'' if before.endswith(('.', ':', ')')) else '.'} {text}")
                )
            else:
                paragraphs.append((number, text))
        return paragraphs

    def rules_words(self, words: list[Word]) -> list[Word]:
        return marks.rules_words(words)

    def rewording(self, words: Sequence[Word]) -> str | None:
        return handwritten.rewording(words)

    def doubt(self, words: Sequence[Word]) -> str | None:
        keys = " ".join(word.key for word in words)
        if _THEY.search(keys) and ("opponent" not in keys or re.search(r"\b(?:players?|owner)\b", keys)):
            return 'nothing says which player "they" are'
        return None

    def spelt(self, text: str) -> str:
        text = re.sub(r"\btarget ((?:(?!target ).)*?) not yet named", r"another target \1", text)
        text = re.sub(r"\b(your opponent|a player) (play|use) ", r"\1 \2s ", text)
        text = as_printed(text)
        return re.sub(r"« ?| ?»", '"', text)

    def tokens(self, card: CardDefinition) -> Iterator[CardDefinition]:
        for ability in (inner for outer in card.abilities for inner in everywhere(outer)):
            for token in ability.find(nodes.Token):
                power = token.traits.power
                yield token_definition(token, power if isinstance(power, int) else None)

    def objection(self, ability: tree.Ability, card: CardDefinition) -> str | None:
        return next(objections(ability, card), None)


def token_definition(token: nodes.Token, power: int | None) -> CardDefinition:
    stats: dict[str, int | str] = {"element": token.traits.element}
    if power is not None:
        stats["power"] = power
    tags = frozenset(token.traits.subtypes.casefold().split())
    abilities = (*token.keywords, *(each.ability for each in token.text))
    return CardDefinition(token.name, frozenset(("unit", "token")), tags, stats, abilities)
