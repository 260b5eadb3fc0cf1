"""The words that Shadowverse: Evolve adds to the scenario language."""

from judge.kernel.requests import REQUESTS
from judge.script.vocabulary import Slot, Verb, Vocabulary, ZoneKind

CLASSES = ("neutral", "forestcraft", "swordcraft", "runecraft", "dragoncraft", "abysscraft", "havencraft")
KEYWORD_RULES = {
    "Evolve": "12.2.1",
    "Quick": "12.3.4",
    "Fanfare": "12.4.3",
    "Last Words": "12.5.3",
    "On Evolve": "12.6.2",
    "Strike": "12.7.2",
    "Ward": "12.8.2",
    "Storm": "12.9.2",
    "Rush": "12.10.2",
    "Assail": "12.11.2",
    "Intimidate": "12.12.2",
    "Drain": "12.13.2",
    "Bane": "12.14.2",
    "Aura": "12.15.2",
    "Combo": "13.2.1.2",
    "Spellchain": "13.3.1.2",
    "Stack": "13.3.2.2",
    "Earth Rite": "13.3.3.2",
    "Overflow": "13.4.1.2",
    "Necrocharge": "13.5.1.2",
    "Sanguine": "13.5.2.2",
}
HELD_KEYWORDS = ("Ward", "Storm", "Rush", "Assail", "Intimidate", "Drain", "Bane", "Aura", "Quick", "Stack")
HEADING_KEYWORDS = ("Evolve", "Fanfare", "Last Words", "On Evolve", "Strike")
POINTS = ("start phase", "main phase", "end phase")
SETUP = "setup"
EVOLVE_ABILITIES = "evolve abilities played"
TALLIES = ("cards played", "cards discarded", "defense lost", EVOLVE_ABILITIES)
PLAYER_VALUES = ("defense", "play points", "max play points", "evolution points", *TALLIES)
EARTH_RITE, EVOLUTION_POINT = "Earth Rite", "evolution point"

_ANNOUNCING = {"targeting": Slot.TERMS, "choosing": Slot.NUMBERS, "with": Slot.OPTIONS, "paying": Slot.CARDS}

VOCABULARY = Vocabulary(
    zones=(
        ZoneKind("hand", filler="Blank"),
        ZoneKind("deck", ordered=True, filler="Blank"),
        ZoneKind("field", in_play=True),
        ZoneKind("EX area"),
        ZoneKind("cemetery"),
        ZoneKind("banished zone"),
        ZoneKind("evolve deck"),
        ZoneKind("evolve zone"),
    ),
    verbs={
        "plays": Verb("plays CARD targeting CARD", Slot.CARD, {**_ANNOUNCING, "from": Slot.ZONE}),
        "activates": Verb(
            "activates CARD targeting CARD", Slot.CARD, {**_ANNOUNCING, "ability": Slot.NUMBER}
        ),
        "evolves": Verb(
            "evolves CARD", Slot.CARD, {"with": Slot.OPTIONS, "paying": Slot.CARDS, "ability": Slot.NUMBER}
        ),
        "attacks": Verb("attacks CARD with CARD", Slot.TERM, {"with": Slot.CARD}, required=("with",)),
        "passes": Verb("passes"),
        "concedes": Verb("concedes"),
        **REQUESTS,
    },
    points=(SETUP, *POINTS),
    keywords=(*HELD_KEYWORDS, *HEADING_KEYWORDS),
    states=("reserved", "engaged", "new", "evolved", "faceup", "facedown", "gone"),
    card_values=("attack", "defense", "damage", "cost", "controller", "owner"),
    player_values=PLAYER_VALUES,
    boostable_values=("attack", "defense"),
    given_card_values={"damage": Slot.NUMBER},
    given_player_values=PLAYER_VALUES,
    number_settings=("turn number",),
    options=(EARTH_RITE, EVOLUTION_POINT),
    words=(
        "top",
        "bottom",
        "redraw",
        EARTH_RITE,
        EVOLUTION_POINT,
    ),
    synonyms={
        "main deck": "deck",
        "banished": "banished zone",
        "face-up": "faceup",
        "face up": "faceup",
        "face-down": "facedown",
        "mulligan": "redraw",
        "maximum play points": "max play points",
        "PP": "play points",
        "max PP": "max play points",
        "EP": "evolution points",
        # The same letters after `with`, where one point is paid.
        "ep": EVOLUTION_POINT,
        "an EP": EVOLUTION_POINT,
        "an evolution point": EVOLUTION_POINT,
        "leader defense": "defense",
        "leader's defense": "defense",
        "graveyard": "cemetery",
        **dict.fromkeys(("life", "health", "defence"), "defense"),
        **dict.fromkeys(("tapped", "rested"), "engaged"),
        "untapped": "reserved",
        "casts": "plays",
    },
    advice={
        "blocks": "Nobody blocks: the attacker picks its target, an engaged follower with Ward if it can.",
        "engages": "Write `accepts Ward` as the follower arrives, or `chooses CARD` in the end phase.",
        "discards": "Name what a card or the hand limit makes a player discard with `chooses CARD`.",
        **dict.fromkeys(
            ("draws", "summons", "refreshes"),
            "That happens by itself when a card or the turn calls for it, and needs no line.",
        ),
    },
    player_card="leader",
)
