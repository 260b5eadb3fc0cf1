"""A cold `judge run` of one question on a terminal, beside importing three libraries. Arguments name games.

Each command is run once to write its bytecode and caches. Then all take turns, and each gives its median.
"""

import os
import pty
import re
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from statistics import median

from measuring import JUDGE, TEST_DATA, cpu_seconds, game_folder, games, report

BASELINE = "import typer, rich, lark"
ROUNDS = 7


def terminal():
    reader, writer = pty.openpty()

    def drain():
        with suppress(OSError):
            while os.read(reader, 2**16):
                pass

    threading.Thread(target=drain, daemon=True).start()
    return writer


def real_card_question(game, folder):
    """The first of those written for the game's real cards, if it has any."""
    files = [TEST_DATA / "cases" / "real-cards" / f"{game}.judge"]
    files.append(
        Path(__file__).parents[1] / "games" / game.replace("-", "_") / "real_cards" / "interactions.judge"
    )
    for file in filter(Path.is_file, files):
        heading, first, *_ = re.split(r"(?m)^(?=question:)", file.read_text(encoding="utf-8"))
        (script := folder / f"{game}.judge").write_text(heading + first, encoding="utf-8")
        return script
    return None


def runs(folder):
    """Each with its name, its script and its library."""
    if TEST_DATA:
        lists = (file for file in TEST_DATA.glob("cards/*") if file.suffix in (".csv", ".json"))
        cpu_seconds(JUDGE, "import", *TEST_DATA.glob("rulebooks/*"), *lists, library=folder / "full")
    for game in games():
        starter = game_folder(game) / "starter.judge"
        yield f"{game}, nothing imported", starter, folder / "empty"
        if TEST_DATA:
            yield f"{game}, books and cards imported", starter, folder / "full"
            if script := real_card_question(game, folder):
                yield f"{game}, a question on real cards", script, folder / "full"


def main():
    print(f"A cold `judge run` of one question, against `python -c '{BASELINE}'`")
    with tempfile.TemporaryDirectory() as scratch:
        commands = {BASELINE: ((sys.executable, "-c", BASELINE), "")}
        commands |= {name: ((JUDGE, "run", script), library) for name, script, library in runs(Path(scratch))}
        screen = terminal()
        _first, *rounds = (
            {name: cpu_seconds(*words, library=at, stdout=screen) for name, (words, at) in commands.items()}
            for _ in range(1 + ROUNDS)
        )
    times = {name: 1000 * median(each[name] for each in rounds) for name in commands}
    baseline = times.pop(BASELINE)
    for name, time in times.items():
        report(name, time / baseline, 2, "times", f"{time:.0f} ms against {baseline:.0f} ms")
    if not TEST_DATA:
        print("  Not measured with imported books and cards: set JUDGE_TEST_DATA.")


if __name__ == "__main__":
    main()
