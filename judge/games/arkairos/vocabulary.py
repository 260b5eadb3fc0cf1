"""The words that ARKAIROS adds to the scenario language."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from judge.script.outline import CardLine
from judge.script.vocabulary import Slot, Verb, Vocabulary, ZoneKind

KEYWORD_RULES = {
    "ALERT": "8.2.alert",
    "CLEAVE": "8.2.cleave",
    "DEATH": "8.2.death",
    "DEFENSE": "8.2.defense",
    "FLYING": "8.2.flying",
    "LAST STRIKE": "8.2.last-strike",
    "LIFE DRAIN": "8.2.life-drain",
    "PHANTOM": "8.2.phantom",
    "QUICK STRIKE": "8.2.quick-strike",
    "RAGE": "8.2.rage",
    "REACH": "8.2.reach",
    "REINFORCE": "8.2.reinforce",
    "SUMMONING DELAY": "8.2.summoning-delay",
    "TOXIN": "8.2.toxin",
    "WALL": "8.2.wall",
    "WEAKEN": "8.2.weaken",
}
"""Those that a card has, other than the SHIELDs. The rest of 8.2 are things that are done."""
NUMBERED = ("DEFENSE", "RAGE", "REINFORCE", "WEAKEN")
UNDEFINED = ("BARRIER", "FOOTNOTE", "RECORDED", "SEAL")
"""The manual hints that these do something, and never says what."""
RESERVED = (
    *UNDEFINED,
    *("AMBUSH", "AMPLIFY", "ARCHIVED", "ARM", "ASSIST", "CHARGE CELL", "CONSUME", "COUNTDOWN", "DECIPHER"),
    *("DEFERRED", "DEFLECT", "ECHO", "EVIDENCE", "EXCAVATE", "FRACTURE COUNTER", "INDEX", "LETHAL", "MENACE"),
    *("PARAGON", "PROPAGATE", "REDACTED", "REPRISE", "SEALED", "UNBLOCKABLE"),
)
NAMED_AFFINITIES = ("ABYSS", "AETHER")

INTERVENTIONS = ("primary intervention", "secondary intervention")
BATTLE_STEPS = ("attack step", "defend step", "resolution step", "tally step")
POINTS = (
    *("reset phase", "upkeep phase", "draw phase", "primary intervention"),
    *(*BATTLE_STEPS, "secondary intervention", "end phase"),
)
BOUND_TO = "bound to"

_ANNOUNCING = {"targeting": Slot.TERMS, "choosing": Slot.NUMBERS, "paying": Slot.CARDS}

VOCABULARY = Vocabulary(
    zones=(
        ZoneKind("hand", filler="Blank", prose="HAND"),
        ZoneKind("book", ordered=True, filler="Blank", prose="BOOK"),
        ZoneKind("used", ordered=True, filler="Blank", prose="USED"),
        ZoneKind("board", in_play=True, prose="BOARD"),
        ZoneKind("traps", in_play=True, prose="TRAP Area"),
        ZoneKind("lost", filler="Blank", prose="LOST"),
        ZoneKind("exile", filler="Blank", prose="EXILE"),
    ),
    verbs={
        "plays": Verb("plays CARD targeting CARD", Slot.CARD, {**_ANNOUNCING, "from": Slot.ZONE}),
        "sets": Verb("sets CARD", Slot.CARD, {"paying": Slot.CARDS}),
        "activates": Verb(
            "activates CARD targeting CARD", Slot.CARD, {**_ANNOUNCING, "ability": Slot.NUMBER}
        ),
        "attacks": Verb("attacks with CARD; CARD", Slot.NOTHING, {"with": Slot.CARDS}, required=("with",)),
        "blocks": Verb("blocks ATTACKER with BLOCKER; ATTACKER with BLOCKER", Slot.PAIRS),
        "passes": Verb("passes"),
        "concedes": Verb("concedes"),
    },
    points=POINTS,
    keywords=(*KEYWORD_RULES, *RESERVED, *(f"{name} SHIELD" for name in NAMED_AFFINITIES)),
    states=(
        *("turned", "unturned", "new", "suppressed", "death-locked", "stunned", "face-up", "face-down"),
        *("attacking", "blocking", "destroyed", "gone"),
    ),
    card_values=("power", "damage", "controller", "owner", "affinity", "energy"),
    naming_values=("affinity", BOUND_TO),
    player_values=("energy",),
    boostable_values=("power",),
    given_card_values={"damage": Slot.NUMBER, BOUND_TO: Slot.TERM, "affinity": Slot.TERM},
    given_player_values=("energy", "toxin counters"),
    words=NAMED_AFFINITIES,
    synonyms={
        "deck": "book",
        "trap area": "traps",
        "used pile": "used",
        "lost pile": "lost",
        "energy pool": "energy",
        "main phase": "primary intervention",
        "unturn step": "reset phase",
        "upkeep": "upkeep phase",
        "face up": "face-up",
        "face down": "face-down",
        "death locked": "death-locked",
        "defending": "blocking",
        "flips": "activates",
        "passes priority": "passes",
    },
)

_AFFINITY_IN_TEXT = re.compile(
    r"(\w+) shield\b|"
    r"(?:becomes|affinity to|protection from|(?:with|and|,) affinity|gains the) (?!turned|blocked|the )(\w+)",
    re.IGNORECASE,
)


def vocabulary_for(cards: Sequence[CardLine]) -> Vocabulary:
    """The manual names only two Affinities, so the others are whatever the question's cards name."""
    named: set[str] = set()
    for card in cards:
        named.update(each[9:].strip() for each in card.traits if each.casefold().startswith("affinity "))
        for line in card.text:
            named.update("".join(found) for found in _AFFINITY_IN_TEXT.findall(line.text))
    return _with_affinities(frozenset(name.upper() for name in named).difference(NAMED_AFFINITIES))


@lru_cache(maxsize=64)
def _with_affinities(names: frozenset[str]) -> Vocabulary:
    more = sorted(names)
    keywords = (*VOCABULARY.keywords, *(f"{name} SHIELD" for name in more))
    return replace(VOCABULARY, keywords=keywords, words=(*NAMED_AFFINITIES, *more))


def keyword_rule(name: str) -> str:
    return "8.2.shield" if name.endswith(" SHIELD") else KEYWORD_RULES.get(name, "8.3")
