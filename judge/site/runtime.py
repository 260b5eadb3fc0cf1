"""Pyodide, fetched through npm once and kept in the user's cache."""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

NPM_PATIENCE = 90


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str
    """As `npm view NAME@VERSION dist.integrity` prints it."""


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/"
# With their sizes in bytes, by which the page shows its progress wherever they come from.
PYODIDE_FILES = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "python_stdlib.zip": 2_545_550,
    "pyodide-lock.json": 119_077,
}


class Unavailable(Exception):
    """Why a package could not be had."""


def cache_folder() -> Path:
    return Path(os.environ.get("JUDGE_CACHE") or user_cache_path("judgecall", appauthor=False))


def package_files(package: Package, names: list[str]) -> dict[str, bytes]:
    wanted = {f"package/{name}": name for name in names}
    with tarfile.open(fileobj=io.BytesIO(_archive(package)), mode="r|gz") as archive:
        return {
            wanted[member.name]: file.read()
            for member in archive
            if member.name in wanted and (file := archive.extractfile(member))
        }


def _archive(package: Package) -> bytes:
    """A cached copy that is damaged, or a cache that cannot be written, only costs another download."""
    kept = cache_folder() / f"{package.name}-{package.version}.tgz"
    with suppress(OSError):
        if _integrity(data := kept.read_bytes()) == package.integrity:
            return data
    data = _download(package)
    if _integrity(data) != package.integrity:
        raise Unavailable(f"npm's copy of {package.name} {package.version} does not have the pinned checksum")
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        partial = kept.with_suffix(f".{os.getpid()}.part")
        partial.write_bytes(data)
        partial.replace(kept)
    return data


def _integrity(data: bytes) -> str:
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}"


def _download(package: Package) -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise Unavailable("npm is not installed")
    # With no network, npm's own retries would hold the build up for over a minute.
    command = [npm, "pack", f"{package.name}@{package.version}", "--ignore-scripts", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory(prefix="judgecall-npm-") as folder:
        try:
            done = subprocess.run(
                command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=NPM_PATIENCE
            )
        except subprocess.TimeoutExpired:
            raise Unavailable(f"npm did not answer within {NPM_PATIENCE} seconds") from None
        except OSError as error:
            raise Unavailable(f"npm could not be started ({error.strerror})") from None
        archive = next(Path(folder).glob("*.tgz"), None)
        if done.returncode or archive is None:
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise Unavailable(f"npm could not fetch {package.name}" + f" ({said})" * bool(said))
        return archive.read_bytes()
