"""What the browser's worker starts from: Pyodide, and our own Python in one archive."""

import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

import judge
from judge.site import runtime

FOLDER = "assets/judge"

_LEFT_OUT = ("judge/cli/", "judge/site/")
_KEPT = ("judge/site/__init__.py", "judge/site/markup.py", "judge/site/live/")


def worker_files() -> tuple[dict[str, bytes], str]:
    """The files, and what the build must say if Pyodide is not among them."""
    note = ""
    files = {f"{FOLDER}/engine.zip": engine_archive()}
    try:
        bundled = runtime.package_files(runtime.PYODIDE, list(runtime.PYODIDE_FILES))
    except runtime.Unavailable as reason:
        home = runtime.PYODIDE_CDN
        note = f"Pyodide is not bundled: {reason}. The judge page will load it from Pyodide's CDN, {home}"
    else:
        home = f"pyodide-{runtime.PYODIDE.version}/"
        files |= {f"{FOLDER}/{home}{name}": data for name, data in bundled.items()}
    sizes = {"engine.zip": len(files[f"{FOLDER}/engine.zip"])}
    sizes |= {f"{home}{name}": size for name, size in runtime.PYODIDE_FILES.items()}
    files[f"{FOLDER}/runtime.json"] = json.dumps({"pyodide": home, "sizes": sizes}).encode()
    return files, note


def engine_archive() -> bytes:
    """The same bytes for the same sources, so that a saved site fetches it again only if it has changed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(_sources()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    folder = Path(str(judge.__file__)).parent
    for file in folder.rglob("*.*"):
        name = file.relative_to(folder.parent).as_posix()
        is_wanted = name.startswith(_KEPT) or not name.startswith(_LEFT_OUT)
        if is_wanted and file.is_file() and "/__pycache__/" not in name and "/." not in name:
            yield name, file.read_bytes()
