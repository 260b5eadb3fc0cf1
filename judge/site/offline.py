"""The list of a built site's files, from which a browser saves it and later sees what has changed."""

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from judge.site.bundle import FOLDER

LIST = "offline.json"
VERSION = "offline-version.json"
_NEVER_ASKED_FOR = (LIST, VERSION, "offline-worker.js", "sitemap.xml", "sitemap.xml.gz")


def write_offline_list(site: Path) -> None:
    """Each address with the digest and the size of its file. Those of another host have no digest."""
    files: dict[str, tuple[str, int]] = {}
    for file in sorted(site.rglob("*")):
        name = file.relative_to(site).as_posix()
        if file.is_file() and name not in _NEVER_ASKED_FOR and not name.startswith("."):
            data = file.read_bytes()
            address = name.removesuffix("index.html") if file.name == "index.html" else name
            files[quote(address)] = _digest(data), len(data)
    runtime = json.loads((site / FOLDER / "runtime.json").read_bytes())
    files |= {address: ("", size) for address, size in runtime["sizes"].items() if "://" in address}
    listed = {"version": _digest(json.dumps(files).encode()), "files": files}
    (site / LIST).write_text(json.dumps(listed, separators=(",", ":")), encoding="utf-8")
    (site / VERSION).write_text(json.dumps(listed["version"]), encoding="utf-8")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
