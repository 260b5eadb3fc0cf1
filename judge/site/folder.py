"""The folder that a site is written to. Only files that an earlier build listed are ever deleted."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from rules_src.errors import InputError

MARKER = ".judgecall-site"
MARKER_HEADER = "Written by Judgecall. The next build replaces these files:"


def mark_as_built(folder: Path) -> None:
    _write_marker(folder, _site_files(folder))


def check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("This is a file, not a folder.", file=folder, advice="Name a new or empty folder.")
    if folder.exists() and _listed(folder) is None and any(_visible(folder)):
        raise InputError(
            "This folder holds other files, and is not a site that Judgecall built.",
            file=folder,
            advice="Name a new or empty folder.",
        )


def install(built: Path, folder: Path) -> None:
    """Replace the site in `folder`, keeping what its owner added, such as `.git` or `CNAME`."""
    check_destination(folder)
    folder.mkdir(parents=True, exist_ok=True)
    old, new = _listed(folder) or set(), _site_files(built)
    # Listed before they are copied, so that the build after an interrupted one still cleans up.
    _write_marker(folder, old | new)
    for name in old & _site_files(folder):
        _delete(folder, name)
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, folder / name)
    _write_marker(folder, new)


def _delete(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        if any((folder / parent).iterdir()):
            break
        (folder / parent).rmdir()


def _visible(folder: Path) -> list[Path]:
    """A fresh clone that is to hold the site counts as empty."""
    return [path for path in folder.iterdir() if path.name not in (".git", ".DS_Store")]


def _site_files(folder: Path) -> set[str]:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name for name in names if not name.startswith(".")}


def _listed(folder: Path) -> set[str] | None:
    marker = folder / MARKER
    lines = marker.read_text(encoding="utf-8", errors="replace").splitlines() if marker.is_file() else []
    return set(lines[1:]) if lines[:1] == [MARKER_HEADER] else None


def _write_marker(folder: Path, names: Iterable[str]) -> None:
    (folder / MARKER).write_text("\n".join([MARKER_HEADER, *sorted(names), ""]), encoding="utf-8")
