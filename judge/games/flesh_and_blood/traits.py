"""The brackets of a `card:` line: a type box, a colour and numbers."""

import re

from judge.cards.definition import CardDefinition
from judge.games.flesh_and_blood.vocabulary import COLOURS, EQUIPMENT_ZONES
from judge.script.cursor import Cursor, Phrases
from judge.script.errors import ScriptError
from judge.script.outline import CardLine, Line


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


DECK_TYPES = ("action", "attack reaction", "block", "defense reaction", "instant", "mentor", "resource")
TYPES = (*DECK_TYPES, "demi-hero", "equipment", "hero", "macro", "token", "weapon")
CLASSES = _words(
    "adjudicator assassin bard brute guardian illusionist mechanologist merchant necromancer ninja pirate "
    "ranger runeblade shapeshifter warrior wizard"
)
TALENTS = _words("chaos draconic earth elemental ice light lightning mystic royal shadow")
SUBTYPES = EQUIPMENT_ZONES + _words(
    "1h 2h affliction ally angel arrow ash attack aura axe base book bow brush chi claw club construct "
    "dagger demon dragon evo fiddle figment flail gem gun hammer invocation item landmark lute mercenary "
    "off-hand orb pistol quiver rock scepter scroll scythe shuriken song staff sword trap wrench young"
)
NUMBERS = ("cost", "pitch", "power", "defense", "life", "intellect")
SPLIT = "//"
X_COUNT, BACK, SIDES = "x count", "back", ("left", "right")
"""Keys of `stats`: how many X the cost has, the back face's name, and each side's words, joined by `|`."""

_TRAITS = Phrases(
    (*TYPES, *CLASSES, *TALENTS, *SUBTYPES, *COLOURS, *NUMBERS, BACK, "generic", "tag"),
    {
        "defence": "defense",
        "defence reaction": "defense reaction",
        "health": "life",
        "(1h)": "1h",
        "(2h)": "2h",
        "off hand": "off-hand",
    },
)
_COST_WITH_X = re.compile(r"(\d{0,2})(x{1,3})(\d{0,2})")


def define(line: CardLine) -> CardDefinition:
    sides: list[set[str]] = [set()]
    stats: dict[str, int | str] = {}
    for trait in line.traits:
        for index, text in enumerate([trait] if trait.casefold().startswith(BACK) else trait.split(SPLIT)):
            if index:
                sides.append(set())
            _read(Cursor(Line(line.line, text.strip())), sides[-1], stats)
    words = set().union(*sides) - {"generic"}
    colours = [colour for colour in COLOURS if colour in words]
    if len(colours) > 1 or len(sides) > len(SIDES):
        raise ScriptError(line.line, f"{line.name} can have one colour, and two sides at most.")
    if colours:
        stats.setdefault("pitch", COLOURS.index(colours[0]) + 1)
    if len(sides) > 1:
        stats |= {key: "|".join(sorted(side - set(COLOURS))) for key, side in zip(SIDES, sides, strict=True)}
    if "attack" in words and words.isdisjoint(TYPES):
        raise ScriptError(
            line.line, f"`attack` is a subtype. Write `card: {line.name} (action, attack, ...)`."
        )
    return CardDefinition(
        line.name,
        frozenset(words.intersection(TYPES)),
        frozenset(words.difference(TYPES, COLOURS)),
        stats,
        written=line.written(),
        line=line.line,
        printing="".join(colours),
    )


def _read(cursor: Cursor, words: set[str], stats: dict[str, int | str]) -> None:
    """One trait, which may be several words of a type box, as in `ninja action attack`."""
    while not cursor.done:
        trait = cursor.need(_TRAITS, "a trait")
        if trait in stats:
            raise cursor.error(f"`{trait}` stands twice on this card.")
        if trait in (BACK, "tag"):
            if not (rest := cursor.line.text[len(trait) :].strip()):
                raise cursor.expected("a name", advice=f"Write it like `{trait} Ember Wyrm`.")
            if trait == BACK:
                stats[BACK] = rest.strip('"')
            else:
                words.add(rest.casefold())
            return
        if trait not in NUMBERS:
            words.add(trait)
            cursor.skip("-")
        elif cursor.skip("*"):
            stats[trait] = "*"
        elif trait == "cost" and (cost := _COST_WITH_X.fullmatch(cursor.peek())):
            cursor.position += 1
            stats[trait], stats[X_COUNT] = int(cost[1] or 0) + int(cost[3] or 0), len(cost[2])
        else:
            stats[trait] = cursor.need_number(least=0)
