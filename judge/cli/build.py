"""`judge build`."""

from pathlib import Path
from typing import Annotated

import typer


def build(
    folder: Annotated[
        Path, typer.Argument(metavar="[DIR]", help="A new or empty folder, or a site built earlier.")
    ] = Path("site"),
    no_official: Annotated[
        bool, typer.Option("--no-official", help="Leave publishers' text out, for publishing.")
    ] = False,
) -> None:
    """Write the site as static files.

    Examples:
    judge build
    judge build public --no-official
    """
    from judge.cli.working import working
    from judge.site.build import build_site
    from rules_src.library.manifest import library_folder, read_manifest

    with working("Building the site"):
        notes = build_site(folder, official=not no_official)
    for note in notes:
        print(note)
    print(f"Wrote the site to {folder}")
    if not no_official and read_manifest(library_folder()).records:
        print("It holds publishers' text. To publish a site, build it with --no-official.")
