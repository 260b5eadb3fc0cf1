"""From printed text to the words that the grammar reads, and back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from judge.cards.words import Word
from judge.games.flesh_and_blood.text.lexicon import PLURAL, SINGULARS, SYMBOLS

_MODE = re.compile(r"[-*•] ")
_TIER = re.compile(r"[-*• ]*\d+ or more, ")
_TIERED = re.compile(
    r"(If [^.,]*?)\b\w+ or more( [^.,]+),(.*?\. )(?:If [\w ]+ (?=\w+ or more,))?(\w+) or more,"
)
_SLIPS = {
    "atttack": "attack",
    "defendend": "defended",
    "controler": "controller",
    "ore": "or",
    "reveales": "reveals",
    "owners": "owner's",
    "defence": "defense",
    "colour": "color",
}
_TIDYING = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\*?\((?![12]H\))[^()]*\)\*?", ""),
        (r"\*+", ""),
        (r"\{([rpdhci])[\])]", r"{\1}"),
        (r"'([Nn]on-attack)'", r"\1"),
        (r" -- ?", " - "),
        (r"(?<=from |into )you (?=hand|hero's)", "your "),
        (r"\bit's (?=owner|base)", "its "),
        (r"\bas thought it\b", "as though it"),
        (r"\bwere and instant\b", "were an instant"),
        (r"\bfacedown\b", "face-down"),
        (r"\b([Oo]pponent)s (?=turn)", r"\1's "),
        (r"\ba card with a (red|yellow|blue) color strip\b", r"a \1 card"),
        # An attack's static ability ends with the chain anyway.
        (r"^(While [^.,]* defended by [^.]*) this combat chain\.", r"\1."),
        (r" resource points\b", "{r}"),
        (r'""$', '"'),
        (r'^([^"]*)"$', r"\1"),
        (r"(?<=\{p\} and )(Once per Turn Action - .*)", r'"\1"'),
        (r'(?:(?<=^)|(?<=[ ‹]))"(?=\S)', "‹"),
        (r'"', "›"),
        (r"[.,] ?›(?=\s*$| +[A-Z])", "›."),
        (r"[.,] ?›", "›"),
        (r"› +(?=[A-Z])", "›. "),
        (r"(?<=[^.,] )(?<!gets )(?<!gains )(?<!and )(?<!- )Go again\.?$", ". Go again"),
        (r"  +", " "),
    )
)
_IRREGULAR = {"ally": "allies", "hero": "heroes", "equipment": "equipment", "ability": "abilities"}
_PRINTING: tuple[tuple[str, Any], ...] = (
    (r"(\d+) ?([ⓡⓒ])", lambda run: run[2] * int(run[1]) if 0 < int(run[1]) < 10 else run[0]),
    *((symbol, f"{{{letter}}}") for letter, symbol in SYMBOLS.items()),
    (rf'"([^"]*)" ?{PLURAL}', r"\1"),
    (rf"([\w-]+) ?{PLURAL}", lambda noun: _IRREGULAR.get(noun[1], f"{noun[1].removesuffix('s')}s")),
    (r'"', ""),
    (r"‹ ?", '"'),
    (r" ?›", '"'),
    (r"⟦ ?", "["),
    (r" ?⟧", "]"),
    (r" ;", ";"),
    (r"(would gain [^,]*, instead it) deals", r"\1 gains"),
    (r"(would (create|draw) [^,]*, instead) it deals that much", r"\1 \2 that many"),
    (r"\b(you may|to play this,) (?=\{r\})", r"\1 pay "),
    (r"\b(number of (?:\w+ )?hero)\b", r"\1es"),
    (r"\b(you|they) loses\b", r"\1 lose"),
    *[(r"(?<=gets )((?:(?:[+-]\S+|go again|dominate|overpower) and )+)gets ", r"\1")] * 3,
    (r"\b(you|they) gets\b", r"\1 get"),
    (r"\b(you|they) is\b", r"\1 are"),
    (r"\b(you|they) has\b", r"\1 have"),
)


def joined_modes(lines: Sequence[tuple[int, str]]) -> Iterable[tuple[int, str]]:
    """Each line of a list joins the line that opens the list, in marks of its own."""
    paragraphs: list[tuple[int, str]] = []
    for number, text in lines:
        if paragraphs and _TIER.match(text):
            start, before = paragraphs.pop()
            paragraphs.append((start, f"{_closed(before)} {text.lstrip('-*• ')}"))
        elif paragraphs and _MODE.match(text) and re.search(r"[;:»]\W*$", paragraphs[-1][1]):
            start, before = paragraphs.pop()
            paragraphs.append((start, f"{before} «{text[2:].strip().rstrip('.,')}»"))
        else:
            paragraphs.append((number, text))
    return paragraphs


def plain(text: str) -> str:
    """Without bold or reminders, and with quotation marks that show which end they are."""
    text = text.replace("«", "‹").replace("»", "\0")
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    text = re.sub(r"\.?\0", "›", text).strip()
    # `If you control 1 or more auras, A. 2 or more, B.` asks the same question again.
    for _ in range(4):
        text = _TIERED.sub(
            lambda tier: f"{tier[0][: tier.end(3) - tier.start()]}{tier[1]}{tier[4]} or more{tier[2]},", text
        )
    return text


def _closed(text: str) -> str:
    return re.sub(r'[.,]?("?)$', r".\1", text, count=1)


def rules_words(words: list[Word]) -> list[Word]:
    kept = [_as_read(word) for word in _runs_counted(list(_symbols_joined(words)))]
    while kept and kept[-1].key == ".":
        kept.pop()
    return [*kept, Word(".", "", words[-1].end)] if kept else []


def _as_read(word: Word) -> Word:
    key = _SLIPS.get(word.key, word.key)
    key = {"[": "⟦", "]": "⟧"}.get(key) or SINGULARS.get(key, key)
    return replace(word, key=key, is_tag=word.is_known_tag)


def _symbols_joined(words: list[Word]) -> Iterator[Word]:
    index = 0
    while index < len(words):
        keys = [word.key for word in words[index : index + 3]]
        if keys[::2] == ["{", "}"] and keys[1] in SYMBOLS:
            yield Word(SYMBOLS[keys[1]], "".join(keys), words[index].start)
            index += 3
        else:
            yield words[index]
            index += 1


def _runs_counted(words: list[Word]) -> Iterator[Word]:
    before = ""
    for key, group in groupby(words, lambda word: word.key):
        run = list(group)
        if key in "ⓡⓒ":
            if not (before.isdigit() or before in ("x", "]")):
                yield Word(str(len(run)), "", run[0].start)
            yield run[-1]
        else:
            yield from run
        before = key


def spelt(text: str) -> str:
    for pattern, replacement in _PRINTING:
        text = re.sub(pattern, replacement, text)
    return text
