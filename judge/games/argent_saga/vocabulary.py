"""The words that Argent Saga adds to the scenario language."""

from judge.script.vocabulary import Slot, Verb, Vocabulary, ZoneKind

ROW = 5
"""How many unit zones, and how many towers, a player has."""

ELEMENTS = ("fire", "water", "air", "light", "dark", "argent")
PLAIN_KEYWORDS = (
    "Brawler",
    "Destroyer",
    "Guardian",
    "Immortal",
    "Instacast",
    "Overrun",
    "Quickness",
    "Target Attack",
    "Unblockable",
)
KEYWORD_RULES = {
    # Static abilities
    "Animate": "11.1.2",
    "Brawler": "11.3.2",
    "Destroyer": "11.4.2",
    "Guardian": "11.6.2",
    "Immortal": "11.7.2",
    "Instacast": "11.8.2",
    "Overrun": "11.10.2",
    "Quickness": "11.11.2",
    "Target Attack": "11.16.2",
    "Unblockable": "11.17.2",
    # Triggers
    "Arrive": "11.2.3",
    "Ruined": "11.12.2",
    # Costs
    "Exhaust": "11.5.2",
    "Offering": "11.9.2",
    "Shard Drain": "11.13.2",
    "Soulburst": "11.14.2",
    # An effect
    "Stun": "11.15.1",
}
COMBAT_STEPS = ("attack step", "guardian step", "damage step", "end of combat")
POINTS = ("setup", "draw phase", "charge phase", "main phase", *COMBAT_STEPS, "end phase", "transition step")

_ANNOUNCING = {
    "targeting": Slot.CARDS,
    "choosing": Slot.NUMBERS,
    "option": Slot.NUMBERS,
    "with": Slot.OPTIONS,
    "paying": Slot.CARDS,
    "from": Slot.ZONE,
}

VOCABULARY = Vocabulary(
    zones=(
        ZoneKind("hand", filler="Blank"),
        ZoneKind("deck", ordered=True, filler="Blank"),
        ZoneKind("shard deck", ordered=True, filler="Argent Shard"),
        ZoneKind("discard", prose="discard zone"),
        ZoneKind("expel", prose="expel zone"),
        ZoneKind("champion", in_play=True, prose="champion zone"),
        ZoneKind("spirit", in_play=True, prose="spirit zone"),
        ZoneKind("shards", in_play=True, filler="Argent Shard", prose="shard zone"),
        ZoneKind("towers", in_play=True, prose="tower zone"),
        ZoneKind("units", in_play=True, prose="unit zone"),
        ZoneKind("augments", in_play=True),
        ZoneKind("underneath", prose="pile under an Omega unit"),
    ),
    verbs={
        "plays": Verb(
            "plays CARD targeting CARD",
            Slot.CARD,
            {**_ANNOUNCING, "to slot": Slot.NUMBER, "onto": Slot.CARDS},
        ),
        "activates": Verb(
            "activates CARD targeting CARD", Slot.CARD, {**_ANNOUNCING, "ability": Slot.NUMBER}
        ),
        "attempts combat": Verb("attempts combat"),
        "attacks": Verb("attacks towers with CARD", Slot.TERM, {"with": Slot.CARD}, required=("with",)),
        "blocks": Verb("blocks with CARD", Slot.NOTHING, {"with": Slot.CARD}, required=("with",)),
        "passes": Verb("passes"),
        "concedes": Verb("concedes"),
    },
    points=POINTS,
    keywords=tuple(KEYWORD_RULES),
    states=(
        "exhausted",
        "active",
        "new",
        "stunned",
        "face-up",
        "face-down",
        "destroyed",
        "attacking",
        "blocking",
        "gone",
    ),
    card_values=("power", "defense", "damage", "cost", "controller", "owner", "slot", "host"),
    player_values=("active shards", "exhausted shards", "standing towers", "destroyed towers"),
    boostable_values=("power", "defense"),
    given_card_values={"slot": Slot.NUMBER, "damage": Slot.NUMBER, "host": Slot.CARD},
    given_player_values=("exhausted shards", "active shards", "standing towers", "destroyed towers"),
    settings={"first turn": ("yes", "no")},
    words=("Protection", "even", "odd", "top", "bottom", "another name"),
    synonyms={
        "main deck": "deck",
        "discard zone": "discard",
        "discard pile": "discard",
        "expel zone": "expel",
        "shard zone": "shards",
        "unit zone": "units",
        "augment zone": "augments",
        "expelled": "expel",
        "tower zone": "towers",
        "champion zone": "champion",
        "spirit zone": "spirit",
        "the towers": "towers",
        "a tower": "towers",
        "rested": "exhausted",
        "tapped": "exhausted",
        "equipped to": "host",
        "under": "host",
        "end step": "end phase",
        "transition phase": "transition step",
        "combat phase": "attack step",
        "battle step": "attack step",
        "casts": "plays",
        "uses": "activates",
        "on": "onto",
        "on top of": "onto",
        "guards": "blocks",
        "uses Guardian": "blocks",
        "attempts to enter combat": "attempts combat",
        "declares an attack on": "attacks",
        "face up": "face-up",
        "face down": "face-down",
        "end of battle": "end of combat",
        "passes priority": "passes",
    },
    advice={
        "equips": "Write `plays CARD targeting UNIT`.",
        "does not block": "Nobody blocks unless a line says so: leave this one out.",
    },
)
