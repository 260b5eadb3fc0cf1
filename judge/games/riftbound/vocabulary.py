"""The words that Riftbound adds to the scenario language."""

from judge.games.riftbound.modes import MODES
from judge.kernel.requests import REQUESTS
from judge.script.vocabulary import Places, Slot, Verb, Vocabulary, ZoneKind

DOMAINS = ("fury", "calm", "mind", "body", "chaos", "order")
MAIN_DECK_TYPES = ("unit", "spell", "gear")
KEYWORD_RULES = {
    "Accelerate": "721",
    "Action": "722",
    "Assault": "723",
    "Deathknell": "724",
    "Deflect": "725",
    "Ganking": "726",
    "Hidden": "727",
    "Legion": "728",
    "Reaction": "729",
    "Shield": "730",
    "Tank": "731",
    "Temporary": "732",
    "Vision": "733",
}
VALUED_KEYWORDS = ("Assault", "Deflect", "Shield")
POINTS = ("awaken", "beginning", "scoring", "channel", "draw", "action", "ending")
STATES = ("neutral open", "neutral closed", "showdown open", "showdown closed")
BATTLEFIELDS = "battlefields"
SETUP = "setup"
SHOWS = "shows"
LIMITED_ACTIONS = {
    "tries to draw": "400.2.b",
    "tries to exhaust": "401.3",
    "tries to ready": "402.3",
    "tries to recycle": "403.2.a",
    "tries to deal damage": "404.3",
    "tries to heal": "405.3.a",
    "tries to discard": "409.2.a",
    "tries to stun": "410.2.a",
    "tries to reveal": "411.2.a",
    "tries to counter": "412.2.a",
    "tries to buff": "413.2.a",
    "tries to banish": "414.4.a",
    "tries to kill": "415.3.a",
    "tries to add resources": "416.4.a",
    "tries to channel": "417.3.a",
    "tries to burn out": "418.4.a",
}
"""Each with the rule that keeps a player from doing it at will."""

_POOL = ("energy", "power", *(f"{domain} power" for domain in DOMAINS))
_ANNOUNCING = {
    "targeting": Slot.TERMS,
    "choosing": Slot.NUMBERS,
    "with": Slot.OPTIONS,
    "paying": Slot.CARDS,
    "to": Slot.TERMS,
    "from": Slot.ZONE,
}

VOCABULARY = Vocabulary(
    zones=(
        ZoneKind("hand", filler="Blank"),
        ZoneKind("deck", ordered=True, filler="Blank", prose="Main Deck"),
        ZoneKind("trash"),
        ZoneKind("banishment"),
        ZoneKind("base", in_play=True),
        ZoneKind("runes", in_play=True),
        ZoneKind("rune deck", ordered=True, prose="Rune Deck"),
        ZoneKind("legend", in_play=True, prose="Legend Zone"),
        ZoneKind("champion zone", prose="Champion Zone"),
        ZoneKind("facedown", prose="facedown cards"),
    ),
    places=Places(
        BATTLEFIELDS,
        "battlefield",
        {2: ("Bridge", "Gate"), 3: ("Bridge", "Gate", "Tower"), 4: ("Bridge", "Gate", "Tower")},
    ),
    verbs={
        "plays": Verb("plays CARD targeting CARD", Slot.CARD, _ANNOUNCING),
        "activates": Verb(
            "activates CARD targeting CARD", Slot.CARD, {**_ANNOUNCING, "ability": Slot.NUMBER}
        ),
        "moves": Verb("moves CARD; CARD to PLACE", Slot.CARDS, {"to": Slot.TERM}, required=("to",)),
        "hides": Verb(
            "hides CARD at BATTLEFIELD", Slot.CARD, {"at": Slot.TERM, "from": Slot.ZONE}, required=("at",)
        ),
        "exhausts": Verb("exhausts RUNE", Slot.CARDS),
        "recycles": Verb("recycles RUNE", Slot.CARDS),
        "passes": Verb("passes"),
        "concedes": Verb("concedes"),
        **REQUESTS,
        SHOWS: Verb("shows CARD", Slot.CARD, is_request=True),
        **{verb: Verb(verb, is_request=True) for verb in LIMITED_ACTIONS},
    },
    points=(SETUP, *POINTS),
    keywords=tuple(KEYWORD_RULES),
    states=(
        "exhausted",
        "ready",
        "buffed",
        "stunned",
        "new",
        "attacking",
        "defending",
        "mighty",
        "contested",
        "uncontrolled",
        "damaged",
        "alone",
        "played before",
        "gone",
    ),
    card_values=("might", "damage", "controller", "owner"),
    player_values=("points", *_POOL, "ready runes", "exhausted runes", "cards played", "set points"),
    boostable_values=("might",),
    given_card_values={
        "damage": Slot.NUMBER,
        "at": Slot.CARD,
        "controller": Slot.PLAYER_OR_NONE,
        "scored": Slot.PLAYER,
    },
    given_player_values=("points", *_POOL, "cards played", "set points"),
    settings={"mode": tuple(MODES)},
    number_settings=("turn number",),
    game_values={"focus": ("none",), "state": STATES},
    synonyms={
        "main": "action",
        "main phase": "action",
        "main deck": "deck",
        "legend zone": "legend",
        **{f"{whose} base": "base" for whose in ("their", "its", "her", "his")},
        **dict.fromkeys(("hidden", "face down"), "facedown"),
        "chosen champion": "champion zone",
        "banished": "banishment",
        "score": "points",
        "rainbow power": "power",
        "attacker": "attacking",
        "defender": "defending",
        **dict.fromkeys(("passes priority", "passes focus"), "passes"),
        "uses": "activates",
        "end of turn": "ending",
        **{f"{point} {part}": point for point in POINTS for part in ("phase", "step")},
    },
    player_counts=(2, 3, 4),
    advice={
        "attacks": "To attack, move to the battlefield: `Alice moves CARD to Bridge`.",
        **dict.fromkeys(
            ("draws", "discards", "channels"),
            "That happens by itself when a card or the turn calls for it, and needs no line.",
        ),
        **dict.fromkeys(
            ("conquers", "holds", "scores"),
            "That happens by itself: after `finish combat` for a conquer, in the Beginning Phase for a hold.",
        ),
        "recalls": "Only an effect recalls. For a retreat, write `Alice moves CARD to base`.",
        "reveals": "To use a hidden card, write `Alice plays CARD from facedown`.",
        "ends": "Write `end turn` on a line of its own.",
        "blocks": "Nobody blocks: the units at a battlefield defend it.",
        **dict.fromkeys(("runes", "rune deck"), "Name their domains, as in `3 x Fury Rune; Calm Rune`."),
    },
    instead_of_counters="A buff is the state `buffed`; `damage` and `points` are numbers.",
)
