"""Text to terms. The tables here are exported, so that the browser reads a query in the same way."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

# "can", "not", "may" and "if" stay: in a rule they carry the meaning.
FILLER = frozenset(
    """a an the of to in on at by for with from as is are was were be been being am it its this that these
    those and or i me my we our you your he she his her they them their there do does did what which who how
    why happen happens mean means meaning work works please s so into about still will would
    should""".split()  # noqa: SIM905
)

IRREGULAR = {
    "cannot": "not", "cant": "not", "dont": "not", "doesnt": "not", "isnt": "not", "wont": "not",
    "began": "begin", "begun": "begin", "chose": "choose", "chosen": "choose", "dealt": "deal",
    "destruction": "destroy", "died": "die", "dies": "die", "dying": "die", "drawn": "draw", "drew": "draw",
    "given": "give", "goes": "go", "going": "go", "had": "have", "has": "have", "held": "hold",
    "paid": "pay", "payment": "pay", "resolution": "resolve", "spent": "spend", "taken": "take",
    "took": "take", "tied": "tie", "ties": "tie", "used": "use", "using": "use", "won": "win",
    "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8",
    "allies": "ally", "equipments": "equipment", "got": "get",
    "frozen": "freeze", "froze": "freeze", "hid": "hide", "kept": "keep", "sent": "send", "shown": "show",
    "nine": "9", "ten": "10", "zero": "0", "defence": "defense", "colour": "color", "armour": "armor",
}  # fmt: skip

# Their endings are no endings: an ally is not "all", and Mighty is not Might.
WHOLE = frozenset(["ally", "equipment", "heavy", "mighty", "party", "unity"])

# Applied in order; each keeps what its first group matched. Porter's stemmer would be too eager for
# rules, where "active" and "activate" or "general" and "generate" are different things.
ENDINGS = (
    r"^(.{2,}[^sui])s$",
    r"^(.*[aeiouy].*[^e]|.*[aeiouy][^e])ed$",
    r"^(.*[aeiouy].+|.{2,}[aeiouy])ing$",
    r"^(.{4,}[st])ion$",
    r"^(.{5,})(?:ment|ly)$",
    r"^(?!note$)(.{3,})e$",
    r"^(.{3,})[iy]$",
    r"^(.+([b-df-hj-np-tv-z]))\2$",
)
SENTENCE_END = r"[.;!?][\"”)]? |[\n•]"
_ENDINGS = tuple(re.compile(ending) for ending in ENDINGS)


def fold(text: str) -> str:
    """Lower case, with no accents or apostrophes, and Ω as a phone can type it."""
    if text.isascii():
        return text.lower().replace("'", "")
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).lower())
    return plain.replace("ω", "omega")


def words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", fold(text))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = IRREGULAR.get(word, word)
    for ending in _ENDINGS if word.isalpha() and word not in WHOLE else ():
        if match := ending.match(word):
            word = match[1]
    return word


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in FILLER]


def pair(first: str, second: str) -> str:
    """The term for two neighbouring words."""
    return f"{first}_{second}"


def sentences(text: str) -> list[list[str]]:
    """The terms of each sentence or list item."""
    return [found for sentence in re.split(SENTENCE_END, text) if (found := terms(sentence))]


def pairs(text: str) -> list[str]:
    return [pair(*neighbours) for sentence in sentences(text) for neighbours in pairwise(sentence)]


def number_key(number: str) -> str:
    """One spelling for a rule number: `8.3.4a`, `8-3-4-A` and `8 3 4 (a)` all give `8.3.4.a`."""
    return ".".join(re.findall("[0-9]+|[a-z]+", fold(number)))
