"""Changing the library's files so that a crash, or another import at the same time, loses nothing."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from rules_src.errors import InputError
from rules_src.library.manifest import MANIFEST, ORIGINALS, Manifest

_INCOMING = ".incoming"


@contextmanager
def writing(library: Path) -> Iterator[None]:
    """Hold the library's lock, which the system frees if we are killed."""
    try:
        library.mkdir(parents=True, exist_ok=True)
        with (library / ".lock").open("ab") as lock:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
            yield
    except OSError as error:
        raise InputError(
            f"The library cannot be changed: {error.strerror}.",
            file=library,
            advice="Check the folder's permissions and free space, or point JUDGE_LIBRARY at another.",
        ) from None


def commit(library: Path, manifest: Manifest, originals: Mapping[str, Mapping[str, bytes]]) -> None:
    """Store files by folder and name, then replace the manifest: the one step that makes them count."""
    incoming = library / _INCOMING
    shutil.rmtree(incoming, ignore_errors=True)  # Left by an import that was killed.
    placed: list[Path] = []
    staged = incoming / MANIFEST
    try:
        incoming.mkdir()
        _write(staged, manifest.as_bytes())
        for folder, files in originals.items():
            (incoming / folder).mkdir()
            for name, data in files.items():
                _write(incoming / folder / name, data)
        for folder, files in originals.items():
            home = library / ORIGINALS / folder
            if not home.exists():
                home.mkdir(parents=True)
                placed.append(home)
            for name in files:
                (incoming / folder / name).replace(home / name)
            _flush_folder(home)
        staged.replace(library / MANIFEST)
        _flush_folder(library)
    except BaseException:
        if staged.exists():
            for home in placed:
                shutil.rmtree(home, ignore_errors=True)
        raise
    finally:
        shutil.rmtree(incoming, ignore_errors=True)


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _flush_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError:
            pass  # Some file systems cannot; the rename is atomic there all the same.
        finally:
            os.close(descriptor)
