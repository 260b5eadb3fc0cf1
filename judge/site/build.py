"""Run MkDocs on the project's sources."""

import os
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from judge.site.folder import check_destination, install
from rules_src.errors import InputError


def sources_folder() -> Path:
    """The checkout if we run from one, since an editable install's bundled copy goes stale."""
    checkout = Path(__file__).resolve().parents[2]
    if (checkout / "mkdocs.yml").is_file() and (checkout / "docs" / "theme" / "hook.py").is_file():
        return checkout
    return Path(__file__).resolve().parent / "bundled"


def build_site(folder: Path, *, official: bool = True) -> list[str]:
    """Write the site, and give any notes for its builder. If it fails, the folder stays as it was."""
    try:
        if folder.resolve().is_relative_to(sources_folder() / "docs"):
            raise InputError("The site's own sources are here.", file=folder, advice="Name another folder.")
        check_destination(folder)
        with tempfile.TemporaryDirectory(prefix="judgecall-build-") as scratch:
            notes = _run_mkdocs(Path(scratch), official)
            install(Path(scratch), folder)
        return notes
    except OSError as error:
        cause = f"Cannot write the site: {error.strerror or error}."
        raise InputError(cause, file=error.filename or folder, advice="Try another folder.") from error


def _run_mkdocs(folder: Path, official: bool) -> list[str]:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    settings = sources_folder() / "mkdocs.yml"
    try:
        config = load_config(str(settings), site_dir=str(folder))
        config.extra["official"] = official
        build(config)
        return list(config.extra["notes"])
    except MkDocsException as error:
        raise InputError(f"The site could not be built. {error.message}") from error
