"""A game's `coverage.toml`: the part of coverage that no run can show."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rules_src.errors import InputError
from rules_src.profiles import Profile

AND_BENEATH = ".*"
_FORM = 'Under [no-effect] and [missing], each line is "A short reason" = ["1.2", "1.3.*"].'


@dataclass(frozen=True)
class Declarations:
    scope: tuple[str, ...] = ()
    """The chapters that the figure is measured on. Empty for the whole book."""
    no_effect: Mapping[str, str] = field(default_factory=dict)
    """Why a rule has no effect on play, by its id, which may end in `AND_BENEATH`."""
    missing: Mapping[str, str] = field(default_factory=dict)
    """What a judge should know of a missing rule, in the same form."""


def declarations_file(profile: Profile) -> Path:
    return profile.folder / "coverage.toml"


def read_declarations(file: Path) -> Declarations:
    if not file.is_file():
        return Declarations()
    try:
        written = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"This is not valid TOML: {error}.", file=file, advice=_FORM) from error
    for key in written.keys() - {"scope", "no-effect", "missing"}:
        raise InputError(f"Unknown key {key!r}.", file=file, advice="Use scope, [no-effect] or [missing].")
    return Declarations(
        tuple(_ids(file, "scope", written.get("scope", []))),
        _reasons(file, written.get("no-effect", {})),
        _reasons(file, written.get("missing", {})),
    )


def _reasons(file: Path, table: Any) -> dict[str, str]:
    if not isinstance(table, dict):
        raise InputError("[no-effect] and [missing] must be tables.", file=file, advice=_FORM)
    reasons: dict[str, str] = {}
    for reason, ids in table.items():
        for id in _ids(file, reason, ids):
            if id in reasons:
                raise InputError(f"Rule {id} is declared twice.", file=file, advice="Keep one reason.")
            reasons[id] = reason
    return reasons


def _ids(file: Path, key: str, value: Any) -> list[str]:
    if not (key.strip() and isinstance(value, list) and all(isinstance(id, str) for id in value)):
        raise InputError(f"{key!r} must name a list of quoted rule numbers.", file=file, advice=_FORM)
    return value
