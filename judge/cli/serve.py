"""`judge serve`."""

import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer


def serve(port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000) -> None:
    """Build the site and serve it on this computer.

    Examples:
    judge serve
    judge serve --port 9000
    """
    from judge.cli.working import working
    from judge.site.build import build_site
    from judge.site.server import open_server

    # Leave by the same door as Ctrl+C, so that the built copy of the books is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="judgecall-site-") as folder,
        open_server(Path(folder), port) as server,
    ):
        with working("Building the site"):
            notes = build_site(Path(folder))
        for note in notes:
            print(note, file=sys.stderr)
        print(f"Serving on {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
