"""What the fuzz tests share. JUDGE_FUZZ=N makes each try N inputs."""

import os
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, settings

import rules_src
from judge.script.outline import outline

fuzzing = settings(
    max_examples=int(os.environ.get("JUDGE_FUZZ", "60")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

NONSENSE = "zorp"
ODDITIES = (
    *('"', "'", "#", "#0", "(", ")", "()", "[", "]", "{", "}", ";", ":", ",", ".", "-", "=", "*", ">", "```"),
    *(
        "0",
        "-1",
        "+1",
        "99",
        "1,000",
        "999999999",
        "9" * 30,
        "X",
        "x",
        "²",
        "٣",
        "İ",
        "ß",
        "\0",
        "\x1b[2J",
        "\ud800",
    ),
)


@cache
def shipped_questions(game):
    files = sorted((Path(rules_src.__file__).parent / "games" / game / "rulings").glob("*.judge"))
    return [question for file in files for question in outline(file.read_text(encoding="utf-8"))]


def mutated(chance, text, others):
    """With one slip: a word lost, doubled, swapped or odd, or the end of one of the other texts."""
    words, borrowed = text.split(" "), chance.choice(others).split(" ")
    at, cut = chance.randrange(len(words)), chance.randrange(len(borrowed))
    before, word, after = words[:at], words[at], words[at + 1 :]
    odd = chance.choice(ODDITIES)
    slips = ([], [word, word], [borrowed[cut]], [word, borrowed[cut]], [odd], [word + odd])
    spliced = (before, [*before, *borrowed[cut:]], [*words, *borrowed], [*borrowed[:cut], word, *after])
    return " ".join(chance.choice([*([*before, *slip, *after] for slip in slips), *spliced]))


def with_nonsense(chance, text):
    words = text.split(" ")
    words.insert(chance.randint(0, len(words)), NONSENSE)
    return " ".join(words)
