"""How Riftbound's printed text is prepared for the grammar."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from judge.cards import tree
from judge.cards.definition import CardDefinition
from judge.cards.dialect import Dialect
from judge.cards.words import Word
from judge.games.riftbound.cards import BUILT_IN, token_definition
from judge.games.riftbound.text import nodes
from judge.games.riftbound.text.grammar import build_grammar
from judge.games.riftbound.text.handwritten import rewording
from judge.games.riftbound.text.objections import objections
from judge.games.riftbound.text.wording import as_theirs, doubt

_GALLERY = {
    "might": "M",
    "exhaust": "E",
    "rune_rainbow": "A",
    **{
        f"rune_{domain}": letter
        for domain, letter in zip(("fury", "calm", "mind", "body", "chaos", "order"), "RGBOPY", strict=True)
    },
}
_SYMBOL = re.compile(r":rb_(?:energy_([0-9]+)|(\w+?)):", re.IGNORECASE)
_POINTER = re.compile(r" ?\[>\] ?")
_MARKED_VERB = re.compile(r"\[(stun(?:s|ned)?|buff(?:s|ed)?)\]", re.IGNORECASE)
_OPENS_A_LIST = re.compile(r"(?:choose one[^.]*|one of the following[^.]*)[:-]$", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?<=\.)(?=[A-Za-z\[])")
_BRACKETS = {"[": "⟦", "]": "⟧"}
# The forms print one wording for each node, and these fit it to its neighbours.
_SPELLINGS = (
    ("⟦", "["),
    ("⟧", "]"),
    (r"(?<!Add)\] \[", "]["),
    ("‹ ", "‹"),
    (" ›", "›"),
    (r"(return me(?: from your trash)? to) its", r"\1 my"),
    (r"(discards?) (?:(?:your|their) pick of )?((?!all )[\w ]+? cards?) from your hand", r"\1 \2"),
    (r"((?:there is|there are|number of|for each) [^,.:]*?) from (your (?:hand|trash))", r"\1 in \2"),
    (r"(an enemy|friendly) a (unit|gear|spell)", r"\1 \2"),
    (r"(was|'s) friendly (unit|gear|spell)", r"\1 a friendly \2"),
    (r"opponent controls ([^,.:]*?) from your (hand|trash)", r"opponent has \1 in your \2"),
)


def in_shorthand(text: str) -> str:
    """With the card gallery's symbols, and the marks of later sets, spelt as the rulebook spells them."""
    text = _MARKED_VERB.sub(r"\1", _POINTER.sub(" - ", text))
    return _SYMBOL.sub(lambda symbol: f"[{symbol[1] or _GALLERY.get(symbol[2].lower(), symbol[2])}]", text)


class RiftDialect(Dialect):
    proper_names = frozenset(name for name, card in BUILT_IN.items() if "token" in card.types)
    grammar = build_grammar()

    def category(self, card: CardDefinition) -> str:
        return "spell" if "spell" in card.types else "permanent"

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        """The items of a list join the line that opens it, however they are marked or run together."""
        paragraphs: list[tuple[int, str]] = []
        is_in_list = False
        for number, text in ((number, in_shorthand(text)) for number, text in lines):
            is_item = text.startswith(("*", "•", "- "))
            if paragraphs and (_OPENS_A_LIST.search(paragraphs[-1][1]) or (is_in_list and is_item)):
                start, before = paragraphs.pop()
                items = _RUN_TOGETHER.split(text.lstrip("*•- "))
                paragraphs.append((start, " * ".join((before, *items))))
                is_in_list = True
            else:
                paragraphs.append((number, text))
                is_in_list = False
        return paragraphs

    def rules_words(self, words: list[Word]) -> list[Word]:
        """Whatever stands in round brackets is a reminder (134.2.d)."""
        kept: list[Word] = []
        depth = 0
        for word in words:
            if word.key == "(" and any(later.key == ")" and later.start > word.start for later in words):
                depth += 1
            elif depth:
                depth -= word.key == ")"
            elif word.key != "." or (kept and kept[-1].key != "."):
                opens_a_sentence = (
                    not kept
                    or kept[-1].key in (".", ":", "*")
                    or (kept[-1].key == "-" and len(kept) > 1 and kept[-2].key != "non")
                )
                word = replace(word, is_tag=word.is_known_tag) if opens_a_sentence else word
                kept.append(replace(word, key=_BRACKETS.get(word.key, word.key)))
        if kept and kept[-1].key != ".":
            kept.append(Word(".", "", words[-1].end))
        return kept

    def spelt(self, text: str) -> str:
        for pattern, replacement in _SPELLINGS:
            text = re.sub(pattern, replacement, text)
        return as_theirs(text)

    def doubt(self, words: Sequence[Word]) -> str | None:
        return doubt(words)

    def rewording(self, words: Sequence[Word]) -> str | None:
        return rewording(words)

    def objection(self, ability: tree.Ability, card: CardDefinition) -> str | None:
        return next(objections(ability, card), None)

    def tokens(self, card: CardDefinition) -> Iterator[CardDefinition]:
        return (
            token_definition(effect) for ability in card.abilities for effect in ability.find(nodes.PlayToken)
        )
