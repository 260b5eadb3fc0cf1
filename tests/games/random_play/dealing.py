"""Deals a table at random, from a game's real cards or from the invented cards of its shipped rulings."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from zlib import crc32

import rules_src
from judge.cards.catalog import Catalog
from judge.cards.lists import Printing
from judge.games import card_list_reader, engine_for
from judge.games.flesh_and_blood.traits import DECK_TYPES
from judge.games.riftbound.vocabulary import DOMAINS
from judge.ruling.cardpool import CardPool
from judge.script.model import printed_name
from judge.script.outline import outline

PLAYERS = ("Alice", "Bob", "Carol", "Dave")
REAL_LISTS = {
    "argent-saga": "argent-saga.json",
    "flesh-and-blood": "flesh-and-blood.csv",
    "riftbound": "riftbound-origins.json",
    "shadowverse-evolve": "shadowverse-evolve.json",
}


class Box:
    """The cards to deal from. One is compiled only when it is drawn."""

    def __init__(self, game, printings):
        printings = list(map(_with_numbers, printings)) if game == "argent-saga" else printings
        self.game, self.engine, self.printings = game, engine_for(game), printings
        self.cards = CardPool(self.engine, [], Catalog(self.engine.define, self.engine.dialect, printings))
        self._fitting = {}

    def draw(self, chance, count, *types, tagged="", without=("token", "evolved")):
        """As entries of a `given:` line; fewer if the box has none that can be read."""
        key = types, tagged, without
        if key not in self._fitting:
            traits = ((each, {trait.casefold() for trait in each.traits}) for each in self.printings)
            self._fitting[key] = [
                (each.name, next((word for word in self.engine.vocabulary.printings if word in own), ""))
                for each, own in traits
                if own.intersection(types) and own.isdisjoint(without) and tagged in (*own, "")
                if each.name not in self.engine.built_in
            ]
        drawn = chance.choices(self._fitting[key], k=4 * count) if self._fitting[key] else []
        usable = (each for each in drawn if not self.cards[printed_name(*each)].unread)
        return [
            printed_name(f'"{name}"', word) for (name, word), _ in zip(usable, range(count), strict=False)
        ]


@cache
def shipped(game):
    cards = {}
    for file in sorted((Path(rules_src.__file__).parent / "games" / game / "rulings").glob("*.judge")):
        for question in outline(file.read_text(encoding="utf-8")):
            for line in question.cards:
                text = tuple(each.text for each in line.text)
                cards.setdefault(line.name.casefold(), Printing(line.name, line.traits, text))
    return Box(game, list(cards.values()))


@cache
def real(game, test_data):
    text = (test_data / "cards" / REAL_LISTS[game]).read_text(encoding="utf-8")
    printings = card_list_reader(game)(text)
    return Box(game, printings)


def _with_numbers(printing):
    """In that game a listed card's missing numbers are unknown, so each gets some by its name."""
    luck, traits = crc32(printing.name.encode()), [trait.casefold() for trait in printing.traits]
    numbers = {"cost": luck % 4, "element": ("fire", "water", "air", "light", "dark")[luck % 5]}
    if {"unit", "omega unit"}.intersection(traits):
        numbers["power"] = 500 * (1 + luck % 7)
    if "tower" in traits:
        numbers["defense"] = 500 * (1 + luck % 3)
    stated = {trait.split()[0] for trait in traits}
    return replace(
        printing,
        traits=(*printing.traits, *(f"{key} {numbers[key]}" for key in numbers if key not in stated)),
    )


def _lines(player, zones):
    return [f"{player} {zone}: {'; '.join(cards)}" for zone, cards in zones.items() if cards]


def _argent_saga(box, chance):
    playable = ("unit", "unit", "spell", "augment", "omega unit")
    for player in PLAYERS[:2]:
        towers = box.draw(chance, 5, "tower")
        zones = {
            "hand": box.draw(chance, 6, *playable),
            "deck": box.draw(chance, 20, *playable),
            "discard": box.draw(chance, 2, *playable),
            "units": box.draw(chance, chance.randint(0, 3), "unit"),
            "spirit": box.draw(chance, 1, "spirit"),
            "champion": box.draw(chance, 1, "champion"),
            "towers": towers + ["Plain Tower"] * (5 - len(towers)),
        }
        yield from (*_lines(player, zones), f"{player} shards: {chance.randint(3, 8)}")


