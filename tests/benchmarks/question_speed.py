"""A warm question: each shipped ruling, as the best of three runs after a first. Arguments name games."""

from statistics import median
from time import process_time

from measuring import game_folder, games, report

from judge.ruling.runner import rulings


def milliseconds(scripts):
    for script in scripts:
        started = process_time()
        for _ in rulings(script):
            yield (process_time() - started) * 1000
            started = process_time()


if __name__ == "__main__":
    print("A warm question, the median of the shipped rulings")
    for game in games():
        files = sorted(game_folder(game).glob("rulings/*.judge"))
        scripts = [file.read_text(encoding="utf-8") for file in files]
        _cold, *warm = (list(milliseconds(scripts)) for _ in range(4))
        best = [min(times) for times in zip(*warm, strict=True)]
        report(game, median(best), 5, "ms", f"{len(best)} questions, slowest {max(best):.0f} ms")
