"""Finds names in card text, where only capital letters mark them (2.1.2).

A name becomes one quoted word. A word that is known to be a trait becomes a tag, since `Pixie token` means
a trait where `Dragon token` means a name.
"""

from judge.cards.words import Word, keys_of
from judge.games.shadowverse_evolve.cards import BUILT_IN
from judge.games.shadowverse_evolve.text.marks import OPTION

_TRAITS = frozenset(
    keys_of(
        "Academic Alchemist Angel Arcana Arcanaform Archfiend Armed "
        "Artifact Assassin Avian Beast Chess Commander "
        "Crystalian Cutthroat Deity Demon Departed Dragonewt "
        "Dragonheart Eidolon Elf Faith Festive Fiend Gigant "
        "Goblinoid Golem Heroic Hunter Insect Levin Lightborne Loot "
        "Luminary Machina Mage Maid Marine Mercenary "
        "Natura Necromancer Ninja Noble Officer Phoenix Pixie "
        "Princess Puppetry Supreme Thief Umamusume Vampire "
        "Verdant Wyrmkin Yokai Zealot"
    )
)
LONG_TRAITS = ("earth sigil", "fallen angel")
TOKEN_NAMES = frozenset(name.casefold() for name, card in BUILT_IN.items() if "token" in card.types)
PROPER_NAMES = _TRAITS | TOKEN_NAMES

# Elsewhere "and" stands between two names.
_WITH_AND = (keys_of("Flame and Glass"), keys_of("Tribunal of Good and Evil"))
_LINKS = (("of", "the"), ("of",), ("the",), ("-",), ("&",))
_NOUNS = {noun + plural for noun in ("follower", "amulet", "spell", "card", "token") for plural in ("", "s")}
_NO_COUNTER_KIND = ("a", "an", "x", "of", "all", "more", "no")


def with_names(words: list[Word], known: frozenset[str]) -> list[Word]:
    """`known` is the grammar's own words, which a capital letter does not turn into a name."""
    kept: list[Word] = []
    index = 0
    while index < len(words):
        word = words[index]
        run = [] if _opens_a_sentence(words, index) else words[index : _end_of_name(words, index)]
        if _is_counter_kind(words, index):
            kept.append(_quoted(word.key, word))
        elif all(each.key in known for each in run):
            # Words in real quotation marks are an ability, and must not pass for a name.
            text = word.text.replace('"', "'")
            kept.append(Word(word.key, text, word.start))
        elif len(run) == 1 and (word.key in _TRAITS or word.is_known_tag) and word.key not in TOKEN_NAMES:
            kept.append(Word(word.key, word.text, word.start, is_tag=True))
        else:
            kept.append(_quoted(" ".join(each.text for each in run).replace(" - ", "-"), word))
            index += len(run) - 1
        index += 1
    return kept


def _quoted(name: str, first: Word) -> Word:
    return Word(f'"{name.casefold()}"', f'"{name}"', first.start)


def _is_counter_kind(words: list[Word], index: int) -> bool:
    key = words[index].key
    is_before_counter = any(word.key in ("counter", "counters") for word in words[index + 1 : index + 2])
    return is_before_counter and key.isalpha() and key not in _NO_COUNTER_KIND


def _opens_a_sentence(words: list[Word], index: int) -> bool:
    if index > 1 and words[index - 1].key == "⟧":
        return not words[index - 2].key.endswith("craft")
    if index > 1 and words[index - 1].key == "-":
        return words[index - 2].key != "non"
    return index == 0 or words[index - 1].key in (".", ":", OPTION)


def _end_of_name(words: list[Word], start: int) -> int:
    def follows(keys: tuple[str, ...], index: int) -> bool:
        return tuple(word.key for word in words[index : index + len(keys)]) == keys

    def is_part(index: int) -> bool:
        word = words[min(index, len(words) - 1)]
        return word.text[:1].isupper() and word.key not in _NOUNS and word.key not in ("x", "ex")

    if name := next((name for name in _WITH_AND if follows(name, start)), None):
        return start + len(name)
    end = start
    while is_part(end):
        end += 1
        link = next((link for link in _LINKS if follows(link, end) and is_part(end + len(link))), ())
        is_a_dash = link == ("-",) and words[end].start != words[end - 1].end
        end += 0 if is_a_dash else len(link)
    return end
