"""The long mode: python -m tests.games.random_play [GAME ...] [--games 1000] [--actions 150] [--first 0]"""

import argparse
import os
import time
import traceback
from collections import Counter
from pathlib import Path

from judge.games import games_with_engines
from tests.games.random_play.dealing import REAL_LISTS, real, shipped
from tests.games.random_play.playing import played


def main():
    parser = argparse.ArgumentParser(description="Play many long random games, and count the faults by kind.")
    parser.add_argument("names", nargs="*", metavar="GAME", default=games_with_engines())
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--actions", type=int, default=150)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--scripts", type=Path, help="a folder for the script of each failed game")
    options = parser.parse_args()
    return sum(run(name, options) for name in options.names) > 0


def run(name, options):
    data = os.environ.get("JUDGE_TEST_DATA")
    boxes = [shipped(name), *([real(name, Path(data))] if data and name in REAL_LISTS else [])]
    faults, declined, seconds, actions = {}, Counter(), Counter(), 0
    for seed in range(options.first, options.first + options.games):
        began = time.process_time()
        try:
            game = played(boxes[seed % len(boxes)], seed, options.actions, is_also_ruled=seed % 20 < 2)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"
            faults.setdefault(kind, []).append(f"seed {seed}: {str(error)[:300]}")
            if options.scripts:
                (options.scripts / f"{name}-{seed}.judge").write_text(
                    "\n".join(getattr(error, "__notes__", ()))
                )
        else:
            actions += len(game.actions)
            declined[game.unsupported[:200]] += bool(game.unsupported)
        seconds[seed] = time.process_time() - began
    failed = sum(map(len, faults.values()))
    print(
        f"{name}: {options.games} games, {actions} actions, "
        f"{failed} failed, {declined.total()} ended as unsupported"
    )
    print(f"  {seconds.total():.0f} s;", *(f"seed {n} took {s:.0f} s" for n, s in seconds.most_common(1)))
    for kind, seeds in faults.items():
        print(f"  {len(seeds)} x {kind}", *seeds[:3], sep="\n    ")
    for reason, count in (+declined).most_common():
        print(f"  {count} x unsupported: {reason}")
    return failed


if __name__ == "__main__":
    raise SystemExit(main())
