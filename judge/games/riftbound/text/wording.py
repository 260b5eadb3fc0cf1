"""Words that settle, before any parsing, that a paragraph cannot be run."""

import re
from collections.abc import Sequence

from judge.cards.words import Word

_LATER_MECHANICS = {
    "Equip": r"equip|equipped|(?:at|de)tach(?:ed|es)?",
    "Quick-Draw": r"quick - draw",
    "Weaponmaster": r"weaponmaster",
    "Repeat": r"⟦ repeat",
    "Ambush": r"ambush",
    "Hunt": r"⟦ hunt",
    "Level": r"⟦ level",
    "XP": r"xp",
    "Unique": r"⟦ unique",
    "Backline": r"backline",
    "Empower": r"(?:dis)?empower(?:ed|s)?",
    "Predict": r"predicts?",
    "Gold tokens": r"gold (?:gear )?tokens?|play (?:a|two) gold",
    "winning or losing a combat": r"(?:wins?|won|loses?|lost) (?:a |the |this )?combat",
    "swapping Might": r"swap the might",
    "preventing an amount of damage": r"prevent the next",
    "copying other than by becoming a copy": r"(?<!becomes a )(?<!become a )copy|copies",
}
_SPEAKS_OF_ANOTHER = re.compile(
    r"\b(?:each (?:other )?player|each opponent|all players|that (?:player|opponent)|(?:a|any) player"
    r"|(?:its|that unit's) (?:owner|controller)|opponent (?=has |controls )"
    r"|they (?!control |do |don't |deal |are ))(?!'s)"
)
_THEIRS = re.compile(r"\bthey control\b|\btheir (?!owner|base|might|cost|energy|power)")
_YOURS = re.compile(r"\byou (?:don't )?(?:control|own)\b|\byour\b")
_A_PLAYERS_DEED = re.compile(r"\b(?:a|any) player [^,]*,|\bopponent (?:has|controls) [^,]*,?")


def doubt(words: Sequence[Word]) -> str | None:
    text = " ".join(word.key for word in words)
    for name, pattern in _LATER_MECHANICS.items():
        if re.search(rf"(?<!\S)(?:{pattern})(?!\S)", text):
            return f"Core Rules 1.1 has no rule for {name}"
    if re.search(r"you may [^.]*\. if you can't", text):
        return "the engine does not tell declining from being unable"
    if any(_mixes_up_players(sentence) for sentence in text.split(".")):
        return "the engine cannot tell whose things these are"
    return None


def _mixes_up_players(sentence: str) -> bool:
    """The tree has one word for "your" and "their": both mean whoever carries the instruction out."""
    sentence = _A_PLAYERS_DEED.sub("", sentence)
    other = _SPEAKS_OF_ANOTHER.search(sentence)
    start = other.start() if other else len(sentence)
    return bool(_THEIRS.search(sentence[:start]) or _YOURS.search(sentence[start:]))


def as_theirs(text: str) -> str:
    """Printed text, with "their" for "your" wherever another player acts."""
    return ".".join(map(_sentence_as_theirs, text.split(".")))


def _sentence_as_theirs(sentence: str) -> str:
    deeds = [match.span() for match in _A_PLAYERS_DEED.finditer(sentence)]
    others = (match.start() for match in _SPEAKS_OF_ANOTHER.finditer(sentence))
    start = next((at for at in others if not any(low <= at < high for low, high in deeds)), len(sentence))
    for low, high in reversed([*(span for span in deeds if span[0] < start), (start, len(sentence))]):
        part = sentence[low:high].replace("you control", "they control")
        sentence = sentence[:low] + re.sub(r"\byour\b", "their", part) + sentence[high:]
    return sentence
