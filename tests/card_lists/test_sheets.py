"""Anybody's spreadsheet, imported with --game."""

import re

import pytest

from judge.card_library import imported_cards
from judge.cards.lists import ListError
from judge.cards.sheets import find_sheet, read_sheet
from judge.games import engine_for, games_with_engines
from tests.as_brought import starter

SHEET = 'Name,Type,Stats,Text\nSpark,Spell,"energy 1, fury",Deal 2 to a unit.\nKite,Unit,might 2,\n'


def read(game, text):
    engine = engine_for(game)
    return read_sheet(find_sheet(text), engine.define, engine.dialect.tag_trait)


@pytest.mark.parametrize(
    ("game", "header", "cells", "traits"),
    [
        (
            "riftbound",
            "Stats",
            "Champion Unit;energy 3, might: 4, Fury",
            "champion, unit, energy 3, might 4, fury",
        ),
        ("riftbound", "Stats", "Unit - Yordle;3 Energy / 4 Might", "unit, tag Yordle, energy 3, might 4"),
        ("riftbound", "Stats", "unit;cost 3 might 4.", "unit, cost 3, might 4"),
        ("riftbound", "Cost;Attack;Domain", "Unit;3.0;4;Fury/Calm", "unit, cost 3, might 4, fury, calm"),
        ("riftbound", "Might;Tags;Rarity", "Gear;-;Band City, Elf;Signature", "gear, tag Band City, tag Elf"),
        ("shadowverse-evolve", "Stats", "Follower;cost 2, 2/3", "follower, cost 2, attack 2, defense 3"),
        (
            "shadowverse-evolve",
            "ATK/DEF;Class",
            "Follower;2/3;Forest",
            "follower, attack 2, defense 3, forestcraft",
        ),
        ("argent-saga", "Power", "Unit;1\u00a0500", "unit, power 1500"),
        ("argent-saga", "Power;Element", "Omega Unit;1,500;Fire", "omega unit, power 1500, element fire"),
        (
            "argent-saga",
            "Stats",
            "Unit * Legendary;cost X, fire",
            "unit, subtype Legendary, cost x, element fire",
        ),
        (
            "arkairos",
            "Cost;Affinity;Grade",
            "Instant Trap;2;Abyss/Wild;GC",
            "instant, trap, cost 2, affinity abyss, affinity wild",
        ),
        (
            "flesh-and-blood",
            "Color;Attack;Def",
            "Ninja Action - Attack;Red;4;3",
            "ninja, action, attack, red, power 4, defense 3",
        ),
        (
            "flesh-and-blood",
            "Stats",
            "Generic Defense Reaction;blue, cost 0",
            "generic, defense reaction, blue, cost 0",
        ),
    ],
)
def test_cells_become_the_games_traits(game, header, cells, traits):
    (card,) = read(game, f"Name;Type;{header};Text\nKite;{cells};").printings
    assert card.traits == tuple(traits.split(", "))


def test_text_codes_and_facts():
    sheet = read(
        "argent-saga",
        'Code,Name,Type,Affinity,Artist,Effect\nA-1,Wisp,Spirit,8,Me,"**One.**\n\n<i>Two.</i><br>Three."',
    )
    (card,) = sheet.printings
    assert (card.text, card.codes) == (("One.", "Two.", "Three."), ("A-1",))
    assert (dict(card.facts)["affinity"], sheet.unused) == ("8", ("artist",))


@pytest.mark.parametrize(
    ("header", "cells", "message"),
    [
        ("Stats", ";unit;", "Line 2: it has no name"),
        ("Stats", "Kite;;", r"Line 2 \(Kite\): it has no type"),
        ("Stats", "Kite;unti;", "Did you mean `unit`"),
        ("Stats", "Kite;unit;2/3", "does not say which stat"),
        ("Stats", "Kite;unit;speed 3", "`speed 3` is no stat"),
        ("Stats", "Kite;unit;might 1, might 2", "twice"),
        ("Might", "Kite;unit;lots", "`might lots` cannot be read"),
        ("Might", "Kite;unit;2.5", "`might 2.5` cannot be read"),
        ("Might", "Kite;unit;2.000", "`might 2.000` cannot be read"),
        ("Defense", "Kite;unit;2", "`defense 2` cannot be read"),
        ("Domain", "Kite;unit;Furry", "Did you mean `fury`"),
    ],
)
def test_a_cell_that_cannot_be_read_is_never_dropped(header, cells, message):
    with pytest.raises(ListError, match=message):
        read("riftbound", f"Name;Type;{header};Text\n{cells};")


def test_imported_cards_serve_rulings(judge, write, library_folder):
    assert "2 cards" in judge("import", write(SHEET.encode("utf-16"), "mine.csv"), "--game", "riftbound")
    assert [card.name for card in imported_cards("riftbound")] == ["Spark", "Kite"]
    assert "already" in judge("import", write(f"```\n{SHEET}```", "again.csv"), "--game", "riftbound")
    script = (
        "game: riftbound\nquestion: Dead?\ngiven:\n  Alice hand: Spark\n  Alice energy: 1\n  Bob base: Kite\n"
        "when:\n  Alice plays Spark targeting Kite\n  resolve\nthen:\n  Kite in Bob trash\n"
    )
    assert "confirmed" in judge("run", write(script, "q.judge")).lower()


STARTERS = {
    "argent-saga": """Squire,Unit,power 1000,
        Dart,Spell,cost 0,Deal 1000 to target unit.
        Rally,Spell,cost 0,Instacast<br>Target unit gets +500 this turn.""",
    "arkairos": """Viper,Creature,power 2,TOXIN
        Squire,Creature,power 2,
        Mend,Instant,energy 1,RESTORE target creature.""",
    "flesh-and-blood": """Looming Slam,Guardian Action - Attack,"red, cost 2, 8/3",Dominate
        Azure Shard,Resource,blue,
        Sturdy Stance,Block,"yellow, defense 3",
        Sidestep,Defense Reaction,"red, cost 0, defense 3",""",
    "riftbound": """Sentry,Unit,might 3,
        Spark Volley,Spell,,[Action] Deal 3 to an enemy unit at a battlefield. Draw 1.
        Fall Back,Spell,,[Reaction] Move a friendly unit to its base.""",
    "shadowverse-evolve": """Hill Brute,Follower,3/4,
        Pit Adder,Follower,1/1,Bane.""",
}


@pytest.mark.parametrize("game", games_with_engines())
def test_a_spreadsheets_cards_rule_as_the_same_cards_do_in_a_script(judge, write, game):
    script = starter(game)
    without_cards = re.sub(r"(?m)^(?:card:|>).*", "", script)
    assert judge("run", write(without_cards, "q.judge"), code=2)
    judge("import", write(f"Name,Type,Stats,Text\n{STARTERS[game]}", "mine.csv"), "--game", game)
    imported, written = (
        judge("run", write(text, "q.judge"), "--json")["scenarios"][0] for text in (without_cards, script)
    )
    assert (imported["verdict"], imported["outcomes"]) == ("confirmed", written["outcomes"])


def test_refusals(judge, write, library_folder):
    file = write(SHEET, "mine.csv")
    assert "--game GAME" in judge("import", file, code=2)
    assert "no rules engine for kites" in judge("import", file, "--game", "kites", code=2)
    assert "Line 2 (Spark)" in judge("import", file, "--game", "argent-saga", code=2)
    assert 'called "text"' in judge("import", write("Name,Type\nKite,Unit"), "--game", "riftbound", code=2)
    assert not library_folder.exists()
