"""An import is stopped at each of its changes to the disk in turn. The library is as before, or as after."""

import errno
import os
import shutil
import sys
from itertools import count

import pytest

from rules_src.errors import InputError
from rules_src.library.changes import import_paths, remove
from rules_src.library.manifest import read_manifest
from rules_src.library.originals import original_texts

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork")

CHANGES = ("mkdir", "replace", "fsync", "unlink", "rmdir")
FINISHED, REFUSED, KILLED = 0, 2, 9


def killed():
    os._exit(KILLED)


def failing(number):
    def fail():
        raise OSError(number, os.strerror(number))

    return fail


def exit_code(work, stop, at):
    """Of a child process that does the work, and meets `stop` at change number `at` and each one after."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    changes, code = count(), 1

    def guarded(change):
        return lambda *args, **options: stop() if next(changes) >= at else change(*args, **options)

    try:
        for name in CHANGES:
            setattr(os, name, guarded(getattr(os, name)))
        work()
        code = FINISHED if next(changes) <= at else KILLED
    except InputError:
        code = REFUSED
    finally:
        os._exit(code)


def held(library):
    return {record.name: original_texts(library, record) for record in read_manifest(library).records}


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize(
    "stop", [killed, failing(errno.ENOSPC), failing(errno.EROFS)], ids=["killed", "full", "read-only"]
)
@pytest.mark.parametrize("job", ["import", "remove"])
def test_nothing_is_lost_and_the_job_can_be_done_again(kites, write, library_folder, tmp_path, job, stop):
    others = [
        write(kites.read_text().replace("3.1", edition), f"{edition}.txt") for edition in ("4.0", "5.0")
    ]
    work = {"import": lambda: import_paths(others, game="kites"), "remove": lambda: remove("spare")}[job]
    import_paths([kites], game="kites")
    import_paths(others[:1], game="spare")
    before, start = held(library_folder), shutil.copytree(library_folder, tmp_path / "start")
    work()
    after, seen = held(library_folder), []
    for at in count():
        shutil.rmtree(library_folder)
        shutil.copytree(start, library_folder)
        code = exit_code(work, stop, at)
        seen.append(held(library_folder))
        assert code in (FINISHED, REFUSED, KILLED)
        assert seen[-1] in ([before] if code == REFUSED else [before, after]), at
        if code == FINISHED:
            break
        if seen[-1] == before:
            work()
            assert held(library_folder) == after
    assert before in seen and after in seen[:-1]
