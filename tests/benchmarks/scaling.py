"""How parsing, diffing and building grow from one book to ten: `python tests/benchmarks/scaling.py`.

The books are invented, each with the size of Magic's: about 2,900 rules in 850 kB. Each measure runs in a
process of its own, and gives CPU time without start-up, and peak memory.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

RULES = 2_900
COMMON = "the a of to card player that is if effect turn and or ability it rule game deck may with"
TASKS = {
    "parse": "parse one book, N times as long",
    "diff": "diff two editions, N times as long",
    "build": "build the site of N books",
    "editions": "build the site of N editions of one book",
}


class Author:
    """Writes rules whose words are as unevenly common as a real book's."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        syllables = [a + b for a in "bdfgklmnprstv" for b in ("a", "e", "i", "o", "an", "er")]
        self.words = COMMON.split() + ["".join(self.random.choices(syllables, k=3)) for _ in range(6_000)]
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))

    def sentence(self):
        words = self.random.choices(self.words, cum_weights=self.weights, k=self.random.randint(8, 36))
        return " ".join(words).capitalize() + "."

    def rule(self):
        return " ".join(self.sentence() for _ in range(self.random.randint(1, 3)))

    def sections(self, size):
        titles = (" ".join(self.random.sample(self.words[20:], 2)).title() for _ in range(size * RULES // 20))
        return [(title, [self.rule() for _ in range(19)]) for title in titles]

    def revised(self, sections):
        """One rule in fifty is added, one in a hundred removed, and one in twenty reworded."""

        def fate(rule):
            draw = self.random.random()
            if draw < 0.02:
                return [self.rule(), rule]
            return [] if draw < 0.03 else [f"{rule} {self.sentence()}" if draw < 0.08 else rule]

        return [(title, [new for rule in rules for new in fate(rule)]) for title, rules in sections]


def write_book(path, sections, version):
    def number(place):
        return f"{place // 15 + 1}.{place % 15 + 1}"

    lines = ["Invented Rules", f"Version {version}.0"]
    for place, (title, rules) in enumerate(sections):
        lines += [f"{place // 15 + 1}. Chapter About {title}"] * (place % 15 == 0)
        lines.append(f"{number(place)}. {title}")
        for at, rule in enumerate(rules, 1):
            other = (place * 31 + len(rule)) % len(sections)
            see = f" See rule {number(other)}, “{sections[other][0]}.”" if len(rule) % 2 else ""
            lines.append(f"{number(place)}.{at}. {rule}{see}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def prepare(task, size, folder):
    """Writes the books, and gives the work to be timed."""
    from judge.site import content
    from judge.site.build import build_site
    from rules_src.books import parse_path
    from rules_src.catalog import open_games
    from rules_src.editions.changes import compare
    from rules_src.library.changes import import_paths

    author = Author(1)
    if task in ("parse", "diff"):
        sections = author.sections(size)
        old = write_book(folder / "old.txt", sections, 1)
        if task == "parse":
            return lambda: parse_path(old)
        new = write_book(folder / "new.txt", author.revised(sections), 2)
        return lambda: compare(parse_path(old).book, parse_path(new).book)
    sections = author.sections(1)
    for version in range(1, size + 1):
        game = f"game-{version}" if task == "build" else "game"
        import_paths([write_book(folder / "book.txt", sections, version)], game=game)
        sections = author.sections(1) if task == "build" else author.revised(sections)
    # The shipped games would add the same large amount to every size, and hide the growth.
    content.open_games = lambda official: [game for game in open_games() if game.records]
    return lambda: build_site(folder / "site")


def measure(task, size):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_LIBRARY"] = str(Path(folder, "library"))
        work = prepare(task, size, Path(folder))
        start = time.process_time()
        work()
        seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps([seconds, peak]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", default=list(TASKS), metavar="TASK", help=", ".join(TASKS))
    parser.add_argument("--size", type=int, help="Measure one task at this size, in this process.")
    arguments = parser.parse_args()
    if arguments.size:
        return measure(arguments.tasks[0], arguments.size)
    for task in arguments.tasks:
        (one, small), (ten, large) = (
            json.loads(subprocess.check_output([sys.executable, __file__, task, "--size", size]))
            for size in ("1", "10")
        )
        growth = f"{one:.1f} s and {small:.0f} MB; N = 10: {ten:.1f} s and {large:.0f} MB"
        print(f"{TASKS[task]}. N = 1: {growth}; {ten / one:.1f} times the CPU time", flush=True)
    return None


if __name__ == "__main__":
    main()
