"""What the benchmarks of `make benchmark` share. All times are CPU times."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import rules_src
from judge.games import games_with_engines

JUDGE = str(Path(sys.executable).with_name("judge"))
TEST_DATA = Path(folder).resolve() if (folder := os.environ.get("JUDGE_TEST_DATA")) else None
"""The folder of publishers' files, which the project may not hold."""


def games():
    """Those that the command line names, or else all."""
    return sys.argv[1:] or games_with_engines()


def game_folder(game):
    return Path(rules_src.__file__).parent / "games" / game


def report(what, figure, target, unit, detail=""):
    verdict = "met" if figure <= target else "MISSED"
    print(f"  {what:<58} {figure:5.2f} {unit}, target {target}: {verdict:<6}  {detail}".rstrip(), flush=True)


def cpu_seconds(*command, library="", **options):
    """Of a command that must succeed. Python may keep bytecode, as an installed package has it."""
    environment = {**os.environ, "JUDGE_LIBRARY": str(library), "NO_MKDOCS_2_WARNING": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    options.setdefault("stdout", subprocess.DEVNULL)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, env=environment, stderr=subprocess.PIPE, text=True, **options)
    if done.returncode:
        sys.exit(f"{done.stderr}`{' '.join(map(str, command))}` ended with {done.returncode}.")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
