import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from judge.site import content
from judge.site.build import build_site
from judge.site.shipped import file_rulings
from rules_src.library.changes import import_paths
from tests.site import invented, small
from tests.site.command import judge
from tests.site.visiting import PATIENCE, Visitor


@contextmanager
def library_at(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_LIBRARY", str(folder))
        yield patch


def build_invented(folder, *rulings):
    filed = {"gates": file_rulings("gates", rulings), "bare": []}
    with library_at(folder / "library") as patch:
        patch.setattr(content, "open_games", lambda official: invented.GAMES)
        patch.setattr(content, "game_rulings", lambda game: filed[game.id])
        build_site(folder / "site")
    return folder / "site"


@pytest.fixture(scope="session")
def invented_site(tmp_path_factory):
    return build_invented(tmp_path_factory.mktemp("invented"), invented.DEPENDS, invented.MARKED_UP)


@pytest.fixture(scope="session")
def small_library(tmp_path_factory):
    """It holds an invented card list."""
    folder = tmp_path_factory.mktemp("small")
    with library_at(folder / "library"):
        assert judge("import", small.write_card_list(folder)).returncode == 0
    return folder / "library"


@pytest.fixture(scope="session")
def small_site(small_library):
    """Two real games, with a few rulings and imported cards."""
    with library_at(small_library):
        return small.build(small_library.parent / "site")


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    """The site with nothing imported."""
    folder = tmp_path_factory.mktemp("shipped") / "site"
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def _five_books(test_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("five-books") / "library"
    with library_at(folder):
        import_paths([test_data / "rulebooks"])
    return folder


@pytest.fixture
def five_books(_five_books):
    with library_at(_five_books):
        yield _five_books


@pytest.fixture(scope="session")
def official_site(_five_books):
    with library_at(_five_books):
        build_site(_five_books.parent / "site")
    return _five_books.parent / "site"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("install chromium to test the site in a browser")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        # Whatever a page asks for, nothing leaves this computer.
        only_here = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(
            executable_path=chromium, args=[*only_here, "--disable-gpu"], timeout=PATIENCE
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    with Visitor(browser) as visitor:
        yield visitor
