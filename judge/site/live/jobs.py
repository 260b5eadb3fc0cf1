"""What the worker calls. The job `judging.rule` is the function `rule` of `judging.py`, beside this file."""

import json
from importlib import import_module

from judge.site.live.data import NotFetched


def perform(job: str, arguments: str) -> str:
    """JSON in, JSON out: the job's `value`, or the file that it `needs` first."""
    module, _, function = job.rpartition(".")
    try:
        value = getattr(import_module(f"{__package__}.{module}"), function)(**json.loads(arguments))
    except NotFetched as missing:
        return json.dumps({"needs": str(missing)})
    return json.dumps({"value": value})
