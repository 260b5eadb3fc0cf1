import json
import os
import re
import subprocess
import sys

import pytest

from tests.ruling.table import script

MAIN = "from judge.cli.app import main; main()"
DART = ("Alice hand: Dart / Bob units: Squire", "Alice plays Dart targeting Squire")
CONFIRMED = script(*DART, "Squire in Bob discard")


def run(*arguments, text="", code=MAIN, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code, "run", *map(str, arguments)],
        input=text,
        capture_output=True,
        text=True,
        check=False,
        env={**os.environ, **environment},
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def verdicts(done):
    return [each["verdict"] for each in json.loads(done.stdout)["scenarios"]]


def test_a_ruling_opens_with_the_answer_and_folds_passes_away():
    done = run("-", text=CONFIRMED)
    assert done.returncode == 0
    assert done.stdout.split("\n")[2] == "CONFIRMED  The claim holds."
    assert "Dart deals 1000 damage to Squire. [9.3.3.1" in done.stdout
    assert "Bob passes" not in done.stdout
    assert "Bob passes" in run("-", "--all", text=CONFIRMED).stdout
    assert "Steps" not in run("-", "--brief", text=CONFIRMED).stdout


@pytest.mark.parametrize(
    ("text", "verdict", "code"),
    [
        (script(*DART), "ruled", 0),
        (script(*DART, "Squire in Bob units"), "refuted", 1),
        (script("Alice hand: Seer", "Alice plays Seer", "Alice hand = 1"), "depends", 1),
        (script("Bob hand: Ogre", "Bob plays Ogre"), "illegal", 1),
        (script("Bob hand: Ogr"), "invalid", 2),
        (script("Bob deck: 10001"), "unsupported", 3),
    ],
    ids=lambda value: value if str(value).isalpha() else "",
)
def test_exit_code_and_json(text, verdict, code):
    done = run("-", "--json", text=text)
    (scenario,) = json.loads(done.stdout)["scenarios"]
    assert (scenario["verdict"], done.returncode) == (verdict, code)
    assert {"file", "line", "game", "question", "checks", "outcomes"} <= scenario.keys()
    assert (scenario["error"] is not None) == (verdict in ("illegal", "invalid", "unsupported"))
    assert all(step["rules"] for outcome in scenario["outcomes"] for step in outcome["steps"])


def test_a_folder_of_scripts_in_any_encoding(tmp_path):
    (tmp_path / "more.judge").mkdir()
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        text = CONFIRMED.replace("Squire", "Écuyer").replace("\n", "\r\n")
        (tmp_path / "more.judge" / f"{encoding}.judge").write_bytes(text.encode(encoding))
    assert verdicts(run(tmp_path, "--json")) == ["confirmed"] * 3


def test_a_file_that_cannot_be_read_does_not_stop_the_others(tmp_path):
    (tmp_path / "large.judge").write_text("#" * (5 * 2**20 + 1))
    done = run(tmp_path / "absent.judge", tmp_path / "large.judge", "-", "--json", text=CONFIRMED)
    assert (verdicts(done), done.returncode) == (["invalid", "unsupported", "confirmed"], 3)


def test_markup_and_escape_codes_are_only_words():
    text = CONFIRMED.replace("What happens?", "[/bold] \x1b[2J").replace("Squire", "[red]Squire")
    output = run("-", text=text).stdout
    assert output.startswith("[/bold] [2J\n")
    assert "[red]Squire goes from" in output


def test_a_narrow_terminal_is_filled_but_not_overrun():
    text = script("Alice hand: Knight", "Alice plays Knight")
    lines = run("-", text=text, FORCE_COLOR="1", TERM="xterm", COLUMNS="40").stdout.split("\n")
    plain = [re.sub(r"\x1b\[[0-9;]*m", "", line) for line in lines]
    assert max(map(len, plain)) <= 40
    assert plain[2].startswith("Check first: The refusal")
    assert re.match(r"  \S", plain[3])


def test_run_loads_no_heavy_library():
    report = "print({'networkx', 'markdown', 'whoosh'} & set(sys.modules), file=sys.stderr)"
    done = run("-", text=CONFIRMED, code=f"import atexit, sys; atexit.register(lambda: {report}); {MAIN}")
    assert (done.returncode, done.stderr.strip()) == (0, "set()")


@pytest.mark.parametrize("flags", [(), ("--json",), ("--all",), ("--brief",)])
def test_a_plain_run_gives_what_typer_would(judge, write, flags):
    script = write(CONFIRMED, "question.judge")
    assert judge("run", *flags, script) == judge("run", *flags, "--", script)


def test_a_plain_run_loads_no_typer():
    report = "print('typer' in sys.modules, file=sys.stderr)"
    done = run("-", text=CONFIRMED, code=f"import atexit, sys; atexit.register(lambda: {report}); {MAIN}")
    assert (done.returncode, done.stderr) == (0, "False\n")
