"""CPU time to compile a whole card list, and for a first question on one card. Arguments: GAME LIST CARD."""

import sys
from pathlib import Path
from time import process_time

from judge.cards.catalog import Catalog
from judge.games import card_list_reader, engine_for
from judge.ruling.runner import rulings

if __name__ == "__main__":
    game, file, card = sys.argv[1:]
    printings = card_list_reader(game)(Path(file).read_text(encoding="utf-8"))
    script = f"game: {game}\nquestion: What is it?\ngiven:\n  Alice hand: {card}\nthen:\n  Alice hand = 1\n"
    started = process_time()
    (ruling,) = rulings(script, card_lists=lambda _: printings)
    print(f"first question: {process_time() - started:.2f} s, {ruling.verdict}")

    started, engine = process_time(), engine_for(game)
    catalog = Catalog(engine.define, engine.dialect, printings)
    versions = sum(len(catalog.versions(name)) for name in catalog.names)
    print(f"{len(catalog.names)} names in {versions} wordings: {process_time() - started:.1f} s")
