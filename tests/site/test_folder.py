import pytest

from judge.site.build import build_site, sources_folder
from judge.site.folder import MARKER, MARKER_HEADER, install
from rules_src.errors import InputError
from tests.site.command import judge


def write(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - {MARKER}


@pytest.mark.parametrize("name", ["thesis.txt", "index.html", ".bashrc", MARKER])
def test_someone_elses_folder_is_refused(tmp_path, name):
    done = judge("build", write(tmp_path, name))
    assert done.returncode == 2
    assert "not a site that Judgecall built" in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, name)]


def test_a_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a folder"):
        build_site(write(tmp_path, "notes") / "notes")


def test_the_sites_own_sources_are_refused():
    with pytest.raises(InputError, match="own sources"):
        build_site(sources_folder() / "docs" / "output")


def test_a_rebuild_drops_old_pages_and_keeps_the_owners_files(tmp_path):
    site = write(tmp_path / "site", ".git/HEAD")
    install(write(tmp_path / "first", "index.html", "old/deep/index.html"), site)
    write(site, "CNAME")
    install(write(tmp_path / "second", "index.html", "new.html"), site)
    assert names(site) == {".git", ".git/HEAD", "CNAME", "index.html", "new.html"}


def test_the_list_of_files_reaches_nothing_outside_the_site(tmp_path):
    write(tmp_path, "precious", "site/index.html")
    (tmp_path / "site" / MARKER).write_text(f"{MARKER_HEADER}\n../precious\n{tmp_path / 'precious'}\n")
    install(write(tmp_path / "built", "index.html"), tmp_path / "site")
    assert (tmp_path / "precious").exists()
