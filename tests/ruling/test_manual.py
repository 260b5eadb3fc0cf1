"""docs/scenarios.md says what really happens."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

import judge
from judge.cli.ruling_view import RulingView

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize(
    ("script", "output"), list(zip(blocks("judge"), blocks("text"), strict=True)), ids=lambda text: text[:9]
)
def test_an_example_prints_what_the_page_shows(script, output, capsys):
    (ruling,) = judge.run(script)
    RulingView(every_step=False, brief=True).show(ruling)
    printed = capsys.readouterr().out
    for line in output.splitlines():
        assert line in printed


def test_the_python_example():
    (example,) = blocks("python")
    names = {}
    exec(example, names)
    assert names["ruling"].checks[0].holds


@pytest.mark.parametrize(
    ("row", "model"),
    [
        ("ruling", judge.Ruling),
        ("check", judge.Check),
        ("outcome", judge.Outcome),
        ("step", judge.Step),
        ("change", judge.Change),
        ("reading", judge.Reading),
        ("error", judge.Problem),
    ],
)
def test_every_json_key_is_listed(row, model):
    keys = ", ".join(f"`{field.name}`" for field in fields(model))
    assert f"| {row} | {keys} |" in PAGE