def _arkairos(box, chance):
    playable = (
        "creature",
        "invocation",
        "instant",
        "boon",
        "tool",
        "field",
        "trap",
        "instant-trap",
        "creature-trap",
    )
    for player in PLAYERS[:2]:
        zones = {
            "hand": box.draw(chance, 7, *playable),
            "book": box.draw(chance, 30, *playable),
            "board": box.draw(chance, chance.randint(0, 3), "creature") + box.draw(chance, 1, "tool"),
            "lost": box.draw(chance, 2, *playable),
        }
        yield from _lines(player, zones)


def _flesh_and_blood(box, chance):
    players = PLAYERS[: chance.choice((2, 2, 2, 3))]
    yield f"players: {'; '.join(players)}"
    for player in players:
        worn = [
            card
            for zone in ("head", "chest", "arms", "legs")
            for card in box.draw(chance, 1, "equipment", tagged=zone, without=("token", "action", "instant"))
        ]
        held = box.draw(chance, 1, "weapon", tagged=chance.choice(("1h", "2h")))
        tokens = chance.sample(
            [name for name in box.engine.built_in if name not in ("Blank", "Graphene Chelicera")], 2
        )
        zones = {
            "hero": box.draw(chance, 1, "hero"),
            "arena": [*worn, *held, *box.draw(chance, 1, "item", "aura"), *(f'"{name}"' for name in tokens)],
            "hand": box.draw(chance, 5, *DECK_TYPES),
            "deck": box.draw(chance, 20, *DECK_TYPES),
            **{
                zone: box.draw(chance, 1, *DECK_TYPES)
                for zone in ("arsenal", "graveyard", "banished", "soul")
            },
        }
        yield from (*_lines(player, zones), f"{player} resources: {chance.randint(0, 4)}")


def _riftbound(box, chance):
    mode, seats = chance.choice((("duel", 2), ("duel", 2), ("skirmish", 3), ("war", 4), ("2v2", 4)))
    players = PLAYERS[:seats]
    fields = list(dict.fromkeys(box.draw(chance, 8, "battlefield")))[: min(seats, 3)]
    owned = (f"{name} (owner {owner})" for name, owner in zip(fields, players, strict=False))
    yield from (f"players: {'; '.join(players)}", f"mode: {mode}", f"battlefields: {'; '.join(owned)}")
    yield from (
        f"{chance.choice(players)} {name}: {'; '.join(box.draw(chance, 2, 'unit'))}" for name in fields[1:]
    )
    yield from (f"{player} points: {chance.randrange(5)}" for player in players[:2])
    for player in players:
        runes = [f"{domain} rune" for domain in chance.choices(DOMAINS, k=12)]
        zones = {
            "legend": box.draw(chance, 1, "legend"),
            "champion zone": box.draw(chance, 1, "unit"),
            "hand": box.draw(chance, 3, "spell") + box.draw(chance, 3, "unit", "gear"),
            "deck": box.draw(chance, chance.randint(1, 12), "unit", "spell", "gear"),
            "trash": box.draw(chance, 2, "unit", "spell"),
            "base": box.draw(chance, 2, "unit") + box.draw(chance, 1, "gear"),
            "runes": runes[:9],
            "rune deck": runes[9:],
        }
        yield from _lines(player, zones)


def _shadowverse_evolve(box, chance):
    for player in PLAYERS[:2]:
        sizes = {"hand": 6, "deck": 20, "cemetery": 6}
        zones = {zone: box.draw(chance, size, "follower", "amulet", "spell") for zone, size in sizes.items()}
        zones["field"] = box.draw(chance, chance.randint(1, 4), "follower", "amulet")
        evolved = (f"Evolved {name[1:-1]}" for name in (*zones["hand"], *zones["field"]))
        known = (name for name in evolved if name in box.cards.catalog and not box.cards[name].unread)
        zones["evolve deck"] = [f'"{name}"' for name in known]
        yield from _lines(player, zones)
        yield from (f"{player} play points: {chance.randint(5, 10)}", f"{player} evolution points: 2")


DEALERS = {
    "argent-saga": _argent_saga,
    "arkairos": _arkairos,
    "flesh-and-blood": _flesh_and_blood,
    "riftbound": _riftbound,
    "shadowverse-evolve": _shadowverse_evolve,
}
"""Each gives the lines under `given:`."""
