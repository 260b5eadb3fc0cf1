"""docs/scenarios.md lists every key of a ruling's JSON."""

from dataclasses import fields
from pathlib import Path

import pytest

import judge

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")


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
