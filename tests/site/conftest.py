import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright

from judge.site import content
from judge.site.build import build_site
from judge.site.server import open_server
from judge.site.shipped import file_rulings
from rules_src.library.changes import import_paths
from tests.site import invented


@contextmanager
def library_at(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_LIBRARY", str(folder))
        yield patch


@pytest.fixture(scope="session")
def invented_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("invented")
    rulings = {"gates": file_rulings("gates", [invented.DEPENDS, invented.MARKED_UP]), "bare": []}
    with library_at(folder / "library") as patch:
        patch.setattr(content, "open_games", lambda official: invented.GAMES)
        patch.setattr(content, "game_rulings", lambda game: rulings[game.id])
        build_site(folder / "site")
    return folder / "site"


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
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a page at a phone's width, under a sub-path. Any script error or outside request fails."""
    troubles = []

    def visit(site, address="", **options):
        server = cleanup.enter_context(open_server(site.parent, 0))
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        cleanup.callback(server.shutdown)
        page = browser.new_page(viewport={"width": 390, "height": 844}, **options)
        cleanup.callback(page.close)
        page.on("pageerror", troubles.append)
        page.route(
            lambda url: not url.startswith(server.url),
            lambda route: (troubles.append(route.request.url), route.abort()),
        )
        page.goto(f"{server.url}{site.name}/{address}")
        return page

    with ExitStack() as cleanup:
        yield visit
    assert troubles == []
