import json
import subprocess
import sys

JUDGE = [sys.executable, "-c", "from judge.cli.app import main; main()"]


def judge(*arguments):
    done = subprocess.run([*JUDGE, *map(str, arguments)], capture_output=True, text=True, check=False)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def searched(*arguments):
    return json.loads(judge("search", *arguments, "--json").stdout)
