"""CPU time for a warm question: the best of three runs of each shipped ruling. Arguments name games."""

import sys
from pathlib import Path
from statistics import median
from time import process_time

import rules_src
from judge.games import games_with_engines
from judge.ruling.runner import rulings


def milliseconds(scripts):
    for script in scripts:
        started = process_time()
        for _ in rulings(script):
            yield (process_time() - started) * 1000
            started = process_time()


if __name__ == "__main__":
    for game in sys.argv[1:] or games_with_engines():
        folder = Path(rules_src.__file__).parent / "games" / game / "rulings"
        scripts = [file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.judge"))]
        _cold, *warm = (list(milliseconds(scripts)) for _ in range(4))
        best = [min(times) for times in zip(*warm, strict=True)]
        print(f"{game}: {len(best)} questions, median {median(best):.1f} ms, slowest {max(best):.0f} ms")
