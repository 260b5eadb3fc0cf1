"""How printed text is prepared for the grammar, and the tokens that it defines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from judge.cards import tree
from judge.cards.definition import CardDefinition, Unread
from judge.cards.dialect import MAX_WORDS, Dialect
from judge.cards.words import Word, split_words
from judge.games.arkairos.text import nodes
from judge.games.arkairos.text.grammar import build_grammar
from judge.games.arkairos.text.objections import objections
from judge.games.arkairos.vocabulary import KEYWORD_RULES, RESERVED

_PLAIN_MARKS = str.maketrans("’“”–—−", '\'""---')
_BRACES = {"{": "⟦", "}": "⟧"}
"""A form's pattern keeps braces for itself."""
_DEFINED = {name.casefold().split()[-1] for name in KEYWORD_RULES} | {
    *("bind", "cleanse", "research", "restore", "revive", "shield", "stun", "upkeep", "neutralizer")
}
_RESERVED = {name.casefold().split()[0] for name in RESERVED}
_POSSESSIVES = {f"{noun}'s" for noun in ("creature", "tool", "field", "boon", "permanent", "spell", "card")}


class ArkairosDialect(Dialect):
    tag_trait = "affinity "

    def __init__(self) -> None:
        self.grammar = build_grammar()

    def category(self, card: CardDefinition) -> str:
        if "persistent" in card.types:
            return "persistent"
        return "permanent" if card.types & {"creature", "tool", "field", "boon"} else "spell"

    def paragraphs(self, lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
        paragraphs: list[tuple[int, str]] = []
        for number, printed in lines:
            text = printed.translate(_PLAIN_MARKS)
            before = paragraphs[-1][1] if paragraphs else ""
            is_mode = text.startswith(("* ", "•", "·", "- ")) and "choose one" in before.casefold()
            is_restriction = text.casefold().startswith("activate only") and ":" in before
            is_reminder = bool(before) and text.startswith("(") and not text.casefold().startswith("(bind")
            if is_mode or is_restriction or is_reminder:
                stop = "" if is_reminder or before.endswith((".", ":", "-")) else "."
                paragraphs[-1] = (paragraphs[-1][0], f"{before}{stop} {text}")
            else:
                paragraphs.append((number, text))
        return paragraphs

    def compile(
        self,
        card: CardDefinition,
        lines: Sequence[tuple[int, str]],
        known_tags: frozenset[str] = frozenset(),
        known_names: frozenset[str] = frozenset(),
    ) -> CardDefinition:
        """The tree has one node for every "this ...", which on a BOON would hide what was meant."""
        clear: list[tuple[int, str]] = []
        unclear: list[Unread] = []
        for number, text in self.paragraphs(lines):
            if "boon" in card.types and self._says_this_creature(text):
                reason = 'a BOON is no creature; write "bound creature" or "this BOON"'
                unclear.append(Unread(text, 0, len(text), reason, number))
            else:
                clear.append((number, text))
        compiled = super().compile(card, clear, known_tags, known_names)
        return replace(compiled, unread=(*unclear, *compiled.unread))

    def _says_this_creature(self, text: str) -> bool:
        words = split_words(text)[:MAX_WORDS]
        return ("this", "creature") in pairwise(word.key for word in self.rules_words(words))

    def rules_words(self, words: list[Word]) -> list[Word]:
        kept: list[Word] = []
        index = 0
        while index < len(words):
            word = words[index]
            end = _closing_bracket(words, index)
            if end and _is_reminder(kept, words[index + 1 : end]):
                index = end + 1
                continue
            index += 1
            following = words[index].key if index < len(words) else ""
            if word.key in _POSSESSIVES and following not in ("controller", "owner"):
                noun = replace(word, key=word.key[:-2], text=word.text[:-2])
                kept += [noun, Word("'", "'", noun.end), Word("s", "s", noun.end + 1)]
            elif word.key != "." or (kept and kept[-1].key != "."):
                kept.append(replace(word, key=_BRACES[word.key]) if word.key in _BRACES else word)
        if kept and kept[-1].key != ".":
            kept.append(Word(".", "", words[-1].end))
        return kept

    def spelt(self, text: str) -> str:
        text = re.sub(r'"(\w+ SHIELD)"', r"\1", text).replace("⟦", "{").replace("⟧", "}")
        return re.sub(r"\ba (?=[AEIO])", "an ", text)

    def tokens(self, card: CardDefinition) -> Iterator[CardDefinition]:
        for ability in card.abilities:
            yield from (
                token_definition(each) for each in ability.find(nodes.CreateToken) if defines_token(each)
            )

    def objection(self, ability: tree.Ability, card: CardDefinition) -> str | None:
        return next(objections(ability, card), None)


def defines_token(effect: nodes.CreateToken) -> bool:
    """Otherwise it only names a token that a `card:` line or the manual defines."""
    return bool(effect.traits) or (effect.type in ("tool", "field") and effect.name != "Neutralizer")


def token_definition(effect: nodes.CreateToken) -> CardDefinition:
    return _token(effect.name, effect.type or "creature", effect.traits)


@lru_cache(maxsize=1024)
def _token(name: str, card_type: str, traits: tuple[tree.Node, ...]) -> CardDefinition:
    """One definition for all tokens of a kind, so that they count as copies."""
    affinities = [each.affinity.casefold() for each in traits if isinstance(each, nodes.TokenAffinity)]
    stats: dict[str, int | str] = {"affinity": " ".join(affinities)}
    stats.update(("power", each.power) for each in traits if isinstance(each, nodes.TokenPower))
    keywords = tuple(each for each in traits if isinstance(each, tree.Keyword))
    tags = frozenset((*affinities, *name.casefold().split()))
    return CardDefinition(name, frozenset((card_type, "token")), tags, stats, keywords)


def _closing_bracket(words: list[Word], start: int) -> int | None:
    depth = 0
    for index in range(start, len(words)) if words[start].key == "(" else ():
        depth += {"(": 1, ")": -1}.get(words[index].key, 0)
        if depth == 0:
            return index
    return None


def _is_reminder(before: list[Word], inside: list[Word]) -> bool:
    """A reminder follows a sentence with a keyword of 8.2, and no reserved word after that."""
    if len(inside) < 2 or inside[0].key == "bind":
        return False
    for position, word in enumerate(reversed(before)):
        if word.key in _DEFINED:
            return True
        if word.key in _RESERVED or (word.key == "." and position):
            break
    return False
